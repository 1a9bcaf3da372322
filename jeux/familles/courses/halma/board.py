"""The squares and the two camps. A square is a bit, and a set of squares is the sum of their bits."""

from functools import cache
from itertools import product

from jeux.geometry.bits import each
from jeux.geometry.network import DIAGONAL, STRAIGHT, lattice

CAMP_SIDE = {3: 2, 6: 3, 10: 4}  # by number of pawns


class Board:
    """Seat 0 runs from the bottom left corner to the top right one, and seat 1 the other way."""

    def __init__(self, size: int, pawns: int) -> None:
        cells = list(product(range(size), range(size)))
        self.network = network = lattice(cells, STRAIGHT + DIAGONAL)
        self.bit = bit = {name: 1 << rank for rank, name in enumerate(network.points)}
        self.name = {square: name for name, square in bit.items()}
        self.place = dict(zip(self.name, cells, strict=True))
        self.corners = max(self.name), min(self.name)  # that each seat makes for
        self.goals = tuple(
            sum(square for square in self.name if self.distance(square, seat) < CAMP_SIDE[pawns]) for seat in (0, 1)
        )
        self._steps = {bit[name]: [bit[near] for near in network.neighbours[name]] for name in bit}
        self._jumps = {bit[name]: [(bit[over], bit[end]) for over, end in network.jumps[name]] for name in bit}

    def names(self, squares: int) -> tuple[str, ...]:
        return tuple(self.name[square] for square in each(squares))

    def gaps(self, a: int, b: int) -> tuple[int, int]:
        """The columns and the rows between two squares."""
        (xa, ya), (xb, yb) = self.place[a], self.place[b]
        return abs(xa - xb), abs(ya - yb)

    def distance(self, square: int, seat: int) -> int:
        return sum(self.gaps(square, self.corners[seat]))

    def landings(self, start: int, taken: int) -> dict[int, int]:
        """Where a chain of jumps may stop, and the square before that on a shortest chain."""
        before = {}
        for square in (reached := [start]):
            for over, end in self._jumps[square]:
                if over & taken and not end & taken and end not in before:
                    before[end] = square
                    reached.append(end)
        return before

    def ends(self, start: int, taken: int) -> list[int]:
        return [near for near in self._steps[start] if not near & taken] + [*self.landings(start, taken)]

    def moves(self, pawns: int, taken: int) -> list[tuple[int, int]]:
        return [(start, end) for start in each(pawns) for end in self.ends(start, taken)]

    def way(self, start: str, end: str, taken: int) -> tuple[str, ...]:
        """The squares that a move touches: a step, or its shortest chain."""
        before, way = self.landings(self.bit[start], taken), [self.bit[end]]
        while way[-1] in before:
            way.append(before[way[-1]])
        return tuple(self.name[square] for square in reversed(way)) if way[1:] else (start, end)


board_of = cache(Board)
