"""The rings of hexagons. A cell is a bit, and a set of cells is the sum of their bits.

Rings are lettered outwards from a, and each is numbered clockwise from its leftmost cell.
"""

import math
from functools import cache

from jeux.geometry import hexes
from jeux.geometry.bits import each

MOST_RINGS = 5
_ROW = 2 * MOST_RINGS + 2  # one bit more than the longest row, so that no shift wraps round
_AXES = (1, _ROW, _ROW - 1)


def bit_at(q: int, r: int) -> int:
    return 1 << (r + MOST_RINGS) * _ROW + q + MOST_RINGS


def _named(ring: int) -> dict[str, hexes.Cell]:
    def bearing(cell: hexes.Cell) -> float:
        x, y = hexes.plane(-cell[0], -cell[1])
        return math.atan2(y, x) % math.tau

    cells = sorted((cell for cell in hexes.hexagon(ring) if hexes.distance(cell) == ring), key=bearing)
    return {f"{'abcde'[ring - 1]}{rank}" if ring else "centre": cell for rank, cell in enumerate(cells, 1)}


PLACE = {name: cell for ring in range(MOST_RINGS + 1) for name, cell in _named(ring).items()}  # from the centre out
BIT = {name: bit_at(*cell) for name, cell in PLACE.items()}
NAME = {cell: name for name, cell in BIT.items()}
RING = {name: hexes.distance(cell) for name, cell in PLACE.items()}
RINGS = [sum(BIT[name] for name in BIT if RING[name] == ring) for ring in range(MOST_RINGS + 1)]
CENTRE, COURT = RINGS[:2]
AROUND = {name: [near for near in PLACE if hexes.distance(cell, PLACE[near]) == 1] for name, cell in PLACE.items()}
ONWARDS = {name: [near for near in AROUND[name] if RING[near] <= RING[name]] for name in PLACE}


def names(cells: int) -> tuple[str, ...]:
    return tuple(NAME[cell] for cell in each(cells))


@cache
def within(rings: int) -> tuple[str, ...]:
    return tuple(name for name in PLACE if RING[name] <= rings)


def between(pieces: int) -> int:
    """The cells that have one of these pieces on either side, in a straight line."""
    a, b, c = _AXES
    return (pieces << a & pieces >> a) | (pieces << b & pieces >> b) | (pieces << c & pieces >> c)


def captors(name: str, pieces: int) -> tuple[str, str]:
    """Two of these pieces that hold a cell between them."""
    cell = BIT[name]
    return next((NAME[cell >> n], NAME[cell << n]) for n in _AXES if cell >> n & pieces and cell << n & pieces)
