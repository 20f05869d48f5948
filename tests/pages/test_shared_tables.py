import json
from random import Random

import pytest
from msgspec.structs import replace

from engine import notation
from engine.game import Deal, Refusal
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.match import Match
from engine.room import hall, roster, rounds, shared_table
from engine.room.shared_keeper import SharedKeeper, copy_id
from engine.room.shared_table import SharedTable
from engine.store import player_file
from engine.store.browsers import Browser, Player
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Sitting
from engine.variants import VARIANTS
from pages.views.classroom.records import delete_class
from tests.support.app import buttons, click, open_app, table, words
from tests.support.gathering import enrolled, restarted, started
from tests.support.schooling import open_tab, teacher
from tests.support.server import eventually
from tests.support.tab import play_tab, shared_tab

SHORT_RACE = Race(track=10)
ONE_DEAL = Rows(players=4, deals=1)

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.fixture
def people():
    return enrolled("Anna", "Bence", "Csilla")


def seated(game, players, **settings):
    shared = started(game, players, **settings)
    return shared, [shared_tab(shared, player) for player in players]


def looks(*screens):
    return [tab.look() for tab in screens]


def play_on(shared, screens, rng, after_each=lambda: None):
    """To the end of the match."""
    while not shared.sitting.match.outcome.over:
        tab = rng.choice([tab for tab in looks(*screens) if tab.ways_on])
        tab.send(rng.choice(tab.ways_on))
        assert not tab.part("notice")
        after_each()
    return looks(*screens)


def race(anna, bence, *cards):
    for tab, card in zip((anna, bence) * len(cards), cards, strict=False):
        tab.look().send(card)
    return looks(anna, bence)


def with_other_secrets(sitting, seat, rng):
    """The match as it might be for all that the seat knows: other hidden cards, secret choices and seed."""
    match, game = sitting.match, sitting.match.game
    if match.deals:
        deal = match.deals[match.dealt - 1]
        hidden = {card for other in range(game.seats) if other != seat for card in game.hand(match.state, other)}
        hidden |= set(game.deck.cards) - {*deal.rows, *(card for hand in deal.hands for card in hand)}
        swap = dict(zip(sorted(hidden), rng.sample(sorted(hidden), len(hidden)), strict=True))
        hands = tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in deal.hands)
        match = Match.begin(game, (*match.deals[: match.dealt - 1], Deal(deal.rows, hands)))
        for step in sitting.match.steps:
            match = match.play(step.moves)
    chosen = tuple(
        (by, word if by == seat else notation.write_move(game, rng.choice(match.choices[by])))
        for by, word in sitting.seats.chosen
    )
    return Sitting(match, replace(sitting.seats, seed=rng.getrandbits(53), chosen=chosen))


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_message_of_a_whole_game_depends_on_a_hidden_card_a_secret_choice_or_the_seed(variant, people):
    game, rng, compared = VARIANTS[variant].first_game, Random(variant), []
    players, onlooker = people[: game.seats], Player(new_id(), "", new_id())
    shared, screens = seated(game, players)

    def sent(sitting, player):
        written = shared.keeper._written | {"game": sitting.write()}
        return shared_tab(SharedTable(SharedKeeper(shared.id, written)), player).messages

    def compare():
        if not (sitting := shared.sitting).match.outcome.over:
            player = rng.choice([*players, onlooker])
            other = with_other_secrets(sitting, shared.seat_of(player.id), rng)
            assert sent(sitting, player) == sent(other, player)
            compared.append(other.match != sitting.match or other.seats.chosen != sitting.seats.chosen)

    play_on(shared, screens, rng, compare)
    assert any(compared)


def test_all_choose_at_once_and_see_who_is_still_thinking(people):
    shared, (anna, bence, csilla) = seated(ONE_DEAL, people)
    anna.send(anna.cards[-1])
    assert "Waiting for Bence and Csilla" in anna.part("ask") and not anna.cards
    assert "Anna is thinking" in bence.part("rows") and "Anna is thinking" not in bence.look().part("rows")
    bence.send(bence.cards[-1])
    csilla.send(csilla.cards[-1])  # on what she saw before the others chose
    assert len(shared.sitting.match.steps) >= 1 and not csilla.part("notice")
    assert shared.sitting.seats.players == (PERSON, PERSON, PERSON, "random")


