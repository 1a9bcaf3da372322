"""The computer's judgement, the hint's clue, and what the solver may attempt."""

from random import Random
from typing import ClassVar

from jeux.engine.game import Budget, Hint, Move
from jeux.familles.prises.chains.moves import Position
from jeux.familles.prises.chains.rules import Jumping
from jeux.familles.prises.derrou.rules import Rules
from jeux.familles.prises.derrou.strategy import RED, Handicap
from jeux.search.graph import Playable
from jeux.search.proof import Prover

ENDING = 4  # pawns on the board
PROOF = 100_000  # moves


class Player(Rules):
    speed = 90_000
    foresight: ClassVar = {**Jumping.foresight, 1: (1, 1, 2), 2: (3,)}

    def evaluate(self, s: Position) -> float:
        """Pawns first, then pawns that cannot be jumped."""
        lead = 10 * (len(s.mine) - len(s.theirs)) + len(s.mine & self.shelters) - len(s.theirs & self.shelters)
        return -lead if s.turn else lead

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Level 1 places its pawns as a beginner does, without knowing which cells are safe."""
        return rng.choice(self.moves(s)) if s.in_hand and level == 1 else super().search(s, level, rng, budget)

    def clue(self, s: Position) -> Hint | None:
        if not s.in_hand:
            return super().clue(s)
        if free := tuple(sorted(self.shelters - s.mine - s.theirs)):
            return Hint("Sur ces cases, personne ne pourra sauter par-dessus ton pion.", free, proved=True)
        return Hint("Le premier déplacement ira au centre : regarde qui pourra y sauter.", (self.centre,), proved=True)

    # The solver

    @property
    def tabled(self) -> bool:
        return self.shape == "small"

    def is_ending(self, s: Position) -> bool:
        return not s.in_hand and len(s.mine) + len(s.theirs) <= ENDING

    def is_provable(self, s: Position) -> bool:
        return False

    def solved(self) -> tuple[int, ...]:
        if self.shape == "diamond":
            handicap: Playable[Position] = Handicap(self)
            if Prover(handicap, PROOF).winner(self.start()) == RED:
                return (RED,)
        return super().solved()

    def essence(self, s: Position) -> tuple[int, ...]:
        return s.in_hand, *self.board.symmetries.least(s.mine, s.theirs)
