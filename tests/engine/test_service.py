"""The table service against a plain model of it, under any order of looks, moves, repeats, undos and restarts."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec import Struct
from msgspec.structs import astuple, replace

from engine import notation
from engine.bots.simple import RANDOM
from engine.game import Deal, Refusal
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.match import Match
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.keepers import StoreKeeper, UnsavedKeeper
from engine.tables.match_table import MatchTable, Snapshot, disclose, on_sitting, table_of
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import variant_of
from tests.support.games import disguised, random_match
from tests.support.server import eventually

GAMES = (
    Football(),
    Race(track=10),
    Rows(players=3, deals=2),
    Rows(players=2, deals=1, in_turn=True),
    Circle(players=3, deals=1),
    Circle(players=3, deals=2, matchsticks=True),
)
SEED = 10**12  # long enough to be found in a text
picks = st.integers(0, 99)


def pick(options, number):
    return options[number % len(options)]


class Model:
    """People choose; once all have, the bots do, and the match moves on."""

    def __init__(self, game, players, seed):
        self.players, self.seed, self.undos = players, seed, 0
        self.people = [seat for seat, player in enumerate(players) if player == PERSON]
        self.match, self.chosen, self.earlier = Match.begin(game).deal(seed), {}, []
        self.play_on()

    @property
    def due(self):
        return [seat for seat in self.people if self.match.choices[seat] and seat not in self.chosen]

    def play_on(self):
        while any(self.match.choices) and not self.due:
            match, number = self.match, len(self.match.steps)
            self.earlier += [match] * bool(self.chosen)
            moves = [
                self.chosen[seat]
                if seat in self.chosen
                else RANDOM.decide(match.game, match.view(seat), None, self.seed, number, self.undos)
                if legal
                else None
                for seat, legal in enumerate(match.choices)
            ]
            self.match, self.chosen = match.play(moves).deal(self.seed), {}

    def choose(self, seat, move):
        self.chosen[seat] = move
        self.play_on()

    def undo(self):
        self.match = self.match if self.chosen else self.earlier.pop()
        self.chosen, self.undos = {}, self.undos + 1

    def sight(self, seat):
        """Equal for as long as the seat is shown the same thing, whatever the others choose in secret."""
        return self, self.undos, len(self.match.steps), seat in self.chosen


class Look(NamedTuple):
    seat: int
    snapshot: Snapshot
    sight: tuple


def everything_in(value):
    yield value
    for part in astuple(value) if isinstance(value, Struct) else value if isinstance(value, tuple) else ():
        yield from everything_in(part)


class Service(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(GAMES), people=st.sets(st.integers(0, 2), min_size=1), seed=picks)
    def sit_down(self, game, people, seed):
        people = {seat % game.seats for seat in people}
        self.game, self.players = game, tuple(PERSON if seat in people else "random" for seat in range(game.seats))
        self.store, self.variant, self.sent = PlayerStore(new_id()), variant_of(game).name, []
        self.checked = None
        self.restart()
        self.begin(seed)
        self.looks = [self.look_from(seat) for seat in sorted(people)]

    def begin(self, seed):
        self.model = Model(self.game, self.players, SEED + seed)
        self.table.seat(Sitting.begin(self.game, Seats(self.players, SEED + seed)))

    def look_from(self, seat):
        return Look(seat, self.guests[seat].snapshot(seat), self.model.sight(seat))

    def submit(self, look, move):
        seat, decision, word = sent = look.seat, look.snapshot.decision, str(notation.write_move(self.game, move))
        self.told.clear()
        receipt = self.guests[seat].submit(seat, decision, word)
        if look.sight == self.model.sight(seat):
            assert receipt == "done"
            assert {(other, other != seat) for other in self.guests} <= set(self.told)
            self.model.choose(seat, move)
            self.taken.add(sent)
        else:
            assert (receipt, self.told) == ("repeated" if sent in self.taken else "stale", [])
        self.sent.append((look, move))

    @rule()
    def restart(self):
        self.table, self.taken, self.told = MatchTable(StoreKeeper(self.store, self.variant)), set(), []
        self.table.current()
        self.guests = {
            seat: self.table.join(lambda other, seat=seat, told=self.told: told.append((seat, other)), [seat])
            for seat, player in enumerate(self.players)
            if player == PERSON
        }

    @rule(seed=picks)
    def new_match(self, seed):
        self.begin(seed)

    @rule(who=picks)
    def look(self, who):
        self.looks.append(self.look_from(pick(self.model.people, who)))

    @rule(times=st.integers(1, 8), who=picks, which=picks)
    def look_and_submit(self, times, who, which):
        """All look first, so all but one submit after another's secret choice."""
        for _ in range(times):
            looks = [self.look_from(seat) for seat in self.model.due]
            self.looks += looks
            for look in (looks if who % 2 else looks[::-1])[: who % 3 + 1]:
                self.submit(look, pick(look.snapshot.view.choices, which))

    @rule(age=st.integers(0, 5) | picks, which=picks)
    def submit_what_was_seen(self, age, which):
        look = pick(self.looks[::-1], age)
        if choices := look.snapshot.view.choices:
            self.submit(look, pick(choices, which))

    @rule(which=picks)
    def submit_from_old_looks_at_the_same_board(self, which):
        """After an undo or a new match the board may be as it was, but the decision is another."""
        for look in self.looks:
            alike = look.snapshot.board == self.model.match.board and look.sight != self.model.sight(look.seat)
            if alike and (choices := look.snapshot.view.choices):
                self.submit(look, pick(choices, which))

    @precondition(lambda self: self.sent)
    @rule(age=st.integers(0, 5))
    def repeat(self, age):
        self.submit(*pick(self.sent[::-1], age))

    @rule(age=st.integers(0, 5), who=st.none() | picks)
    def undo(self, age, who):
        look = pick(self.looks[::-1], age) if who is None else self.look_from(pick(self.model.people, who))
        if look.snapshot.can_undo:
            self.looks.append(look)
            receipt = self.guests[look.seat].amend(look.seat, look.snapshot.decision, on_sitting(Sitting.undo))
            assert receipt == ("done" if look.sight == self.model.sight(look.seat) else "stale")
            if receipt == "done":
                self.model.undo()

    @rule(who=picks, whose=picks)
    def reach_for_another_seat(self, who, whose):
        own = pick(self.model.people, who)
        seat = pick([seat for seat in range(self.game.seats) if seat != own], whose)
        decision = self.table.decision(self.table.position(), seat)
        word = str(notation.write_move(self.game, pick(self.model.match.choices[seat] or (1,), whose)))
        anybody = [] if seat in self.model.people else [self.table.join(bool)]
        for guest in (self.guests[own], *anybody):
            with pytest.raises(Refusal):
                guest.snapshot(seat)
            with pytest.raises(Refusal):
                guest.submit(seat, decision, word)

    @rule(who=picks, which=picks)
    def break_the_rules(self, who, which):
        seat, seen, _ = self.look_from(pick(self.model.people, who))
        wrong = [self.game.deck.code[card] for card in self.game.deck.cards if card not in seen.view.choices]
        with pytest.raises(Refusal):
            self.guests[seat].submit(seat, seen.decision, pick([*wrong, "nonsense", ""], which))

    @invariant()
    def the_table_and_the_store_hold_what_the_model_does(self):
        stored, model = self.table.position(), self.model
        match, seats = stored.sitting.match, stored.sitting.seats
        assert (match.state, match.steps, seats.undos) == (model.match.state, model.match.steps, model.undos)
        assert {seat: notation.read_move(self.game, word) for seat, word in seats.chosen} == model.chosen
        assert self.store.load(self.store.current(self.variant)[0]) == stored

    @invariant()
    def a_snapshot_holds_only_what_its_seat_may_know(self):
        stored, model = self.table.position(), self.model
        if stored == self.checked:
            return
        self.checked = stored
        for seat in (None, *model.people):
            seen = self.table.snapshot(seat)
            assert seen == self.table.seen_from(replace(stored, sitting=disguised(stored.sitting, seat)), seat)
            assert seen.can_undo == bool(model.chosen or model.earlier)
            assert seen.chosen == model.chosen.get(seat)
            if seat is not None:
                assert seen.view.choices == (model.match.choices[seat] if seat in model.due else ())
        assert not any(isinstance(part, Match | Deal | Sitting) or part == model.seed for part in everything_in(seen))


