"""The two maps: a grid of squares, and an island grown from its capitals."""

from collections import Counter
from functools import cache, lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from jeux.geometry import hexes
from jeux.geometry.hexes import Cell

Borders = tuple[tuple[int, ...], ...]  # each territory's neighbours

LETTERS = ascii_uppercase
CAPITAL_SPACING = 3


class Island(NamedTuple):
    patches: tuple[frozenset[Cell], ...]
    borders: Borders

    @property
    def is_playable(self) -> bool:
        return all(2 <= len(neighbours) <= 6 for neighbours in self.borders)


def island_radius(territories: int) -> int:
    return 6 if territories <= 8 else 8 if territories <= 12 else 9


def sites(territories: int, capitals: tuple[Cell, ...]) -> list[Cell]:
    """Where the next capital may go: off the rim, and clear of the others."""
    near = hexes.hexagon(CAPITAL_SPACING - 1)
    crowded = {(q + dq, r + dr) for q, r in capitals for dq, dr in near}
    return [cell for cell in hexes.hexagon(island_radius(territories) - 1) if cell not in crowded]


def in_reading_order(capitals: tuple[Cell, ...]) -> list[Cell]:
    """The order of the letters, so that a pupil finds F near E."""
    return sorted(capitals, key=lambda cell: (cell[1] // 4, hexes.plane(*cell)))


@lru_cache(maxsize=64)
def island(capitals: tuple[Cell, ...]) -> Island:
    owner = hexes.flood(hexes.hexagon(island_radius(len(capitals))), capitals)
    patches = tuple(
        frozenset(cell for cell, index in owner.items() if capitals[index] == capital)
        for capital in in_reading_order(capitals)
    )
    fringes = [{cell for inside in patch for cell in hexes.around(inside)} - patch for patch in patches]
    return Island(patches, tuple(tuple(t for t, patch in enumerate(patches) if patch & f) for f in fringes))


@lru_cache(maxsize=8)
def slivers(capitals: tuple[Cell, ...]) -> list[tuple[int, int]]:
    """The neighbours whose border is a single side of a cell, which on paper could pass for a corner."""
    patches = island(capitals).patches
    owner = {cell: t for t, patch in enumerate(patches) for cell in patch}
    sides = Counter((t, owner[near]) for cell, t in owner.items() for near in hexes.around(cell) if near in owner)
    return [(t, u) for (t, u), length in sides.items() if length == 1 and t != u]


def grid_columns(territories: int) -> int:
    return 3 if territories in (6, 9) else 4


def grid_neighbours(territories: int, t: int, steps: set[tuple[int, int]]) -> tuple[int, ...]:
    """The squares whose gaps from `t`, in rows and in columns, are among `steps`."""
    row, column = divmod(t, grid_columns(territories))
    places = (divmod(u, grid_columns(territories)) for u in range(territories))
    return tuple(u for u, (y, x) in enumerate(places) if (abs(y - row), abs(x - column)) in steps)


@cache
def grid_borders(territories: int) -> Borders:
    return tuple(grid_neighbours(territories, t, {(0, 1), (1, 0)}) for t in range(territories))
