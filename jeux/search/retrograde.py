"""The forced wins of a whole game, worked out backwards from its final positions.

A win may need some of the turns left before the game's limit, and a slower win may need fewer: it can take a capture
that sets the count back, for one. So a position has a list of wins, each slower and less demanding than the last.
A position that loops for ever under best play has none.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, NamedTuple

from jeux.engine.game import State
from jeux.search.graph import Graph, Key, Playable, Tally, explore

NEVER = math.inf


class Win(NamedTuple):
    winner: int
    turns: int  # of both seats, the present one included, against the longest defence
    needs: int  # turns left before the limit


def tabulate(game: Playable[Any], roots: Iterable[State], most_moves: float = math.inf) -> dict[Key, tuple[Win, ...]]:
    graph = explore(game, roots, most_moves)
    parents: list[list[int]] = [[] for _ in graph.keys]
    for parent, bundles in enumerate(graph.bundles):
        for bundle in bundles:
            for child in bundle.children:
                parents[child].append(parent)
    table: dict[Key, tuple[Win, ...]] = dict.fromkeys(graph.keys, ())
    for seat in (0, 1):
        for node, win in _wins(graph, parents, seat, game.limit.turns if game.limit else 1):
            table[graph.keys[node]] += (win,)
    return table


def _wins(graph: Graph, parents: list[list[int]], seat: int, full_count: int) -> Iterator[tuple[int, Win]]:
    """Allow one turn more at each round, and report the positions whose need falls."""
    needs = [NEVER] * len(graph.keys)  # to win within the turns allowed so far
    earlier = needs.copy()  # and within one turn fewer

    def need_of(node: int) -> float:
        choose = min if graph.keys[node][0] == seat else max
        options = []
        for ends_turn, tally, children in graph.bundles[node]:
            need = choose(map((earlier if ends_turn else needs).__getitem__, children))
            if 0 < need <= full_count and tally != Tally.NOTHING:
                need = need + 1 if tally == Tally.COUNTS else 1
            options.append(need if need <= full_count else NEVER)
        return max(choose(options), node not in graph.unstoppable)

    changed = {node for node, winner in graph.winners.items() if winner == seat}
    for node in changed:
        needs[node] = 0
    for turns in count():
        if not changed:
            return
        for node in changed:
            earlier[node] = needs[node]
            yield node, Win(seat, turns, int(needs[node]))
        suspects, changed = {parent for node in changed for parent in parents[node]}, set()
        while suspects:
            node = suspects.pop()
            if needs[node] > (node not in graph.unstoppable) and (need := need_of(node)) < needs[node]:
                needs[node] = need
                changed.add(node)
                suspects.update(parent for parent in parents[node] if graph.keys[parent][0] == graph.keys[node][0])
