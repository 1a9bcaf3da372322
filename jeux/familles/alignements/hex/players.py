"""The computer's three levels, the hint's clue, and what the exact solver may attempt."""

from collections.abc import Hashable
from functools import reduce
from operator import or_
from random import Random
from typing import Any

from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.alignements.hex.forcing import Forcing
from jeux.familles.alignements.hex.playouts import survey
from jeux.familles.alignements.hex.rules import BLACK, GOALS, RED, SWAP, Position, Rules
from jeux.familles.alignements.hex.tree import Node
from jeux.geometry.bits import ranks
from jeux.search.graph import Playable

CELLS_A_SECOND = 110_000  # surveyed by the tree
GLANCE = 4  # level 2's play-outs, for each cell of the board
SETTLED = 0.02  # so small a share of the play-outs says little about which cells matter
ENDING, PROVABLE = 8, 16  # free cells


class Player(Rules):
    speed = 60_000

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        if self.may_swap(s) and self._is_strong(self.opening(s)):
            return SWAP
        return (self.board.names[rng.choice(list(ranks(self._choices(s, level, rng, budget))))],)

    def _choices(self, s: Position, level: int, rng: Random, budget: Budget) -> int:
        if self.swap and s == self.start():
            return self._modest_openings()
        if wins := self.finishing(s, s.turn):
            return wins
        if (threats := self.finishing(s, other(s.turn))) and (level > 1 or rng.random() < 1 / 2):
            return threats
        if level == 1:
            return self._stroll(s, rng)
        return self._glance(s, rng) if level == 2 else self._ponder(s, rng, budget)

    def _stroll(self, s: Position, rng: Random) -> int:
        """Level 1 lengthens a chain towards its edges one time in two, and otherwise leans on the other side's."""
        if rng.random() < 1 / 2 and (beside := self.board.around(s.pawns[other(s.turn)]) & self.free(s)):
            return beside
        if not s.pawns[s.turn]:
            return sum(1 << cell for cell in self.board.inside_out[: self.size]) & self.free(s)
        way = self._way(s, s.turn)
        return way & self.board.around(s.pawns[s.turn]) or way

    def _glance(self, s: Position, rng: Random) -> int:
        """Level 2 takes the cell that matters most in a few play-outs."""
        wins, stakes = survey(self.board, s, GLANCE * self.size**2, rng)
        return 1 << max(stakes, key=stakes.__getitem__) if SETTLED < wins < 1 - SETTLED else self._wrap_up(s, wins)

    def _ponder(self, s: Position, rng: Random, budget: Budget) -> int:
        root = Node(self.board, s, rng)
        for _ in range(1 + int(budget.seconds * CELLS_A_SECOND / self.size**2)):
            root.grow()
        return self._wrap_up(s, root.worth) if root.favourite is None else 1 << root.favourite

    def _wrap_up(self, s: Position, worth: float) -> int:
        """When the play-outs agree, the winner completes its chain and the loser stands in the way."""
        return self._way(s, s.turn if worth > 1 / 2 else other(s.turn))

    def _way(self, s: Position, seat: int) -> int:
        return reduce(or_, self.shortest_ways(s, seat))

    def _is_strong(self, opening: int) -> bool:
        """The short diagonal is worth taking and so, from size 5, is any cell away from the edges."""
        place, last = self.board.places[opening], self.size - 1
        return sum(place) == last or (self.size >= 5 and all(0 < line < last for line in place))

    def _modest_openings(self) -> int:
        """Of the first moves that are not worth taking, those along Black's edges are the best."""
        return sum(1 << cell for cell in ranks(sum(self.board.edges[BLACK])) if not self._is_strong(cell))

    def clue(self, s: Position) -> Hint:
        board, mine, theirs = self.board, s.pawns[s.turn], s.pawns[other(s.turn)]
        if self.finishing(s, s.turn):
            return Hint("Il ne manque qu'un pion à ta chaîne.", proved=True)
        if self.finishing(s, other(s.turn)):
            return Hint(f"Attention : il ne manque qu'un pion à {self.side(other(s.turn)).name}.", proved=True)
        ways = self.shortest_ways(s, s.turn)
        for pair in board.crossings(mine, s.turn):
            for entered, left in (pair, pair[::-1]):
                if theirs >> entered & 1 and 1 << left in ways:
                    text = "Ce pion menace de couper ton plus court chemin. Par où peux-tu encore passer ?"
                    return Hint(text, (board.names[entered],), proved=True)
        return Hint(f"Pour relier {GOALS[s.turn]}, il te faut encore au moins {count(len(ways), 'pion')}.", proved=True)

    # The solver

    @property
    def tabled(self) -> bool:
        return self.size <= 3

    def is_ending(self, s: Position) -> bool:
        return self.free(s).bit_count() <= ENDING

    def is_provable(self, s: Position) -> bool:
        return self.free(s).bit_count() <= PROVABLE or bool(self.finishing(s, s.turn))

    def essence(self, s: Position) -> Hashable:
        return min(s.pawns, (self.board.turned(s.pawns[RED]), self.board.turned(s.pawns[BLACK])))

    def simplified(self, s: Position) -> tuple[Playable[Any], Position]:
        """A table needs every move; a proof does not."""
        return self if self.tabled or self.is_ending(s) else Forcing(self), s
