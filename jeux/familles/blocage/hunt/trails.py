"""A network as footpaths through a meadow. A line whose points are not aligned is drawn as part of a circle."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import product
from math import dist
from typing import NamedTuple

from jeux.drawing.networks import Layout
from jeux.drawing.scenery import DAISY, TUFT
from jeux.drawing.theme import BLUE, DARK_WOOD, INK, PAPER, SAND, SHADOW, WHITE, mixed
from jeux.engine.scene import Box, Circle, Group, Path, Point, Rect, Shape, Text

Edge = frozenset[str]

GRASS = "#B9D78F"


def meadow(side: float) -> Iterator[Shape]:
    box = Box(0, 0, side, side)
    yield Rect(box, 18, fill=DARK_WOOD)
    yield Rect(box.grown(-5), 14, fill=GRASS)
    for n in range(64):  # multiples of two irrational numbers scatter evenly
        at = 20 + (side - 40) * (n * 0.7549 % 1), 20 + (side - 40) * (n * 0.5698 % 1)
        yield Group(TUFT if n % 5 else DAISY, at, paper="omitted")


class Trails(NamedTuple):
    layout: Layout
    width: float  # of a path
    bridges: Collection[tuple[str, str]] = ()  # level edges that pass over another at their middle

    def paths(self, colours: Mapping[Edge, str]) -> Iterator[Shape]:
        """The edges named in `colours` stand out."""
        courses = {frozenset(edge): self._course(*edge) for edge in self.layout.board.edges}
        yield Path("".join(courses.values()), stroke=DARK_WOOD, width=self.width + 5)
        yield Path("".join(courses.values()), stroke=SAND, width=self.width)
        yield from (Path(courses[edge], stroke=colour, width=self.width) for edge, colour in colours.items())
        for a, b in self.bridges:
            (left, y), (right, _) = self.layout.at(a), self.layout.at(b)
            yield _bridge(((left + right) / 2, y), colours.get(frozenset((a, b)), SAND))

    def points(self, lit: Collection[str] = ()) -> Iterator[Shape]:
        for point in self.layout.board.points:
            colours = (BLUE, WHITE, WHITE) if point in lit else (PAPER, DARK_WOOD, INK)
            yield from _sign(point, self.layout.at(point), 0.74 * self.layout.radius, *colours)

    def tags(self, points: Iterable[str]) -> Iterator[Shape]:
        """The names of the points that pieces hide."""
        reach = 0.9 * self.layout.radius
        for point in points:
            x, y = self.layout.at(point)
            yield from _sign(point, (x - reach, y + 0.85 * reach), max(13, reach / 2), PAPER, DARK_WOOD, INK)

    def _course(self, a: str, b: str) -> str:
        (x, y), (end_x, end_y) = self.layout.at(a), self.layout.at(b)
        line = self.layout.board.lines_through(a, b)[0]
        bend = _bend(*map(self.layout.at, line[:3])) if len(line) > 2 else 0
        way = f"A{1 / abs(bend):.1f} {1 / abs(bend):.1f} 0 0 {bend > 0:d} " if bend else "L"
        return f"M{x:.1f} {y:.1f}{way}{end_x:.1f} {end_y:.1f}"


def _bend(a: Point, b: Point, c: Point) -> float:
    """The curvature of the circle through three points: positive clockwise on screen, and nil if they are aligned."""
    turn = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
    return 2 * round(turn, 3) / (dist(a, b) * dist(b, c) * dist(c, a))


def _sign(name: str, at: Point, radius: float, fill: str, rim: str, ink: str) -> Iterator[Shape]:
    yield Circle(at, radius, fill=fill, stroke=rim, width=radius / 8)
    yield Text(name, at, max(18, 1.2 * radius), ink, bold=True)


def _bridge(at: Point, deck: str) -> Group:
    span = "M-48-13Q0-27 48-13V13Q0-1-48 13z"
    boards = "".join(f"M{x} {-20 + 7 * (x / 48) ** 2:.1f}v26" for x in range(-36, 48, 12))
    shapes: tuple[Shape, ...] = (
        Path("M-48 13Q0-1 48 13Q0 30-48 13z", fill=SHADOW),
        Path(span, fill=mixed(deck, DARK_WOOD, 0.2)),
        Path(boards, stroke=DARK_WOOD, width=1.5),
        Path("M-50-13Q0-27 50-13M-50 13Q0-1 50 13", stroke=DARK_WOOD, width=6),
        *(Circle(post, 5.5, fill=DARK_WOOD) for post in product((-50, 50), (-13, 13))),
    )
    return Group(shapes, at)
