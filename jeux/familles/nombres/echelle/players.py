"""The computer, which knows more of the theory at each level, and the hint's clue."""

from random import Random

from jeux.engine.french import listed
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.nombres.echelle.rules import PACKETS, Position, Rules, packets, unpaired


class Player(Rules):
    speed = 200_000

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Level 2 knows how to level two pawns. Only level 3 counts the packets of three."""
        known = [
            move
            for move in self.winning_moves(s)
            if level == 3 or (level == 2 and len(set(self.play(s, move).in_play)) <= 2)
        ]
        return rng.choice(known) if known else super().search(s, min(level, 2), rng, budget)

    def clue(self, s: Position) -> Hint | None:
        rungs, odd = s.in_play, packets(unpaired(s.rungs))
        if not odd:
            return None
        if len(rungs) == 1:
            text = "Il ne reste qu'un pion, et il peut descendre d'autant de cases que tu veux."
        elif len(set(rungs)) < len(rungs) == 3 or len(rungs) == 2:
            text = "Laisse seulement deux pions en jeu, sur la même case : tu pourras ensuite copier chaque coup."
        else:
            sums = listed(f"{rung} = {' + '.join(map(str, packets(rung)))}" for rung in rungs if rung not in PACKETS)
            text = f"Fais des paquets de 8, 4, 2 et 1{f' : {sums}' if sums else ''}. Laisse un nombre pair de chaque."
        return Hint(text, proved=True)
