"""The class at a glance, as one block of HTML that is cheap to draw again."""

from functools import lru_cache

from htpy import Element, b, div, h2, li, ol, p, section, small, span, ul
from markupsafe import Markup

from engine.lessons.course import rule_words
from engine.room import learning, roster
from engine.room.learning import GameRule
from engine.room.whereabouts import STUCK_MINUTES, STUCK_SLIPS, Whereabouts, whereabouts
from engine.text.catalogue import Text, phrase
from pages.widgets.markup import rendered, suited

RULES = 5  # the most missed ones that are listed


@lru_cache(maxsize=4 * roster.MOST_PUPILS)
def _pupil(t: Text, found: Whereabouts) -> Markup:
    place = [small[t(part)] for part in found.place or (phrase("classroom.at.away"),)]
    why = small(".why")["⚠ ", t(found.stuck)] if found.stuck else None
    return rendered(li(class_={"stuck": bool(found.stuck), "away": not found.place})[b[found.name], place, why])


def _pupils(t: Text, everyone: list[Whereabouts]) -> Element:
    connected, stuck = sum(bool(each.place) for each in everyone), sum(bool(each.stuck) for each in everyone)
    return section[
        h2[t("classroom.live.tally", connected=connected, pupils=len(everyone), stuck=stuck)],
        ul(".pupils")[Markup().join(_pupil(t, each) for each in everyone)],
        p(".muted.criterion")[t("classroom.stuck.means", slips=STUCK_SLIPS, minutes=STUCK_MINUTES)],
    ]


@lru_cache(maxsize=8)
def _missed(t: Text, rules: tuple[tuple[GameRule, int], ...], pupils: int) -> Markup:
    lines = [
        li[
            small[b[t("classroom.live.pupils", n=count)], " · ", t(f"games.{variant}.name")],
            span(".meter.risk", style=f"--share:{count / pupils:.2f}"),
            suited(t(rule_words(variant, rule))),
        ]
        for (variant, rule), count in rules
    ]
    note = p(".muted.criterion")[t("classroom.live.missed_means" if rules else "classroom.live.none_missed")]
    return rendered(section[h2[t("classroom.live.missed")], ol(".missed")[lines] if lines else None, note])


def glance(t: Text) -> Element:
    pupils = roster.pupils()
    work = learning.schoolwork(pupils)
    missed = tuple(learning.missed_by_class(work.values(), RULES))
    return div(".glance")[_pupils(t, whereabouts(pupils, work)), _missed(t, missed, len(pupils))]
