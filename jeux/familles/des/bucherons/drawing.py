"""A path of log slices between two clumps of firs, and the lumberjacks who walk it."""

import math
from collections.abc import Collection, Iterator
from functools import cache

from jeux.drawing.scenery import DAISY, TUFT, scattered
from jeux.drawing.theme import BLUE, DARK_FELT, DARK_WOOD, FELT, GOLD, HEIGHT, INK, SAND, WHITE, WIDTH, WOOD
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.des.bucherons.scales import Scale
from jeux.familles.des.bucherons.track import Track

_GRASS, _EARTH, _THICKET = "#CFE5A8", "#C9A877", "#8DB86B"
_SKIN, _BEARD, _STEEL = "#F6CFA6", "#8A4B1F", "#C5CED4"

_FIR = (
    Rect(Box(-3, 16, 6, 10), fill=DARK_WOOD),
    Path("M0-28L11-11H6L16 4H10L20 18H-20L-10 4H-16L-6-11H-11z", fill=FELT, stroke=DARK_FELT, width=1.5),
)
_WOOD = ((26, 34), (58, 28), (24, 76), (654, 34), (622, 28), (656, 76), (26, 478), (654, 478))
_TUFTS = ((100, 18), (580, 18), (64, 492), (616, 492), (270, 470), (340, 440), (420, 478), (300, 400))
_DAISIES = ((250, 430), (320, 484), (384, 410), (440, 444), (20, 430), (660, 430))
_BLADE = ((18, -18), (30, -21), (31, -13), (28, -5), (17, -11))
_ARROW = "M-21-14H11L25 0L11 14H-21z"

SAW = (
    Path("M-24 44L14-4M24 44L-14-4", stroke=DARK_WOOD, width=7),
    Circle((0, 0), 25, fill=SAND, stroke=DARK_WOOD, width=5),
    Circle((0, 0), 15, stroke=WOOD),
    Circle((0, 0), 6, stroke=WOOD),
    Path(
        "M-42-30H42V-20l-6 7-6-5-6 8-6-6-6 7-6-6-6 7-6-7-6 6-6-7-6 6-6-8-6 5-6-7z", fill=_STEEL, stroke=INK, width=1.2
    ),
    Path("M-43-44V-18M43-44V-18", stroke=DARK_WOOD, width=7),
)


@cache
def ground(track: Track, *, numbered: bool) -> Group:
    plants = scattered(_FIR, _WOOD, 0.8), scattered(TUFT, _TUFTS, 1.3), scattered(DAISY, _DAISIES)
    return Group((Rect(Box(0, 0, WIDTH, HEIGHT), 18, fill=_GRASS), *plants, path(track, numbered=numbered)))


def path(track: Track, *, numbered: bool) -> Group:
    shapes: list[Shape] = [
        Line(track.course(), stroke=_EARTH, width=track.radius),
        _forest(track.at(0)),
        _forest(track.at(track.squares + 1)),
    ]
    for square in range(1, track.squares + 1):
        at, radius = track.at(square), track.radius
        shapes += Circle(at, radius - 1.5, fill=SAND, stroke=DARK_WOOD, width=3), Circle(at, radius - 6, stroke=WOOD)
        shapes += [Text(str(square), at, 0.85 * radius + 1, bold=True)] * numbered
    return Group(tuple(shapes))


def landmarks(track: Track, scale: Scale, taken: Collection[int] = ()) -> Iterator[Shape]:
    """The few numbers that are written on a graduated path. A pawn bears its own."""
    for square in (1, *range(scale.landmarks, track.squares + 1, scale.landmarks)):
        if square not in taken:
            yield _tag(scale.written(square), track.at(square), DARK_WOOD)


def _tag_width(text: str) -> float:
    return 12 + sum(10.5 if char.isdigit() else 6 for char in text)


