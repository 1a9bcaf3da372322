"""The networks on offer, and the sets of their nodes as bit masks."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from jeux.engine.scene import Point
from jeux.geometry import bits
from jeux.geometry.grid import Square
from jeux.geometry.network import Network

Segment = tuple[str, str]
Links = tuple[int, ...]  # for each node in order, the mask of the nodes that it is joined to


class Board(Network):
    def __init__(self, points: Mapping[str, Point], segments: Iterable[Iterable[str]]) -> None:
        super().__init__(points, " ".join(map("-".join, segments)))
        self.names = tuple(points)
        self.rank = {name: rank for rank, name in enumerate(points)}
        self.links: Links = tuple(sum(1 << self.rank[near] for near in self.neighbours[name]) for name in points)
        self.segments = {f"{a}-{b}": (a, b) for a, b in self.edges}

    @property
    def odd_nodes(self) -> list[str]:
        return [name for name in self.names if len(self.neighbours[name]) % 2]


@lru_cache(maxsize=4096)
def ranks(mask: int) -> tuple[int, ...]:
    return tuple(bits.ranks(mask))


def lattice(columns: int, rows: int, *, diagonals: bool = False) -> Board:
    names = {(x, y): Square(x, y).name for x in range(columns) for y in range(rows)}
    steps = [(1, 0), (0, 1), (1, 1)] if diagonals else [(1, 0), (0, 1)]
    segments = [(names[x, y], near) for x, y in names for dx, dy in steps if (near := names.get((x + dx, y + dy)))]
    return Board({name: point for point, name in names.items()}, segments)


MAISON = Board({"A": (0, 0), "B": (2, 0), "C": (2, 2), "D": (0, 2), "E": (1, 3)}, ("AB", "BC", "CD", "DA", "CE", "DE"))
ENVELOPPE = Board({**MAISON.points, "F": (1, 1)}, (*MAISON.edges, "AF", "BF", "CF", "DF"))


def extent(points: Iterable[Point]) -> tuple[Point, float, float]:
    """The centre, width and height of the rectangle that holds the points."""
    xs, ys = zip(*points, strict=True)
    return ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), max(xs) - min(xs), max(ys) - min(ys)
