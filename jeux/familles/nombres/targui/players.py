"""The computer's judgement, the hint's clue, and what the solver may attempt."""

from math import comb, prod
from random import Random
from typing import ClassVar

from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.nombres.targui.rules import PASS, Position, Rules, pit_of
from jeux.familles.nombres.targui.sowing import Pits, sowings

SMALL_ENDING = 1200  # pairs of layouts


class Player(Rules):
    speed = 60_000
    foresight: ClassVar = {2: (1, 2)}

    def clue(self, s: Position) -> Hint | None:
        if most := max(self.gain(s, move) for move in self.moves(s)):
            return Hint(f"Tu peux prendre {count(most, 'pion')}. Surveille aussi tes cases grises.", proved=True)
        return Hint("Tu ne peux rien prendre. Cherche à mettre tes pions à l'abri, hors des cases grises.", proved=True)

    def evaluate(self, s: Position) -> float:
        """The share of the pawns, so that the side that leads is glad to trade."""
        black, red = sum(s.pits[0]), sum(s.pits[1])
        return (black - red) / (black + red)

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Level 1 does as a beginner does: it tries two pits, and follows only their first handfuls."""
        moves = self.moves(s)
        if level > 1 or moves == [PASS]:
            return super().search(s, max(level, 2), rng, budget)
        tried = rng.sample(moves, min(len(moves), 2))
        return min(tried, key=lambda move: sum(self.raided(s.theirs, [next(sowings(s.mine, pit_of(move))).end])))

    # The solver

    @property
    def tabled(self) -> bool:
        return self.pawns <= 6

    def is_ending(self, s: Position) -> bool:
        return prod(comb(pawns + self.circuit, pawns) - 1 for pawns in self.scores(s)) <= SMALL_ENDING

    def is_provable(self, s: Position) -> bool:
        return False

    def essence(self, s: Position) -> tuple[Pits, Pits]:
        return s.pits
