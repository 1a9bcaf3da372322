"""One throw: a parabola from (0, 0), with x towards the hanging nut and y upwards."""

import math
from typing import NamedTuple

from jeux.engine.scene import Point
from jeux.geometry.vectors import dot, length, scaled

RADIUS = 20
REACH = 2 * RADIUS  # between the centres of two nuts that touch
GRAVITY = 10
SLOWEST, FASTEST = 20, 150
HARDEST = 30  # the blow of a throw at full speed and dead centre


class Throw(NamedTuple):
    launch: Point
    target: Point

    def place(self, time: float) -> Point:
        vx, vy = self.launch
        return vx * time, vy * time - GRAVITY / 2 * time**2

    @property
    def arrival(self) -> float:
        """When the nut draws level with its target."""
        return self.target[0] / self.launch[0]

    @property
    def miss(self) -> float:
        """How far above the target's centre it then is."""
        return self.place(self.arrival)[1] - self.target[1]

    @property
    def hits(self) -> bool:
        return self.launch[0] >= SLOWEST and abs(self.miss) < REACH

    @property
    def too_low(self) -> bool:
        """Any other miss is too high, including a lob too steep to count."""
        return self.miss <= -REACH

    @property
    def blow(self) -> int:
        return self.blow_out_of(HARDEST)

    def blow_out_of(self, hardest: int) -> int:
        if not self.hits:
            return 0
        exact = hardest * dot(self.launch, self.launch) / FASTEST**2 * (1 - (self.miss / REACH) ** 2)
        return max(math.floor(exact + 0.5), 1)


def capped(launch: Point) -> Point:
    return scaled(launch, FASTEST / length(launch)) if length(launch) > FASTEST else launch


def dead_centre(target: Point, vx: float) -> Point:
    """The launch with this forward speed that meets the target's centre."""
    distance, height = target
    time = distance / vx
    return vx, height / time + GRAVITY / 2 * time


def hardest(target: Point) -> Point:
    """The flatter of the two launches at full speed that meet the target's centre."""
    distance, height = target
    spare = FASTEST**2 - GRAVITY * height
    time = math.sqrt(2 * (spare - math.sqrt(spare**2 - GRAVITY**2 * dot(target, target)))) / GRAVITY
    return dead_centre(target, distance / time)
