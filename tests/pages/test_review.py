import json
from random import Random

import pytest

from engine import record, variants
from engine.boards import charts
from engine.bots import arena
from engine.games.rows import Rows
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables import coaching
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.text.catalogue import LANGUAGES, text
from pages.views.review import reviewing
from pages.views.review.history import PAGE
from pages.widgets.markup import plain
from tests.support.app import buttons, click, offers, open_app, press, sound, table, words
from tests.support.games import FIRST_GAMES
from tests.support.reviewed import reviewed_case

FOOTBALL = FIRST_GAMES["football"]


@pytest.fixture
def store():
    return PlayerStore(new_id())


def played(game=FOOTBALL, seed=1):
    return arena.play(game, [variants.bot(game, "random")] * game.seats, [None] * game.seats, seed).match


def keep(store, match, players=None, *, current=False, **seats):
    players = players or (PERSON, *["random"] * (match.game.seats - 1))
    return store.add(Sitting(match, Seats(players, 1, **seats)), current=current).id


def flawed():
    """A football match whose first deciding moment is a real mistake, and that mistake."""
    for seed in range(99):
        found = variants.coach(FOOTBALL).review(match := played(seed=seed), 0, float)
        if (first := found.verdicts[found.moments[0].number]).flagged:
            return match, first
    raise AssertionError("random play made no mistake")


def replay(app):
    return app.session_state["replay"]


def turn_to(app, turn):
    """As a click on the chart does."""
    replay(app).go_to(replay(app).turns[turn - 1])
    return sound(app.run())


def everything(app):
    return words(app) + "".join(button.label for button in app.button)


def test_with_no_games_the_page_says_what_to_do():
    app = open_app("review")
    assert "No finished games yet" in words(app)
    assert buttons(app, "go-play")


def test_results_leave_out_marked_games(store):
    match = played()
    for seats in ({}, {}, {"hinted": True}, {"undos": 1}, {"opened": True}):
        keep(store, match, **seats)
    keep(store, match, (PERSON, PERSON))
    app = open_app("review", store.player)
    result = store.entries(1)[0].result
    cells = "".join(f"<td>{2 * (column == result)}</td>" for column in ("won", "shared", "lost"))
    assert f"Pip</th>{cells}" in words(app)
    marks = [button.label.partition("`")[2].strip("`") for button in buttons(app, "past-")]
    assert marks == ["played together", "from a file", "assisted", "assisted", "", ""]
    assert "Can you be read" not in words(app)


def test_a_draw_that_is_the_best_there_is_has_a_trophy(store):
    race = FIRST_GAMES["race"]
    drawn = arena.play(race, [variants.bot(race, "highest")] * 2, [None] * 2, 1).match
    for opponent in ("random", "highest"):
        keep(store, drawn, (PERSON, opponent))
    best, plain_draw = (button.label for button in buttons(open_app("review", store.player), "past-"))
    assert "🏆" in best and "Well-earned draw" in best
    assert "🤝" in plain_draw and "Tied" in plain_draw


def test_the_list_is_paged_and_a_deleted_game_keeps_its_line_until_it_is_brought_back(store):
    match = played(FIRST_GAMES["rows"])
    oldest, *_ = (keep(store, match) for _ in range(PAGE + 1))
    app = open_app("review", store.player)
    assert len(buttons(app, "past-")) == PAGE
    click(click(app, "older-finished"), f"choice-delete-{oldest}")
    assert store.entry(oldest) is None
    assert "This game has been deleted" in words(app) and not buttons(app, "choice-delete-")
    click(click(open_app("review", store.player), "older-finished"), "choice-restore-")
    assert store.load(oldest).sitting.match == match


def test_a_wrong_link_or_another_browsers_gets_one_message(store):
    theirs = keep(store, played())
    for match in (theirs, "", "' OR 1=1 --", "<b>" * 999):
        app = open_app("review", match=match)
        assert [warning.value for warning in app.warning] == [text()("review.missing")]
        assert not buttons(app, "moment-")


def test_a_match_still_being_played_has_no_review_but_can_be_carried_on(store):
    earlier = keep(store, played().rewind(5), current=True)
    keep(store, played().rewind(3), current=True)
    app = open_app("review", store.player, match=earlier)
    assert "not over yet" in words(app)
    assert not buttons(app, "moment-") and not offers(app)
    click(app, "choice-resume")
    assert store.current("football")[0] == earlier


def test_an_undo_in_another_tab_closes_the_review(store):
    stored = store.load(keep(store, played(), current=True))
    app = open_app("review", store.player, match=stored.id)
    assert buttons(app, "moment-")
    store.save(stored, stored.sitting.undo())
    assert not buttons(sound(app.run()), "moment-")


def test_an_upload_is_reviewed_and_leaves_the_game_in_progress_alone(store):
    playing = keep(store, played().rewind(3), current=True)
    app = open_app("review", store.player)
    sound(app.file_uploader[0].upload("bad.json", b'{"format": 1, "game": "chess"}').run())
    assert len(app.warning) == 1 and store.count() == 1
    saved = json.dumps(record.write(played(seed=2).rewind(9))).encode()
    sound(app.file_uploader[0].upload("game.json", saved).run())
    assert len(replay(app).turns) == 9 and buttons(app, "moment-")
    assert replay(app).sitting.seats.players == (PERSON, "random") and "a friend" not in words(app)
    assert store.current("football") == (playing, 0)


def test_stepping_works_nothing_out_again(store, monkeypatch):
    app = open_app("review", store.player, match=keep(store, played()))
    monkeypatch.delattr(coaching, "review_on")
    assert "Turn 21 of 26" in words(press(turn_to(app, 20), "later"))
    assert replay(app).at == 20


