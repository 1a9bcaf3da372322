"""The rhombus of hexagons. A set of cells is an integer, with one bit for each."""

import math
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from jeux.geometry.bits import ranks
from jeux.geometry.hexes import DIRECTIONS, plane


class Bridge(NamedTuple):
    """Two ends that do not touch, seen from one of the two cells that touch both."""

    twin: int  # the other of those cells
    left: int
    right: int


class Board:
    """Cells are numbered row by row inside a margin one cell wide, so that a step is a shift and never wraps round."""

    def __init__(self, size: int) -> None:
        self.size, self._width = size, size + 2
        span, last = range(size), size - 1
        self.places = {self.number(c, r): (c, r) for r in span for c in span}
        self.names = {cell: f"{ascii_lowercase[c]}{r + 1}" for cell, (c, r) in self.places.items()}
        self.numbers = {name: cell for cell, name in self.names.items()}
        self.inside_out = sorted(self.places, key=self._remoteness)
        self.whole = sum(1 << cell for cell in self.places)
        # By seat: the two lines of cells to be linked, and the margin beyond them.
        self.edges = ((self._row(0), self._row(last)), (self._column(0), self._column(last)))
        self.banks = (self._row(-1) | self._row(size), self._column(-1) | self._column(size))
        self.rings = {
            cell: tuple(self.number(c + dc, r + dr) for dc, dr in DIRECTIONS) for cell, (c, r) in self.places.items()
        }
        self.bridges = {
            cell: [Bridge(twin, ring[n - 1], ring[n - 5]) for n, twin in enumerate(ring) if twin in self.places]
            for cell, ring in self.rings.items()
        }

    def number(self, column: int, row: int) -> int:
        return (row + 1) * self._width + column + 1

    def _row(self, row: int) -> int:
        return sum(1 << self.number(column, row) for column in range(self.size))

    def _column(self, column: int) -> int:
        return sum(1 << self.number(column, row) for row in range(self.size))

    def _remoteness(self, cell: int) -> float:
        column, row = self.places[cell]
        return math.dist(plane(column, row), plane((self.size - 1) / 2, (self.size - 1) / 2))

    def named(self, cells: int) -> list[str]:
        return [self.names[cell] for cell in ranks(cells)]

    def mirrored(self, cell: int) -> int:
        """Its image in the long diagonal, which exchanges the two players' edges."""
        column, row = self.places[cell]
        return self.number(row, column)

    def turned(self, cells: int) -> int:
        """Their image by a half turn."""
        return int(f"{cells:0{self._width**2}b}"[::-1], 2)

    def around(self, cells: int) -> int:
        """The cells that touch one of these."""
        width, pairs = self._width, cells | cells << 1
        return (cells << 1 | cells >> 1 | pairs << width - 1 | pairs >> width) & self.whole

    def joined(self, seeds: int, pawns: int) -> int:
        """The pawns that a chain links to a pawn on one of the `seeds`."""
        reached = fresh = seeds & pawns
        while fresh:
            fresh = self.around(fresh) & pawns & ~reached
            reached |= fresh
        return reached

    def links(self, pawns: int, seat: int) -> bool:
        """Whether these pawns hold a chain between that seat's edges."""
        near, far = self.edges[seat]
        return bool(pawns & far and self.joined(near, pawns) & far)

    def chain(self, pawns: int, seat: int) -> list[int]:
        """A shortest chain among pawns that link the seat's edges, from one to the other."""
        near, far = self.edges[seat]
        waves = [pawns & near]
        while not waves[-1] & far:
            waves.append(waves[-1] | self.around(waves[-1]) & pawns)
        chain = [next(ranks(waves.pop() & far))]
        while waves:
            chain.append(next(ranks(waves.pop() & self.around(1 << chain[-1]))))
        return chain[::-1]

    def finishing(self, pawns: int, free: int, seat: int) -> int:
        """The free cells on which one more pawn would link the seat's edges."""
        near, far = (edge | self.around(self.joined(edge, pawns)) for edge in self.edges[seat])
        return near & far & free

    def shortest_ways(self, pawns: int, free: int, seat: int) -> list[int]:
        """For each pawn that the seat still needs, the free cells where a shortest way can have it.

        The match must not be over.
        """
        near, far = (self._waves(edge, pawns, free) for edge in self.edges[seat])
        ways: list[tuple[int, int]] = []
        while not ways or not ways[-1][0] & ways[0][1]:
            ways.append((next(near), next(far)))
        return [out & back for (out, _), (_, back) in zip(ways, reversed(ways), strict=True)]

    def _waves(self, edge: int, pawns: int, free: int) -> Iterator[int]:
        """The free cells that can be linked to an edge with one new pawn, with two at most, and so on."""
        reached = 0
        while True:
            touched = edge | self.around(reached)
            reached = (touched | self.around(self.joined(touched, pawns))) & free
            yield reached

    def crossings(self, pawns: int, seat: int) -> list[tuple[int, int]]:
        """The two middle cells of each bridge between the seat's pawns, or from one of them to its edge."""
        ends = pawns | self.banks[seat]
        return [
            (cell, twin)
            for cell, bridges in self.bridges.items()
            for twin, left, right in bridges
            if cell < twin and ends >> left & ends >> right & 1
        ]


@cache
def board_of(size: int) -> Board:
    return Board(size)
