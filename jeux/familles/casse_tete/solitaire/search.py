"""The search for a way down to one pawn.

It sweeps forwards a jump at a time, keeping only the most promising positions of each layer. A sweep that ends on
one pawn has found a way. One that dies out without having left anything aside proves that there is none. Otherwise
it starts again, wider, for as long as the effort lasts.

A node is one integer. From the lowest bit up it holds a byte for each column and row of the board, a byte for each
pagoda, and the burden. All are sums over the pawns, so a jump is one addition, and one mask tests every pagoda.
"""

from collections.abc import Iterator
from functools import reduce
from operator import getitem, xor
from typing import NamedTuple

from jeux.engine.game import Move
from jeux.familles.casse_tete.solitaire.board import BOARD, HOLES, JUMPS, Pawns
from jeux.search.backtracking import Effort, ways

Weights = dict[str, int]

NARROWEST = 25  # positions kept in each layer by the first sweep
WIDENING = 8


def _weights(drawing: str) -> Weights:
    reading_order = sorted(HOLES, key=lambda hole: (-HOLES[hole][1], hole))
    return dict(zip(reading_order, map(int, drawing.split()), strict=True))


# A pagoda weighs the holes so that no jump ever adds to the pawns' total. A position that already weighs less than
# its last pawn would is lost. These were chosen by integer programming, to catch the most dead ends.
_PAGODA_DRAWINGS = (
    """   -2  0 -2
           2  3  2
     0  0  0  0  0  0  0
     1  1  2  3  2  1  1
    -1  1  0  1  0  1 -1
           2  2  2
          -2  0 -2""",
    """   -1  0 -1
           1  3  1
    -3  3  0  3  0  3 -3
     0  1  1  2  1  1  0
    -3  3  0  3  0  3 -3
           1  3  1
          -1  0 -1""",
    """    0  0  0
           0  4  0
     0  1  0  1  0  1 -1
     0  5  0  5  0  5  1
     0  0  0  0  0  0  0
           0  5  0
           0  0  0""",
    """   -1  0 -1
           1  2  1
    -2  2  0  2  0  2 -2
     0  1  1  2  1  1  0
    -2  2  0  2  0  2 -2
           1  0  1
          -1  2 -1""",
)
_TURNED = {
    tuple(weights[image[hole]] for hole in HOLES)
    for weights in map(_weights, _PAGODA_DRAWINGS)
    for image in BOARD.symmetries.maps
}
PAGODAS = [dict(zip(HOLES, weights, strict=True)) for weights in sorted(_TURNED)]

# How hard a pawn is to clear from each hole, and how much harder if it has no neighbour. This only ranks positions.
_BURDENS = _weights(
    """    6  4  6
           0  0  0
     6  0  2  0  2  0  6
     4  0  0  0  0  0  4
     6  0  2  0  2  0  6
           0  0  0
           6  4  6"""
)
_LONELINESS = 2

_LINES = 14  # bytes: the columns, then the rows
_COLUMNS_MASK = (1 << 8 * 7) - 1
_LINES_MASK = (1 << 8 * _LINES) - 1
*_PAGODA_SHIFTS, _BURDEN_SHIFT = (8 * (_LINES + byte) for byte in range(len(PAGODAS) + 1))
_GUARD = 0x80  # a pagoda's byte holds this plus its margin, so the top bit drops when the margin runs out
_GUARDS = sum(_GUARD << shift for shift in _PAGODA_SHIFTS)
_SHARES = {
    hole: (1 << 8 * x + y)
    + (1 << 8 * (7 + y) + x)
    + sum(pagoda[hole] << shift for pagoda, shift in zip(PAGODAS, _PAGODA_SHIFTS, strict=True))
    + (_BURDENS[hole] << _BURDEN_SHIFT)
    for hole, (x, y) in HOLES.items()
}
_CHANGES = {move: _SHARES[end] - _SHARES[start] - _SHARES[over] for move, (start, over, end) in JUMPS.items()}
_TIPS = ("a4", "d1", "d7", "g4")