TestService = Service.TestCase
TestService.settings = settings(max_examples=40, stateful_step_count=30)


def seated(game, *players):
    store = PlayerStore(new_id())
    table = table_of(store, variant_of(game).name)
    table.seat(Sitting.begin(game, Seats(players, 1)))
    return store, table


@pytest.mark.parametrize("opponent", ["random", "master"])
def test_of_many_cards_sent_at_once_for_one_decision_just_one_is_played(opponent):
    store, table = seated(Football(), PERSON, opponent)
    decision, words, start = table.snapshot(0).decision, ["2", "5", "9", "K"] * 2, Barrier(8)

    def send(word):
        start.wait()
        return table.submit(0, decision, word)

    with ThreadPoolExecutor(8) as threads:
        receipts = list(threads.map(send, words))
    assert sorted(receipts) == ["done", "repeated", *["stale"] * 6]
    (step,) = eventually(lambda: store.load(table.position().id).sitting.match.steps)
    assert Football().deck.code[step.moves[0]] == words[receipts.index("done")]


def test_a_slow_opponent_answers_a_card_that_was_chosen_before_a_restart():
    store = PlayerStore(new_id())
    store.add(Sitting.begin(Football(), Seats((PERSON, "master"), 1)).choose(0, 5))
    table = table_of(store, "football")
    assert eventually(lambda: table.position().sitting.match.steps)[0].moves[0] == 5


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_an_opponent_tries_again_when_its_memory_fails(monkeypatch):
    faults = [OSError(), OSError()]

    class Forgetful(UnsavedKeeper):
        def memory(self, sitting, seat):
            if faults:
                raise faults.pop()

    monkeypatch.setattr("engine.tables.match_table.RETRY", 0)
    table = MatchTable(Forgetful())
    table.seat(Sitting.begin(Football(), Seats((PERSON, "master"), 1)))
    table.submit(0, table.snapshot(0).decision, "K")
    assert eventually(lambda: table.snapshot(0).turns, 30)


@pytest.mark.parametrize(("moves", "is_help"), [(2, True), (999, False)])
def test_the_file_of_a_match_counts_as_help_while_it_goes_on(moves, is_help):
    store, table = seated(Rows(players=2), PERSON, "random")
    table.seat(Sitting(random_match(Rows(players=2, deals=1), 1, moves), Seats((PERSON, "random"), 1)))
    match = table.position().id
    assert disclose(store, store.entry(match)).seats.assisted == is_help
    assert (table.snapshot(0).seats.assisted, store.entry(match).mark) == (is_help, "assisted" * is_help)


def test_the_file_of_a_match_holds_no_card_that_waits_in_secret():
    store, table = seated(Football(), PERSON, PERSON)
    table.submit(0, table.snapshot(0).decision, "K")
    assert disclose(store, store.entry(table.position().id)).seats.chosen == ()
    assert table.snapshot(None).due == (1,)
