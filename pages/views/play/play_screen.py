"""A player's own table: against opponents, or with friends at the same device."""

from collections.abc import Iterator
from functools import partial

from htpy import Node, p
from markupsafe import Markup
from msgspec import UNSET

from engine.boards.painter import AnyPainter
from engine.bots.partner import PARTNER, out_of_100
from engine.coach.discovery import next_challenge
from engine.tables import partner
from engine.tables.match_table import Snapshot
from engine.tables.sitting import FRIEND, PERSON, Sitting
from engine.tables.tally import party_of, wins_by_party
from engine.variants import variant_of
from pages.app.session import Visit
from pages.views.play.match_page import MatchPage
from pages.views.play.playroom import Playroom
from pages.widgets import entries, seat_names
from pages.widgets.table.controls import Controls, Work


def _is_best_draw(snapshot: Snapshot) -> bool:
    return len(snapshot.outcome.winners) == snapshot.game.seats and snapshot.seats.draw_is_best(snapshot.game)


class PlayScreen(MatchPage):
    def __init__(self, here: Visit, room: Playroom) -> None:
        super().__init__(here, room.table)
        self.room = room

    def press(self, decision: str, name: str) -> None:
        super().press(decision, name)
        self.room.shelved = None

    def ways_on(self, controls: Controls, snapshot: Snapshot) -> list[Node]:
        t, ways = self.here.t, list[Node](p[line] for line in self._closing_lines(snapshot))
        ways += self._after_guide(controls, snapshot) if snapshot.seats.guided else super().ways_on(controls, snapshot)
        ways.append(controls.tool("review", t("play.review"), partial(self.leave, "review", match=snapshot.match)))
        if challenge := next_challenge(self.table.position().sitting.match, snapshot.seats.people[0]):
            offer, game = challenge
            ways.append(controls.tool("challenge", t(offer), partial(self.play_again, snapshot, game)))
        return ways

    def is_success(self, snapshot: Snapshot) -> bool:
        return super().is_success(snapshot) or _is_best_draw(snapshot)

    def _closing_lines(self, snapshot: Snapshot) -> Iterator[str]:
        t, seats = self.here.t, snapshot.seats
        if _is_best_draw(snapshot):
            yield t("play.ladder.best_draw")
        if (party := party_of(seats)) and (tally := wins_by_party([self.here.store]).get(party)):
            yield entries.wins(t, tally)
        if seats.level is not UNSET:
            coming = partner.levels(self.here.store, self.room.variant)[-1]
            facts = {
                "name": seat_names.bot_name(t, PARTNER),
                "level": out_of_100(seats.level),
                "next": out_of_100(coming),
            }
            yield t("play.partner.moved" if seats.counts else "play.partner.unmoved", **facts)

    def _after_guide(self, controls: Controls, snapshot: Snapshot) -> list[Node]:
        """The rematch of a guided game is a whole game with the partner."""
        t, game = self.here.t, variant_of(snapshot.game).game
        offer = t("play.partner.offer", name=seat_names.bot_name(t, PARTNER))
        onward = partial(self.play_again, snapshot, game, (PERSON, *[PARTNER] * (game.seats - 1)))
        return [controls.tool("rematch", offer, onward, "primary")]

    def undo(self, snapshot: Snapshot) -> Work | None:
        return partial(self._amend, snapshot, Sitting.undo) if snapshot.can_undo else None

    def ways_out(self, controls: Controls, snapshot: Snapshot) -> list[Markup]:
        return [controls.tool("new game", self.here.t("play.new_game"), self._new_game)]

    def _new_game(self) -> None:
        self.room.choosing = True
        self.side.close()
        self.refresh_page()

    def download(self, snapshot: Snapshot) -> str:
        return snapshot.match

    def notices(self, controls: Controls, painter: AnyPainter, snapshot: Snapshot) -> list[Node]:
        t, sitting, notices = self.here.t, self.table.position().sitting, list[Node]()
        if shelved := self.room.shelved:
            back = controls.tool("unshelve", t("play.unshelve"), partial(self.room.resume, shelved))
            notices.append(p[t("play.shelved"), " ", back])
        if sitting.absent and not (sitting.seats.stood_in or sitting.match.outcome.over):
            other = seat_names.bot_name(t, variant_of(sitting.match.game).gentlest)
            key = "together.stand_in" if FRIEND in sitting.absent else "play.stand_in"
            notices.append(p[t(key, names=sitting.absent, other=other)])
        return notices


def screen_of(here: Visit, room: Playroom) -> PlayScreen:
    return here.held(f"play {room.variant}", lambda: PlayScreen(here, room))
