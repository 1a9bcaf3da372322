"""The computer's absent-minded first level, and the hint's clue."""

from random import Random
from typing import ClassVar

from jeux.engine.french import count, listed
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.blocage.crosses.board import SYMMETRIES
from jeux.familles.blocage.crosses.rules import STICKS, Position, Rules

ATTENTION = 1 / 3  # the share of its turns in which level 1 looks for a block


class Player(Rules):
    foresight: ClassVar = {1: (1,), 2: (2,)}

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Beginners leave many blocks open, so level 1 looks for one only with its pawn, and not at every turn."""
        if level == 1 and (not s.stick_moved or rng.random() > ATTENTION):
            return rng.choice(self.moves(s))
        return super().search(s, level, rng, budget)

    def clue(self, s: Position) -> Hint:
        if not s.stick_moved:
            choice = count(len(self.moves(s)), "place possible")
            return Hint(f"Ta crosse a {choice}. Regarde les cases que tu laisses à l'autre.", proved=True)
        rival = STICKS[other(s.turn)]
        if not (places := self.places(s, other(s.turn))):
            return Hint(f"La {rival} est déjà bloquée. Ne la libère pas !", proved=True)
        needed = tuple(cell for cell in s.empty if any(cell in place for place in places))
        return Hint(
            f"La {rival} a encore {count(len(places), 'place')}, grâce à {listed(needed)}.", needed, proved=True
        )

    def essence(self, s: Position) -> tuple[int, ...]:
        return s.stick_moved, *SYMMETRIES.least(*s.sticks, s.pawns)