def test_nobody_moves_for_another_seat(people):
    shared, (anna, bence) = seated(ONE_DEAL, people[:2])
    onlooker = shared_tab(shared, people[2])
    assert not onlooker.moves and not onlooker.part("hand")
    for tab in (anna, onlooker):
        for decision in (tab.decision, bence.decision):
            tab.send(bence.cards[0], decision)
    assert shared.sitting.seats.chosen == ()
    with pytest.raises(Refusal):
        anna.screen.guest.submit(1, bence.decision, bence.cards[0])
    with pytest.raises(Refusal):
        shared.sit(people[2])


def test_each_gets_the_match_with_their_own_result_and_no_file_before_the_end(people):
    shared, (anna, bence) = seated(SHORT_RACE, people[:2])
    race(anna, bence, "3", "4")
    assert "download" not in anna.html and not json.loads("".join(player_file.export(people[0])))["games"]
    race(anna, bence, "2", "K")
    assert "Bence wins" in anna.curtain and "You win" in bence.curtain
    for seat, (player, tab, result) in enumerate(zip(people, (anna, bence), ("lost", "won"), strict=False)):
        [entry] = player.store.entries(9)
        assert (entry.result, entry.mark, entry.id) == (result, "together", copy_id(shared.position().id, seat))
        assert entry.id in tab.part("side") and "undo" not in tab.offers()
        assert player.store.load(entry.id).sitting.seats.seed != shared.sitting.seats.seed
    review = words(open_app("review", people[1].browser, match=entry.id))
    assert "You won" in review and "Anna" in review


def test_a_restart_keeps_seats_and_secret_choices(people):
    shared, (anna, bence) = seated(Football(), people[:2])
    anna.send("Q")
    again = restarted(shared)
    assert again is not shared and not shared_tab(again, people[0]).cards
    shared_tab(again, people[1]).send("7", bence.decision)
    assert again.sitting.match.board.ball == 1


def test_a_second_process_cannot_overwrite_a_move(people):
    shared, (anna, bence) = seated(Football(), people[:2])
    shared_tab(restarted(shared), people[0]).send("Q")
    assert "did not count" in anna.send("K").part("notice")
    bence.look().send("7")
    assert shared.sitting.write()["moves"] == [["Q", "7"]]


def test_an_undo_needs_everyone(people):
    shared, (anna, bence, csilla) = seated(ONE_DEAL, people)
    for tab in (anna, bence, csilla):
        tab.send(tab.cards[-1])
    moves = len(shared.sitting.match.steps)
    anna.look().send("undo")
    bence.look().send("agree")
    assert len(shared.sitting.match.steps) == moves and "waiting for Csilla" in anna.look().part("notice")
    csilla.look().send("refuse")
    assert "Csilla wants to play on" in anna.look().part("ask") and not anna.part("notice")
    anna.send("undo")
    for tab in (bence, csilla):
        tab.look().send("agree")
    assert not shared.sitting.match.steps


def test_an_undo_takes_back_the_askers_own_last_move(people):
    shared, (anna, bence) = seated(Football(), people[:2])
    race(anna, bence, "Q", "7", "K")
    anna.send("undo")
    bence.look().send("agree")
    assert len(shared.sitting.match.steps) == 1 and "K" in anna.look().cards
    bence.send("2")
    anna.look().send("undo")
    bence.look().send("agree")
    assert not shared.sitting.match.steps and not shared.sitting.seats.chosen


def test_the_host_hands_an_absent_seat_over_and_its_player_takes_it_back(people):
    shared, (anna, bence) = seated(Race(track=30), people[:2])
    anna.send("A")
    assert "hand over 1" not in anna.offers() and shared.hand_over(1) == "stale"
    bence.screen.connect(None)
    assert "Bence is not at the table" in anna.look().part("ask")
    anna.send("hand over 1")
    eventually(lambda: shared.sitting.match.steps)
    bence.screen.connect(lambda: None)
    assert "Pip is playing for you" in bence.look().part("ask") and not bence.cards
    assert bence.send("take back").cards
    play_on(shared, [anna, bence], Random(1))
    [entry] = people[1].store.entries(9)
    assert "the computer played your turn 1" in words(open_app("review", people[1].browser, match=entry.id))


def test_whoever_keeps_the_table_waiting_counts_as_absent_and_others_act_for_an_absent_host(people, monkeypatch):
    _, (anna, bence, csilla) = seated(ONE_DEAL, people)
    bence.send(bence.cards[0])
    assert 0 < bence.screen.lasts <= shared_table.PATIENCE and "hand over 0" not in bence.offers()
    monkeypatch.setattr(shared_table, "PATIENCE", 0)
    assert "Anna is taking a long time" in bence.look().part("ask")
    anna.look().send(anna.cards[0])
    assert "hand over 2" in anna.offers() and "hand over 2" not in bence.look().offers()
    assert csilla.look().cards


