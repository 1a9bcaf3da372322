"""Dice and tokens."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from jeux.drawing.theme import DARK_WOOD, GOLD, INK, SHADOW, WHITE
from jeux.engine.french import NO_BREAK
from jeux.engine.scene import Box, Circle, Frame, Group, Point, Rect, Shape, Text

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]
_TUMBLE = ((-170, -0.3), (-115, 0.12), (-70, -0.18), (-38, 0.06), (-14, -0.06))  # degrees, and height in sides
_TUMBLE_STEP = 0.09  # seconds


def _cube(colour: str) -> tuple[Shape, ...]:
    shadow = Rect(Box(-28, -26, 60, 60), 12, fill=SHADOW)
    return shadow, Rect(Box(-30, -30, 60, 60), 12, fill=colour, stroke=INK, width=1.5)


def die(face: int, at: Point, side: float, colour: str = WHITE) -> Group:
    pips = _CORNERS[: face - face % 2] + [(0, 0)] * (face % 2)
    ink = INK if colour == WHITE else WHITE
    return Group((*_cube(colour), *(Circle((15 * x, 15 * y), 5.5, fill=ink) for x, y in pips)), at, side / 60)


def written_face(text: str) -> tuple[Shape, ...]:
    """For a die of side 60. A price has its sign on a second line."""
    figures, _, sign = text.partition(NO_BREAK)
    number = Text(figures, (0, -8 if sign else 0), min(28, 96 / len(figures)), bold=True)
    return (number, Text(sign, (0, 16), 19, bold=True)) if sign else (number,)


def written_die(text: str, at: Point, side: float) -> Group:
    return Group((die(0, (0, 0), 60), *written_face(text)), at, side / 60)


def unrolled(at: Point, side: float, colour: str, angle: float = -10) -> Group:
    """A die that waits to be touched."""
    return Group((*_cube(colour), Text("?", (0, 0), 42, WHITE, bold=True)), at, side / 60, angle)


def dice(faces: Sequence[int], at: Point, side: float) -> Group:
    """Side by side, centred on `at`."""
    offsets = _abreast(len(faces), side)
    return Group(tuple(die(face, (x, 0), side) for face, x in zip(faces, offsets, strict=True)), at)


def rolling(faces: Sequence[int], at: Point, side: float, mat: Iterable[Shape]) -> Iterator[Frame]:
    """Half a second of tumbling, which ends as `dice` draws them.

    A replay lies over the final picture, so the `mat` must hide whatever would give the roll away.
    """
    cover = Group(tuple(mat), key="mat")
    for step, (angle, height) in enumerate((*_TUMBLE, (0, 0))):
        cels = [] if step else [cover]
        for index, (face, x) in enumerate(zip(faces, _abreast(len(faces), side), strict=True)):
            way, turns_left = (-1) ** index, len(_TUMBLE) - step
            cel = die((face - 1 + way * turns_left) % 6 + 1, (at[0] + x, at[1] + way * height * side), side)
            cels.append(replace(cel, angle=way * angle, key=f"die-{index}"))
        yield Frame(_TUMBLE_STEP, tuple(cels))


def _abreast(count: int, side: float) -> list[float]:
    return [1.15 * side * (index - (count - 1) / 2) for index in range(count)]


def tokens(count: int, at: Point, radius: float, a_row: int = 10) -> Iterator[Circle]:
    """In rows that start at `at`, with a gap after each five."""
    for index in range(count):
        row, column = divmod(index, a_row)
        centre = (at[0] + radius * (2.2 * column + 0.9 * (column // 5)), at[1] + 2.3 * radius * row)
        yield Circle(centre, radius, fill=GOLD, stroke=DARK_WOOD, width=1.2)
