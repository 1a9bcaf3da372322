"""Where the squares lie. Twenty in a row would be too small for a finger, so the path bends round a clearing."""

import math
from typing import NamedTuple

from jeux.drawing.theme import WIDTH
from jeux.engine.scene import Box, Point

_TOP, _FLAT, _SIDE, _BEND = 68, 157, 152, 115  # half the top, a whole side, and the corners' radius
_USUAL_LENGTH, _PITCHES = 1130, (48.5, 105)
_LARGEST_RADIUS = 31
_FOREST = 88


class Spot(NamedTuple):
    at: Point
    bearing: float  # of the rising numbers, in degrees


def _spot(distance: float, inwards: float = 0) -> Spot:
    """At a signed distance along the path from the middle of its top, and off it towards the clearing."""
    left, quarter = abs(distance), math.pi / 2 * _BEND
    lengths = []
    for longest in (_FLAT, quarter, _SIDE, quarter, math.inf):
        lengths.append(min(left, longest))
        left -= lengths[-1]
    top, upper_bend, side, lower_bend, bottom = lengths
    angle, radius = (upper_bend + lower_bend) / _BEND, _BEND - inwards
    x, y = top - bottom + radius * math.sin(angle), _TOP + _BEND + side - radius * math.cos(angle)
    sign = math.copysign(1, distance)
    return Spot((WIDTH / 2 + sign * x, y), sign * math.degrees(angle))


class Track(NamedTuple):
    squares: int

    @property
    def pitch(self) -> float:
        return min(max(_USUAL_LENGTH / (self.squares - 1), _PITCHES[0]), _PITCHES[1])

    @property
    def radius(self) -> float:
        return min(self.pitch / 2 - 1.5, _LARGEST_RADIUS)

    def _distance(self, place: int) -> float:
        square = min(max(place, 1), self.squares)
        return (square - (self.squares + 1) / 2) * self.pitch + (place - square) * (self.radius + _FOREST / 2 + 4)

    def at(self, place: int, inwards: float = 0) -> Point:
        return _spot(self._distance(place), inwards).at

    def bearing(self, place: int) -> float:
        return _spot(self._distance(place)).bearing

    def box(self, place: int) -> Box:
        size = 2 * self.radius if 1 <= place <= self.squares else _FOREST
        return Box.around(self.at(place), size, size)

    def course(self, pieces: int = 64) -> tuple[Point, ...]:
        """From one forest to the other."""
        end = self._distance(self.squares + 1)
        return tuple(_spot(end * (2 * n / pieces - 1)).at for n in range(pieces + 1))
