"""How far each level looks, and the hint's clue."""

from typing import ClassVar

from jeux.engine.game import Hint, other
from jeux.familles.blocage.fer_a_cheval.rules import Position, Rules


class Player(Rules):
    # Two turns of foresight already make a perfect player, so level 2 has to be caught napping.
    foresight: ClassVar = {1: (1,), 2: (1, 2, 2, 2, 2, 2)}

    def clue(self, s: Position) -> Hint | None:
        if self.blocking(s):
            text = "Les deux pions adverses sont sur la même branche du fer. Ferme toutes leurs sorties."
            return Hint(text, tuple(sorted(s.pawns[other(s.turn)])), proved=True)
        if losing := self.losing(s):
            branch = tuple(sorted(self.play(s, losing[0]).pawns[s.turn]))
            return Hint("Attention : deux pions sur la même branche du fer se font enfermer.", branch, proved=True)
        return None
