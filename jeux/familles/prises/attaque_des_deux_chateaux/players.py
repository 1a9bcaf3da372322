"""The computer's judgement, the hint's clue, and what the solver may attempt."""

from random import Random
from typing import ClassVar

from jeux.engine.french import listed
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.prises.attaque_des_deux_chateaux.land import PAWN
from jeux.familles.prises.attaque_des_deux_chateaux.rules import IDLE_TURNS, Rules, is_progress
from jeux.familles.prises.chains.moves import Position, route
from jeux.familles.prises.chains.rules import Jumping
from jeux.search.alphabeta import AlphaBeta


class Player(Rules):
    speed = 70_000
    foresight: ClassVar = {**Jumping.foresight, 1: (1, 1, 2), 2: (2,)}

    def evaluate(self, s: Position) -> float:
        worth = self.land.worth
        lead = sum(map(worth[s.turn].__getitem__, s.mine)) - sum(map(worth[1 - s.turn].__getitem__, s.theirs))
        return -lead if s.turn else lead

    def reluctance(self, s: Position, move: Move, budget: Budget) -> float:
        """It grows with each idle turn, but never to the price of a pawn."""
        idle = IDLE_TURNS - (budget.left or IDLE_TURNS)
        return 0 if is_progress(s, move, self.play(s, move)) else PAWN * min(idle / 8, 0.7)

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Level 1 brings its pawns forward in any order: a dash for the castle would be too sharp for a beginner."""
        if level > 1:
            return super().search(s, level, rng, budget)
        moves, depth = int(budget.seconds * self.speed), rng.choice(self.foresight[level])
        return AlphaBeta(self, self._ground_gained).choose(s, rng, moves, budget.left, depth).move

    def _ground_gained(self, s: Position) -> float:
        black, red = (sum(PAWN - self.land.distances[seat][pawn] for pawn in s.pawns(seat)) for seat in (0, 1))
        return black - red

    def entries(self, s: Position) -> list[Move]:
        """The moves that enter the other castle."""
        return [move for move in self.moves(s) if not self.goals(s.turn).isdisjoint(route(move))]

    def clue(self, s: Position) -> Hint | None:
        if entries := self.entries(s):
            return Hint("Ce pion peut entrer dans le château !", entries[0][:1], proved=True)
        if raiders := sorted({move[0] for move in self.entries(s.passed)}):
            warning = f"Attention : ton château est menacé depuis {listed(raiders)}."
            return Hint(warning, tuple(raiders), proved=True)
        advice = "Avance en groupe : on ne peut pas sauter un pion si la case derrière lui est occupée."
        return super().clue(s) or Hint(advice, proved=False)

    # The solver

    @property
    def tabled(self) -> bool:
        return self.size == "mini"

    def is_ending(self, s: Position) -> bool:
        return len(s.mine) + len(s.theirs) == 2

    def is_provable(self, s: Position) -> bool:
        return False

    def essence(self, s: Position) -> tuple[int, ...]:
        return self.land.mirror.least(s.mine, s.theirs)
