"""A network burnt into a wooden board, and the pieces that stand and slide on it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.drawing.marks import cross, tie
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, WHITE, WOOD, mixed
from jeux.engine.game import Move
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Rect, Shape, Target
from jeux.geometry.network import Network
from jeux.geometry.vectors import along

BOARD = mixed(WOOD, WHITE, 0.3)


class Layout(NamedTuple):
    """Where a network lies in a scene."""

    board: Network
    plane: Plane
    radius: float  # of a piece

    def at(self, point: str) -> Point:
        return self.plane.place(*self.board.points[point])

    def way(self, points: Sequence[str]) -> tuple[Point, ...]:
        """The track through these points. A board whose lines bend overrides it."""
        return tuple(map(self.at, points))

    def draw(self) -> Iterator[Shape]:
        for line in self.board.lines:
            yield Line(self.way(line), stroke=DARK_WOOD, width=7)
        for point in self.board.points:
            yield Circle(self.at(point), 15, fill=BOARD, stroke=DARK_WOOD, width=6)

    def ringed(self, points: Iterable[str]) -> Iterator[Shape]:
        """The points that a question is about."""
        return (Circle(self.at(point), 0.75 * self.radius, stroke=BLUE, width=6) for point in points)

    def lifted(self, point: str, goals: Iterable[str]) -> Iterator[Shape]:
        """Under the pieces: the one in hand, and where it may go."""
        yield Circle(self.at(point), self.radius + 8, fill=BLUE)
        yield from (Circle(self.at(goal), 0.63 * self.radius, fill=BLUE, stroke=WHITE, width=5) for goal in goals)

    def trace(self, points: Move) -> Iterator[Shape]:
        """Under the pieces: the way that the last move took."""
        yield from tie(self.way(points), GOLD)
        yield Circle(self.at(points[-1]), self.radius + 6, fill=GOLD)

    def barred(self, trapped: Collection[str]) -> Iterator[Shape]:
        """A cross on each line that leads away from blocked pieces."""
        for point in sorted(trapped):
            for near in self.board.exits(point, trapped):
                way = self.way((point, near))
                yield from barrier(along(way[(len(way) - 1) // 2], way[len(way) // 2], 0.5))

    def pieces(self, pieces: Mapping[str, Group], arrival: str = "", source: Point | None = None) -> Iterator[Group]:
        """Each piece on its point. The one on `arrival` glides there from `source`."""
        for point, piece in sorted(pieces.items()):
            yield replace(piece, at=self.at(point), key=point, source=source if point == arrival else None)

    def after(self, last: Move, pieces: Mapping[str, Group], hand: Point) -> Iterator[Group]:
        """The pieces once a move has taken one from end to end of `last`, or from `hand` to its only point."""
        if not last:
            return self.pieces(pieces)
        return self.pieces(pieces, last[-1], self.at(last[0]) if len(last) > 1 else hand)

    def targets(
        self, labels: Mapping[str, str], size: float, movable: Collection[str] = (), ghost: Shape | None = None
    ) -> Iterator[Target]:
        """`labels` says what stands on the points that are not free."""
        for point in self.board.points:
            label, box = f"{point}, {labels.get(point, 'libre')}", Box.around(self.at(point), size, size)
            yield Target(point, label, box, draggable=point in movable, ghost=ghost if point in movable else None)


def barrier(at: Point) -> Iterator[Shape]:
    yield Circle(at, 15, fill=DARK_RED, stroke=WHITE)
    yield from cross(at, 6, WHITE, 4)


def plank(box: Box) -> Iterator[Shape]:
    yield Rect(box, 18, fill=DARK_WOOD)
    yield Rect(box.grown(-7), 12, fill=BOARD)
    rows = range(int(box.y) + 34, int(box.y + box.height) - 20, 41)
    span = (box.width - 40) / 2
    grain = "".join(f"M{box.x + 20:g} {y}q{span / 2:g} {y % 3 * 6 - 7} {span:g} 0t{span:g} 0" for y in rows)
    yield Group((Path(grain, stroke=WOOD, width=1.5),), paper="omitted")
