"""Questions about the rows, the circle and the matchsticks."""

from collections.abc import Iterable
from random import Random

from ...cards import rank_of
from ...games.rows import FULL, RowGame
from ...games.table import HEAD, Collected, Laid, Table, deal_score
from ...text.catalogue import Phrase, phrase
from ...text.narration import points
from ..goals import hauls, placing, written_sum
from ..scene import YOU, Run
from ..tasks import Option, same_rank
from .common import answer, numbers, seats, slip


def rules_of(run: Run) -> RowGame:
    assert isinstance(run.game, RowGame)
    return run.game


def _points(run: Run, right: float, slips: Iterable[tuple[float, Phrase]]) -> list[Option]:
    return numbers(right, slips, lambda n: points(n, signed=run.game.high_wins))


def which_row(run: Run) -> list[Option]:
    placed, label = placing(run), run.game.deck.label
    card, ends = placed.card, run.before(placed).ends
    too_low, right = isinstance(placed, Collected) and not placed.sixth, ends[placed.row]

    def why_not(row: int) -> Phrase | None:
        end = ends[row]
        facts = {"row": row + 1, "end": label(end), "card": label(card), "right": label(right)}
        if row == placed.row and not too_low:
            return None
        if end != run.start.board.ends[row]:
            return slip("end_changed", **facts)
        if end > card and same_rank(run.game, card, end):
            return slip("suit_higher", **facts)
        if not too_low and end < right and same_rank(run.game, end, right):
            return slip("suit_of_end", **facts)
        if end < card:
            return slip("suit_closer" if same_rank(run.game, card, right) else "not_closest", **facts)
        return slip("not_highest" if right > card and not too_low else "end_higher", **facts)

    fits = slip("wraps" if right > card else "fits", card=label(card), right=label(right))
    rows = [Option(f"row {row + 1}", phrase("story.row", row=row + 1), why_not(row), row) for row in range(len(ends))]
    return [*rows, Option("none", answer("no_row"), None if too_low else fits)]


def who_collects(run: Run) -> list[Option]:
    cast, label, taken = run.start.cast, run.game.deck.label, run.all(Collected)

    def why_not(seat: int) -> Phrase | None:
        if not run.start.scripts[seat]:
            return cast.about(seat, "lessons.slip.no_card")
        if isinstance(placed := placing(run, seat), Collected):
            return None
        row = placed.board.rows[placed.row]
        looks_sixth = len(row.cards) + row.heads + row.sticks > FULL
        key = "lessons.slip." + ("halves_no_cards" if looks_sixth else "only_joined")
        return cast.about(seat, key, card=label(placed.card), row=placed.row + 1, count=len(row.cards))

    somebody = slip("sixth_comes" if taken[0].sixth else "low_comes", card=label(taken[0].card)) if taken else None
    return [*seats(run, why_not), Option("nobody", answer("nobody"), somebody)]


def row_left(run: Run) -> list[Option]:
    placed = placing(run)
    slips = [(0, slip("card_stays")), (FULL, slip("takes_all")), (FULL + 1, slip("never_six"))]
    return numbers(len(run.board.rows[placed.row].cards), slips, lambda n: answer("cards", n=n))


def penalty_of(run: Run) -> list[Option]:
    game, card = rules_of(run), placing(run).card
    worths = {game.points(other) for other in game.deck.cards}
    return _points(run, game.points(card), [(worth, slip(f"penalty.{worth}", card=card)) for worth in worths])


def worth_of(run: Run) -> list[Option]:
    card = placing(run).card
    worth = rules_of(run).points(card)
    sign, why = (1 if worth > 0 else -1), slip("raised" if abs(worth) > 1 else "plain")
    sizes = [(sign * size, why) for size in (1, rank_of(card), 5)]
    return _points(run, worth, [*sizes, *((-size, slip("colour")) for size in (worth, sign))])


