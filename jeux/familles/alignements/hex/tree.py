"""A Monte Carlo tree in which each new position gets a whole survey: its worth, and the cells worth trying next."""

import math
from heapq import nlargest
from random import Random

from jeux.familles.alignements.hex.board import Board
from jeux.familles.alignements.hex.playouts import survey
from jeux.familles.alignements.hex.rules import Position

PLAYOUTS = 1024  # in a survey
BREADTH = 8  # cells tried from a position
CURIOSITY = 1.0


class Node:
    def __init__(self, board: Board, s: Position, rng: Random) -> None:
        self._board, self._position, self._rng = board, s, rng
        wins, stakes = survey(board, s, PLAYOUTS, rng)
        keys = {cell: stakes[cell] ** 2 for cell in nlargest(BREADTH, stakes, stakes.__getitem__) if stakes[cell] > 0}
        self._promise = {cell: weight / sum(keys.values()) for cell, weight in keys.items()}
        self._children: dict[int, Node] = {}
        self._visits = 1
        self._total = wins + max(stakes.values(), default=0) / 2  # the seat to play can take the best cell

    @property
    def worth(self) -> float:
        """For the seat to play, from 0 to 1."""
        return self._total / self._visits

    @property
    def favourite(self) -> int | None:
        """The cell most looked into; none if every play-out has the same winner."""
        children = self._children
        return max(children, key=lambda cell: (children[cell]._visits, -children[cell].worth), default=None)

    def grow(self) -> float:
        """Survey one more position below this one, and give what it is worth here."""
        if not self._promise:
            worth = self.worth
        elif (cell := max(self._promise, key=self._urgency)) in self._children:
            worth = 1 - self._children[cell].grow()
        else:
            self._children[cell] = Node(self._board, self._position.with_pawn(cell), self._rng)
            worth = 1 - self._children[cell].worth
        self._visits += 1
        self._total += worth
        return worth

    def _urgency(self, cell: int) -> float:
        child = self._children.get(cell)
        worth, visits = (1 - child.worth, child._visits) if child else (self.worth, 0)
        return worth + CURIOSITY * self._promise[cell] * math.sqrt(self._visits) / (1 + visits)
