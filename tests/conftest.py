import os
import tempfile
from pathlib import Path

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

os.environ["STREAMLIT_CLIENT_SHOW_ERROR_DETAILS"] = "full"

# Tests never touch the user's own data. They share one cache, so football is solved only once.
os.environ["PITCH_AND_ROWS_HOME"] = tempfile.mkdtemp(prefix="pitch-and-rows-")
os.environ.setdefault("PITCH_AND_ROWS_CACHE", str(Path(__file__).parents[1] / ".pytest_cache" / "solved"))