def _tag(text: str, at: Point, edge: str) -> Group:
    plate = Rect(Box.around((0, 0), _tag_width(text), 22), 7, fill=WHITE, stroke=edge)
    return Group((plate, Text(text, (0, 0), 18, bold=True)), at)


def bib(side: Side, track: Track, square: int, heading: int, text: str) -> Group:
    """A lumberjack's number. It gives way backwards, so that two who meet can both be read."""
    (x, y), excess = track.at(square), max(_tag_width(text) + 4 - track.pitch, 0)
    return _tag(text, (x - heading * math.cos(math.radians(track.bearing(square))) * excess / 2, y + 19), side.colour)


def _forest(at: Point) -> Group:
    firs = (Group(_FIR, place, 0.9, paper="as is") for place in ((0, -22), (-25, -4), (25, -4)))
    edge = Circle((0, 0), 45, fill=WHITE, stroke=_THICKET)
    thicket = Group((Circle((0, 0), 46, fill=_THICKET),), paper="omitted")
    return Group((edge, thicket, *firs, Text("Forêt", (0, 30), 18, bold=True)), at)


def body(side: Side, heading: int) -> tuple[Shape, ...]:
    axe = (
        Line(((17 * heading, 22), (24 * heading, -16)), stroke=DARK_WOOD, width=4),
        Line(tuple((x * heading, y) for x, y in _BLADE), closed=True, fill=_STEEL, stroke=INK, width=1.2),
    )
    shirt = "M-21 27V19Q-21 5-8 4H8Q21 5 21 19V27z"
    return (
        *axe,
        Path(shirt, stroke=WHITE, width=5),
        Path(shirt, fill=side.colour),
        Path("M-14 8V26M14 8V26M-20 15H-9M9 15H20M-20 22H-9M9 22H20", stroke="#FFFFFF60", width=2),
        Circle((0, -8), 13, fill=_SKIN, stroke=INK, width=1),
        Path("M-13-8Q-14 10 0 11Q14 10 13-8Q9-1 0-4Q-9-1-13-8z", fill=_BEARD),
        Path("M-4 1Q0 4 4 1", stroke=WHITE, width=1.8),
        Circle((-5, -9), 1.8, fill=INK),
        Circle((5, -9), 1.8, fill=INK),
        Circle((0, -30), 4, fill=WHITE, stroke=INK, width=1),
        Path("M-14-14Q-14-28 0-28Q14-28 14-14z", fill=side.colour, stroke=WHITE, width=1.5),
        Group((Path(side.mark, fill=WHITE),), (0, 19), 0.55),
    )


def lumberjack(side: Side, track: Track, place: int, heading: int) -> Group:
    (x, y), among_firs = track.at(place), not 1 <= place <= track.squares
    return Group(body(side, heading), (x, y - 12 * among_firs), track.radius / 28)


def signpost(side: Side, track: Track, square: int, heading: int, *, numbered: bool) -> Iterator[Shape]:
    """Which way is forwards, and the number that the pawn hides."""
    at = track.at(square, -track.radius - 20)
    angle = track.bearing(square) + 180 * (heading < 0)
    yield Group((Path(_ARROW, fill=side.colour, stroke=WHITE, width=1.5),), at, angle=angle)
    if numbered:
        yield Text(str(square), at, 19, WHITE, bold=True)


def footprint(track: Track, square: int) -> Iterator[Shape]:
    """Round the square that a pawn has left."""
    yield Circle(track.at(square), track.radius - 1, stroke=WHITE, width=6)
    yield Circle(track.at(square), track.radius - 1, stroke=BLUE, width=3.5, dashed=True)


def figure(n: int, at: Point, *, back: bool) -> Group:
    """A step, counted."""
    disc = Circle((0, 0), 12, fill=BLUE if back else GOLD, stroke=WHITE, width=1.5)
    return Group((disc, Text(str(n), (0, 0), 18, WHITE if back else INK, bold=True)), at, key=f"step-{n}")
