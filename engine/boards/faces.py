"""The faces of the cards, as image addresses."""

from functools import cache

from ..cards import ACE, DIAMONDS, HEARTS, JACK
from .drawing import INK, PAPER, RED, svg_uri

WIDTH, HEIGHT = 60, 84
BACK = "#27477e"
# A number card's tint and ink by its penalty points, which it also shows as that many thorns.
TINTS = {
    1: (PAPER, INK),
    2: ("#d9ebfb", "#174a7c"),
    3: ("#ffedb0", "#6b4a00"),
    5: ("#ffd2c6", "#a01c14"),
    7: ("#e6d0f7", "#5b2289"),
}

_SUITS = (  # clubs, diamonds, hearts, spades, each about 10 wide around the origin
    "M0-5a2.4 2.4 0 0 1 2 3.8 2.4 2.4 0 1 1-1.4 3.2L1.8 5h-3.6L-.6 2A2.4 2.4 0 1 1-2-1.2 2.4 2.4 0 0 1 0-5",
    "M0-5.4 4.2 0 0 5.4-4.2 0z",
    "M0 5C-2 2-5 .5-5-2.2-5-5.4-.8-5.6 0-2.6.8-5.6 5-5.4 5-2.2 5 .5 2 2 0 5",
    "M0-5.2C2-2.4 4.8-1.2 4.8 1.2c0 2.4-3 2.8-4.2 1L1.8 5h-3.6l1.2-2.8c-1.2 1.8-4.2 1.4-4.2-1C-4.8-1.2-2-2.4 0-5.2",
)
_SIDES = {4: (0, 6), 6: (0, 3, 6), 8: (0, 2, 4, 6)}  # heights of the pips down each side
_PIPS = {  # rank: pips on the sides, heights of those in the middle
    2: (0, (0, 6)),
    3: (0, (0, 3, 6)),
    4: (4, ()),
    5: (4, (3,)),
    6: (6, ()),
    7: (6, (1.5,)),
    8: (6, (1.5, 4.5)),
    9: (8, (3,)),
    10: (8, (1, 5)),
}
_HATS = (  # jack, queen, king
    "M29 36q1-9 10-9t10 9zM44 28q3-8 9-7-2 6-7 9z",
    "M30 36l-2-10 6 5 5-9 5 9 6-5-2 10z",
    "M29 36V24l5 5 4-4v-2h-2v-2h2v-2h2v2h2v2h-2v2l4 4 5-5v12z",
)


def _card(fill: str, body: str, height: int = HEIGHT) -> str:
    paint = f"fill='{fill}' stroke='#8d8672' stroke-width='.8'"
    blank = f"<rect x='.5' y='.5' width='59' height='{height - 1}' rx='6' {paint}/>"
    return svg_uri(WIDTH, height, f"{blank}<g font-family='Arial' font-weight='700' text-anchor='middle'>{body}</g>")


def _in_suit(suit: int, body: str, height: int = HEIGHT) -> str:
    ink = RED if suit in (DIAMONDS, HEARTS) else INK
    return _card(PAPER, f"<defs><path id='s' d='{_SUITS[suit]}'/></defs><g fill='{ink}'>{body}</g>", height)


def _pip(x: float, y: float, scale: float) -> str:
    return f"<use href='#s' transform='translate({x} {y}) scale({scale})'/>"


def _court(rank: int) -> str:
    beard = "<path d='M32 44q7 5 14 0-1 10-7 11-6-1-7-11' fill='#c9c4b5'/>" if rank == JACK + 2 else ""
    hair = "<path d='M30 35q-5 12-2 20h22q3-8-2-20' fill='#a8641e'/>" if rank == JACK + 1 else ""
    return (
        f"<rect x='23' y='16' width='32' height='58' rx='3' fill='#f6ecd0' stroke='#c9a24a'/>{hair}"
        "<path d='M24 73q0-21 15-22 15 1 15 22z'/><circle cx='39' cy='42' r='8' fill='#f7cfa4'/>"
        f"{beard}<path d='{_HATS[rank - JACK]}' fill='#dda521'/>"
        f"<path d='M35 41h2M41 41h2M37 46q2 1 4 0' stroke='{INK}' fill='none'/><g fill='#fff'>{_pip(39, 64, 1)}</g>"
    )


@cache
def suited(rank: int, suit: int, label: str) -> str:
    """A card of the French deck."""
    if rank >= JACK:
        middle = _court(rank)
    elif rank == ACE:
        middle = _pip(36, 47, 3)
    else:
        sides, centre = _PIPS[rank]
        places = [(x, level) for level in _SIDES.get(sides, ()) for x in (26, 47)] + [(36.5, level) for level in centre]
        middle = "".join(_pip(x, 27 + level * 7.3, 1.08) for x, level in places)
    corner = f"<text x='12' y='20' font-size='19' letter-spacing='-1.5'>{label}</text>{_pip(11, 31, 1.3)}"
    return _in_suit(suit, corner + middle)


def scoring(suit: int, label: str, points: str, *, squat: bool = False) -> str:
    """A French card that can be read when small: rank, suit and points. A squat one is square."""
    rank = f"<text x='19' y='29' font-size='30' letter-spacing='-2'>{label}</text>"
    worth = f"<text x='30' y='{53 if squat else 77}' font-size='21'>{points}</text>"
    if squat:
        return _in_suit(suit, rank + _pip(47, 18, 2) + worth, WIDTH)
    return _in_suit(suit, rank + _pip(47, 18, 1.6) + _pip(30, 45, 2.4) + worth)


@cache
def small(suit: int, label: str) -> str:
    """Just the rank, for a whole hand at a glance."""
    return _in_suit(suit, f"<text x='29' y='46' font-size='46' letter-spacing='-4'>{label}</text>{_pip(30, 66, 2.2)}")


@cache
def numbered(number: int, penalty: int) -> str:
    fill, ink = TINTS[penalty]
    thorns = "".join(f"M{30 + (index - (penalty - 1) / 2) * 6.8:.1f} 9l3.2 8h-6.4z" for index in range(penalty))
    frame = f"<rect x='4' y='4' width='52' height='76' rx='4' fill='none' stroke='{ink}' opacity='.3'/>"
    figure = f"<text x='30' y='53' font-size='{32 if number < 100 else 27}'>{number}</text>"
    ends = f"<path d='{thorns}'/><path d='{thorns}' transform='rotate(180 30 42)'/>"
    return _card(fill, f"{frame}<g fill='{ink}'>{ends}{figure}</g>")


@cache
def back() -> str:
    diamond = "<path d='M4 0l4 4-4 4-4-4z' fill='#fff' opacity='.2'/>"
    weave = f"<pattern id='w' width='8' height='8' patternUnits='userSpaceOnUse'>{diamond}</pattern>"
    panel = "<rect x='4' y='4' width='52' height='76' rx='4' fill='{}'/>"
    return _card(PAPER, weave + panel.format(BACK) + panel.format("url(#w)"))
