"""Ways of pointing at things, and the sides' badges."""

from collections.abc import Iterable, Iterator, Sequence

from jeux.drawing.theme import BLUE, INK, WHITE
from jeux.engine.scene import Box, Group, Line, Path, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.geometry.polygon import bearing
from jeux.geometry.vectors import moved, towards


def badge(side: Side, at: Point, scale: float = 1) -> Shape:
    return Group(
        (Path(side.mark, fill=side.colour, stroke=INK if side.colour == WHITE else WHITE, width=1.5),), at, scale
    )


def cross(at: Point, arm: float, colour: str = INK, width: float = 3) -> Iterator[Shape]:
    x, y = at
    yield Line(((x - arm, y - arm), (x + arm, y + arm)), stroke=colour, width=width)
    yield Line(((x - arm, y + arm), (x + arm, y - arm)), stroke=colour, width=width)


def ring(box: Box, colour: str = BLUE) -> Iterator[Shape]:
    """A frame edged with white, so that it shows on any background."""
    yield Rect(box, 8, stroke=WHITE, width=9)
    yield Rect(box, 8, stroke=colour, width=5)


def halo(target: Target, colour: str = BLUE) -> Iterator[Shape]:
    if target.area:
        yield Line(target.area, closed=True, stroke=WHITE, width=9)
        yield Line(target.area, closed=True, stroke=colour, width=5)
    else:
        yield from ring(target.box.grown(-2), colour)


def tie(points: Iterable[Point], colour: str) -> Iterator[Shape]:
    points = tuple(points)
    yield Line(points, stroke=WHITE, width=9)
    yield Line(points, stroke=colour, width=5)


def pointing(scene: Scene, names: Iterable[str], colour: str, *, joined: bool = False) -> Scene:
    """The scene with a halo on each named target."""
    targets = [target for name in names if (target := scene.target(name))]
    halos = [halo(target, colour) for target in targets]
    return scene.plus(*halos, tie((t.box.centre for t in targets), colour) if joined and targets else ())


def lines(rows: Iterable[str], at: Point, size: float = 18, colour: str = INK) -> Iterator[Shape]:
    """Centred lines of text, the first at `at`."""
    for index, row in enumerate(rows):
        yield Text(row, (at[0], at[1] + 1.3 * size * index), size, colour)


def arrow(
    points: Sequence[Point], colour: str, width: float = 4, *, dashed: bool = False, short: float = 0
) -> Iterator[Shape]:
    """A line through the points, whose head stops `short` of the last."""
    *way, end = points
    tip, neck = (moved(end, towards(end, way[-1], back)) for back in (short, short + 3 * width))
    yield Line((*way, neck), stroke=colour, width=width, dashed=dashed)
    yield Group((Path("M0 0L-14-8V8z", fill=colour),), tip, width / 4, bearing(way[-1], end))
