"""The computer's tuning, and the hint's clue."""

from typing import ClassVar

from jeux.engine.french import count
from jeux.engine.game import Hint, other
from jeux.familles.blocage.roi_prisonnier.rules import Rules
from jeux.familles.blocage.walling.players import WallingPlayer
from jeux.familles.blocage.walling.terrain import Position

LARGEST_TABLE = 12  # cells


class Player(Rules, WallingPlayer):
    foresight: ClassVar = {2: (1, 2)}
    speed = 80_000
    weights = (3, 2, 1)
    largest_ending = 4_000
    largest_proof = 3_000_000

    def clue(self, s: Position) -> Hint:
        if not s.placing:
            return Hint("Pour chaque case voisine, compte les sorties que ton roi y aurait.", proved=False)
        exits, rival = tuple(self.ways_out(s, other(s.turn))), self.called(other(s.turn))
        if not exits:
            return Hint(f"Le {rival} n'a plus de sortie : pose ton caillou où tu veux.", proved=True)
        return Hint(f"Le {rival} a {count(len(exits), 'sortie')}. Où irait-il, à ton avis ?", exits, proved=False)

    @property
    def tabled(self) -> bool:
        return self.rows * self.columns <= LARGEST_TABLE
