"""The sandbox of the Rules page: a live board on which the user plays for everyone."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from htpy import b, h2, p

from engine.boards.painter import AnyPainter
from engine.game import Move
from engine.sandbox.editor import Setup
from engine.sandbox.experiment import Experiment
from engine.store.rows import new_id
from engine.tables.solo_tables import SandboxTable
from engine.tables.turns import turns_of
from engine.text.narration import verdict
from engine.variants import VARIANTS
from pages.app.session import Visit
from pages.views.position import link
from pages.widgets import editor, seat_names
from pages.widgets.actions import action
from pages.widgets.markup import show_html
from pages.widgets.table import choosing, frames
from pages.widgets.table.controls import Controls, prompt
from pages.widgets.table.display import Display
from pages.widgets.table.screen import Screen

Amend = Callable[[Callable[[Experiment], Experiment]], object]


class SandboxScreen(Screen):
    kind = "sandbox"

    def __init__(self, here: Visit, variant: str) -> None:
        super().__init__(here)
        self.variant, self.table = variant, SandboxTable(here.store, variant, VARIANTS[variant].sandbox)
        self.guest = self.table.join(self.wake)
        self.edition = new_id()[:8]  # of the editor's widgets
        self._seat = 0  # whose hand shows
        self._moves = len(self.table.position().match.steps)  # at the last drawing
        self._rows = choosing.RowChooser()

    def load(self, experiment: Experiment) -> None:
        """A position that does not come from the editor, which has to follow it."""
        self._seat, self.edition = 0, new_id()[:8]
        self.table.change(lambda now: now.give_way_to(experiment))

    def set_up(self, setup: Setup) -> None:
        self.load(self.table.position().set_up(setup.game, setup.values))

    def edit(self) -> None:
        show_html(p(".muted")[self.here.t("sandbox.editor")])
        with self.lock:
            draft, edition = self.table.position().draft, self.edition
        setup = editor.show(self.here, draft, edition, all_hands=True)
        if setup != draft:
            self.table.change(lambda experiment: experiment.set_up(setup.game, setup.values))

    def _ask_coach(self) -> None:
        self.leave("position", **link.write(self.table.position().as_known()))

    def _undo(self, amend: Amend) -> object:
        if not self.table.position().played:  # the position changes, and the editor has to follow
            self.edition = new_id()[:8]
            self.refresh_page()
        receipt = amend(Experiment.undo)
        self._moves = len(self.table.position().match.steps)  # moves that come back are not played out again
        return receipt

    def compose(self, controls: Controls) -> Display:
        snapshot = self.guest.snapshot(None)
        t, experiment, match = self.here.t, snapshot.position, snapshot.position.match
        display = self._latest_turn(seat_names.for_example(self.here, match.game), experiment, snapshot.decision)
        amend = partial(self.guest.amend, None, snapshot.decision)
        undo = partial(self._undo, amend) if experiment.can_undo else None
        restart = partial(amend, Experiment.restart) if experiment.played else None
        display.tools = [
            controls.tool("undo", t("play.undo"), undo),
            controls.tool("restart", t("sandbox.restart"), restart),
            controls.tool("advice", t("sandbox.ask_coach"), self._ask_coach),
        ]
        asked = [seat for seat, legal in enumerate(match.choices) if legal]
        if experiment.fault:
            display.ask = [prompt(t("sandbox.last_possible"))]
        elif cards := experiment.cards:
            self._pick_cards(display, controls, experiment, cards, amend)
        elif asked:
            viewpoint, submit = display.painter.viewpoint, partial(self.guest.submit, asked[0], snapshot.decision)
            self._rows.offer(display, controls, match.view(asked[0]), submit, f"{viewpoint.name(asked[0])}: ")
        else:
            self._sum_up(display, controls, experiment, amend)
        return display

    def _latest_turn(self, painter: AnyPainter, experiment: Experiment, decision: str) -> Display:
        """The first one begins with the position and its question."""
        t, match = painter.t, experiment.match
        turns = turns_of(match, range(match.game.seats))
        if turns and match.dealt > turns[-1].deal:
            number = experiment.editor.deal_number(experiment.setup.values) + match.dealt
            played = [frames.still(painter, match.board, t("story.new_deal", number=number))]
        else:
            words = t(
                f"sandbox.{self.variant}.{experiment.example}.ask" if experiment.example else "sandbox.own_position"
            )
            played = [] if turns[1:] else [frames.still(painter, match.rewind(0).board, words)]
            played += frames.of_events(painter, turns[-1].events if turns else ())
        moved, self._moves = len(match.steps) > self._moves, len(match.steps)
        reel = f"{self.edition}-{max(1, len(turns))}-{match.dealt}"
        return Display(decision, painter, match.board, reel, played, plays=moved)

    def _pick_cards(
        self, display: Display, controls: Controls, experiment: Experiment, cards: dict[int, int], amend: Amend
    ) -> None:
        """A button for each seat with the card picked for it, and the hand of one of them."""
        painter, moves = display.painter, dict[int, Move](cards)
        t, viewpoint = painter.t, painter.viewpoint
        seat = self._seat if self._seat in cards else next(iter(cards))
        for other, card in cards.items():
            label = t(
                "sandbox.seat_card", face=viewpoint.faces[other], name=viewpoint.name(other), card=painter.label(card)
            )
            display.choices.append(
                controls.tool(f"seat {other}", label, partial(setattr, self, "_seat", other), on=other == seat)
            )
        show = partial(amend, lambda experiment: experiment.play(moves))
        display.ask = [
            prompt(t(viewpoint.cast.about(seat, "sandbox.pick" if len(cards) > 1 else "sandbox.pick_alone"))),
            controls.tool("show", t("sandbox.show" if len(cards) > 1 else "sandbox.play"), show, "primary"),
        ]
        for card in experiment.match.view(seat).hand:
            pick = partial(self.guest.submit, seat, display.decision, painter.game.deck.code[card])
            look, badge = ("picked", "✓") if card == cards[seat] else ("", "")
            display.hand.append(controls.card(painter, card, seat, pick, look, badge))
        display.decision += f"-{seat}"

    def _sum_up(self, display: Display, controls: Controls, experiment: Experiment, amend: Amend) -> None:
        """The end of the game, or of a deal."""
        painter, match = display.painter, experiment.match
        t = painter.t
        if why := match.outcome.why:
            display.ask = [prompt(f"{t(why)} {t(verdict(match.outcome, painter.viewpoint.cast))}", at_rest=True)]
        else:
            display.ask = [
                controls.tool("deal", t("sandbox.next_deal"), partial(amend, Experiment.next_deal), "primary")
            ]
        if match.steps and experiment.editor.can_break_down(experiment.setup.values):
            summary = [h2[t("board.scores")], frames.breakdown(painter, match.board)]
            display.frames = frames.closing(display.frames, turns_of(match, ())[-1], summary)


def screen_of(here: Visit, variant: str) -> SandboxScreen:
    return here.held(f"sandbox {variant}", lambda: SandboxScreen(here, variant))


def explain(here: Visit, screen: SandboxScreen) -> None:
    """Why the draft is impossible, and the ways out."""
    t, experiment = here.t, screen.table.position()
    if experiment.fault is None:
        return
    draft, rules = experiment.draft, experiment.sandbox.editor(experiment.draft.game)
    with editor.objection(here, draft, experiment.fault), st.container(horizontal=True, gap="xsmall"):
        if values := rules.mend(rules.complete(draft.values)):
            action(t("sandbox.mend"), "mend", screen.set_up, Setup(draft.game, draft.values | values), type="primary")
        action(t("sandbox.revert"), "revert", screen.set_up, experiment.setup)


def show(here: Visit, screen: SandboxScreen) -> None:
    t, experiment = here.t, screen.table.position()
    with st.container(key="examples", horizontal=True, gap="xsmall", vertical_alignment="center"):
        show_html(b[t("sandbox.examples")], width="content")
        for name in experiment.sandbox.examples:
            label = t(f"sandbox.{screen.variant}.{name}.name")
            if name == experiment.example:
                label = f"✓ {label}"
            action(label, f"example-{name}", lambda name: screen.load(Experiment.of(experiment.sandbox, name)), name)
    screen.mount("sandbox-table")
