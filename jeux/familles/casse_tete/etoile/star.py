"""A star of straight lines, and the rings that its counts unfold into."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

Nodes = tuple[int, ...]

STRIDE = 3  # going round the star, a count always ends this many nodes away


@dataclass(frozen=True)
class Star:
    """Nodes are numbered clockwise from the top: even ones are tips, odd ones are crossings."""

    branches: int

    @property
    def nodes(self) -> range:
        return range(2 * self.branches)

    def after(self, node: int, steps: int) -> int:
        return (node + steps) % len(self.nodes)

    @cached_property
    def lines(self) -> list[Nodes]:
        return [tuple(self.after(tip, steps) for steps in (0, 1, 3, 4)) for tip in self.nodes[::2]]

    def between(self, start: int, end: int) -> Nodes:
        """The nodes counted from `start` to `end`, both included; none unless they share a line."""
        for line in self.lines:
            for way in (line, line[::-1]):
                if start in way and end in way[way.index(start) :]:
                    return way[way.index(start) : way.index(end) + 1]
        return ()

    def thirds(self, node: int) -> list[int]:
        """Where the two counts from a node end, and so also where the two that end on it start."""
        return sorted((self.after(node, STRIDE), self.after(node, -STRIDE)))

    @cached_property
    def rings(self) -> list[Nodes]:
        """The nodes met by counting on and on, until the first comes round again."""
        rings = math.gcd(len(self.nodes), STRIDE)
        length = len(self.nodes) // rings
        return [tuple(self.after(first, STRIDE * n) for n in range(length)) for first in range(rings)]

    def stretches(self, ring: Nodes, pawns: Collection[int]) -> Iterator[Nodes]:
        """The runs of free nodes along a ring. A count needs a free start, so each run keeps one free node for ever."""
        cut = next((n for n, node in enumerate(ring) if node in pawns), 0)
        runs = groupby(ring[cut:] + ring[:cut], pawns.__contains__)
        return (tuple(run) for taken, run in runs if not taken)

    def fewest_free(self, pawns: Collection[int]) -> int:
        """How many nodes the best play from here leaves free."""
        return sum(1 for ring in self.rings for _ in self.stretches(ring, pawns))