@pytest.mark.parametrize("hints", [False, True])
def test_hints_are_a_setting_of_the_table(hints, people):
    _, (anna, _) = seated(SHORT_RACE, people[:2], hints=hints)
    assert {"hint", "coach"} & set(anna.offers()) == ({"hint", "coach"} if hints else set())


def test_a_rematch_needs_those_present_and_the_tally_counts_games_on_one_device(people):
    at_home = play_tab(Sitting.shuffled(SHORT_RACE, (PERSON, PERSON), names=("bence", "Anna")))
    for name in ("uncover", "2", "uncover", "K"):
        at_home.press(name)
    assert "Wins in 1 game together: Anna 1 · bence 0" in at_home.curtain
    people[0].store.add(at_home.sitting, current=False)

    _, (anna, bence) = seated(SHORT_RACE, people[:2])
    race(anna, bence, "K", "2")
    assert "Wins in 2 games together: Anna 2 · Bence 0" in bence.curtain
    assert "Waiting for Bence" in anna.send("rematch").curtain and "Anna wants a rematch" in bence.look().curtain
    bence.send("rematch")
    race(anna, bence, "2", "K")
    assert "Wins in 3 games together: Anna 2 · Bence 1" in anna.curtain


def test_a_closed_table_leaves_its_unfinished_match_with_the_players(people):
    shared, (anna, bence) = seated(Football(), people[:2])
    race(anna, bence, "Q", "7")
    assert "ask to close" not in bence.offers()
    anna.send("ask to close").send("close table")
    assert hall.find(shared.id) is None and restarted(shared) is None
    [entry] = people[1].store.entries(9)
    people[1].store.resume(entry)
    Browser(people[1].browser).settings.drop_note("table")
    alone = play_tab(browser=Browser(people[1].browser))
    assert "Your friends are not at this table" in alone.part("notice") and "7" not in alone.cards


def test_a_removed_pupil_loses_the_seat_and_a_renamed_one_keeps_it(people):
    shared, (anna, bence, csilla) = seated(ONE_DEAL, people)
    removal = roster.remove(people[1], Browser(new_id()))
    roster.rename(people[2], "<Cili>")
    hall.follow_players()
    assert bence.screen.draw() is None and "&lt;Cili&gt;" in anna.look().html and "Bence" not in anna.html
    assert not shared_tab(shared, people[1]).part("hand")
    roster.readmit(removal)
    hall.follow_players()
    play_on(shared, [anna, bence.look().send("take back"), csilla], Random(2))
    assert [player.store.count() for player in people] == [1, 1, 1]


def test_a_table_is_set_up_joined_from_the_list_and_started(people):
    host = click(open_app("play", game="race", mode="devices"), "choice-set-up")
    assert "Type a name" in words(host)
    host.text_input("own-name").input("*Ms* Kiss")
    click(host, "choice-set-up")
    [(shared, _)] = hall.tables()
    assert "Kiss" in open_app("home", people[0].browser).get("page_link")[0].proto.label
    guest = open_app("play", people[0].browser, table=shared.id)
    assert "*Ms* Kiss" in words(guest)
    late = open_app("play", people[1].browser, table=shared.id)
    click(open_app("play", host.session_state["visit"].browser.id, table=shared.id), "choice-start")
    assert table(guest.run()).cards and not table(late.run()).cards
    assert "no table for you" in words(open_app("play", table="nonsense"))


def test_one_player_hosts_only_so_many_tables(people):
    for _ in range(hall.MOST_HOSTED):
        started(SHORT_RACE, people[:1])
    with pytest.raises(Refusal, match="unfinished tables"):
        hall.set_up(people[0], SHORT_RACE, "random", hints=False)


