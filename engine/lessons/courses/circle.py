"""The course on Red and Black Circle."""

from random import Random

from ...games.circle import Circle
from ...games.table import Joined, Pile
from .. import signs
from ..course import Course, Rule, Step
from ..draws import new_deal, turn
from ..goals import MOST_POINTS, STAY_SAFE, WIN, hauls, join, placing
from ..positions import table
from ..questions.common import who_wins
from ..questions.rows import hand_size, which_row, who_collects, who_leads, worth_of, your_haul
from ..scene import Run, Scene
from ..tasks import Order, Play, Predict, same_rank

ALONE = Circle(players=2, in_turn=True)  # the learner leads, and the scene stops before Pip's card
NO_WRAP = Circle(players=2, in_turn=True, wrap=False)
TWO, THREE, FOUR = (Circle(players=players) for players in (2, 3, 4))
IN_TURN = Circle(players=3, in_turn=True, deals=3)
TWO_DEALS = Circle(players=3, deals=2)
DEALT = "2D | 3S | 5C | 6H | 8D | 9S | JC | QH"
CROWDED = "AD | 2H | 3C 4S 5C 6S | 9D | 10H | JD | QC | KH"

CHAPTERS = {
    "ring": [
        Step(
            "grab",
            "sixth colours",
            table(ALONE, "2C | AD AH 2H 3D 3H | 5C | 7H | 4C 6C 6S 8C 8S | 10D | JH | KC", "?", hand="4S 6H 9H QD"),
            Play(MOST_POINTS),
        ),
        Step("first_card", "closest", table(ALONE, DEALT, "?", hand="4D 7C 10H KS"), Play(join(4))),
        Step("round", "wrap", table(ALONE, "3H | 4S | 6D | 7C | 9H | 10D | JS | KC", "2S"), Predict(which_row)),
        Step(
            "dodge",
            "colours wrap",
            table(ALONE, "3C | 4C | 2D 3H 4D 5D 5H | 7C | 9C | 9S | 10C | 10H JD JH QD QH", "?", hand="AS 6C 8D KS"),
            Play(STAY_SAFE),
        ),
    ],
    "colours": [
        Step(
            "big_seven",
            "raised",
            table(
                ALONE,
                "AC AS 2C 3C 3S | 5D | 2S 4H 5C 6D 7S | 9D | 9S | 10D | 10H | 9C JC JS QC QS",
                "?",
                hand="4S 8C KH",
            ),
            Play(MOST_POINTS),
        ),
        Step(
            "red_ten",
            "raised",
            table(ALONE, "2C | 3D | 5H | 7S | 8C | 10C | JD | KS", "10H"),
            Predict(worth_of, blind=True),
        ),
        Step(
            "mixed_row",
            "sixth colours raised",
            table(ALONE, "AH | 2D | 3C 4H 5S 6C 7D | 9C | 10D | JS | QH | KC", "8S"),
            Predict(your_haul),
        ),
    ],
    "suits": [
        Step("same_rank", "suits", table(ALONE, "AS | 3D | 4H | 6C | 8D | 8S | 10C | QD", "8H"), Predict(which_row)),
        Step(
            "pick_suit",
            "suits",
            table(ALONE, "2C | 4D | 5S | 7H | 9D | 10S | QC | KD", "?", hand="7C 7D 7S 9H"),
            Play(join(4)),
        ),
    ],
    "together": [
        Step("line_up", "lowest_first suits", table(FOUR, DEALT, "7S", "10D", "7D", "4H"), Order()),
        Step("sixth_seat", "lowest_first", table(THREE, CROWDED, "8H", "7C", "8S"), Predict(who_collects)),
        Step(
            "steal",
            "lowest_first",
            table(THREE, "AH | 2D | 3H | 4C 5S 6C 7C | 10D | JH | QD | KH", "?", "8D", "9C", hand="7S 8C 8S 9H"),
            Play(MOST_POINTS),
        ),
    ],
    "ending": [
        Step("share_out", "deal", table(Circle(players=5), DEALT), Predict(hand_size)),
        Step(
            "highest",
            "highest",
            table(
                TWO_DEALS,
                DEALT,
                "4C",
                "7D",
                "10S",
                last=True,
                totals=[9, -4, 3],
                piles=[Pile(points=-2), Pile(points=6), Pile(points=4)],
            ),
            Predict(who_wins),
        ),
        Step(
            "ending",
            "highest",
            table(
                TWO,
                "AD | 2H | 3C 4S 5C 6C | 8H | 9D | 10H | JD | KC",
                "? ?",
                "QS 6S",
                hand="7S 9S",
                last=True,
                piles=[Pile(points=1), Pile(points=6)],
            ),
            Play(WIN),
        ),
    ],
    "other_ways": [
        Step("one_by_one", "in_turn", table(IN_TURN, CROWDED, "8H", "7C", "8S"), Predict(who_collects)),
        Step("next_lead", "lead", table(IN_TURN, DEALT, "4C", "7D", "10S", last=True), Predict(who_leads)),
        Step(
            "no_wrap",
            "no_wrap",
            table(NO_WRAP, "3D | 3S 4C | 5H 6C | 6S 7C | 8H | 9C 10D | JS QC QS | KH", "2C"),
            Play(MOST_POINTS),
        ),
    ],
}


