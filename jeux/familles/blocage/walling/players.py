"""The computer's play, and what the solver may attempt, on any terrain."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import ClassVar

from jeux.engine.game import Budget, Move, other
from jeux.familles.blocage.walling.endings import Ending, Endings
from jeux.familles.blocage.walling.rules import Walling
from jeux.familles.blocage.walling.terrain import Position
from jeux.geometry.bits import lowest

CRAMPED = 3  # with no more exits than this, a side may also be cut off one step further on
GLANCED_AT = 2  # moves, of which level 1 plays the better


class WallingPlayer(Walling):
    weights: ClassVar[tuple[int, ...]]  # of an exit 0, 1, 2… steps away from a side's pieces
    largest_ending: ClassVar[int]  # see `Endings.extent`
    largest_proof: ClassVar[int]

    def evaluate(self, s: Position) -> float:
        """Both sides spread step by step, neither entering what the other reached first, and count their exits."""
        spread, exits = self.terrain.spread, self.terrain.exits
        (red, black), gaps, vacant, lead = s.pieces, s.gaps, s.vacant, 0
        for distance, weight in enumerate(self.weights):
            if distance:
                red, black = red | spread(red, gaps) & ~black, black | spread(black, gaps) & ~red
            lead += weight * ((exits(red, gaps) & vacant).bit_count() - (exits(black, gaps) & vacant).bit_count())
        return lead

    def candidates(self, s: Position, depth: int) -> Sequence[Move]:
        """Only walls that hamper the other side, or any one wall if it has no exit left."""
        if not s.placing:
            return self.terrain.steps(s)
        sites = self.exits_of(s, other(s.turn))
        if depth > 1 and sites.bit_count() <= CRAMPED:
            sites = self._surroundings(s, other(s.turn))
        return self.terrain.walls(sites or lowest(s.vacant))

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return self._offhand(s, rng) if level == 1 else super().search(s, level, rng, budget)

    def _offhand(self, s: Position, rng: Random) -> Move:
        """A beginner's move. It builds somewhere near the other side and sees a winning wall, but never a threat."""
        moves = self.candidates(s, 1)
        if s.placing:
            if winning := [move for move in moves if self.is_over(self.play(s, move))]:
                return rng.choice(winning)
            moves = self.terrain.walls(self._surroundings(s, other(s.turn)) & ~self.exits_of(s, s.turn)) or moves
        better = min if s.turn else max
        return better(rng.choices(moves, k=GLANCED_AT), key=lambda move: self.evaluate(self.play(s, move)))

    def _surroundings(self, s: Position, seat: int) -> int:
        """The sites that a side's next two steps could use."""
        return self.terrain.exits(self.terrain.spread(s.pieces[seat], s.gaps), s.gaps) & s.vacant

    # The solver

    @cached_property
    def _endings(self) -> Endings:
        return Endings(self.terrain)

    def simplified(self, s: Position) -> tuple[Endings, Ending]:
        return self._endings, self._endings.reduced(s)

    def is_ending(self, s: Position) -> bool:
        return self._endings.extent(self._endings.reduced(s)) <= self.largest_ending

    def is_provable(self, s: Position) -> bool:
        cornered = self.exits_of(s, other(s.turn)).bit_count() <= 1
        return cornered or self._endings.extent(self._endings.reduced(s)) <= self.largest_proof
