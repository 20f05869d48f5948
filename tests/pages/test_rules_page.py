import re
from html import escape
from itertools import product
from random import Random
from urllib.parse import unquote

import pytest

from engine.boards import paper
from engine.boards.presentation import ORIGINS, PRESENTATIONS
from engine.games.table import Pile, deal_score
from engine.store.rows import new_id
from engine.text.catalogue import LANGUAGES, entries, text
from engine.variants import VARIANTS
from pages.views.rules import calculator, kit
from pages.views.rules.rulebook import rules_of
from pages.views.rules.sandbox import screen_of
from tests.support.app import buttons, cards, click, move, offers, open_app, press, sound, table, turn_to, words


def experiment(app, variant):
    return screen_of(app.session_state["visit"], variant).table.position()


def drawer(app, name):
    return sound(app.button_group(key="rules-drawer").set_value(name).run())


def field(widgets, name):
    return next(widget for widget in widgets if widget.key.endswith(f"-{name}"))


def test_every_rule_in_the_catalogue_is_in_a_book():
    used = {key for each in PRESENTATIONS.values() for keys in each.rulebook.sections.values() for key in keys.split()}
    assert PRESENTATIONS.keys() == VARIANTS.keys()
    assert used == {key for key in entries("en", "rules") if key.split(".")[0] in {*VARIANTS, "clash", "table"}}


@pytest.mark.parametrize(("variant", "language"), list(product(VARIANTS, LANGUAGES)))
def test_page_and_sheet_show_the_same_rules_and_one_click_plays(variant, language):
    app, t = open_app("rules", game=variant, lang=language), text(language)
    rules = rules_of(variant, t)
    assert rules in words(app)
    assert rules in kit.pages_of(variant, t)[0]
    keys = " ".join(PRESENTATIONS[variant].rulebook.sections.values())
    for origin in ORIGINS:
        marked = keys.count(f".{origin}.")
        assert rules.count(t(f"rules.origin.{origin}.mark")) == marked + bool(marked)
    assert ("Wolfgang Kramer" in rules, "Hornochsen!" in rules) == (
        variant == "rows",
        variant in ("circle", "matchsticks"),
    )
    assert len(experiment(press(app, "show"), variant).match.steps) == 1


@pytest.mark.parametrize(
    ("variant", "rule", "mark"),
    [
        ("circle", "goes round the circle", "not from the source"),
        ("race", "The finish is place 40", "house rule"),
        ("matchsticks", "while it is being collected", "advised agreement"),
        ("matchsticks", "works in reverse", "advised agreement"),
    ],
)
def test_a_rule_that_the_source_does_not_lay_down_is_marked(variant, rule, mark):
    assert mark in next(item for item in rules_of(variant, text()).split("<li>") if rule in item).split("</li>")[0]


def test_the_calculator_belongs_to_matchsticks_alone():
    app = drawer(open_app("rules", game="matchsticks"), "calculator")
    for variant in ("circle", "football"):
        assert "Calculator" not in turn_to(app, "rules", game=variant).button_group(key="rules-drawer").options
        assert rules_of(variant, text()) in words(app)


def test_the_kit_has_every_card_with_its_points_and_a_pad_for_ten():
    sheet, *pages = kit.pages_of("rows", text())
    cards = re.findall(r"<span>(▲+)</span></div><strong>(\d+)</strong>", "".join(pages))
    assert [int(number) for _, number in cards] == list(range(1, 105)) and sum(
        len(points) for points, _ in cards
    ) == 171
    assert sheet.count('scope="col"') == 1 + 10


def test_cards_are_picked_for_everyone_and_the_row_is_chosen():
    browser = new_id()
    app = click(open_app("rules", browser, game="rows"), "example-too_low")
    press(app, "seat 1", "58", "show", "row 3")
    assert [row.cards for row in experiment(app, "rows").match.board.rows][2:] == [(8,), (70, 88, 90)]
    assert experiment(app, "rows").match.board.scores == (8, 0, 11)
    assert experiment(open_app("rules", browser, game="rows"), "rows") == experiment(app, "rows")


def test_the_end_of_a_deal_shows_its_sum():
    app = click(open_app("rules", game="matchsticks"), "example-last_card")
    assert "<td>(15 − 5) ÷ 2</td><td>5</td>" in table(press(app, "show", "pass")).curtain.replace("\xa0", " ")


def test_the_next_deal_follows_the_last_card():
    app = click(open_app("rules", game="rows"), "example-too_low")
    while "deal" not in offers(app):
        press(app, "show") if "show" in offers(app) else move(app)
    assert experiment(press(app, "deal"), "rows").match.board.deal_number == 2
    assert len(cards(app)) == 10


def test_an_impossible_position_waits_through_a_change_of_language_until_it_is_mended():
    app = drawer(click(open_app("rules", game="football"), "example-kick_off"), "setup")
    sound(field(app.selectbox, "ball-5").set_value(2).run())
    assert escape(text()("sandbox.because.kick_off")) in words(app)
    assert list(offers(app)) == ["undo", "advice"]
    assert text("hu")("sandbox.because.kick_off") in words(click(app, "language-hu"))
    assert experiment(app, "football").match.board.ball == 0
    assert experiment(click(app, "mend"), "football").match.board.ball == 2


