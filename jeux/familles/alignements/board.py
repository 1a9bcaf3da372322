"""The nine cells and eight lines of Tic-tac-toe and Marelles."""

from jeux.geometry.network import Network

CELLS = {f"{column}{y + 1}": (x, y) for x, column in enumerate("abc") for y in range(3)}
_STRAIGHT = "a1-b1-c1 a2-b2-c2 a3-b3-c3 a1-a2-a3 b1-b2-b3 c1-c2-c3"
# By whether the diagonals count.
BOARDS = {True: Network(CELLS, f"{_STRAIGHT} a1-b2-c3 a3-b2-c1"), False: Network(CELLS, _STRAIGHT)}
AXES = BOARDS[True].lines_through("b2")

_NAMES = {place: cell for cell, place in CELLS.items()}


def mirrored(cell: str, axis: tuple[str, ...]) -> str:
    """Its image in one of the square's `AXES`."""
    (x, y), (dx, dy) = ((column - 1, row - 1) for column, row in (CELLS[cell], CELLS[axis[-1]]))
    along = 2 * (x * dx + y * dy) // (dx * dx + dy * dy)
    return _NAMES[along * dx - x + 1, along * dy - y + 1]
