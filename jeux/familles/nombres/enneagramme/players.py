"""How far each level looks, and the hint's clue."""

from typing import ClassVar

from jeux.engine.french import count, listed
from jeux.engine.game import Hint
from jeux.familles.nombres.enneagramme.rules import Position, Rules
from jeux.search.duel import Duel


class Player(Rules):
    speed = 60_000
    foresight: ClassVar = {**Duel.foresight, 2: (4,)}

    def clue(self, s: Position) -> Hint | None:
        chains = self.star.chains(s.pawns)
        if len(s.pawns) in (1, self.points):
            return None
        if self.misere:
            aim = "À la fin, il faut laisser un nombre impair de pions isolés."
        else:
            aim = "Si tu laisses des chaînes égales deux par deux, tu pourras imiter l'adversaire."
        if len(chains) == len(s.pawns):
            return Hint(f"Il reste {count(len(chains), 'pion')}, tous isolés : est-ce pair ou impair ?", proved=False)
        return Hint(f"Suis les traits : {listed('-'.join(chain) for chain in chains)}. {aim}", proved=False)

    def essence(self, s: Position) -> tuple[int, ...]:
        """Lengths say it all, since only an uncut ring is as long as a stroke."""
        return tuple(sorted(map(len, self.star.chains(s.pawns))))
