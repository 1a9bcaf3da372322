"""The pitch, the shirts and the arrows, for the table and for the questions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from jeux.drawing.football import GRASS, MOWN_GRASS, ball, ink_on
from jeux.drawing.theme import DARK_FELT, GOLD, HEIGHT, INK, WHITE, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Scene, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.prises.damier_foot.commentary import role
from jeux.familles.prises.damier_foot.pitch import DARK, GOAL, SIZE, SQUARES
from jeux.familles.prises.damier_foot.position import Position

CELL = 44
FIELD = Box(32, (HEIGHT - SIZE * CELL) / 2, SIZE * CELL, SIZE * CELL)
GROUND = Box(0, 0, FIELD.x + FIELD.width + 10, HEIGHT)
NET_DEPTH = 30
BALL_RADIUS = 10.5

_LIGHT_GRASS = mixed(MOWN_GRASS, "#E4F5B8", 0.5)
_CHEQUERS = "".join(f"M{SQUARES[name].column} {SIZE - 1 - SQUARES[name].row}h1v1h-1z" for name in DARK)
_MESH = "".join(f"M{x} 0v{NET_DEPTH}" for x in range(11, 4 * CELL, 11)) + f"M0 10h{4 * CELL}M0 20h{4 * CELL}"
_SHIRT = "M-6-16Q0-10 6-16L13-14L20-4L14 1L11-3V16Q0 18-11 16V-3L-14 1L-20-4L-13-14z"
_KEEPER_SHIRT = "M-5-10Q0-5 5-10H10L12-14L19-12L17-3L11 1V17Q0 19-11 17V1L-17-3L-19-12L-12-14L-10-10z"
_GLOVE = "M-4 4L-8-1L-6-3L-4-1V-6Q0-9 5-6V4z"
CROWN = Path("M-9-9L-11-20L-5-15L0-22L5-15L11-20L9-9z", fill=GOLD, stroke=INK, width=1.2)


def box(square: str) -> Box:
    column, row = SQUARES[square]
    return Box(FIELD.x + column * CELL, FIELD.y + (SIZE - 1 - row) * CELL, CELL, CELL)


def centre(square: str) -> Point:
    return box(square).centre


def net(square: str) -> Box:
    """The part of the net behind a goal square."""
    x, y, _, _ = box(square)
    return Box(x, y + CELL if square in GOAL[0] else y - NET_DEPTH, CELL, NET_DEPTH)


def at_feet(square: str) -> Point:
    """Where a carrier keeps the ball."""
    x, y = centre(square)
    return x + 12, y + 12


def ground(*, width: float = GROUND.width) -> Scene:
    """The empty pitch."""
    return Scene(width, HEIGHT).plus(Rect(GROUND._replace(width=width), 14, fill=DARK_FELT), _ground())


def _ground() -> Iterator[Shape]:
    x, y = FIELD.centre
    yield Rect(FIELD, fill=_LIGHT_GRASS)
    yield Group((Path(_CHEQUERS, fill=GRASS),), (FIELD.x, FIELD.y), CELL)
    for goal, corner in zip(GOAL, ("d2", "d10"), strict=True):
        mouth = net(goal[0])._replace(width=4 * CELL)
        yield Group((Path(_MESH, stroke="#FFFFFF40", width=1),), (mouth.x, mouth.y), paper="omitted")
        yield Rect(mouth, 3, stroke=WHITE, width=3.5)
        yield Rect(box(corner)._replace(width=4 * CELL, height=2 * CELL), stroke=WHITE, width=2.5)
    yield Rect(FIELD, stroke=WHITE, width=2.5)
    yield Line(((FIELD.x, y), (FIELD.x + FIELD.width, y)), stroke=WHITE, width=2.5)
    yield Circle((x, y), CELL - 2, stroke=WHITE, width=2.5)
    yield Circle((x, y), 4, fill=WHITE)
    for name, square in SQUARES.items():
        if square.column == square.row:
            (x, y), number = centre(name), str(square.row + 1)
            yield Text(square.letter, (x, HEIGHT - 21), 19, WHITE, bold=True)
            yield Text(number, (FIELD.x / 2, y), 19, WHITE, bold=True)


@cache
def shirt(side: Side, kind: str = "joueur") -> tuple[Shape, ...]:
    """A keeper holds up his gloves; a Libéro is two pieces stacked, under a crown."""
    ink = ink_on(side.colour)
    body = Path(_KEEPER_SHIRT if kind == "gardien" else _SHIRT, fill=side.colour, stroke=ink, width=1.5)
    shadow = Group((Path(body.data, fill="#00000045"),), (1, 2.5))
    mark = Group((Path(side.mark, fill=ink),), (0, 5 if kind == "gardien" else 1), 0.5)
    if kind == "gardien":
        glove = (Path(_GLOVE, fill=GOLD, stroke=INK, width=1.2),)
        return shadow, body, mark, Group(glove, (15.5, -15), angle=15), Group(glove, (-15.5, -15), angle=-15)
    if kind == "Libéro":
        below = Group((Path(_SHIRT, fill=GOLD, stroke=INK, width=1.2),), (0, 5))
        return below, body, mark, CROWN
    return shadow, body, mark


def pieces(sides: Sequence[Side], s: Position) -> dict[str, Group]:
    return {
        square: Group(shirt(sides[seat], role(s, square)), centre(square))
        for seat, team in enumerate(s.teams)
        for square in sorted(team)
    }


def still(sides: Sequence[Side], s: Position, under: Iterable[Shape] = ()) -> Scene:
    """A position as a picture, with `under` lying on the grass."""
    return ground().plus(under, pieces(sides, s).values(), [ball(at_feet(s.ball), BALL_RADIUS)] if s.ball else ())