def test_a_review_opens_on_a_question_and_keeps_the_answer_until_it_is_found(store):
    match, mistake = flawed()
    answer, code = text()(mistake.words), FOOTBALL.deck.code
    app = open_app("review", store.player, match=keep(store, match))
    assert replay(app).at == mistake.number and "Can you find a better move?" in words(app)
    assert answer not in everything(app) and plain(answer) not in everything(app)
    assert "Try another move" in words(press(app, code[mistake.played])) and answer not in everything(app)
    assert "Found it!" in words(press(app, code[mistake.best])) and answer in words(app)
    assert words(app).count(">exact<") == 1 and ">estimated<" not in words(app)
    press(app, "play on")
    resumed = store.load(store.current("football")[0]).sitting
    assert resumed.match == match.rewind(mistake.number) and resumed.seats.assisted


def test_the_answer_is_shown_on_the_board_and_names_the_others(store):
    app = open_app("review", store.player, match=keep(store, reviewed_case("ten-players")))
    assert "was placed first" in everything(app) and "Seat " not in everything(app)
    assert not any("ghost" in name for name in table(app).screen.draw().frames[-1].canvas.pieces)
    canvas = table(press(app, "answer")).screen.draw().frames[-1].canvas
    assert sum("ghost" in name for name in canvas.pieces) == 2 and "7?" in [word[2] for word in canvas.words]
    assert "7 unseen cards fit between 19 and 27" in words(app)


def test_a_long_review_shows_as_far_as_it_has_got(store, monkeypatch):
    monkeypatch.setattr(reviewing, "FIRST_SPELL", 0)
    monkeypatch.setattr(reviewing, "SPELL", 0)
    drawn, draw = [], charts.chances
    monkeypatch.setattr(charts, "chances", lambda shares, *rest: drawn.append(len(shares)) or draw(shares, *rest))
    match = played(FIRST_GAMES["rows"])
    app = open_app("review", store.player, match=keep(store, match))
    assert drawn[:3] == [1, 2, 3] and drawn[-1] == len(match.steps) + 1
    assert replay(app).found == variants.coach(match.game).review(match, 0, float)


@pytest.mark.parametrize("share", [0, 0.3, 0.5, 1])
def test_close_moments_do_not_cover_each_other_on_the_chart(share):
    figure = charts.chances([share] * 61, 60, 0, [20, 21, 22, 50])
    (*close, far), top = figure["data"][1]["y"], figure["layout"]["yaxis"]["range"][1]
    low, middle, high = sorted(close)
    assert close[0] == far == 100 * share and 0 <= low <= high <= top
    assert min(middle - low, high - middle) >= top * charts.MARKER[1] - 0.1


def test_unfinished_games_are_folded_away(store):
    unfinished, finished = keep(store, played().rewind(5)), keep(store, played())
    app = open_app("review", store.player)
    folded = next(fold for fold in app.expander if fold.label == "Unfinished games")
    assert [button.key for button in buttons(folded, "past-")] == [f"past-{unfinished}"]
    assert buttons(app, "past-")[0].key == f"past-{finished}"


def test_the_seats_of_a_file_are_offered_by_name(store):
    app = open_app("review", store.player, match=keep(store, played(FIRST_GAMES["rows"]), opened=True))
    assert app.selectbox[0].options == ["You", "Pip", "Peep", "Chirp"]


def test_the_address_leads_back_to_the_seat_and_the_turn(store):
    match = keep(store, played(), (PERSON, PERSON))
    app = open_app("review", store.player, match=match)
    turn_to(sound(app.selectbox[0].set_value(1).run()), 20)
    again = open_app("review", store.player, **replay(app).bookmark)
    assert replay(again).seat == 1 and "Turn 20 of 26" in words(again)
    assert not click(again, "all-games").query_params


def test_a_seat_or_a_move_that_is_not_on_offer_is_passed_over(store):
    match, mistake = flawed()
    app = open_app("review", store.player, match=keep(store, match), seat="2", move="x")
    assert (replay(app).seat, replay(app).at) == (0, mistake.number)


def test_each_friend_gets_their_own_review_and_names_stay_text(store):
    match = played()
    app = open_app("review", store.player, match=keep(store, match, (PERSON, PERSON), names=("<i>Anna", "Bence")))
    first, second = match.outcome.scores
    assert f"{first}–{second}" in words(app)
    sound(app.selectbox[0].set_value(1).run())
    assert f"{second}–{first}" in words(app)
    assert "<i>" not in words(app)


@pytest.mark.parametrize("game", [*FIRST_GAMES.values(), Rows(players=3, deals=2, in_turn=True)], ids=str)
def test_no_walk_over_the_controls_raises(store, game):
    rng = Random(str(game))
    app = open_app("review", store.player, match=keep(store, played(game), opened=True), lang=rng.choice(LANGUAGES))
    seen = set()
    for _ in range(30):
        if rng.random() < 0.2:
            turn_to(app, rng.randint(1, len(replay(app).turns)))
        elif rng.random() < 0.04:
            sound(app.selectbox[0].set_value(rng.randrange(game.seats)).run())
        elif rng.random() < 0.7:
            press(app, rng.choice([name for name in offers(app) if name != "play on"]))
        else:
            staying = ("all-games", "choice-delete")
            choices = [button for button in buttons(app, "") if not button.key.startswith(staying)]
            sound(rng.choice(choices).click().run())
        seen.add(replay(app).at)
    assert len(seen) > 2
