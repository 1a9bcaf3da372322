"""The sheet, its lettered points and the two pencils' segments."""

import math
from collections.abc import Collection, Iterable, Iterator

from jeux.drawing.scenery import exercise_page
from jeux.drawing.theme import BLUE, DARK_WOOD, FINGER, GOLD, HEIGHT, INK, PAPER, SOFT_INK, WHITE, WOOD, mixed
from jeux.engine.french import listed
from jeux.engine.game import other
from jeux.engine.scene import Box, Circle, Group, Item, Line, Path, Point, Scene, Shape, Target, Text
from jeux.familles.crayon.triangle.rules import BLACK, RED, Position, Rules
from jeux.familles.crayon.triangle.segments import triangles, written
from jeux.geometry.polygon import Chord, clear_spots, corners
from jeux.geometry.vectors import along, band

SIDE = HEIGHT
RADIUS = 25  # of a point
_REACH = 212  # from the centre to a point


class Sheet:
    def __init__(self, game: Rules) -> None:
        self._game = game
        rise = _REACH * (1 - math.cos(math.pi / game.points)) if game.points % 2 else 0  # of an odd polygon's base
        self.centre = SIDE / 2, (SIDE + rise) / 2
        self.places = dict(zip(game.letters, corners(game.points, self.centre, _REACH), strict=True))

    def chord(self, segment: str) -> Chord:
        return self.places[segment[0]], self.places[segment[1]]

    @property
    def spots(self) -> dict[str, Point]:
        """Where to put a mark on each segment."""
        segments = self._game.segments
        return dict(zip(segments, clear_spots(tuple(map(self.chord, segments)), RADIUS), strict=True))

    def paper(self) -> tuple[Shape, ...]:
        return exercise_page(SIDE, SIDE).shapes

    def guides(self, segments: Iterable[str], colour: str = mixed(SOFT_INK, WHITE, 0.45)) -> Iterator[Shape]:
        return (Line(self.chord(segment), stroke=colour, width=2) for segment in segments)

    def highlight(self, points: str) -> Shape:
        """To lie under a segment or a triangle."""
        outline = tuple(self.places[point] for point in points)
        return Line(outline, closed=len(points) > 2, fill=GOLD + "55", stroke=mixed(GOLD, WHITE, 0.25), width=20)

    def drawing(self, s: Position) -> Iterator[Shape]:
        yield from map(self.highlight, triangles(s.drawn[other(s.turn)]))
        for seat in (BLACK, RED):
            yield from (stroke(self._game, seat, self.chord(segment)) for segment in sorted(s.drawn[seat]))

    def points(self, chosen: Collection[str] = ()) -> Iterator[Shape]:
        for letter, at in self.places.items():
            fill, ink = (BLUE, WHITE) if letter in chosen else (PAPER, INK)
            yield Circle(at, RADIUS + 3 * (letter in chosen), fill=fill, stroke=BLUE, width=3)
            yield Text(letter, at, 28, ink, bold=True)

    def targets(self, movable: Collection[str] = (), ghost: Shape | None = None) -> Iterator[Target]:
        for letter, at in self.places.items():
            yield Target(letter, f"point {letter}", Box.around(at, 84, 84), draggable=letter in movable, ghost=ghost)

    def knobs(self, segments: Iterable[str]) -> Iterator[Item]:
        """Segments to touch, on a knob or anywhere along them."""
        spots = self.spots
        for segment in segments:
            at = spots[segment]
            yield Circle(at, 13, fill=PAPER, stroke=DARK_WOOD, width=3)
            yield Target(
                segment, f"segment [{segment}]", Box.around(at, FINGER, FINGER), area=_band(self.chord(segment))
            )


def _band(chord: Chord) -> tuple[Point, ...]:
    inset = (RADIUS + 6) / math.dist(*chord)
    return band(along(*chord, inset), along(*chord, 1 - inset), 4)


def stroke(game: Rules, seat: int, chord: Chord) -> Shape:
    return Line(chord, stroke=game.side(seat).colour, width=6, dashed=seat == RED)


def pencil(colour: str, at: Point, angle: float = 0, scale: float = 1) -> Shape:
    """Its lead is on `at`, and it lies to the right."""
    shapes = (
        Path("M0 0L28-11V11z", fill=WOOD, stroke=INK, width=1.5),
        Path("M0 0L11-4.3V4.3z", fill=colour),
        Path("M28-11H124q6 0 6 6V5q0 6-6 6H28q-5-4 0-7q-5-4 0-8q-5-3 0-7z", fill=colour, stroke=INK, width=1.5),
        Path("M32-4H124M32 4H124", stroke=mixed(colour, WHITE, 0.4), width=1.5),
    )
    return Group(shapes, at, scale, angle)


def described(game: Rules, s: Position) -> str:
    black, red = (listed(written(segments)) or "aucun" for segments in s.drawn)
    return (
        f"{game.points} points en rond, de A à {game.letters[-1]}.\nSegments noirs : {black}. Segments rouges : {red}."
    )


def picture(game: Rules, s: Position, chosen: Collection[str] = (), guides: Iterable[str] = ()) -> Scene:
    """The sheet alone, for a question or the example."""
    sheet = Sheet(game)
    return Scene(SIDE, SIDE, description=described(game, s)).plus(
        sheet.paper(), sheet.guides(guides), sheet.drawing(s), sheet.points(chosen)
    )
