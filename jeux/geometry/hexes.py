"""Hexagonal cells in axial coordinates, standing on a point."""

import math
from collections import deque
from collections.abc import Collection, Sequence
from functools import cache

from jeux.engine.scene import Point

Cell = tuple[int, int]
Corner = tuple[int, int]  # three times its axial coordinates, which keeps them whole

DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_CORNERS = ((2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2))  # side i joins corners i and i + 1


def distance(a: Cell, b: Cell = (0, 0)) -> int:
    q, r = a[0] - b[0], a[1] - b[1]
    return max(abs(q), abs(r), abs(q + r))


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + q, cell[1] + r) for q, r in DIRECTIONS]


@cache
def hexagon(radius: int) -> tuple[Cell, ...]:
    """The cells within `radius` of the origin."""
    span = range(-radius, radius + 1)
    return tuple((q, r) for q in span for r in span if distance((q, r)) <= radius)


def flood(cells: Collection[Cell], sources: Sequence[Cell]) -> dict[Cell, int]:
    """Give each cell to the source that reaches it first, all spreading through one queue."""
    land = set(cells)
    owner = {source: index for index, source in enumerate(sources)}
    queue = deque(sources)
    while queue:
        cell = queue.popleft()
        for neighbour in around(cell):
            if neighbour in land and neighbour not in owner:
                owner[neighbour] = owner[cell]
                queue.append(neighbour)
    return owner


def outline(cells: Collection[Cell]) -> list[Corner]:
    """The corners met on a walk round a connected patch without holes."""
    following = {}
    for q, r in cells:
        corners = [(3 * q + dq, 3 * r + dr) for dq, dr in _CORNERS]
        for side, neighbour in enumerate(around((q, r))):
            if neighbour not in cells:
                following[corners[side]] = corners[(side + 1) % 6]
    walk = [min(following)]
    while following[walk[-1]] != walk[0]:
        walk.append(following[walk[-1]])
    return walk


def plane(q: float, r: float) -> Point:
    """Where axial coordinates fall when neighbouring centres are 1 apart."""
    return q + r / 2, r * math.sqrt(3) / 2
