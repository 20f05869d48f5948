import pytest

from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import VARIANTS
from pages.views.home.next_steps import headway
from tests.support.app import open_app, words
from tests.support.games import FIRST_GAMES, random_match


@pytest.fixture
def store():
    return PlayerStore(new_id())


def links(app):
    return [link.proto.label for link in app.get("page_link")]


def keep(store, variant, moves=10**6, seed=1, **seats):
    game = FIRST_GAMES[variant]
    match = random_match(game, seed, moves)
    store.add(Sitting(match, Seats((PERSON, *["random"] * (game.seats - 1)), seed, **seats)))
    return match


def test_a_newcomer_is_told_what_each_game_takes_and_shown_no_empty_stars():
    app = open_app()
    assert links(app) == ["Start here: Card Football", *["Learn"] * len(VARIANTS), "Play together from several devices"]
    assert "★" not in words(app) and words(app).count(" minutes · ") == len(VARIANTS)


def test_the_next_step_follows_the_player(store):
    keep(store, "race", guided=True, hinted=True)
    assert links(open_app("home", store.player))[:3] == ["Play Card Race", "Learn", "Play"]
    keep(store, "rows", moves=2)
    assert links(open_app("home", store.player))[0] == "Carry on your Sixth Card Takes"


def test_a_game_from_a_file_is_not_one_that_was_played(store):
    keep(store, "race", opened=True)
    assert headway(store)["race"].step == "start"


def test_home_shows_whom_you_have_beaten(store):
    next(seed for seed in range(20) if keep(store, "football", seed=seed).outcome.winners == (0,))
    assert words(open_app("home", store.player)).count("Beaten: 🐣 Pip") == 1
