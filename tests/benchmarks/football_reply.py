"""The exact best reply to football's master as shipped: python -m tests.benchmarks.football_reply

It walks every position, takes the master's mix from the stored table, and answers with the best card. The master sees
either seat as seat 0, so one walk covers both. Positions from real play confirm that the mixes are the bot's own.
"""

from random import Random

import numpy as np
from numba import njit

from engine.bots import arena
from engine.bots.football import MASTER
from engine.bots.simple import RANDOM
from engine.games.football import HALVES, Football
from engine.solver.football import table
from engine.solver.football.patterns import CARDS, MASK, bonus_of, card_links, node_of
from engine.solver.football.situations import UNSOLVED
from engine.solver.matrix import share_alike, solve_into, workspace


@njit
def results_of(node):
    places = np.arange(CARDS)
    mine, theirs = places[node >> CARDS >> places & 1 == 1], places[node >> places & 1 == 1]
    return np.sign(mine.reshape(-1, 1) - theirs) + 1


@njit
def masters_mix(perfect, links, results, route, payoff, room):
    size = len(links)
    for row in range(size):
        for column in range(size):
            link, lane = links[row, column], route[results[row, column]]
            payoff[row, column] = -perfect[link >> 1, -1 - lane] if link & 1 else perfect[link >> 1, lane]
    solve_into(payoff, size, size, *room)
    share_alike(payoff, room[2][0, :size])
    return room[2][0, :size]


@njit
def reply_layer(nodes, nodes_below, routes, perfect, below, values):
    room = workspace(CARDS)
    for link in range(2 * len(nodes)):
        node = np.int64(nodes[link >> 1])
        if link & 1:
            node = (bonus_of(node) << CARDS | node & MASK) << CARDS | node >> CARDS & MASK
        results = results_of(node)
        links = card_links(node, len(results), nodes_below)
        payoff = np.empty(links.shape)
        for lane, route in enumerate(routes[bonus_of(node)]):
            if route[0] != UNSOLVED:
                mix, worst = masters_mix(perfect, links, results, route, payoff, room), np.inf
                for column in range(len(links)):
                    mean = 0.0
                    for row in range(len(links)):
                        mean += mix[row] * below[links[row, column], route[results[row, column]]]
                    worst = min(worst, mean)
                values[link, lane] = worst


def best_reply(half, whistle):
    """The master's value against its best reply at the half's kick-off, by its lead."""
    below = None
    for cards, lane_map in enumerate(half.lane_maps):
        nodes = half.arrays[f"nodes {cards}"]
        values = np.zeros((2 * len(nodes), lane_map.width))
        values[:, 0], values[:, -1] = -1, 1
        if cards:
            routes, perfect = (
                lane_map.routes(half.lane_maps[cards - 1]),
                half.arrays[f"perfect {half.number} {cards - 1}"],
            )
            reply_layer(nodes, half.arrays[f"nodes {cards - 1}"], routes, perfect, below, values)
        else:
            values[:, 1:-1] = [whistle(lead) for lead, _ in lane_map.lanes]
        below = values
    return lambda lead: below[2 * np.searchsorted(nodes, table.KICK_OFF), lane_map.lane((lead, 0, 0))]


def confirm_mixes(halves):
    game, checked = Football(), 0
    for bout in arena.bouts(game, [MASTER, RANDOM], 200, 0):
        for pitch in (step.before for step in bout.match.steps):
            half, cards = halves[pitch.half], len(pitch.hands[0])
            lane_map, situation = (
                half.lane_maps[cards],
                (pitch.goals[0] - pitch.goals[1], pitch.ball, min(pitch.bonus, 4)),
            )
            if situation in lane_map.situations:
                node, route = node_of(*pitch.hands, pitch.bonus), lane_map.routes(half.lane_maps[cards - 1])
                links = card_links(node, cards, half.arrays[f"nodes {cards - 1}"])
                perfect, route = (
                    half.arrays[f"perfect {pitch.half} {cards - 1}"],
                    route[situation[2], lane_map.lane(situation)],
                )
                mix = masters_mix(perfect, links, results_of(node), route, np.empty(links.shape), workspace(CARDS))
                odds = MASTER.odds(game, game.view(pitch, 0), None, Random(0))
                assert np.allclose(mix, [odds.get(card, 0) for card in pitch.hands[0]], rtol=0, atol=1e-12)
                checked += 1
    print(f"the walk's mixes are the bot's in all {checked} positions tried")


def main():
    halves, whistle = table.load(), np.sign
    confirm_mixes(halves)
    for number in range(HALVES, 0, -1):
        whistle = best_reply(halves[number], whistle)
    print(f"the best reply to the master gains {-whistle(0):.1e}")


if __name__ == "__main__":
    main()
