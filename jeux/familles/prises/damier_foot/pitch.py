"""The pitch and its lines. A square is its name; seat 0 defends row 1, and seat 1 defends row 10."""

from collections.abc import Iterable
from functools import cache

from jeux.geometry.grid import Square, squares

Ray = tuple[str, ...]  # the squares met in one direction, nearest first

SIZE = 10
SEATS = (0, 1)
SQUARES = squares(SIZE)
DARK = tuple(name for name, (column, row) in SQUARES.items() if (column + row) % 2 == 0)

# Each of these has one entry a seat.
FORWARD = (1, -1)
RANK = tuple({name: SIZE - row if seat else row + 1 for name, (_, row) in SQUARES.items()} for seat in SEATS)
GOAL = tuple(tuple(f"{column}{row}" for column in "defg") for row in (1, SIZE))  # the one that it defends
AREA = tuple(tuple(name for name in DARK if name[0] in "defg" and rank[name] <= 2) for rank in RANK)
HALF = tuple(frozenset(name for name in DARK if rank[name] <= SIZE // 2) for rank in RANK)
LINE_UP = tuple(frozenset(name for name in DARK if rank[name] in (3, 4)) for rank in RANK)
FRONT_ROW = tuple(tuple(name for name in DARK if rank[name] == 4) for rank in RANK)


def _rays(square: str, directions: Iterable[tuple[int, int]]) -> tuple[Ray, ...]:
    column, row = SQUARES[square]
    lines = ((Square(column + n * across, row + n * up) for n in range(1, SIZE)) for across, up in directions)
    rays = (tuple(met.name for met in line if 0 <= met.column < SIZE and 0 <= met.row < SIZE) for line in lines)
    return tuple(ray for ray in rays if ray)


@cache
def diagonals(square: str) -> tuple[Ray, ...]:
    return _rays(square, ((-1, 1), (1, 1), (-1, -1), (1, -1)))


@cache
def neighbours(square: str) -> tuple[str, ...]:
    return tuple(ray[0] for ray in diagonals(square))


@cache
def along_the_row(square: str) -> tuple[Ray, ...]:
    return _rays(square, ((-1, 0), (1, 0)))


@cache
def ahead(square: str, seat: int) -> tuple[Ray, ...]:
    """Straight and diagonally forward."""
    return _rays(square, ((across, FORWARD[seat]) for across in (-1, 0, 1)))


@cache
def all_round(square: str) -> tuple[Ray, ...]:
    return ahead(square, 0) + along_the_row(square) + ahead(square, 1)


@cache
def forward_steps(square: str, seat: int) -> tuple[str, ...]:
    return tuple(ray[0] for ray in ahead(square, seat) if ray in diagonals(square))


@cache
def shooting_lines(square: str, seat: int) -> tuple[Ray, ...]:
    """The rays that end on a square of the other goal. On such a square, the one line is that square itself."""
    goal = GOAL[1 - seat]
    return ((square,),) if square in goal else tuple(ray for ray in ahead(square, seat) if ray[-1] in goal)


@cache
def shots_across(square: str, seat: int) -> int:
    """How many of the other side's shots a keeper would stop there, on an otherwise empty pitch."""
    return sum(square in line for start in DARK if start != square for line in shooting_lines(start, 1 - seat))


@cache
def way(start: str, end: str) -> Ray:
    """The squares after `start` as far as `end`; none if the two are not in line."""
    return next((ray[: ray.index(end) + 1] for ray in all_round(start) if end in ray), ())
