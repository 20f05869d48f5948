import json

import pytest

from engine.game import Refusal
from engine.games.race import Race
from engine.store import player_file
from engine.store.players import PlayerStore, new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from tests.support.app import buttons, click, open_app, sound, words
from tests.support.games import random_match


def named(app, name, button="add"):
    app.text_input(key="name").set_value(name)
    return click(app, button)


def fill(store):
    store.set_note("course:race", {"seed": 3})
    for moves in (10**6, 2):
        store.add(Sitting(random_match(Race(), 1, moves), Seats((PERSON, "random"), 1)))
    return store


def test_siblings_keep_their_own_games():
    browser = new_id()
    fill(PlayerStore(browser))
    app = named(named(open_app("players", browser), "Anna", "rename"), "Bence")
    assert [button.label for button in buttons(app, "player-")] == ["Anna", "✓ Bence"]
    assert "Carry on" not in open_app("home", browser).get("page_link")[0].proto.label
    click(app, "player-")
    assert open_app("home", browser).get("page_link")[0].proto.label == "Carry on your Card Race"


def test_a_name_must_be_new_and_not_blank():
    app = named(open_app("players"), "Anna")
    assert "already a player" in words(named(app, " anna "))
    assert "Type a name" in words(named(app, "  "))
    assert len(buttons(app, "player-")) == 2


def test_export_reset_and_import_bring_everything_back():
    browser = new_id()
    store = fill(PlayerStore(browser))
    packed = player_file.pack(store, "Anna")
    app = click(open_app("players", browser), "choice-reset")
    assert (store.count(), store.notes("")) == (0, {})
    sound(app.file_uploader[0].set_value(("anna.json", packed.encode(), "application/json")).run())
    here = app.session_state["visit"]
    assert player_file.pack(here.store, here.name) == packed
    assert len(buttons(click(app, "choice-remove"), "player-")) == 1


def test_a_file_with_one_bad_game_is_refused_whole():
    packed = json.loads(player_file.pack(fill(PlayerStore(new_id())), ""))
    packed["games"][1]["game"]["moves"] *= 2
    with pytest.raises(Refusal, match="game 2: move 3"):
        player_file.unpack(json.dumps(packed).encode())
    with pytest.raises(Refusal, match="not an exported player"):
        player_file.unpack(json.dumps(packed["games"][0]["game"]).encode())
