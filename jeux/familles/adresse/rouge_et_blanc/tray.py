"""The egg tray seen from above, with y downwards, and where a marble that lands on it comes to rest."""

from collections.abc import Collection
from functools import cache
from statistics import NormalDist

from jeux.engine.scene import Point
from jeux.geometry.grid import Square

COLUMNS, ROWS = 6, 5
SIZE = 60  # of a hollow
SLOPE = 8  # the band along each side of a hollow, which sends a marble across to the opposite neighbour

RESULTS = RED, WHITE, OUT = "rouge", "blanc", "dehors"


def hollows(columns: int, rows: int) -> dict[str, Square]:
    """By name, in reading order."""
    every = (Square(column, row) for row in range(rows) for column in range(columns))
    return {square.name: square for square in every}


HOLLOWS = hollows(COLUMNS, ROWS)


def centre(square: Square) -> Point:
    return (square.column + 0.5) * SIZE, (square.row + 0.5) * SIZE


def _name(square: Square) -> str | None:
    return square.name if square.column in range(COLUMNS) and square.row in range(ROWS) else None


def _rebound(position: float) -> int:
    """Along one axis."""
    index, offset = divmod(position, SIZE)
    return int(index) + (offset < SLOPE) - (offset >= SIZE - SLOPE)


def struck(landing: Point) -> str | None:
    """The hollow that the marble meets first, if any."""
    return _name(Square(*(int(position // SIZE) for position in landing)))


def bounced(landing: Point) -> Square:
    """Where the slopes send it, which may be over the edge."""
    return Square(*map(_rebound, landing))


def resting(landing: Point) -> str | None:
    """The hollow in which it stays, if any."""
    return struck(landing) and _name(bounced(landing))


def result(hollow: str | None, red: Collection[str]) -> str:
    return OUT if hollow is None else RED if hollow in red else WHITE


def chances(aim: str, spread: float) -> dict[str, float]:
    """Of staying in each hollow, for a marble that lands round the centre of `aim` with a normal error."""
    x, y = centre(HOLLOWS[aim])
    columns, rows = _chances_along(x, spread, COLUMNS), _chances_along(y, spread, ROWS)
    return {name: columns[column] * rows[row] for name, (column, row) in HOLLOWS.items()}


@cache
def _chances_along(aim: float, spread: float, length: int) -> dict[int, float]:
    below, shares = NormalDist(aim, spread).cdf, dict.fromkeys(range(-1, length + 1), 0.0)
    for position in range(length * SIZE):
        shares[_rebound(position)] += below(position + 1) - below(position)
    return shares
