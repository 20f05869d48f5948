"""Matches for tests."""

from random import Random

from hypothesis import strategies as st

from engine import notation
from engine.game import Deal
from engine.games.circle import Circle, Raised
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.match import Match
from engine.tables.sitting import Sitting
from engine.variants import VARIANTS, variant_of

USUAL_GAMES = {name: variant.game for name, variant in VARIANTS.items()}
FIRST_GAMES = {name: variant.first_game for name, variant in VARIANTS.items()}
COURSES = {name: variant.course for name, variant in VARIANTS.items()}

worth = st.integers(1, 20)
games = st.one_of(
    st.just(Football()),
    st.builds(Race, st.integers(10, 100), st.booleans()),
    st.builds(Rows, st.integers(2, 10), st.none() | st.integers(1, 2), st.booleans()),
    st.builds(
        Circle,
        players=st.integers(2, 6),
        deals=st.integers(1, 2),
        in_turn=st.booleans(),
        wrap=st.booleans(),
        raised=st.builds(Raised, worth, worth, worth, worth),
        matchsticks=st.booleans(),
    ),
)
seeds = st.integers(0, 2**32)


def random_match(game, seed, moves=10**6):
    rng, match = Random(seed), Match.begin(game).deal(seed)
    while any(match.choices) and len(match.steps) < moves:
        match = match.play([rng.choice(legal) if legal else None for legal in match.choices]).deal(seed)
    return match


def disguised(sitting, seat):
    """The same to that seat's eyes, but with another seed, other hidden cards and other secret choices."""
    match, game, rng = sitting.match, sitting.match.game, Random(len(sitting.match.steps))
    if match.dealt and not match.outcome.over:
        *earlier, deal = match.deals[: match.dealt]
        played = [move for step in match.steps if step.dealt == match.dealt for move in step.moves]
        known = {*deal.rows, *played, *(() if seat is None else deal.hands[seat])}
        hidden = [card for card in game.deck.cards if card not in known]
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        hands = tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in deal.hands)
        match = Match.begin(game, (*earlier, Deal(deal.rows, hands)))
        for step in sitting.match.steps:
            match = match.play(step.moves)
    chosen = tuple(
        (other, word if other == seat else notation.write_move(game, rng.choice(match.choices[other])))
        for other, word in sitting.seats.chosen
    )
    return Sitting(match, sitting.seats).change(seed=sitting.seats.seed + 1, chosen=chosen)


def clashes(game, written):
    """`clashes(Football(), "Q-7 2-2")`"""
    match = Match.begin(game)
    for pair in written.split():
        match = match.play(game.deck.hand(pair.replace("-", " ")))
    return match


def editor_for(game):
    return variant_of(game).sandbox.editor(game)
