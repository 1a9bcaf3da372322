"""Parts of the pitch, for the questions."""

from collections.abc import Iterator

from jeux.drawing import football
from jeux.drawing.theme import INK, PAPER, WHITE, WIDTH
from jeux.engine.scene import Box, Circle, Line, Plane, Point, Rect, Scene, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.adresse.foot_caps import drawing
from jeux.familles.adresse.foot_caps.pitch import PENALTY_DISTANCE, RADIUS

MIDFIELD = Plane((WIDTH / 2, 210), 36)
GOAL_END = Plane((WIDTH / 2, 64), 32)  # from the middle of a goal, with the pitch below


def grass(height: float, description: str) -> Scene:
    return Scene(WIDTH, height, tuple(drawing.lawn(Box(0, 0, WIDTH, height), WIDTH)), description=description)


def player(side: Side, number: int | str, plane: Plane, at: Point) -> Shape:
    return drawing.cap(side, number, plane.place(*at), plane.unit)


def ball(plane: Plane, at: Point) -> Shape:
    return football.ball(plane.place(*at), RADIUS * plane.unit)


def goal_end(description: str, height: float = 420) -> Scene:
    line = Line((GOAL_END.place(-10, 0), GOAL_END.place(10, 0)), stroke=drawing.CHALK, width=3)
    return grass(height, description).plus(line, drawing.goal(GOAL_END.origin, GOAL_END.unit, -90))


def penalty_spot() -> Iterator[Shape]:
    x, y = GOAL_END.place(0, -PENALTY_DISTANCE)
    yield Circle((x, y), 6, fill=WHITE, stroke=INK, width=1.5)
    yield Rect(Box.around((x, y + 34), 196, 32), 16, fill=PAPER, stroke=INK, width=1.5)
    yield Text("point de penalty", (x, y + 33), 22, bold=True)


def label(words: str, at: Point) -> Iterator[Shape]:
    yield Rect(Box.around(at, 14 * len(words) + 26, 36), 18, fill=PAPER, stroke=INK, width=1.5)
    yield Text(words, at, 24, bold=True)
