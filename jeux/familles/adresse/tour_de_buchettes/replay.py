"""The last move in motion: the stick drops, and the tower holds, sways, or tips over into the player's heap."""

import cmath
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, radians, sqrt
from random import Random

from jeux.engine.scene import Frame, Group, Point, Shape
from jeux.familles.adresse.tour_de_buchettes.balance import Strain
from jeux.familles.adresse.tour_de_buchettes.drawing import Stack
from jeux.familles.adresse.tour_de_buchettes.rules import Stick, Tower

TICK = 0.065  # seconds
GLIDE = 0.3
GRAVITY = 16  # scene units a tick, each tick
SWAY = (1.2, 2.4, 2.8, 2, 0.6, 0, 1, 0.6, 0)  # degrees, tick by tick
TIP = (1, 3, 6, 10, 16, 24)
TUMBLE = 8  # ticks
STREWN = (180, 235)  # from the axis, clear of the bottle


@dataclass(frozen=True)
class Drop:
    stack: Stack
    tower: Tower  # with the new stick on top
    mouth: Stick  # what the lowest stick rests on

    def _cel(self, layer: int, at: Point | None = None, angle: float = 0) -> Group:
        laid = self.tower[layer]
        return Group(self.stack.piece(laid), at or self.stack.place(layer, laid), angle=angle, key=str(layer))

    def landing(self, backdrop: tuple[Shape, ...], height: float, carried_from: Point | None) -> Iterator[Frame]:
        """A pupil has carried her stick herself, so only the computer's is seen to leave its heap."""
        top = len(self.tower) - 1
        x, end = self.stack.place(top, self.tower[top])
        start = min(self.stack.mouth[1] - height, end - self.stack.thickness)
        below = (Group(backdrop, key="backdrop"), *map(self._cel, range(top)))
        yield Frame(TICK, (*below, self._cel(top, carried_from or (x, start))))
        if carried_from:
            yield Frame(1.5 * GLIDE, (self._cel(top, (x, start)),))
        ticks = ceil(sqrt(2 * (end - start) / GRAVITY))
        for tick in range(1, ticks + 1):
            yield Frame(TICK, (self._cel(top, (x, start + (end - start) * (tick / ticks) ** 2)),))

    def swaying(self, strain: Strain) -> Iterator[Frame]:
        return (Frame(TICK, self._tilted(strain, angle)) for angle in SWAY)

    def falling(self, collapse: Strain, table: float, heap: Point) -> Iterator[Frame]:
        yield from (Frame(TICK, self._tilted(collapse, angle)) for angle in TIP)
        rng, tipped = Random(len(self.tower)), self._tilted(collapse, TIP[-1])
        rests = [
            replace(
                cel,
                at=(self.stack.joint(0, collapse.sign * rng.uniform(*STREWN))[0], table - rng.uniform(0, 26)),
                angle=collapse.sign * (rng.choice((0, 180, 180, 360)) + rng.uniform(-9, 9)),
            )
            for cel in tipped
        ]
        for tick in range(1, TUMBLE + 1):
            yield Frame(TICK, tuple(_thrown(*ends, tick / TUMBLE) for ends in zip(tipped, rests, strict=True)))
        yield Frame(GLIDE)
        yield Frame(GLIDE, tuple(replace(cel, at=heap) for cel in rests))

    def _tilted(self, strain: Strain, degrees: float) -> tuple[Group, ...]:
        """All that is above the joint turns as one, about the last point at which it is held up."""
        touching = (self.mouth, *self.tower)[strain.joint : strain.joint + 2]
        edge = min(strain.sign * laid.middle + laid.length / 2 for laid in touching)
        pivot, angle = complex(*self.stack.joint(strain.joint, strain.sign * edge)), strain.sign * degrees
        turn = cmath.rect(1, radians(angle))
        layers = range(strain.joint, len(self.tower))
        places = (pivot + turn * (complex(*self._cel(layer).at) - pivot) for layer in layers)
        return tuple(self._cel(layer, (z.real, z.imag), angle) for layer, z in zip(layers, places, strict=True))


def _thrown(start: Group, end: Group, share: float) -> Group:
    """Outwards first and then down, spinning."""
    (x0, y0), (x1, y1) = start.at, end.at
    at = x0 + (x1 - x0) * sqrt(share), y0 + (y1 - y0) * share**2
    return replace(start, at=at, angle=round(start.angle + (end.angle - start.angle) * share))
