"""Points evenly spaced round a circle, and the straight lines between them."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from jeux.engine.scene import Point

Chord = tuple[Point, Point]

_SHARES = sorted((n / 50 for n in range(1, 50)), key=lambda share: abs(share - 0.5))  # the middle wins a tie
_ROOMY = 30  # a mark needs no more clearance than this


def corners(sides: int, centre: Point, radius: float) -> list[Point]:
    """Clockwise from the top, on a scene."""
    angles = (math.tau * n / sides for n in range(sides))
    return [(centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)) for angle in angles]


def along(chord: Chord, share: float) -> Point:
    (x0, y0), (x1, y1) = chord
    return x0 + share * (x1 - x0), y0 + share * (y1 - y0)


def _gap(point: Point, chord: Chord) -> float:
    start, end, z = complex(*chord[0]), complex(*chord[1]), complex(*point)
    share = ((z - start) / (end - start)).real
    return math.dist(point, along(chord, min(max(share, 0), 1)))


@lru_cache(maxsize=32)
def clear_spots(chords: tuple[Chord, ...], end_radius: float) -> Sequence[Point]:
    """Where to mark each chord: away from the other chords, the other marks and the discs at its ends."""
    spots: list[Point] = []

    def clearance(own: Chord, spot: Point) -> int:
        from_ends = (math.dist(spot, end) - end_radius for end in own)
        from_chords = (_gap(spot, chord) for chord in chords if chord != own)
        from_marks = (math.dist(spot, mark) / 2 for mark in spots)
        return round(min(_ROOMY, *from_ends, *from_chords, *from_marks))

    for chord in chords:
        best = max((along(chord, share) for share in _SHARES), key=partial(clearance, chord))
        spots.append(best)
    return spots
