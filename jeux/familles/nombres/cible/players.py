"""The computer's choice of a start, how far it looks, and the hint's clue."""

from collections.abc import Hashable
from random import Random
from typing import ClassVar

from jeux.engine.game import Budget, Hint, Move
from jeux.familles.nombres.cible.flight import gaps, in_line, is_safe, names
from jeux.familles.nombres.cible.rules import Position, Rules


class Player(Rules):
    # Three turns are enough to solve the usual start, so level 2 looks that far only now and then.
    foresight: ClassVar = {1: (1, 1, 2), 2: (2, 2, 3)}

    def clue(self, s: Position) -> Hint | None:
        if not s.is_set:
            return None
        if in_line(*s.placed):
            return Hint("La fusée est en ligne avec la cible.", names(s.placed), joined=True, proved=True)
        traps = names(square for square in s.reach if in_line(square, s.target))
        return Hint("Évite les cases en ligne avec la cible : l'adversaire gagnerait en un coup.", traps, proved=True)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """The computer sets up a long flight, which at level 3 it is sure to win."""
        if s.is_set:
            return super().opponent(s, level, rng, budget)
        shuffled = rng.sample(list(self.squares.values()), self.size**2)
        if not s.placed:
            return (next(square for square in shuffled if square.row in (0, self.size - 1)).name,)
        apart = (square for square in shuffled if not in_line(square, s.rocket))
        return (max(apart, key=lambda far: (level == 3 and is_safe(s.rocket, far), max(gaps(s.rocket, far)))).name,)

    def essence(self, s: Position) -> Hashable:
        """Only the gaps matter: to the target or, until there is one, to the farthest edges."""
        if s.is_set:
            return tuple(sorted(gaps(*s.placed)))
        return "edges", *sorted(max(n, self.size - 1 - n) for square in s.placed for n in square)