def _last_cards(rng: Random) -> Scene:
    piles = [Pile(points=rng.randint(-8, 8)) for _ in range(3)]
    return turn(rng, TWO_DEALS, 3, last=True, piles=piles, totals=[rng.randint(-9, 9) for _ in range(3)])


def _suit_decides(run: Run) -> bool:
    card = placing(run).card
    others = (*run.start.board.ends, *(play.card for play in run.board.plays))
    return any(other != card and same_rank(run.game, card, other) for other in others)


def _wraps(run: Run) -> bool:
    return placing(run).card < min(run.start.board.ends) and not signs.too_low(run)


def _red_haul(run: Run) -> bool:
    return any(ALONE.points(card) < 0 for haul in hauls(run) for card in haul.taken.cards)


def _raised(run: Run) -> bool:
    cards = (placing(run).card, *(card for haul in hauls(run) for card in haul.taken.cards))
    return any(abs(ALONE.points(card)) > 1 for card in cards)


def _one_collects(run: Run) -> bool:
    return len(run.all(Joined)) == len(run.board.plays) - 1 and signs.sixth(run)


RULES = [
    Rule("deal", signs.fresh_deal, lambda rng: new_deal(rng, Circle(players=rng.randint(2, 6))), Predict(hand_size)),
    Rule("closest", signs.joins, lambda rng: turn(rng, ALONE), Predict(which_row)),
    Rule("wrap", _wraps, lambda rng: turn(rng, ALONE), Predict(which_row)),
    Rule("sixth", _one_collects, lambda rng: turn(rng, TWO, 2, aimed=True), Predict(who_collects)),
    Rule("colours", _red_haul, lambda rng: turn(rng, ALONE, aimed=True), Predict(your_haul)),
    Rule("raised", _raised, lambda rng: turn(rng, ALONE), Predict(worth_of, blind=True)),
    Rule("suits", _suit_decides, lambda rng: turn(rng, ALONE), Predict(which_row)),
    Rule("lowest_first", signs.at_once, lambda rng: turn(rng, FOUR, 4, aimed=True), Order()),
    Rule("highest", lambda run: run.outcome.over, _last_cards, Predict(who_wins)),
    Rule("in_turn", signs.turn_matters, lambda rng: turn(rng, IN_TURN, 3, aimed=True), Predict(who_collects)),
    Rule("lead", signs.deal_ends, lambda rng: turn(rng, IN_TURN, 3, last=True), Predict(who_leads)),
    Rule("no_wrap", signs.too_low, lambda rng: turn(rng, NO_WRAP), Play(MOST_POINTS)),
]

SLIPS = {
    "deal": "deck_short deck_over",
    "closest": "end_higher not_closest fits",
    "wrap": "not_highest wraps",
    "sixth": "own_card whole_row sixth_comes only_joined",
    "colours": "reds_minus colour",
    "raised": "raised plain not_one_each",
    "suits": "suit_higher suit_closer suit_of_end suit_waits",
    "lowest_first": "waits",
    "highest": "too_few shared not_shared deals",
    "in_turn": "only_joined",
    "lead": "lead_stays lead_skips",
}

COURSE = Course("circle", CHAPTERS, RULES, SLIPS)
