"""The partner's level, who has been beaten, and what the Play page says of both."""

import io
from random import Random

import pytest

from engine import variants
from engine.bots import arena
from engine.bots.bot import Bot
from engine.bots.partner import FIRST_LEVEL, PARTNER, Form
from engine.bots.simple import HIGHEST, LOWEST, RANDOM
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.match import Match
from engine.store import player_file
from engine.store.browsers import Browser
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables import opponents
from engine.tables.keepers import StoreKeeper
from engine.tables.partner import beaten, levels
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import VARIANTS
from pages.views.play.playroom import playroom
from tests.support.app import buttons, click, move, offers, open_app, press, sound, table, words
from tests.support.games import disguised, random_match


def played(game, *bots):
    return arena.play(game, bots, [None] * game.seats, seed=1).match


WON, LOST, DRAWN = (played(Race(), *bots) for bots in ((HIGHEST, LOWEST), (LOWEST, HIGHEST), (HIGHEST, HIGHEST)))


def add(store, match, opponent=PARTNER, **seats):
    """As a table would, which gives the partner its level."""
    sitting = Sitting(match, Seats((PERSON, *[opponent] * (match.game.seats - 1)), 1, **seats))
    return StoreKeeper(store, variants.variant_of(match.game).name).add(None, sitting)


@pytest.fixture
def store():
    return PlayerStore(new_id())


def test_the_level_follows_results_and_stays_in_its_range(store):
    for match in (WON, LOST, DRAWN, *[WON] * 6):
        add(store, match)
    first, after_win, after_loss, after_draw, *_, last = levels(store, "race")
    assert first == FIRST_LEVEL < after_win > after_loss == after_draw
    assert (last, levels(store, "football")) == (1, [FIRST_LEVEL])


def test_only_a_finished_match_of_one_unaided_person_moves_it(store):
    for seats in ({"hinted": True}, {"undos": 1}, {"opened": True}):
        add(store, WON, **seats)
    add(store, WON, "random")
    add(store, WON.rewind(2))
    store.add(Sitting(random_match(Rows(3, 1), 1), Seats((PERSON, PERSON, PARTNER), 1, level=0.5)))
    assert levels(store, "race") == levels(store, "rows") == [FIRST_LEVEL]


def test_a_match_keeps_its_level_through_other_matches_a_reload_and_an_undo(store):
    shelved = add(store, WON.rewind(2))
    add(store, WON)
    sitting = store.load(shelved.id).sitting.undo()
    assert Form.read(opponents.memory(store, sitting, 1)).level == FIRST_LEVEL < levels(store, "race")[-1]


def test_levels_and_successes_move_with_an_exported_player():
    browser = Browser(new_id())
    player = browser.players()[0]
    for match, opponent in ((WON, PARTNER), (WON, PARTNER), (LOST, PARTNER), (DRAWN, "master")):
        add(player.store, match, opponent)
    file = io.BytesIO("".join(player_file.export(player)).encode())
    list(player_file.import_steps(file, browser, "Copy"))
    (copy,) = (each.store for each in browser.players() if each.store.player != player.store.player)
    assert (levels(copy, "race"), beaten(copy, "race")) == (levels(player.store, "race"), ("master",))


def test_a_draw_beats_an_opponent_only_where_it_is_the_best_there_is(store):
    add(store, DRAWN, "random")
    add(store, DRAWN, "reader", hinted=True)
    add(store, played(Race(ace_beats_king=True), HIGHEST, HIGHEST), "master")
    add(store, played(Football(), HIGHEST, HIGHEST), "highest")
    assert beaten(store, "race") == beaten(store, "football") == ()
    add(store, DRAWN, "master")
    add(store, WON, "random")
    add(store, LOST, "reader")
    assert beaten(store, "race") == ("random", "master")


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_top_level_is_the_master_and_no_level_sees_a_hidden_card(variant):
    game = VARIANTS[variant].game
    sitting = Sitting.begin(game, Seats((PERSON, *[PARTNER] * (game.seats - 1)), 1))
    partner, view = variants.bot(game, PARTNER), sitting.match.view(1)
    for level in (0, 0.5, 0.9):
        memory = Form(level).write()
        seen = (each.match.view(1) for each in (sitting, disguised(sitting, 1)))
        assert len({partner.decide(game, each, memory, 1, 0) for each in seen}) == 1
    top, dice = partner.odds(game, view, Form(1).write(), Random(1)), Random(1)
    if not game.open_hands:
        dice.random()  # which the partner spends on picking a bot
    assert top == variants.bot(game, "master").odds(game, view, None, dice)


