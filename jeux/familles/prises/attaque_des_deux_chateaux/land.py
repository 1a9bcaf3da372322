"""The three maps: two castles, and a river between them."""

from jeux.engine.game import Move
from jeux.familles.prises.chains.moves import Position, shifted
from jeux.geometry.network import DIAGONAL, STRAIGHT, lattice
from jeux.geometry.symmetry import Symmetries

IDLE_TURNS = 20

FORWARD = (1, -1)  # in rows, by seat
PAWN, STEP, GUARD, SIEGE = 100, 4, 8, 60  # what the computer counts; see `Land._worth`


class Land:
    """A plan is written from the top row down: N and R are the castles, ~ is water and = a bridge."""

    def __init__(self, plan: str) -> None:
        rows = plan.split()[::-1]
        signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
        self.columns, self.rows = len(rows[0]), len(rows)
        self.grid = lattice(signs)
        self.ground = lattice((cell for cell, sign in signs.items() if sign != "~"), STRAIGHT + DIAGONAL)
        black, red, self.water, self.bridges = (
            frozenset(shifted("a1", *cell) for cell in signs if signs[cell] == sign) for sign in "NR~="
        )
        self.castles = black, red
        self.mirror = Symmetries(self.ground.points, [black])
        self.steps = [{square: self._steps(square, way) for square in self.ground.points} for way in FORWARD]
        self.distances = [self._distances(seat) for seat in (0, 1)]
        self.worth = [{square: self._worth(seat, square) for square in self.ground.points} for seat in (0, 1)]

    def _steps(self, square: str, forward: int) -> list[str]:
        ways = ((0, forward), (-1, forward), (1, forward), (-1, 0), (1, 0))
        return [near for way in ways if (near := shifted(square, *way)) in self.ground.points]

    def _distances(self, seat: int) -> dict[str, int]:
        """The steps that a lone pawn needs to enter the other castle."""
        distances = dict.fromkeys(sorted(self.castles[1 - seat]), 0)
        for square in (reached := list(distances)):
            for near in self.ground.exits(square, distances):
                if square in self.steps[seat][near]:
                    distances[near] = distances[square] + 1
                    reached.append(near)
        return distances

    def _worth(self, seat: int, square: str) -> int:
        """A pawn is worth more with each step that it gains, much more near its goal, and a little more on guard."""
        distance = self.distances[seat][square]
        return PAWN - STEP * distance + SIEGE // (1 + distance) + GUARD * (square in self.castles[seat])

    def march(self, seat: int, square: str) -> list[str]:
        """One of the shortest ways into the other castle, both ends included."""
        way, distances = [square], self.distances[seat]
        while distances[way[-1]]:
            way.append(min(self.steps[seat][way[-1]], key=distances.__getitem__))
        return way


LANDS = {
    "standard": Land("..RRRR.. ..RRRR.. ........ ........ ~~=~~=~~ ........ ........ ..NNNN.. ..NNNN.."),
    "small": Land(".RRRR. ...... ...... ~=~~=~ ...... ...... .NNNN."),
    "mini": Land(".RR. .... =~~= .... .NN."),
}


def is_progress(s: Position, move: Move, after: Position) -> bool:
    """A capture, or a step to another row."""
    return len(after.mine) < len(s.theirs) or move[0][1:] != move[-1][1:]
