"""The hint's clue, and the positions that are worth a question."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Hint
from jeux.familles.blocage.hunt.players import HuntPlayer
from jeux.familles.blocage.hunt.rules import PREY, Position
from jeux.familles.blocage.nains_et_geant.rules import _BOARD, CORNERS, Rules


class Player(Rules, HuntPlayer):
    def positions(self, rng: Random) -> Iterator[Position]:
        """Once the giant is behind dwarfs who may not go back, there is nothing left to ask."""
        for s in super().positions(rng):
            if self.retreat or all(_BOARD.points[dwarf][1] <= _BOARD.points[s.prey][1] for dwarf in s.hunters):
                yield s

    def clue(self, s: Position) -> Hint:
        aim = "méfie-toi du 1 et du 8" if s.turn == PREY else "pousse le géant vers le 1 ou le 8"
        return Hint(f"Trois nains ne peuvent fermer que trois sorties : {aim}.", CORNERS, proved=False)
