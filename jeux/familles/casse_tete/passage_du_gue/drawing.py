"""The stepping stones, and the animals that sit on them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from jeux.drawing import theme
from jeux.drawing.motion import hops
from jeux.drawing.theme import BLUE, FINGER, GOLD, INK, WHITE, WIDTH, mixed
from jeux.engine.french import listed
from jeux.engine.scene import Box, Group, Line, Path, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.sides import SIDES
from jeux.familles.casse_tete.passage_du_gue import scenery
from jeux.familles.casse_tete.passage_du_gue.animals import animal
from jeux.familles.casse_tete.passage_du_gue.rules import BLACK, EMPTY, FREE, HOP, RED, SPECIES, name
from jeux.geometry.polygon import bearing

_SPAN = 592  # from bank to bank
_BEND = 0.06  # radians a stone: a long ford curves towards us, which makes room for larger animals
_FRAMES = 10  # of a step or a hop
_PICTURE_HEIGHT = 290
_TOP = "M-50 0C-50-14-26-19 0-19C28-19 50-13 50 0C50 13 26 17 0 17C-28 17-50 13-50 0z"
_FLANK = "M-50 0V22C-50 42-26 48 0 48C28 48 50 41 50 22V0z"
_WASH = "M-58 28C-58 48-30 56 0 56C30 56 58 48 58 28C58 8-58 8-58 28z"
_COLOURS = {RED: theme.DARK_RED, BLACK: "#35312F", FREE: "#D8D0BF"}
_SUNLIGHT = {RED: 0.55, BLACK: 0.26, FREE: 0.6}  # on a stone's top: the three differ in grey too
_MARKS = {RED: SIDES[0].mark, BLACK: SIDES[1].mark}
_COLOUR_NAMES = {RED: "rouge", BLACK: "noire", FREE: "claire"}


@dataclass(frozen=True)
class Ford:
    """Where the stones lie in a scene."""

    colours: str
    level: float  # the height of the row

    @cached_property
    def places(self) -> list[Point]:
        """Evenly along an arc."""
        stones = len(self.colours)
        half_chord, half_angle = _SPAN * (1 - 1 / stones) / 2, _BEND * (stones - 1)
        radius = half_chord / math.sin(half_angle)
        top = self.level - radius * (1 + math.cos(half_angle)) / 2
        angles = (2 * _BEND * stone - half_angle for stone in range(stones))
        return [(WIDTH / 2 + radius * math.sin(angle), top + radius * math.cos(angle)) for angle in angles]

    @property
    def scale(self) -> float:
        return min(math.dist(*self.places[:2]) / 108, 1.25)

    def stones(self, lit: int | None = None) -> Iterator[Shape]:
        for stone, (kind, (x, y)) in enumerate(zip(self.colours, self.places, strict=True)):
            colour = _COLOURS[kind]
            shapes = (
                Path(_WASH, fill=GOLD, stroke=GOLD, width=6) if stone == lit else Path(_WASH, fill=WHITE + "70"),
                Path(_FLANK, fill=colour),
                Path(_TOP, fill=mixed(colour, WHITE, _SUNLIGHT[kind]), stroke=colour),
                *([Path(_MARKS[kind], fill=colour)] if kind in _MARKS else []),
            )
            yield Group(shapes, (x, y), self.scale)
            ink = INK if kind == FREE else WHITE
            yield Text(name(stone), (x, y + 32 * self.scale), max(18, 24 * self.scale), ink, bold=True)

    def sitter(self, kind: str, stone: int) -> Group:
        return animal(kind, self._seat(stone), self.scale)

    def flight(self, start: int, end: int) -> tuple[Point, ...]:
        """A parabola: high over a neighbour, low for a step."""
        rise = self.scale * (120 if abs(end - start) == HOP else 22)
        return hops([self._seat(start), self._seat(end)], _FRAMES, rise)

    def arrow(self, start: int, end: int) -> Iterator[Shape]:
        """An arch above the animals' heads, from one stone to another."""
        inset = math.copysign(14 * self.scale, end - start)  # keeps two arrows to one stone apart
        (x0, y0), (x1, y1) = ((x, y - 116 * self.scale) for x, y in (self.places[start], self.places[end]))
        x1 -= inset
        rise = min(abs(x1 - x0) / 5, 40)
        arch = hops([(x0, y0), (x1, y1)], 16, rise)
        for ink, width in ((WHITE, 9), (BLUE, 4)):
            yield Line(arch, stroke=ink, width=width)
            yield Group((Path("M-11-7L0 0L-11 7", stroke=ink, width=width),), arch[-1], angle=bearing(*arch[-2:]))

    def box(self, stone: int) -> Box:
        (x, y), width = self.places[stone], max(106 * self.scale, FINGER)
        return Box(x - width / 2, y - 112 * self.scale, width, 170 * self.scale)

    def target(self, row: str, stone: int, *, draggable: bool = False) -> Target:
        """An animal takes no drops, or one that was dragged onto it would set it off too."""
        label = f"pierre {name(stone)}, {_COLOUR_NAMES[self.colours[stone]]}"
        if row[stone] == FREE:
            return Target(EMPTY + name(stone), f"{label}, libre", self.box(stone))
        ghost = animal(row[stone], (0, 30 * self.scale), self.scale) if draggable else None
        label = f"{SPECIES[row[stone]].one} de la {label}"
        return Target(name(stone), label, self.box(stone), draggable=draggable, takes_drops=False, ghost=ghost)

    def _seat(self, stone: int) -> Point:
        x, y = self.places[stone]
        return x, y + 4 * self.scale


def described(colours: str, row: str) -> str:
    def stones(pattern: str, kind: str) -> str:
        return listed(name(stone) for stone, there in enumerate(pattern) if there == kind)

    return (
        f"{len(row)} pierres, numérotées de gauche à droite. "
        f"Pierres noires : {stones(colours, BLACK)}. Pierres rouges : {stones(colours, RED)}.\n"
        f"Grenouilles rouges, tournées vers la droite : {stones(row, RED)}. "
        f"Lapins noirs, tournés vers la gauche : {stones(row, BLACK)}."
    )


def picture(colours: str, row: str, *, arrows: tuple[tuple[int, int], ...] = (), touchable: bool = False) -> Scene:
    """The ford alone, for a question or the example."""
    ford, animals = Ford(colours, 0.65 * _PICTURE_HEIGHT), [n for n, kind in enumerate(row) if kind != FREE]
    return Scene(WIDTH, _PICTURE_HEIGHT, description=described(colours, row)).plus(
        scenery.close_up(_PICTURE_HEIGHT),
        ford.stones(),
        (ford.sitter(row[stone], stone) for stone in animals),
        *(ford.arrow(*ends) for ends in arrows),
        (ford.target(row, stone) for stone in animals if touchable),
    )


def miniature(colours: str, row: str) -> Scene:
    """A file of frogs above a file of rabbits."""
    scene = Scene(160, 120, description=described(colours, row)).plus(Rect(Box(0, 0, 160, 120), 10, fill=scenery.WATER))
    pitch = min(48, 150 / max(row.count(RED), row.count(BLACK)))
    for kind, y in ((RED, 30), (BLACK, 86)):
        places = (80 + pitch * (n - (row.count(kind) - 1) / 2) for n in range(row.count(kind)))
        scene = scene.plus(animal(kind, (x, y + pitch / 2), pitch / 104) for x in places)
    return scene
