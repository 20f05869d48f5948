"""Scripted players who never learn, from worse than random up to strong."""

from msgspec.structs import replace

from engine import variants
from engine.bots.bot import Bot, evenly
from engine.bots.simple import GREEDY, HIGHEST, LOWEST, RANDOM, greedy_move
from engine.games.football import Football
from engine.solver.football import hunting_payoff
from engine.solver.rows.search import WORK, Search
from tests.benchmarks.habits import ball, habit, just_above, last, noisy
from tests.benchmarks.rows_strength import QUIRKY


def by_card(pick):
    """Sensible about rows and matches."""

    def odds(game, view, memory, rng):
        return evenly(pick(view)) if view.board.phase == "card" else {greedy_move(game, view): 1.0}

    return Bot(odds)


def sloppy(bot, share):
    def odds(game, view, memory, rng):
        return (RANDOM if rng.random() < share else bot).odds(game, view, None, rng)

    return Bot(odds)


def _hunter(game, view, memory, rng):
    """Makes the most of an opponent who plays at random."""
    return {view.hand[hunting_payoff(view.board, view.seat).mean(axis=1).argmax()]: 1.0}


def _hasty_search(game, view, memory, rng):
    """One round of the master's search, with a twentieth of its work."""
    if len(view.choices) == 1:
        return {view.choices[0]: 1.0}
    merits = Search(game, view, {}, rng).trial(view.choices, WORK / 20).merit
    return {view.choices[merits.mean(axis=1).argmax()]: 1.0}


def among_top(count):
    return Bot(lambda game, view, memory, rng: evenly(view.hand[-count:]))


def short_game(variant):
    """With the usual options, but one deal."""
    return variant.game if variant.game.open_hands else replace(variant.game, deals=1)


def players(variant):
    """Those on whom the partner was tuned, and those held out."""
    if variant == "football":
        master = variants.bot(Football(), "master")
        return {"random": RANDOM, "highest": HIGHEST, "master": master}, {
            "lowest": LOWEST,
            "beats the last card": habit(lambda view, played: just_above(last(view)[1], view)),
            "high in defence": habit(lambda view, played: view.hand[(2 - ball(view)) * (len(view.hand) - 1) // 4]),
            "master, 50% random": noisy(master, 0.5),
            "master, 15% random": noisy(master, 0.15),
            "best reply to random": Bot(_hunter),
        }
    if variant == "race":
        return {
            "random": RANDOM,
            "highest, 50% random": noisy(HIGHEST, 0.5),
            "highest, 10% random": noisy(HIGHEST, 0.1),
        }, {
            "tends to save high cards": Bot(lambda game, view, memory, rng: {card: 0.9**card for card in view.hand}),
            "high and low in turn": habit(lambda view, played: view.hand[-(len(view.hand) % 2)]),
            "beats the last card": habit(lambda view, played: just_above(last(view)[1], view)),
            "one of the top five": among_top(5),
            "highest, 25% random": noisy(HIGHEST, 0.25),
            "one of the top two": among_top(2),
        }
    flat = variants.VARIANTS[variant].bot("flat")
    return {"random": RANDOM, "greedy": GREEDY, "flat": flat}, {
        "lowest": by_card(lambda view: view.hand[:1]),
        "middle card, or greedy": QUIRKY[0],
        "flat, 30% random": sloppy(flat, 0.3),
        "a short search": Bot(_hasty_search),
    }
