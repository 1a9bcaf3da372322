"""A network burnt into a wooden board, and the round pawns that stand on it."""

from collections.abc import Iterator

from jeux.drawing.theme import DARK_WOOD, INK, SHADOW, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Rect, Shape
from jeux.engine.sides import Side
from jeux.geometry.network import Network

BOARD = mixed(WOOD, WHITE, 0.3)


def plank(box: Box) -> Iterator[Shape]:
    yield Rect(box, 18, fill=DARK_WOOD)
    yield Rect(box.grown(-7), 12, fill=BOARD)
    rows = range(int(box.y) + 34, int(box.y + box.height) - 20, 41)
    span = (box.width - 40) / 2
    grain = "".join(f"M{box.x + 20:g} {y}q{span / 2:g} {y % 3 * 6 - 7} {span:g} 0t{span:g} 0" for y in rows)
    yield Path(grain, stroke=WOOD, width=1.5)


def network(board: Network, plane: Plane) -> Iterator[Shape]:
    for line in board.lines:
        yield Line(tuple(plane.place(*board.points[name]) for name in line), stroke=DARK_WOOD, width=7)
    for point in board.points.values():
        yield Circle(plane.place(*point), 15, fill=BOARD, stroke=DARK_WOOD, width=6)


def stone(side: Side, at: Point, radius: float, key: str = "", source: Point | None = None) -> Group:
    """A turned wooden pawn seen from above, with its side's mark cut into it."""
    cut = mixed(side.colour, INK if side.colour == WHITE else WHITE, 0.4)
    shapes = (
        Circle((1.5, 3.5), 30, fill=SHADOW),
        Circle((0, 0), 30, fill=side.colour, stroke=INK, width=1.5),
        Circle((0, 0), 22, stroke=cut, width=1.5),
        Path(side.mark, stroke=cut, width=2.5),
    )
    return Group(shapes, at, radius / 30, key=key, source=source)
