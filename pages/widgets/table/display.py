"""All that a tab's table shows at one time."""

from htpy import Node
from msgspec import Struct

from engine.boards.canvas import Canvas
from engine.boards.painter import AnyPainter
from pages.widgets.table.frames import Frame

PARTS = ("lead", "tools", "rows", "notice", "ask", "hand", "choices", "side")


class Display(Struct):
    decision: str
    painter: AnyPainter
    board: object  # on which the frames come to rest
    reel: str  # names the frames: under a new name they begin again, and under the same one they go on
    frames: list[Frame]
    plays: bool = True  # a new reel plays from its first frame; otherwise it rests on its last
    previews: dict[str, tuple[Canvas, str]] = {}  # by move: the board and the words for a look at it
    look_first: bool = False  # a first tap on a card only previews it
    side_open: bool = False  # on a screen with no room for the side panel, it lies over the table

    # The PARTS: lists of elements. One of class `at-rest` shows only once the last frame has been reached.
    lead: list[Node] = []
    tools: list[Node] = []
    rows: list[Node] = []
    notice: list[Node] = []
    ask: list[Node] = []
    hand: list[Node] = []
    choices: list[Node] = []
    side: list[Node] = []
