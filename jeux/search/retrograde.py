"""The forced wins of a whole game, worked out backwards from where it ends.

Who wins a position, and how soon, may depend on the turns left before the game's limit. All the counts are solved at
once, as the bits of one integer: bit n stands for "with n turns left", so a move that uses up a turn is a shift.
A position that goes round in circles under best play is never reached from the end, and is a draw.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import count
from operator import and_, or_
from typing import Any, NamedTuple, Protocol

from jeux.engine.game import State
from jeux.search.graph import COUNTS, RESETS, Graph, Key, OutOfReachError, Playable, explore, key_of, winner_of


class Win(NamedTuple):
    winner: int
    turns: int  # of both seats, the present one included, against the longest defence
    fewest: int  # it holds with this many turns left before the limit,
    most: int  # and up to this many


class Table(Protocol):
    def get(self, key: Key, /) -> Sequence[Win] | None: ...


def full_count(game: Playable[Any]) -> int:
    """A game without a limit always has one turn left."""
    return game.limit.turns if game.limit else 1


def tabulate(game: Playable[Any], roots: Iterable[State], most_moves: float = math.inf) -> dict[Key, tuple[Win, ...]]:
    graph = explore(game, roots, most_moves)
    wins: list[tuple[Win, ...]] = [()] * len(graph.keys)
    spans = cache(_spans)  # a few hundred wins serve all the positions
    for seat in (0, 1):
        for node, turns, counts in _wins(graph, seat, full_count(game)):
            wins[node] += spans(seat, turns, counts)
    return dict(zip(graph.keys, wins, strict=True))


def supplement(game: Playable[Any], root: State, table: Table, most_moves: float) -> dict[Key, Sequence[Win]]:
    """What a table lacks from `root` on, in a game without a limit. An essence may fail to see that two positions are
    twins; the one that the table missed then leads back into it within a move or two."""
    found: dict[Key, Sequence[Win]] = {}

    def wins_of(s: State) -> Sequence[Win]:
        nonlocal most_moves
        if (known := found.get(key := key_of(game, s), table.get(key))) is not None:
            return known
        following = [game.play(s, move) for move in game.moves(s)]
        if (most_moves := most_moves - len(following)) < 0:
            raise OutOfReachError
        wins = [
            win._replace(turns=max(win.turns + (after.turn != s.turn), 1))
            for after in following
            for win in wins_of(after)
        ]
        if not following:
            found[key] = [] if (winner := winner_of(game.outcome(s))) is None else [Win(winner, 0, 1, 1)]
        elif mine := [win for win in wins if win.winner == s.turn]:
            found[key] = [min(mine)]
        else:
            found[key] = [max(wins)] if len(wins) == len(following) else []
        return found[key]

    wins_of(root)
    return found


def _wins(graph: Graph, seat: int, full: int) -> Iterator[tuple[int, int, int]]:
    """Allow one turn more at each round, and report the counts with which each position is newly won."""
    keys, bundles, parents, unstoppable = graph.keys, graph.bundles, graph.parents, graph.unstoppable
    running = (2 << full) - 2  # every count but 0
    won = [0] * len(keys)  # within the turns allowed so far
    earlier = won.copy()  # and within one turn fewer

    def counts_won(node: int) -> int:
        open_counts = running | (node in unstoppable)
        if not open_counts & ~won[node]:
            return won[node]
        combine, counts = (or_, 0) if keys[node][0] == seat else (and_, -1)
        for ends_turn, tally, children in bundles[node]:
            later = reduce(combine, map((earlier if ends_turn else won).__getitem__, children))
            if tally == COUNTS:
                later = later << 1 | later & 1
            elif tally == RESETS:
                later = running * (later >> full) | later & 1
            counts = combine(counts, later)
        return counts & open_counts | won[node]

    changed = {node for node, winner in graph.winners.items() if winner == seat}
    for node in changed:
        won[node] = 1 if bundles[node] else running | 1
    for turns in count():
        if not changed:
            return
        for node in changed:
            yield node, turns, won[node] ^ earlier[node]
            earlier[node] = won[node]
        suspects, changed = set[int]().union(*map(parents.__getitem__, changed)), set()
        while suspects:
            node = suspects.pop()
            if (counts := counts_won(node)) != won[node]:
                won[node] = counts
                changed.add(node)
                suspects.update(graph.same_turn.get(node, ()))


def _spans(seat: int, turns: int, counts: int) -> tuple[Win, ...]:
    """One win for each run of set bits."""
    edges = [n for n in range(counts.bit_length() + 1) if (counts ^ counts << 1) >> n & 1]
    return tuple(Win(seat, turns, start, end - 1) for start, end in zip(edges[::2], edges[1::2], strict=True))
