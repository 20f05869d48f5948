"""The course on the circle with matchsticks."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from ...game import Lay
from ...games.circle import Circle
from ...games.rows import FULL
from ...games.table import Collected, Joined, Laid, Pile
from .. import signs
from ..course import Course, Rule, Step
from ..draws import rows, turn
from ..goals import BEST_SCORE, SINK_PIP, hauls, placing
from ..positions import table
from ..questions.rows import halves_held, who_collects, your_score
from ..scene import YOU, Run, Scene, begin
from ..tasks import Play, Predict

ALONE = Circle(players=2, in_turn=True, matchsticks=True)  # the learner leads, and the scene stops before Pip's card
TWO = Circle(players=2, matchsticks=True)
TWO_DEALS = Circle(players=2, deals=2, matchsticks=True)


def _ring(third: str) -> str:
    """A quiet circle around row 3, which any 7 or 8 continues."""
    return f"AD | 2H | {third} | 9D | 10H | JD | QC | KH"


def _last(third: str, card: str, pile: Pile, lay: Lay | None = None, game: Circle = TWO) -> Scene:
    """The last cards of a deal. Pip's stays out of the way."""
    return table(game, _ring(third), card, "QS", last=True, piles=[pile], sides=[(YOU, lay)] if lay else [])


BLACK, RED = "3C 3S 4C 4S 6C", "3D 3H 4D 4S 5D"  # +5 and −7
SHORT = "4C 6D"

CHAPTERS = {
    "head": [
        Step(
            "find_head",
            "head",
            table(ALONE, f"AD | 2H | {BLACK} | 7D | 8H | 9H | 8C 9C 9S JC JS head | KH", "?", hand="6S 8S QD KS"),
            Play(BEST_SCORE),
        ),
        Step(
            "lay_head",
            "lay head",
            table(TWO, _ring(BLACK), "10S 8C", "QS AS", last=True, piles=[Pile(own_head=True)]),
            Play(BEST_SCORE),
        ),
        Step("stolen", "anyones", table(TWO, _ring(f"{BLACK} head"), "8C", "7H"), Predict(who_collects)),
        Step("no_cards", "not_cards", table(ALONE, _ring("3C 4C 4S 6C head stick"), "8C"), Predict(who_collects)),
    ],
    "stick": [
        Step("double", "stick", _last(f"{BLACK} stick", "8C", Pile(points=4)), Predict(your_score)),
        Step("both", "head stick", _last(f"{BLACK} head stick", "8C", Pile(points=2)), Predict(your_score)),
        Step("two_sticks", "stick", _last(f"{BLACK} stick", "8C", Pile(points=-2, sticks=1)), Predict(your_score)),
        Step("ouch", "negative", _last(f"{RED} stick", "8C", Pile(points=3)), Predict(your_score)),
        Step(
            "gift",
            "anyones",
            table(TWO, _ring(RED), "2S 10S", "QS 8C", last=True, piles=[Pile(points=4, own_stick=True)]),
            Play(SINK_PIP),
        ),
    ],
    "timing": [
        Step("too_late", "too_late", _last(BLACK, "8C", Pile(points=1, own_head=True), Lay(2)), Predict(your_score)),
        Step("left_over", "left_over", _last(f"{SHORT} head stick", "8C", Pile(points=6)), Predict(your_score)),
        Step(
            "plan_ahead",
            "lay head stick",
            table(
                TWO,
                "AD | 2H | 3D | 4H | 6D | 6S 7C 8C 8S 9C | JD | KH",
                "3S 10D",
                "QS AS",
                last=True,
                piles=[Pile(own_head=True, own_stick=True)],
            ),
            Play(BEST_SCORE),
        ),
    ],
    "unlaid": [
        Step("use_it", "own_head", _last(SHORT, "8C", Pile(points=7, own_head=True)), Play(BEST_SCORE)),
        Step(
            "forgot_both",
            "own_head own_stick",
            _last(SHORT, "8C", Pile(points=8, own_head=True, own_stick=True)),
            Predict(your_score),
        ),
        Step("keep_it", "own_stick negative", _last(SHORT, "8C", Pile(points=-9, own_stick=True)), Play(BEST_SCORE)),
        Step(
            "even_out", "own_stick", _last(SHORT, "8C", Pile(points=6, sticks=1, own_stick=True)), Predict(your_score)
        ),
        Step(
            "new_match",
            "new_match",
            _last(f"{BLACK} head", "8C", Pile(points=3), game=TWO_DEALS),
            Predict(halves_held),
        ),
    ],
}


