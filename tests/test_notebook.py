import nbformat
from nbclient import NotebookClient

from tests.support.server import ROOT

CLAIMS = """
old, new = before.seats[0], after.seats[0]
assert new.wins - 2 * new.wins_error > old.wins and new.shared > new.wins
assert against_random.seats[0].wins > against_random.seats[1].wins
"""


def test_the_example_is_stored_without_outputs_runs_and_shows_what_it_says():
    notebook = nbformat.read(ROOT / "docs" / "own-opponent.ipynb", 4)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    for cell in notebook.cells:
        cell.source = cell.source.replace("pitch_and_rows.engine", "engine")  # whose code is compiled already
    notebook.cells.append(nbformat.v4.new_code_cell(CLAIMS))
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": ROOT}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert sum("text/html" in output.get("data", ()) for output in outputs) == 5
    assert "your highest card" in "".join(output.get("text", "") for output in outputs)