@pytest.mark.parametrize(("pupils", "seats"), [(1, 2), (7, 2), (9, 4), (13, 4), (60, 10)])
def test_a_class_is_seated_evenly_and_meets_new_people(pupils, seats):
    names, rng = [f"p{number}" for number in range(pupils)], Random(0)
    first = rounds.seating(names, seats, [], rng)
    sizes = [sum(map(bool, places)) for places in first]
    assert sorted(name for places in first for name in places if name) == sorted(names)
    assert max(sizes) - min(sizes) <= 1 and len(first) == -(-pupils // seats)
    if (pupils, seats) == (7, 2):
        assert not set(map(frozenset, first)) & set(map(frozenset, rounds.seating(names, seats, first, rng)))


def test_rounds_have_the_same_deals_at_every_table_and_standings_that_last():
    pupils, rng = enrolled(*"ABCDE"), Random(3)
    with pytest.raises(Refusal, match="No pupil"):
        rounds.begin(ONE_DEAL, "random", hints=False)
    open_tabs = [open_tab(pupil) for pupil in pupils]
    rounds.begin(ONE_DEAL, "random", hints=False)
    expected = dict.fromkeys((pupil.id for pupil in pupils), 0)
    for number in (1, 2):
        sent_to = [hall.find(tab.take_summons().query["table"]) for tab in open_tabs]
        assert len(set(sent_to)) == 2 and len({shared.sitting.match.deals for shared in sent_to}) == 1
        stranger = pupils[sent_to.index(next(each for each in sent_to if each is not sent_to[0]))]
        assert "no table for you" in words(open_app("play", stranger.browser, table=sent_to[0].id))
        for shared in set(sent_to):
            screens = [shared_tab(shared, pupil) for pupil in pupils if pupil.id in shared.gathering.places]
            assert "rematch" not in play_on(shared, screens, rng)[0].offers()
            scores = shared.sitting.match.outcome.scores
            for seat in shared.gathering.taken:
                others = scores[:seat] + scores[seat + 1 :]
                beaten = sum((scores[seat] < other) + (scores[seat] == other) / 2 for other in others)
                expected[shared.gathering.places[seat]] += beaten
        if number == 1:
            assert (rounds.next_round(1), rounds.next_round(1)) == ("done", "stale")
    restarted(sent_to[0])
    found = rounds.standings()
    assert {rank.pupil.id: rank.points for rank in found} == expected and {rank.played for rank in found} == {2}
    assert [rank.points for rank in found] == sorted(expected.values(), reverse=True)

    removal = roster.remove(pupils[0], Browser(new_id()))
    hall.follow_players()
    assert len(rounds.standings()) == 4
    roster.readmit(removal)
    rounds.finish()
    assert rounds.standings() == found and not list(hall.tables())


def test_a_latecomer_gets_a_table_with_the_same_deal_and_a_pupil_is_called_back_to_theirs(people):
    open_tabs = [open_tab(pupil) for pupil in people[:2]]
    rounds.begin(ONE_DEAL, "random", hints=False)
    assert open_tabs[0].take_summons() and "waiting for you" in words(open_app("question", people[0].browser))
    open_tabs.append(open_tab(people[2]))
    assert "Csilla" in buttons(app := open_app("classroom", teacher().id, part="tables"), "choice-seat-late")[0].label
    assert not buttons(click(app, "choice-seat-late"), "choice-seat-late")
    assert len(deals := [sitting.match.deals for _, sitting in hall.tables()]) == 2 and len(set(deals)) == 1


def test_a_match_that_the_opponent_played_for_somebody_throughout_is_not_theirs(people):
    shared, (anna, bence) = seated(SHORT_RACE, people[:2])
    bence.screen.connect(None)
    shared.hand_over(1)
    play_on(shared, [anna], Random(1))
    assert [entry.players for player in people for entry in player.store.entries(9)] == [(PERSON, "random")]
    assert "review" not in bence.look().offers() and "together" not in anna.curtain


def test_deleting_the_class_takes_its_names_out_of_the_teachers_games(people, tmp_path):
    own = teacher().players()[0].named("Teacher")
    _, (first, second) = seated(SHORT_RACE, [own, people[2]])
    race(first, second, "K", "2")
    delete_class()
    assert own.store.load(own.store.entries(1)[0].id).sitting.seats.names == ("Teacher", "")
    assert not any(b"Csilla" in file.read_bytes() for file in tmp_path.glob("games.sqlite3*"))


def test_a_guest_may_start_without_the_host_and_one_too_many_is_told(people):
    shared = hall.set_up(people[0], SHORT_RACE, "random", hints=False)
    host_tab = open_tab(people[0], "play", table=shared.id)
    guest = open_app("play", people[1].browser, table=shared.id)
    assert not buttons(guest, "choice-start")
    assert "no free seat" in words(open_app("play", people[2].browser, table=shared.id))
    click(open_app("play", people[0].browser, table=shared.id), "watch")  # in a second tab
    assert shared.gathering.taken == [0, 1]
    host_tab.line = None
    assert table(click(guest.run(), "choice-start")).cards


def test_a_name_that_nobody_can_see_is_no_name():
    with pytest.raises(Refusal, match="Type a name"):
        enrolled("\u3164\u200b")
