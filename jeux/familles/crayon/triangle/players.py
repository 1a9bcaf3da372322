"""The computer's judgement, which comes down to counting the segments that each side can still afford."""

from random import Random

from jeux.engine.french import listed
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.crayon.triangle.rules import BLACK, RED, Position, Rules, segment_of
from jeux.familles.crayon.triangle.segments import pattern, written

CARELESS = 0.25  # the share of its moves that level 1 makes without looking for triangles
ENDING = 8  # segments still worth drawing


class Player(Rules):
    speed = 40_000

    def evaluate(self, s: Position) -> float:
        return 0 if self.closing_wins else len(self.closing(s, RED)) - len(self.closing(s, BLACK))

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Where triangles lose, counting is so strong a guide that the first two levels must look less far."""
        if level == 3 or self.closing_wins:
            return super().search(s, level, rng, budget)
        if level == 2:
            return super().search(s, 1, rng, budget)
        avoided = () if rng.random() < CARELESS else self.closing(s, s.turn)
        return rng.choice([move for move in self.moves(s) if segment_of(move) not in avoided] or self.moves(s))

    def clue(self, s: Position) -> Hint:
        mine, theirs = self.closing(s, s.turn), self.closing(s, other(s.turn))
        if not self.closing_wins:
            if len(mine) == len(self.free(s)):
                return Hint("Chaque segment libre ferme un de tes triangles.", proved=True)
            if mine:
                return Hint(f"Tu fermerais un triangle avec {listed(written(mine), 'ou')}.", proved=True)
            return Hint("Deux de tes segments qui partent du même point t'en interdisent un troisième.", proved=False)
        if mine:
            return Hint("Un de tes triangles n'attend plus que son troisième côté.", proved=True)
        if theirs:
            return Hint(f"L'adversaire menace de tracer {listed(written(theirs), 'ou')}.", proved=True)
        return Hint("Trace plusieurs segments depuis le même point, pour menacer deux fois.", proved=False)

    # The solver

    @property
    def tabled(self) -> bool:
        return self.points <= 6

    def is_ending(self, s: Position) -> bool:
        return len(self.free(s)) - len(self.closing(s, BLACK) & self.closing(s, RED)) <= ENDING

    def essence(self, s: Position) -> tuple[int, ...]:
        return () if s.closed else pattern(*s.drawn)
