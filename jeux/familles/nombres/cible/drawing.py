"""A night sky ruled into squares, and what flies in it."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from jeux.drawing.icons import star
from jeux.drawing.marks import badge, tie
from jeux.drawing.theme import DARK_RED, DARK_WOOD, FINGER, GOLD, HEIGHT, INK, PAPER, RED, SEA, WHITE, mixed
from jeux.engine.scene import Box, Circle, Group, Path, Point, Rect, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.nombres.cible.flight import Step, heading
from jeux.geometry.grid import Square, squares

SIDE = HEIGHT
_RULER, _RIM = 28, 6  # the frame's width where it is lettered, and elsewhere
_SPAN = SIDE - _RULER - _RIM
_NIGHT = "#1F3A5F"
_STARS = "".join(f"M{rng.randrange(_SPAN)} {rng.randrange(_SPAN)}h.1" for rng in map(Random, range(70)))

# Figures are drawn for a square 60 wide. The rocket points to the right.
_UNIT = 60
ROCKET = (
    Path("M-15-6Q-27-8-35 0Q-27 8-15 6z", fill=RED),
    Path("M-15-3.5Q-23-4-28 0Q-23 4-15 3.5z", fill=GOLD),
    Path("M-2-10Q-12-21-23-19L-14-6V6L-23 19Q-12 21-2 10z", fill=RED, stroke=INK, width=1.2),
    Path("M-17-7Q8-19 32 0Q8 19-17 7z", fill=WHITE, stroke=INK, width=1.2),
    Path("M18-8.3Q25-5.5 32 0Q25 5.5 18 8.3Q15 0 18-8.3z", fill=RED, stroke=INK, width=1.2),
    Circle((5, 0), 5.5, fill=SEA, stroke=_NIGHT, width=2),
    Path("M-20 0H-7", stroke=RED, width=3.5),
)
BULLSEYE = tuple(
    Circle((0, 0), radius, fill=fill) for radius, fill in ((27, WHITE), (24, RED), (18, WHITE), (12, RED), (6, GOLD))
)
_BURST = tuple(Group((Rect(Box.around((0, 0), 54, 54), fill=GOLD),), angle=angle) for angle in (0, 30, 60))
_ARROW = Path("M-10 0H10M3-7L10 0L3 7", stroke=_NIGHT, width=3.5)
_TINTS = {True: "#8FD3A8", False: "#E9C3B4"}
STAR = star((0, 0), 18)
_SYMBOLS: dict[bool, Shape] = {True: STAR, False: Path("M-9-9L9 9M-9 9L9-9", stroke=DARK_RED, width=4)}


def _angle(step: Step) -> float:
    return math.degrees(math.atan2(-step[1], step[0]))


def swatch(box: Box, wins: bool) -> Iterator[Shape]:
    """A square coloured as winning or losing."""
    yield Rect(box.grown(-2), 5, fill=_TINTS[wins])
    yield Group((_SYMBOLS[wins],), box.centre, box.width / _UNIT)


class Sky(NamedTuple):
    """The grid, with a1 at the bottom left."""

    size: int

    @property
    def cell(self) -> float:
        return _SPAN / self.size

    def box(self, square: Square) -> Box:
        return Box(
            _RULER + square.column * self.cell, _RIM + _SPAN - (square.row + 1) * self.cell, self.cell, self.cell
        )

    def centre(self, square: Square) -> Point:
        return self.box(square).centre

    def touch_box(self, square: Square) -> Box:
        """On the largest grids these overlap a little, and a touch goes to the nearest centre."""
        return self.box(square).grown(max(0, FINGER - self.cell) / 2)

    def corner(self, square: Square) -> Box:
        """Where a colour still shows when a figure stands on the square."""
        return self.box(square)._replace(width=self.cell / 2, height=self.cell / 2)

    def draw(self) -> Iterator[Shape]:
        yield Rect(Box(0, 0, SIDE, SIDE), 12, fill=DARK_WOOD)
        grid, cuts = squares(self.size).values(), (n * self.cell for n in range(self.size + 1))
        night = (Rect(self.box(square), fill=mixed(_NIGHT, SEA, 0.07 * (sum(square) % 2))) for square in grid)
        stars = Group((Path(_STARS, stroke=WHITE + "80", width=2.2),), (_RULER, _RIM))
        ruling = "".join(f"M0 {cut:g}h{_SPAN}M{cut:g} 0v{_SPAN}" for cut in cuts)
        yield Group((*night, stars), paper="omitted")
        yield Group((Path(ruling, stroke=mixed(_NIGHT, SEA, 0.45), width=1.5),), (_RULER, _RIM))
        for index in range(self.size):
            x, y = self.centre(square := Square(index, index))
            yield Text(square.letter, (x, SIDE - _RULER / 2 - 2), 20, PAPER, bold=True)
            yield Text(str(index + 1), (_RULER / 2, y), 19, PAPER, bold=True)

    def _on(self, square: Square, shapes: tuple[Shape, ...], angle: float = 0, key: str = "") -> Group:
        return Group(shapes, self.centre(square), self.cell / _UNIT, angle, key=key)

    def rocket(self, square: Square, towards: Step) -> Group:
        return self._on(square, ROCKET, _angle(towards), key="fusee")

    def target(self, square: Square, *, hit: bool = False) -> Group:
        return self._on(square, (*_BURST, *BULLSEYE) if hit else BULLSEYE)

    def lit(self, rocket: Square, square: Square) -> Iterator[Shape]:
        """A square within the rocket's reach."""
        yield Rect(self.box(square).grown(-3), 7, fill=mixed(GOLD, PAPER, 0.55))
        yield self._on(square, (_ARROW,), _angle(heading(rocket, square)))

    def trail(self, side: Side, start: Square, end: Square) -> Iterator[Shape]:
        """One flight, with its pilot's mark where it took off."""
        yield from tie((self.centre(start), self.centre(end)), side.colour)
        yield badge(side, self.centre(start), self.cell / _UNIT)

    def query(self, square: Square) -> Iterator[Shape]:
        """Points out a square that is wrongly coloured."""
        box = self.box(square)
        corner = box.x + box.width - 12, box.y + 12
        yield Rect(box.grown(-3), 5, stroke=DARK_RED, width=5)
        yield Circle(corner, 12, fill=DARK_RED)
        yield Text("?", corner, 19, WHITE, bold=True)
