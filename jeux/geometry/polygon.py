"""Points evenly spaced round a circle, and straight lines: where they head, and where to mark them."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from jeux.engine.scene import Point
from jeux.geometry.vectors import along, clearance

Chord = tuple[Point, Point]

_SHARES = sorted((n / 50 for n in range(1, 50)), key=lambda share: abs(share - 0.5))  # the middle wins a tie
_ROOMY = 30  # a mark needs no more clearance than this


def corners(sides: int, centre: Point, radius: float) -> list[Point]:
    """Clockwise from the top, on a scene."""
    angles = (math.tau * n / sides for n in range(sides))
    return [(centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)) for angle in angles]


@lru_cache(maxsize=32)
def clear_spots(chords: tuple[Chord, ...], end_radius: float) -> Sequence[Point]:
    """Where to mark each chord: away from the other chords, the other marks and the discs at its ends."""
    spots: list[Point] = []

    def room(own: Chord, spot: Point) -> int:
        from_ends = (math.dist(spot, end) - end_radius for end in own)
        from_chords = (clearance(*chord, [spot]) for chord in chords if chord != own)
        from_marks = (math.dist(spot, mark) / 2 for mark in spots)
        return round(min(_ROOMY, *from_ends, *from_chords, *from_marks))

    for chord in chords:
        best = max((along(*chord, share) for share in _SHARES), key=partial(room, chord))
        spots.append(best)
    return spots


def bearing(start: Point, end: Point) -> float:
    """In degrees from the x axis, as a Group's angle is."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
