"""Discs of equal mass that slide on a table and knock into each other.

A disc's *glide* is the displacement that it would make unhindered. Friction is proportional to speed, so all the discs
use up the same share of their glides in the same time, and the next contact is the root of a quadratic.

Only + − × ÷ and sqrt are used, which every platform rounds alike: a recorded flick always replays to the same result.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import count, pairwise, product
from math import copysign, sqrt
from typing import NamedTuple

from jeux.engine.scene import Point
from jeux.geometry.vectors import along, between, dot, length, moved, rounded, scaled, towards

BOUNCE = 1.6  # one plus the coefficient of restitution
STILL = 0.02  # a shorter glide is no glide
MOST_EVENTS = 200
_GRAZE = 1e-9  # discs that close in more slowly than this are only sliding past each other


class Disc(NamedTuple):
    centre: Point
    radius: float
    fixed: bool = False


class Moment(NamedTuple):
    progress: float  # the share of the first glide that friction has used up, from 0 to 1
    centres: Mapping[str, Point]


class Run(NamedTuple):
    """All that follows from one flick. Between two moments, every disc goes straight."""

    moments: tuple[Moment, ...]
    contacts: tuple[tuple[str, str], ...]  # in order
    rest: Mapping[str, Point]  # to the hundredth

    def touched_by(self, name: str) -> list[str]:
        """In order of first contact."""
        return list(dict.fromkeys(b if a == name else a for a, b in self.contacts if name in (a, b)))

    def path(self, name: str) -> list[Point]:
        return list(dict.fromkeys(moment.centres[name] for moment in self.moments))

    def place(self, name: str, progress: float) -> Point:
        for early, late in pairwise(self.moments):
            if early.progress <= progress < late.progress:
                start, share = early.centres[name], (progress - early.progress) / (late.progress - early.progress)
                return along(start, late.centres[name], share)
        return self.rest[name]


def flick(discs: Mapping[str, Disc], name: str, glide: Point, corner: Point) -> Run:
    """Give one disc a glide. The table runs from −`corner` to `corner`; a disc stops when its centre is on the edge."""
    centres = {key: disc.centre for key, disc in discs.items()}
    glides, left = {name: glide}, 1.0
    moments, contacts = [Moment(0, centres)], list[tuple[str, str]]()
    while glides and len(moments) <= MOST_EVENTS:
        share, mover, struck = min(_events(discs, centres, glides, corner), default=(1.0, "", ""))
        centres = centres | {key: moved(centres[key], vector, share) for key, vector in glides.items()}
        glides = {key: scaled(vector, 1 - share) for key, vector in glides.items() if struck or key != mover}
        left *= 1 - share
        if struck:
            contacts.append((mover, struck))
            glides |= _rebounds(centres, glides, mover, struck, fixed=discs[struck].fixed)
        glides = {key: vector for key, vector in glides.items() if length(vector) >= STILL}
        moments.append(Moment(1 - left, centres))
    return Run(tuple(moments), tuple(contacts), {key: rounded(centre) for key, centre in centres.items()})


def _events(
    discs: Mapping[str, Disc], centres: Mapping[str, Point], glides: Mapping[str, Point], corner: Point
) -> Iterator[tuple[float, str, str]]:
    """What lies ahead of each moving disc: the share of its glide, its name, and what it strikes ("" for an edge)."""
    for mover, glide in glides.items():
        (x, y), radius = centres[mover], discs[mover].radius
        for start, step, edge in zip((x, y), glide, corner, strict=True):
            if step and (share := (copysign(edge, step) - start) / step) < 1:
                yield max(share, 0), mover, ""
        for struck, (other_x, other_y) in centres.items():
            dx, dy = other_x - x, other_y - y
            vx, vy = between(glides[struck], glide) if struck in glides else glide
            if (closing := dx * vx + dy * vy) > _GRAZE:
                reach, speed = radius + discs[struck].radius, vx * vx + vy * vy
                discriminant = closing * closing - speed * (dx * dx + dy * dy - reach * reach)
                if discriminant > 0 and (share := (closing - sqrt(discriminant)) / speed) < 1:
                    yield max(share, 0), mover, struck


def _rebounds(
    centres: Mapping[str, Point], glides: Mapping[str, Point], mover: str, struck: str, *, fixed: bool
) -> dict[str, Point]:
    normal = towards(centres[mover], centres[struck], 1)
    first, second = glides[mover], glides.get(struck, (0, 0))
    impulse = BOUNCE * dot(between(second, first), normal)
    if fixed:
        return {mover: moved(first, normal, -impulse)}
    return {mover: moved(first, normal, -impulse / 2), struck: moved(second, normal, impulse / 2)}


def outwards(centre: Point) -> Iterator[Point]:
    """Endless points a tenth apart, from `centre` itself to ever further ones."""
    return (rounded(moved(centre, tenths, 0.1)) for radius in count() for tenths in _shell(radius))


@cache
def _shell(radius: int) -> list[Point]:
    """The whole points whose distance from the origin rounds down to `radius`, nearest first."""
    side = range(-radius, radius + 1)
    return sorted((point for point in product(side, side) if radius <= length(point) < radius + 1), key=length)