def _draw(heads: int = 0, sticks: int = 0, game: Circle = TWO, **held: bool) -> Callable[[Random], Scene]:
    """Last cards aimed at the longest row, on which these halves lie."""

    def draw(rng: Random) -> Scene:
        laid = rows(rng, game)
        longest = max(laid, key=lambda row: len(row.cards))
        laid[laid.index(longest)] = replace(longest, heads=heads, sticks=sticks)
        pile = replace(Pile(points=rng.randint(-9, 9)), **held)
        return turn(rng, game, 2, laid=laid, aimed=True, last=True, piles=[pile])

    return draw


def _two_turns(rng: Random) -> Scene:
    """The learner lays the head after one card, knowing the next."""
    laid = rows(rng, TWO, full=2)
    free = [card for card in TWO.deck.cards if all(card not in row.cards for row in laid)]
    cards = rng.sample(free, 4)
    return table(TWO, laid, cards[:2], cards[2:], last=True, piles=[Pile(own_head=True)])


def _laid_late(rng: Random) -> Scene:
    scene = _draw(own_head=True)(rng)
    return replace(scene, sides=((YOU, Lay(head=placing(begin(scene)).row)),))


def _pile(run: Run) -> Pile:
    pile: Pile = run.board.piles[YOU]
    return pile


def _lays_then_collects(run: Run) -> bool:
    """A row that is there to be baited is collected after the learner's first turn to lay."""
    turns = [laid for laid in run.all(Laid) if laid.seat == YOU]
    later = run.events[run.events.index(turns[0]) :] if turns else ()
    return any(isinstance(event, Collected) and event.seat == YOU for event in later)


def _halves_taken(run: Run) -> bool:
    taken = run.all(Collected)
    return len(taken) == 1 and bool(taken[0].taken.heads + taken[0].taken.sticks)


def _fifth_card(run: Run) -> bool:
    joined = (event.board.rows[event.row] for event in run.all(Joined) if event.seat == YOU)
    return any(len(row.cards) == FULL and row.heads + row.sticks for row in joined)


def _too_late(run: Run) -> bool:
    return any(laid.lay.head == haul.row for haul in hauls(run) for laid in run.all(Laid))


def _left_over(run: Run) -> bool:
    row = run.board.rows[placing(run).row]
    return signs.deal_ends(run) and bool(row.heads + row.sticks)


def _minus(run: Run) -> bool:
    pile = _pile(run)
    return pile.points < 0 and bool(pile.sticks or pile.own_stick)


RULES = [
    Rule("lay", _lays_then_collects, _two_turns, Play(BEST_SCORE)),
    Rule("head", lambda run: _pile(run).heads, _draw(heads=1), Predict(your_score)),
    Rule("anyones", _halves_taken, _draw(heads=1), Predict(who_collects)),
    Rule("not_cards", _fifth_card, _draw(heads=1, sticks=1), Predict(who_collects)),
    Rule("stick", lambda run: _pile(run).sticks and _pile(run).points > 0, _draw(1, 1), Predict(your_score)),
    Rule("negative", _minus, _draw(sticks=1), Predict(your_score)),
    Rule("too_late", _too_late, _laid_late, Predict(your_score)),
    Rule("left_over", _left_over, _draw(heads=1, sticks=1), Predict(your_score)),
    Rule("own_head", lambda run: _pile(run).own_head, _draw(own_head=True), Predict(your_score)),
    Rule(
        "own_stick", lambda run: _pile(run).own_stick and _pile(run).points, _draw(own_stick=True), Predict(your_score)
    ),
    Rule("new_match", signs.deal_ends, _draw(heads=1, game=TWO_DEALS), Predict(halves_held)),
]

SLIPS = {
    "head": "head_adds",
    "not_cards": "halves_no_cards",
    "stick": "stick_doubles each_stick head_first",
    "negative": "minus_stays",
    "too_late": "laid_late",
    "left_over": "halves_left",
    "own_head": "own_head own_head_plus",
    "own_stick": "own_stick own_stick_halves no_rounding",
    "new_match": "new_match halves_go_back",
}

COURSE = Course("matchsticks", CHAPTERS, RULES, SLIPS)
