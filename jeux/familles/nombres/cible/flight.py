"""Where a rocket may fly, and where it is safe to leave it."""

from collections.abc import Iterable
from itertools import count

from jeux.geometry.grid import Square

Step = tuple[int, int]  # in columns and rows


def gaps(a: Square, b: Square) -> Step:
    return abs(a.column - b.column), abs(a.row - b.row)


def heading(a: Square, b: Square) -> Step:
    """The way from one square towards another: −1, 0 or 1 along each axis."""
    return (b.column > a.column) - (b.column < a.column), (b.row > a.row) - (b.row < a.row)


def in_line(a: Square, b: Square) -> bool:
    columns, rows = gaps(a, b)
    return 0 in (columns, rows) or columns == rows


def rays(rocket: Square, target: Square) -> tuple[list[Square], ...]:
    """The squares within reach along the row, the column and the diagonal, nearest first. A ray may be empty."""
    (columns, rows), (dx, dy) = gaps(rocket, target), heading(rocket, target)
    return tuple(
        [Square(rocket.column + n * x, rocket.row + n * y) for n in range(1, length + 1)]
        for x, y, length in ((dx, 0, columns), (0, dy, rows), (dx, dy, min(columns, rows)))
    )


def is_safe(square: Square, target: Square) -> bool:
    """Whether the player who leaves the rocket here can force a win.

    Wythoff's pairs of gaps differ by 0, 1, 2…, and each begins with the least gap that no earlier pair has used.
    """
    near, far = sorted(gaps(square, target))
    used: set[int] = set()
    for difference in range(far - near):
        least = _least_outside(used)
        used |= {least, least + difference}
    return near == _least_outside(used)


def _least_outside(used: set[int]) -> int:
    return next(gap for gap in count() if gap not in used)


def names(squares: Iterable[Square]) -> tuple[str, ...]:
    return tuple(square.name for square in squares)