def test_an_option_changes_what_the_same_cards_do():
    app = drawer(click(open_app("rules", game="race"), "example-ace"), "setup")
    assert experiment(press(app, "show"), "race").match.outcome.winners == (0,)
    sound(field(click(app, "language-hu").toggle, "ace_beats_king").set_value(False).run())
    click(app, "language-en")
    assert experiment(press(app, "show"), "race").match.outcome.winners == (1,)


def test_a_hand_outlasts_a_change_in_the_number_of_players():
    app = drawer(open_app("rules", game="rows"), "setup")
    before = experiment(app, "rows").match
    for players in (3, 4):
        sound(field(app.selectbox, "players").set_value(players).run())
        assert experiment(app, "rows").match.game.seats == players
    assert experiment(app, "rows").match == before


def test_half_typed_work_outlasts_a_reload_and_undo_brings_back_the_game_and_the_field():
    browser = new_id()
    app = drawer(press(open_app("rules", browser, game="circle"), "show"), "setup")
    played = experiment(app, "circle").match
    sound(field(app.text_input, "row-1").set_value("4h 5").run())
    app = drawer(open_app("rules", browser, game="circle"), "setup")
    assert field(app.text_input, "row-1").value == "4h 5"
    assert "Row 2: “5” is not a card." in words(app)
    assert field(press(app, "undo").text_input, "row-1").value == "4H"
    assert experiment(app, "circle").match == played


def test_a_number_beyond_its_limits_never_leaves_the_old_answer():
    app = drawer(open_app("rules", game="matchsticks"), "calculator")
    assert "<strong>24<" in words(app)
    assert app.number_input(key="sum-cards").max is None, "or else the browser would not send it"
    assert "<strong>24<" not in words(app.number_input(key="sum-cards").set_value(250).run())
    assert "from −200 to 200" in app.warning[0].value
    app = open_app("rules", game="race")
    sound(field(drawer(app, "setup").number_input, "track").set_value(250).run())
    assert field(app.number_input, "track").value == experiment(app, "race").match.game.track == 100
    assert "“250” is not a whole number from 0 to 100" in words(field(app.text_input, "pawn-0").set_value("250").run())


def test_the_calculator_shows_its_working():
    app = drawer(open_app("rules", game="matchsticks"), "calculator")
    for name, value in (("cards", 8), ("heads", 0), ("sticks", 0)):
        app.number_input(key=f"sum-{name}").set_value(value)
    for name in ("own_head", "own_stick"):
        app.toggle(key=f"sum-{name}").set_value(True)
    assert "(8 − 5) ÷ 2 = </span><strong>1.5<" in words(app.run())
    assert "<strong>1,5<" in words(click(app, "language-hu"))
    assert "</span><strong>" not in words(app.number_input(key="sum-heads").set_value(6).run())
    assert app.warning


def test_each_line_of_the_working_follows_from_the_one_before():
    changes = {"+ 5": lambda x: x + 5, "− 5": lambda x: x - 5, "× 2": lambda x: x * 2, "÷ 2": lambda x: x / 2}
    for facts in product((-9, 0, 7), range(3), range(3), (False, True), (False, True)):
        score = facts[0]
        for _, change, shown in list(calculator.steps(Pile((), *facts)))[1:]:
            score = changes[change](score)
            assert shown == score
        assert score == deal_score(*facts)


def test_the_printed_places_hold_a_coin():
    track, pitch = (unquote(drawn(text()).picture()) for drawn in (paper.track, paper.pitch))
    places = [min(map(float, sides)) for sides in re.findall(r"<rect [^>]* width='([^']*)' height='(.*?)'", track)]
    places += [2 * float(radius) for radius in re.findall(r"<circle [^>]* r='(.*?)'", pitch)]
    assert len(places) == 40 + 7 + paper.LONGEST_BONUS
    assert min(places) >= 26 * paper.MILLIMETRE


def poke(app, rng):
    """Use one control of the page, whichever."""
    if (names := list(offers(app))) and rng.random() < 0.4:
        return press(app, "show" if "show" in names and rng.random() < 0.5 else rng.choice(names))
    controls = [button for button in buttons(app, "") if not button.key.startswith("game-")]
    control = rng.choice([*controls, *[*app.number_input, *app.selectbox, *app.text_input, *app.toggle] * 2])
    match control.type:
        case "button":
            control.click()
        case "number_input":
            control.set_value(control.value + rng.randint(-3, 3))
        case "selectbox":
            control.select_index(rng.randrange(len(control.options)))
        case "text_input":
            control.set_value(f"{control.value[3 * rng.randrange(2) :]} {rng.randint(1, 11)}{rng.choice(('', 's'))}")
        case _:
            control.set_value(not control.value)
    return sound(app.run())


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_control_raises_and_the_board_is_always_possible(variant):
    app, rng = drawer(open_app("rules", game=variant), "setup"), Random(variant)
    for _ in range(25):
        poke(app, rng)
        assert bool(buttons(app, "revert")) == bool(experiment(app, variant).fault)
