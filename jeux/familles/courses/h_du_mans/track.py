"""The circuits, on the nodes of squared paper with y upwards, and straight runs across them."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product, takewhile
from typing import NamedTuple

Node = tuple[int, int]

# A heading is a number of eighths of a turn, anticlockwise from the east.
STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
HEADINGS = range(len(STEPS))
COMPASS = ("E", "NE", "N", "NO", "O", "SO", "S", "SE")
TOWARDS = (
    "vers la droite",
    "en diagonale vers le haut à droite",
    "vers le haut",
    "en diagonale vers le haut à gauche",
    "vers la gauche",
    "en diagonale vers le bas à gauche",
    "vers le bas",
    "en diagonale vers le bas à droite",
)


def ahead(node: Node, heading: int, steps: int = 1) -> Node:
    dx, dy = STEPS[heading]
    return node[0] + steps * dx, node[1] + steps * dy


def steps_between(node: Node, other: Node) -> int:
    return max(abs(other[0] - node[0]), abs(other[1] - node[1]))


def bend(heading: int, new: int) -> int:
    """The degrees between two headings, positive to the left."""
    return 45 * ((new - heading + 3) % 8 - 3)


class Drive(NamedTuple):
    """A straight run, of as many steps as its speed."""

    heading: int
    speed: int

    def end(self, node: Node) -> Node:
        return ahead(node, self.heading, self.speed)

    def path(self, node: Node) -> list[Node]:
        (x, y), (dx, dy) = node, STEPS[self.heading]
        return [(x + steps * dx, y + steps * dy) for steps in range(1, self.speed + 1)]


AT_REST = Drive(0, 0)


class Lawn(NamedTuple):
    xs: range
    ys: range


@dataclass(frozen=True, eq=False)
class Track:
    columns: int
    rows: int
    lawns: tuple[Lawn, ...]  # the first borders the bottom straight
    start: Node

    @cached_property
    def road(self) -> frozenset[Node]:
        grass = {node for lawn in self.lawns for node in product(*lawn)}
        return frozenset(product(range(self.columns), range(self.rows))) - grass

    @property
    def lanes(self) -> range:
        """The rows of the bottom straight, which the line crosses just left of the start."""
        return range(self.lawns[0].ys.start)

    def run(self, node: Node, drive: Drive) -> list[Node]:
        """The nodes that a drive reaches before it leaves the road."""
        return list(takewhile(self.road.__contains__, drive.path(node)))

    def holds(self, node: Node, drive: Drive) -> bool:
        return self.road.issuperset(drive.path(node))

    def crossing(self, node: Node, following: Node) -> int:
        """What a step on the road counts: 1 over the line to the right, -1 to the left, else 0."""
        return (following[0] >= self.start[0]) - (node[0] >= self.start[0]) if node[1] in self.lanes else 0

    def steps_left(self, node: Node, laps: int) -> int:
        """The length of the shortest way to cross the line `laps` more times."""
        return _distances(self, laps)[node, laps]


@cache
def _distances(track: Track, laps: int) -> dict[tuple[Node, int], int]:
    distances = {((track.start[0], y), 0): 0 for y in track.lanes}
    queue = list(distances)
    for node, owed in queue:
        for earlier in track.road.intersection(ahead(node, heading) for heading in HEADINGS):
            place = earlier, owed + track.crossing(earlier, node)
            if 0 < place[1] <= laps and place not in distances:
                distances[place] = distances[node, owed] + 1
                queue.append(place)
    return distances


def _lawn(left: int, right: int, bottom: int, top: int) -> Lawn:
    return Lawn(range(left, right + 1), range(bottom, top + 1))


TRACKS = {
    "mini": Track(12, 8, (_lawn(3, 8, 3, 4),), (5, 1)),
    "ovale": Track(20, 12, (_lawn(4, 15, 4, 7),), (10, 1)),
    "mans": Track(
        28, 18, (_lawn(4, 23, 4, 6), _lawn(4, 7, 7, 13), _lawn(20, 23, 7, 13), _lawn(12, 15, 11, 17)), (10, 1)
    ),
}