def _changes_along(line: int) -> list[list[int]]:
    """For each value of a line's byte, what the jumps along that line add to a node."""
    bits = {hole: bit for hole, share in _SHARES.items() if (bit := (share & _LINES_MASK) >> 8 * line & 0xFF)}
    along = [jump for jump in JUMPS.values() if all(hole in bits for hole in jump)]
    return [
        [_CHANGES[a, c] for a, b, c in along if byte & bits[a] and byte & bits[b] and not byte & bits[c]]
        for byte in range(1 << 7)
    ]


_TABLES = [_changes_along(line) for line in range(_LINES)]


class Sweep(NamedTuple):
    layers: list[list[int]]  # the nodes kept after 0, 1, 2… jumps
    is_complete: bool  # whether none was left aside for want of room


def way_to_one(pawns: Pawns, effort: Effort) -> list[Move] | None:
    """Jumps that leave one pawn, in the centre if that can be, or None if there are none."""
    if not last_holes(pawns):
        return None
    width = NARROWEST
    while True:
        layers, is_complete = _sweep(_node(pawns), width, effort, _GUARDS)
        if len(layers) == len(pawns):
            return _retraced(layers)
        if is_complete:
            return None
        width *= WIDENING


def is_plainly_solvable(pawns: Pawns, effort: Effort) -> bool:
    """Whether the first sweep of `way_to_one` is enough."""
    return len(_sweep(_node(pawns), NARROWEST, effort, _GUARDS).layers) == len(pawns)


def long_way(pawns: Pawns) -> list[Move]:
    """Jumps that leave few pawns, after one quick sweep."""
    return _retraced(_sweep(_node(pawns), NARROWEST, Effort(), guards=0).layers)


def last_holes(pawns: Pawns) -> list[str]:
    """Where a last pawn could stand: in the holes of the same class."""
    wanted = reduce(xor, map(_class, pawns))
    return [hole for hole in HOLES if _class(hole) == wanted]


def _class(hole: str) -> int:
    """Number the diagonals 1, 2, 3, 1, 2, 3… both ways. A jump flips one hole of each number, and 1 ^ 2 ^ 3 is 0."""
    x, y = HOLES[hole]
    return ((x + y) % 3 + 1) << 2 | (x - y) % 3 + 1


def _node(pawns: Pawns) -> int:
    """The tips are not aimed at: a last jump that ends on one could be made the other way, into the centre."""
    goals = [hole for hole in last_holes(pawns) if hole not in _TIPS]
    floors = (min((pagoda[goal] for goal in goals), default=0) for pagoda in PAGODAS)
    needed = sum(floor << shift for floor, shift in zip(floors, _PAGODA_SHIFTS, strict=True))
    return _GUARDS + sum(_SHARES[hole] for hole in pawns) - needed


def _burden(node: int) -> int:
    board = node & _COLUMNS_MASK
    lonely = board & ~(board << 1 | board >> 1 | board << 8 | board >> 8)
    return (node >> _BURDEN_SHIFT) + _LONELINESS * lonely.bit_count()


def _following(layer: list[int]) -> set[int]:
    return {
        node + change
        for node in layer
        for changes in map(getitem, _TABLES, (node & _LINES_MASK).to_bytes(_LINES, "little"))
        for change in changes
    }


def _sweep(start: int, width: int, effort: Effort, guards: int) -> Sweep:
    layers, layer, is_complete = [], [start], True
    while layer:
        layers.append(layer)
        effort.spend(len(layer))
        # A set's own order differs on a 32-bit Python. Of the orders tried, this one finds ways soonest.
        layer = sorted((node for node in _following(layer) if node & guards == guards), reverse=True)
        if len(layer) > width:
            layer, is_complete = sorted(layer, key=_burden)[:width], False
    return Sweep(layers, is_complete)


def _retraced(layers: list[list[int]]) -> list[Move]:
    """The jumps that lead to the best node of the last layer."""
    kept = {node for layer in layers for node in layer}

    def steps_back(node: int) -> Iterator[tuple[Move, int]]:
        for move, change in _CHANGES.items():
            if (before := node - change) in kept and node in _following([before]):
                yield move, before

    backwards = next(ways(min(layers[-1], key=_burden), steps_back, layers[0].__contains__))
    return list(reversed(backwards))