@pytest.mark.parametrize("game", [Football(), Race(), Rows(2, 1)], ids=lambda game: game.name)
def test_the_lowest_level_loses_to_random_cards(game):
    bots, memories = [RANDOM, variants.bot(game, PARTNER)], [None, Form(0).write()]
    winners = [arena.play(game, bots, memories, seed).match.outcome.winners for seed in range(30)]
    assert winners.count((0,)) > 2 * winners.count((1,))


def test_in_the_arena_all_partners_follow_the_other_player_wherever_it_sits():
    game = Rows(deals=1)
    partner, match = variants.bot(game, PARTNER), random_match(game, 1)
    (winner,) = match.outcome.winners
    others = [seat for seat in range(game.seats) if seat != winner]
    (level,) = {Form.read(partner.learn(match, seat, partner.meet((winner,)))).level for seat in others}
    assert level > FIRST_LEVEL


def test_a_racer_who_often_slips_gets_even_games():
    slipping = Bot(lambda game, view, memory, rng: dict.fromkeys(view.hand[-4:], 0.25))
    bouts = list(arena.bouts(Race(), [slipping, variants.bot(Race(), PARTNER)], 200, seed=3))
    late = [bout.match.outcome.winners for number, bout in enumerate(bouts) if number % 20 >= 10]
    assert 0.4 <= late.count((0,)) / (late.count((0,)) + late.count((1,))) <= 0.6


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_stars_rise_along_the_ladder(variant):
    stars = [variant.stars[name] for name in variant.ladder]
    assert stars == sorted(stars) and (variant.gentlest, variant.strongest) == ("random", "master")


def at_table(match, opponent, **seats):
    app = open_app("play", game=variants.variant_of(match.game).name)
    playroom(app.session_state["visit"]).seat(Sitting(match, Seats((PERSON, opponent), 1, **seats)))
    return sound(app.run())


def held(app):
    return playroom(app.session_state["visit"]).table.position().sitting


def test_the_lobby_leads_with_the_partner_and_says_where_no_game_can_be_even():
    app = open_app("play", game="race")
    first = buttons(app, "choice-opponent")[0]
    assert "Plays at your level" in first.label and "level 35 of 100" in first.label
    assert "Against Sophia and Foxy a draw counts as success" in words(app)
    assert "counts as success" not in words(open_app("play", game="football"))
    assert held(move(click(app, "choice-opponent-partner"))).seats.level == FIRST_LEVEL


def test_the_guided_game_leads_to_the_partner_and_a_rematch_is_at_the_new_level():
    app = at_table(WON, "random", guided=True)
    assert "plays at your level" in offers(app)["partner"]
    assert held(press(app, "partner")) == Sitting(
        Match.begin(Race()), Seats((PERSON, PARTNER), held(app).seats.seed, level=FIRST_LEVEL)
    )
    app = at_table(WON, PARTNER)
    assert "35 in this game, 55 in the next" in table(app).curtain
    assert held(press(app, "rematch")).seats.level == pytest.approx(0.55)
    assert "does not count" in table(at_table(WON, PARTNER, hinted=True)).curtain


@pytest.mark.parametrize(
    ("opponent", "seats", "success"),
    [("master", {}, True), ("random", {}, False), (PARTNER, {"level": 0.9}, True), (PARTNER, {"level": 0.6}, False)],
)
def test_the_best_possible_draw_ends_with_a_trophy(opponent, seats, success):
    curtain = table(at_table(DRAWN, opponent, **seats)).curtain
    assert ("🏆" in curtain, "the most that anyone can be sure of" in curtain) == (success, success)
