import re
from random import Random

import pytest

from engine.text.catalogue import LANGUAGES, text
from pages.views.strategy.contents import CHAPTERS, PLACES
from tests.support.app import buttons, cards, click, move, offers, open_app, press, sound, table, words

t = text()


def open_part(chapter, part=None, **query):
    return open_app("strategy", chapter=chapter, **query, **({"part": part} if part else {}))


def says(app, key):
    return max(t(f"strategy.{key}", **FACTS).split("…"), key=len) in words(app)


FACTS = dict.fromkeys(("name", "chance", "better", "cards"), "…")


def test_next_leads_through_every_part():
    app = open_app("strategy")
    for chapter, _ in PLACES[:-1]:
        assert t(f"strategy.{chapter}.name") in words(app)
        click(app, "onward")
    assert buttons(app, "choice-bet-")


@pytest.mark.parametrize("query", [{"chapter": "<b>nope"}, {"chapter": "race", "part": "hat"}, {"part": "9"}])
def test_a_wrong_link_gets_one_message_and_a_working_page(query):
    app = open_app("strategy", **query)
    assert [warning.value for warning in app.warning] == [t("strategy.bad_link")]
    assert not click(app, "chapter-advice").warning


def test_the_stranger_is_unnamed_until_its_notes_and_leaves_no_trace():
    app = open_part("poker-face")
    while cards(app):
        move(app, -1)
    assert t("games.bot.reader.name") not in words(app)
    click(press(app, "rematch"), "onward")
    assert "highest card" in words(app)
    store = app.session_state["visit"].store
    assert not store.in_progress()
    assert not store.count()
    assert not store.notes("")


def test_the_hat_follows_its_sliders_and_survives_a_change_of_language():
    app = open_part("poker-face", "hat")
    assert "best reply to this hat is the queen" in words(app)
    app.slider[0].set_value(0)
    app.slider[1].set_value(0)
    assert "best replies to this hat are the 8 and the 10" in words(sound(app.run()))
    assert says(sound(app.slider[2].set_value(0).run()), "poker-face.hat.empty")
    assert says(click(app, "best-hat"), "poker-face.hat.lesson")
    tickets = [slider.value for slider in app.slider]
    assert [slider.value for slider in click(app, "language-hu").slider] == tickets


def test_the_race_keeps_its_secret_until_it_is_found_or_asked_for():
    app = open_part("race")
    while cards(app):
        move(app)
    assert says(app, "race.challenge.hint.1")
    assert "highest" not in words(app)
    press(app, "rematch")
    while cards(app):
        move(app, -1)
    assert says(app, "race.challenge.found")
    assert says(click(app, "onward"), "race.secret.intro")
    assert not says(click(app, "onward"), "race.ace.lesson")
    assert says(sound(app.toggle[0].set_value(True).run()), "race.ace.lesson")


def test_a_draw_in_the_race_is_never_called_a_loss():
    app = open_part("race")
    while cards(app):
        move(app, -1)
    assert says(press(app, "rematch"), "race.challenge.held")
    assert not says(app, "race.challenge.hint.1")
    while cards(app):
        move(app)
    assert says(app, "race.challenge.hint.1")


def test_a_gap_is_counted_first_and_a_wrong_count_shows_the_cards_that_fit():
    app = open_part("rows", "gaps")
    assert not cards(app)
    assert "count-10" not in offers(press(app, "count-10"))
    assert re.findall(r'alt="(\d+)"', table(app).curtain) == [str(card) for card in range(32, 41)]
    assert not cards(app)
    assert "9 of the 89 unseen cards" in words(press(app, "count-9"))
    assert cards(app) == ["31", "41", "56", "79"]


def test_a_puzzle_keeps_a_tally_for_each_card_and_names_its_lesson_only_once_it_is_solved():
    app = press(open_part("rows", "full"), "count-23", "31", "again", "many")
    assert "Your 31 collected in 102 of 102 deals: 100%" in words(app)
    assert not says(app, "rows.full.lesson")
    assert says(press(app, "79", *["many"] * 10), "rows.full.lesson")
    assert "In the long run: 11%" in words(app)
    assert 60 < int(re.search(r"in (\d+) of 1001 deals", words(app))[1]) < 165
    assert "in 103 of 103 deals" in words(press(app, "31"))


def test_a_deal_fades_the_cards_that_it_spends_and_ends_with_the_puzzle_as_it_was():
    app = press(open_part("rows", "matchstick"), "count-0")
    before = table(app).frames[-1]["board"]
    tab = table(move(app, 1))
    assert tab.part("hand").count("dealt") == 4
    assert tab.frames[-2]["board"] != before == tab.frames[-1]["board"]
    assert says(app, "rows.matchstick.lesson")


@pytest.mark.parametrize(("chapter", "part"), [("advice", "pupils"), ("poker-face", "hat"), ("race", "secret")])
def test_figures_are_called_exact_only_once(chapter, part):
    assert words(open_part(chapter, part)).count('class="mark"') == 1


def test_a_bet_runs_the_tournament_to_its_verdict():
    app = click(open_part("tournament"), "choice-bet-random")
    assert says(app, "tournament.bet.bet_lost")
    assert "Share of the points" in words(app)
    assert buttons(click(app, "anew"), "choice-bet-")


@pytest.mark.parametrize("chapter", [chapter for chapter in CHAPTERS if chapter != "tournament"])
def test_no_walk_over_the_controls_raises(chapter):
    rng = Random(chapter)
    for part in CHAPTERS[chapter].parts:
        app = open_part(chapter, part, lang=rng.choice(LANGUAGES))
        for _ in range(12):
            if offers(app) and rng.random() < 0.6:
                assert words(press(app, rng.choice(list(offers(app)))))
                continue
            own = [b for b in buttons(app, "") if not b.key.startswith(("chapter-", "part-", "onward", "any-"))]
            control = rng.choice([*own, *app.slider, *app.radio, *app.toggle, *app.pills])
            if control.type == "button":
                control.click()
            elif control.type == "slider":
                control.set_value(rng.randint(int(control.min), int(control.max)))
            elif control.type == "button_group":
                picked = rng.sample(range(1, 14), rng.choice((0, 1, 5, 5)))
                control.set_value(picked if isinstance(control.value, list) else rng.randint(2, 12))
            else:
                control.set_value(not control.value)
            assert words(sound(app.run()))
