"""The Learn page under AppTest. Its scrolling and its links inside HTML are tested in the browser."""

from html import unescape

import pytest

from engine.lessons.progress import summary
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.text.catalogue import LANGUAGES, text
from engine.variants import VARIANTS
from pages.views.play.playroom import playroom
from tests.support.app import buttons, cards, click, offers, open_app, press, sound, table, words
from tests.support.games import COURSES, USUAL_GAMES


def saved(app, variant):
    return app.session_state["visit"].store.note(f"course:{variant}")


def attempt(app):
    study = table(app).screen.guest.table.position()
    return study.attempt(study.cell)


def answer(app, *, right=True):
    now = attempt(app)
    return press(app, next(choice for choice in now.offered if (choice in now.decision.right) == right).key)


def prose(app):
    return unescape(words(app))


def test_without_a_game_the_page_offers_the_five_courses():
    app = open_app("learn")
    assert len(buttons(app, "game-")) == len(VARIANTS)
    assert "Run as far from START" in prose(click(app, "game-race"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_course_can_be_clicked_through_to_the_guided_game(variant, language):
    app, sizes = open_app("learn", game=variant, course="full", lang=language), []
    for cell in COURSES[variant].cells.values():
        assert attempt(app).cell == cell
        while attempt(app).cell == cell and attempt(app).status != "solved":
            answer(app)
        assert "✓ " + text(language)("learn.right") in prose(app)
        sizes.append(len(list(app.main)))
    assert max(sizes) <= 50  # elements: no more late in a course than early
    found = summary(COURSES[variant], saved(app, variant))
    assert (found.done, found.stars) == (found.steps, found.most_stars)
    sitting = playroom(click(app, "choice-first-game").session_state["visit"]).table.position().sitting
    assert sitting.seats.guided and sitting.match.game.name == USUAL_GAMES[variant].name


@pytest.mark.parametrize("variant", VARIANTS)
def test_after_a_miss_nothing_can_be_answered_until_the_board_of_the_question_is_back(variant):
    for chapter in COURSES[variant].chapters.keys() - {"check"}:
        app = open_app("learn", game=variant, chapter=chapter)
        if not attempt(app).may_hint:
            continue
        asked = table(app).screen.draw()
        assert offers(answer(app, right=False)).keys() <= {"retry", "hint"}
        assert table(press(app, "retry")).screen.draw().frames == asked.frames


def test_a_move_that_is_made_for_the_learner_is_told_as_supposed():
    app = answer(open_app("learn", game="matchsticks", chapter="head"))
    press(app, "keep")
    told = [str(frame.words) for frame in table(app).screen.draw().frames if "You lay" in frame.words]
    assert told and all(words.startswith("If you played on") for words in told)
    assert prose(app).index("You lay no match") < prose(app).index("Even your best") < prose(app).index("You lay your")


@pytest.mark.parametrize(("language", "laid"), [("en", "match laid"), ("hu", "gyufája letéve")])
def test_a_seat_with_no_half_left_has_laid_its_match(language, laid):
    app = open_app("learn", game="matchsticks", course="full", lang=language)
    assert all(laid in seat for seat in table(app).screen.draw().frames[0].seats)


def test_each_tab_keeps_its_place_and_its_answers():
    browser = new_id()
    first = open_app("learn", browser, game="rows", course="full")
    shown = table(first)
    second = answer(open_app("learn", browser, game="rows", chapter="too_low"))
    shown.press("41")
    assert [attempt(sound(app.run())).cell.name for app in (first, second)] == ["closest", "pick_row"]
    assert summary(COURSES["rows"], saved(first, "rows")).done == 2
    assert dict(first.query_params).keys() == {"game", "course"}


def test_the_end_of_the_check_leads_to_the_skipped_steps_and_the_end_of_the_course_to_another():
    browser = new_id()
    app = answer(open_app("learn", browser, game="race", course="full"))
    app = open_app("learn", browser, game="race", chapter="check")
    while attempt(app).status != "solved":
        answer(app)
    assert not buttons(app, "choice-next-course")
    assert attempt(click(app, "choice-skipped")).cell.name == "queen_seven"
    app = open_app("learn", browser, game="race", course="full")
    assert attempt(app).cell.name == "queen_seven"
    while attempt(app).status != "solved":
        answer(app)
    app = open_app("learn", browser, game="race", course="full")
    assert buttons(app, "choice-practise") and not buttons(app, "choice-skipped")
    assert click(app, "choice-next-course").session_state["visit"].leaving["address"] == "/learn?game=rows"


def test_a_wrong_answer_is_explained_and_switched_off_until_the_step_is_solved():
    app = press(open_app("learn", game="rows", chapter="too_low"), "row 2")
    assert "Row 2 ends in 41, which is higher than your 14" in prose(app)
    assert "row 2" not in offers(app)
    assert "Not quite" not in prose(press(app, "retry"))
    assert "row 2" not in offers(app) and "row 1" in offers(app)
    assert "2 of 3 stars" in prose(answer(app))


def test_a_wrong_move_is_told_clash_by_clash():
    app = press(open_app("learn", game="football", chapter="goals"), "Q")
    assert "No goal this way" in prose(app) and "Pip’s J beats the" in prose(app)


def test_hints_end_with_the_answer():
    app = open_app("learn", game="race", course="full")
    for _ in range(3):
        press(app, "hint")
    assert "Try this: K" in prose(app)
    assert len(cards(app)) == 7 and "hint" not in offers(app)


def test_a_reload_and_a_change_of_language_keep_a_half_finished_step():
    browser = new_id()
    answer(open_app("learn", browser, game="football", chapter="goals"))
    app = open_app("learn", browser, game="football", chapter="goals", lang="hu")
    assert "Eddig jó" in prose(app)
    assert [offers(app)[card] for card in cards(app)] == ["3", "6", "D"]
    assert saved(open_app("learn", game="football", course="full"), "football") is None


def test_a_click_in_a_stale_tab_changes_nothing():
    browser = new_id()
    first, second = (open_app("learn", browser, game="football", course="full") for _ in range(2))
    stale = table(second)
    before = saved(answer(first), "football")
    assert "did not count" in stale.send("2").part("notice")
    assert saved(second, "football") == before


def test_the_address_follows_the_learner_into_the_next_chapter():
    app = answer(answer(open_app("learn", game="rows", chapter="rows")))
    assert attempt(sound(app.run())).cell.chapter == "sixth"
    assert "sixth" in app.query_params["chapter"]


def test_a_missed_question_of_the_check_leads_back_to_its_chapter():
    app = answer(open_app("learn", game="race", chapter="check"), right=False)
    assert "moves its own pawn by the difference" in prose(app)
    assert attempt(press(app, "revise")).cell.chapter == "running"


@pytest.mark.parametrize("query", [{"game": "chess"}, {"game": "rows", "chapter": "<b>9</b>"}])
def test_a_wrong_link_gets_one_message(query):
    app = open_app("learn", **query)
    assert len(app.warning) == 1 and "<b>9" not in words(app)
    assert buttons(app, "game-") or cards(app)


def test_imported_nonsense_leaves_the_course_usable():
    browser = new_id()
    marks = {"closest": {"answers": ["<script>"], "tried": ["row 3"], "hints": 3}, "first_card": [], "gone": {}}
    PlayerStore(browser).set_note("course:rows", {"at": "closest", "after": "closest", "marks": marks})
    app = open_app("learn", browser, game="rows", course="full")
    assert "<script>" not in words(app)
    assert summary(COURSES["rows"], saved(answer(app), "rows")).done == 1
