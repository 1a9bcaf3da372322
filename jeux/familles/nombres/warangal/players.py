"""How far each level looks, and the hint's clue."""

from typing import ClassVar

from jeux.engine.game import Hint
from jeux.familles.nombres.warangal.rules import Position, Rules, cell_pick
from jeux.search.duel import Duel


class Player(Rules):
    foresight: ClassVar = {**Duel.foresight, 2: (5,)}

    def clue(self, s: Position) -> Hint | None:
        brink = self.cells - 1
        if s.cell == brink:
            return None
        fate = "il perd. Comment y envoyer l'autre ?" if self.receiver_wins else "il gagne. N'y envoie pas l'autre !"
        text = f"Pars de la fin. Celui qui joue dans la case {brink} ne peut poser qu'un pion : {fate}"
        return Hint(text, (cell_pick(brink),), proved=True)
