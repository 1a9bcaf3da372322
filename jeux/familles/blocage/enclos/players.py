"""The computer's tuning, and the hint's clue."""

from typing import ClassVar

from jeux.engine.game import Hint, other
from jeux.familles.blocage.enclos.rules import Rules
from jeux.familles.blocage.walling.players import WallingPlayer
from jeux.familles.blocage.walling.terrain import Position


class Player(Rules, WallingPlayer):
    foresight: ClassVar = {2: (1,)}
    speed = 60_000
    weights = (3, 2, 1)
    largest_ending = 10_000
    largest_proof = 3_000_000

    def clue(self, s: Position) -> Hint:
        if not s.placing:
            return Hint("Cherche un enclos qui a encore beaucoup de passages ouverts, loin du bord.", proved=False)
        if self.is_over(s._replace(turn=other(s.turn), placing=False)):
            return Hint("L'adversaire est déjà bloqué : pose ta barrière où tu veux.", proved=True)
        exits = tuple(self.terrain.named(self.exits_of(s, other(s.turn))))
        return Hint("Voici les sorties de l'adversaire. Laquelle mène au plus grand espace ?", exits, proved=False)

    @property
    def tabled(self) -> bool:
        return self.size == 2 and self.sheep != 2  # two a side have the most room to move, and take over 10 s
