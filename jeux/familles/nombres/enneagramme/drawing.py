"""The star on its wooden board, as it is or unfolded into rings, and its pawns."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from jeux.drawing.networks import BOARD, plank
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, SHADOW, WHITE, mixed
from jeux.engine.french import listed
from jeux.engine.scene import Box, Circle, Group, Line, Point, Scene, Shape, Target, Text
from jeux.familles.nombres.enneagramme.star import Star, Tips
from jeux.geometry.polygon import Chord, corners

SIDE = HEIGHT
CENTRE = (SIDE / 2, SIDE / 2)
RADIUS = 28  # of a pawn
_REACH = 203  # from the centre to a tip
_SMALL_RING = 86
_RING_CENTRES = {
    2: ((150, 140), (360, 370)),
    3: ((255, 138), (132, 372), (378, 372)),
    4: ((135, 155), (375, 155), (135, 390), (375, 390)),
}
_PLUM = "#5E3A87"
_FADED = mixed(DARK_WOOD, BOARD, 0.68)


class Layout(NamedTuple):
    star: Star
    places: Mapping[str, Point]

    @classmethod
    def folded(cls, star: Star) -> "Layout":
        return cls(star, dict(zip(star.tips, corners(star.points, CENTRE, _REACH), strict=True)))

    @classmethod
    def unfolded(cls, star: Star) -> "Layout":
        centres, radius = _RING_CENTRES.get(len(star.strokes), (CENTRE,)), _SMALL_RING if star.strokes[1:] else _REACH
        places: dict[str, Point] = {}
        for stroke, centre in zip(star.strokes, centres, strict=True):
            places.update(zip(stroke, corners(len(stroke), centre, radius), strict=True))
        return cls(star, places)

    def chord(self, line: Tips) -> Chord:
        return self.places[line[0]], self.places[line[1]]

    def board(self, pawns: Collection[str]) -> Iterator[Shape]:
        """A line that has lost a pawn fades."""
        yield from plank(Box(0, 0, SIDE, SIDE))
        for stroke in self.star.strokes:
            yield Line(tuple(self.places[tip] for tip in stroke), closed=True, fill=GOLD + "70", stroke=_FADED, width=3)
        yield from self.lines(line for line in self.star.lines if all(tip in pawns for tip in line))

    def lines(self, lines: Iterable[Tips], colour: str = DARK_WOOD, width: float = 6) -> Iterator[Shape]:
        return (Line(self.chord(line), stroke=colour, width=width) for line in lines)

    def hollows(self) -> Iterator[Shape]:
        for tip, at in self.places.items():
            yield Circle(at, 19, fill=PAPER, stroke=DARK_WOOD, width=2)
            yield Text(tip, at, 22, DARK_WOOD, bold=True)

    def ring(self, tip: str, colour: str = BLUE) -> Shape:
        """To lie under a pawn."""
        return Circle(self.places[tip], RADIUS + 7, fill=WHITE, stroke=colour, width=6)

    def pawns(self, tips: Collection[str]) -> Iterator[Shape]:
        return (pawn(tip, at) for tip, at in self.places.items() if tip in tips)

    def targets(self, pawns: Collection[str], movable: Collection[str] = ()) -> Iterator[Target]:
        for tip, at in self.places.items():
            label, ghost = f"pion {tip}" if tip in pawns else f"pointe {tip}, vide", pawn(tip, (0, 0))
            yield Target(tip, label, Box.around(at, 80, 80), draggable=tip in movable, ghost=ghost)


def pawn(tip: str, at: Point, scale: float = 1) -> Group:
    shapes = (
        Circle((1.5, 3.5), RADIUS, fill=SHADOW),
        Circle((0, 0), RADIUS, fill=_PLUM, stroke=INK, width=1.5),
        Circle((0, 0), RADIUS - 6, stroke=mixed(_PLUM, WHITE, 0.4), width=1.5),
        Text(tip, (0, 0), 26, WHITE, bold=True),
    )
    return Group(shapes, at, scale, key=tip)


def described(star: Star, pawns: Collection[str]) -> str:
    strokes = listed("-".join((*stroke, stroke[0])) for stroke in star.strokes)
    return (
        f"{star.points} pointes, numérotées dans le sens des aiguilles d'une montre. Les traits suivent {strokes}.\n"
        f"Pions : {listed(sorted(pawns, key=int)) or 'aucun'}."
    )


def picture(star: Star, pawns: Collection[str], ringed: Tips = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    layout = Layout.folded(star)
    return Scene(SIDE, SIDE, description=described(star, pawns)).plus(
        layout.board(pawns),
        layout.lines([ringed] if len(ringed) == 2 else [], BLUE, 10),
        map(layout.ring, ringed),
        layout.hollows(),
        layout.pawns(pawns),
        layout.targets(pawns) if touchable else (),
    )


def bare(star: Star) -> Scene:
    """The whole star, before its pawns are put on."""
    layout = Layout.folded(star)
    return Scene(SIDE, SIDE, description=described(star, ())).plus(layout.board(star.tips), layout.hollows())


def first_line(star: Star) -> Scene:
    """A star that is only begun."""
    layout, line = Layout.folded(star), star.lines[0]
    words = f"{star.points} points en rond. Un premier trait relie les points {listed(line)}."
    return Scene(SIDE, SIDE, description=words).plus(
        plank(Box(0, 0, SIDE, SIDE)), layout.lines([line]), layout.hollows()
    )


def spokes(star: Star) -> Scene:
    """The angle under which the centre sees the first line."""
    layout, line = Layout.folded(star), star.lines[0]
    start, end = layout.chord(line)
    arc = corners(12 * star.points, CENTRE, 56)[: 12 * star.step + 1]
    words = f"{star.points} points sur un cercle. Un angle marqué va du rayon 1 au rayon {line[1]}."
    return Scene(SIDE, SIDE, description=words).plus(
        plank(Box(0, 0, SIDE, SIDE)),
        Circle(CENTRE, _REACH, stroke=_FADED, width=3),
        Line((CENTRE, *arc), closed=True, fill=GOLD, stroke=DARK_WOOD),
        Line((start, CENTRE, end), stroke=DARK_WOOD, width=6),
        layout.hollows(),
    )
