"""Scripts and styles, served from this package and from plotly's, never from the network."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.components.v2.types import ComponentRenderer

FILES = {file.name: file for file in Path(__file__).parents[1].rglob("*.*") if ".py" not in file.suffix}


@st.cache_resource(show_spinner=False)
def addresses() -> dict[str, Any]:
    """Declaring a component is Streamlit's way to serve a folder. The dates defeat a browser's stale copies."""
    plotly = find_spec("plotly")
    assert plotly and plotly.origin
    library = Path(plotly.origin).parent / "package_data" / "plotly.min.js"

    def address(name: str, file: Path) -> str:
        return f"component/{declare_component(name, path=file.parent).name}/{file.name}?{file.stat().st_mtime_ns}"

    return {"plotly": address("plotly", library)} | {
        file.name: address(file.parent.name, file) for _, file in sorted(FILES.items())
    }


@cache
def _component(script: str, address: str) -> ComponentRenderer:
    loader = f'const script = await import(new URL("{address}", document.baseURI))\nexport default script.default'
    return st.components.v2.component(script.removesuffix(".js"), js=loader, isolate_styles=False)


def mount(script: str, key: str, data: object, **callbacks: Any) -> None:
    """Run a script of pages/static as a component. Its data arrives as a JSON string."""
    _component(script, addresses()[script])(key=key, data=[msgspec.json.encode(data).decode()], **callbacks)