def your_haul(run: Run) -> list[Option]:
    game, haul = rules_of(run), hauls(run)[-1]
    worths = [game.points(card) for card in haul.taken.cards]
    total = " ".join(f"{'+' if worth > 0 else '−'} {abs(worth)}" for worth in worths).removeprefix("+ ")
    slips = [
        (haul.points + game.points(haul.card), slip("own_card", card=game.deck.label(haul.card))),
        (sum(map(abs, worths)), slip("reds_minus", total=total)),
        (sum(1 if worth > 0 else -1 for worth in worths), slip("not_one_each", total=total)),
        (worths[-1], slip("whole_row", total=total)),
        (0, slip("sixth_comes", card=game.deck.label(haul.card))),
    ]
    return _points(run, haul.points, slips)


def your_score(run: Run) -> list[Option]:
    """The learner's score for a deal that has just ended, among the sums that leave out or bend one rule."""
    pile, rows = run.board.piles[YOU], run.board.rows
    cards, heads, sticks, own_head, own_stick = pile.points, pile.heads, pile.sticks, pile.own_head, pile.own_stick
    placed = placing(run)
    left = rows[placed.row]
    own_row = left.cards if placed.card in left.cards else ()  # none, if somebody has collected it since
    late = any(laid.seat == YOU for laid in run.all(Laid)) and hauls(run)

    def score(cards: int = cards, heads: int = heads, sticks: int = sticks) -> float:
        return deal_score(cards, heads, sticks, own_head, own_stick)

    sums = {
        "laid_late" if late else "halves_left": score(heads=heads + left.heads, sticks=sticks + left.sticks),
        "head_adds": score(heads=0),
        "stick_doubles": score(sticks=0),
        "each_stick": score(sticks=min(sticks, 1)),
        "head_first": score(heads=0) + HEAD * heads,
        "own_head": deal_score(cards, heads, sticks, False, own_stick),
        "own_head_plus": deal_score(cards, heads + own_head, sticks, False, own_stick),
        "own_stick": deal_score(cards, heads, sticks, own_head, False),
        "own_stick_halves": deal_score(cards, heads, sticks + own_stick, own_head, False),
        "no_rounding": int(pile.score),
        "minus_stays": abs(pile.score),
        "haul_counts": score(cards=run.start.board.piles[YOU].points),
        "own_card_left": score(cards=cards + rules_of(run).points(placed.card)),
        "rows_left": score(cards=cards + rules_of(run).total(own_row)),
    }
    likely = list(dict.fromkeys(value for value in sums.values() if value != pile.score))[:4]
    slips = ((value, slip(f"score.{key}", total=written_sum(pile))) for key, value in sums.items() if value in likely)
    return _points(run, pile.score, slips)


def hand_size(run: Run) -> list[Option]:
    game = rules_of(run)
    deck, players = len(game.deck.cards), game.players
    spare = deck - game.row_count
    shared = spare // players == game.hand_size
    guesses = (deck // players, game.hand_size + 1, game.hand_size - 1, game.row_count)

    def why(guess: int) -> Phrase:
        key = "always_ten" if not shared else "deck_short" if guess > game.hand_size else "deck_over"
        return slip(key, players=players, guess=guess, needed=players * guess, spare=spare)

    return numbers(game.hand_size, ((guess, why(guess)) for guess in guesses), lambda n: answer("cards", n=n))


def _next_deal(run: Run) -> Table:
    return rules_of(run).deal(run.now.state, run.game.shuffle(Random(0))).table


def who_leads(run: Run) -> list[Option]:
    leader = _next_deal(run).turn
    return seats(run, lambda seat: None if seat == leader else slip("lead_stays" if seat == YOU else "lead_skips"))


def halves_held(run: Run) -> list[Option]:
    pile = _next_deal(run).piles[YOU]
    slips = ((guess, slip("new_match" if guess < 2 else "halves_go_back")) for guess in range(5))
    return numbers(pile.own_head + pile.own_stick, slips, lambda n: answer("halves", n=n))
