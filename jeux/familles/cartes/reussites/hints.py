"""The leftmost jump, in stages. The cards still to come play no part."""

from random import Random

from jeux.engine.cards import spoken
from jeux.engine.computer import Strategy, hinted
from jeux.engine.french import sentence
from jeux.engine.game import Budget, Hint
from jeux.familles.cartes.reussites.rules import DRAW, Position, Rules, jumpers, likeness


def stages(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    open_jumps = jumpers(s.tops)
    if not open_jumps:
        return [Hint("Aucun paquet ne peut sauter : retourne une carte.", (DRAW,), proved=True, move=(DRAW,))]
    left, middle, right = s.tops[open_jumps[0] - 1 :][:3]
    several = len(open_jumps) > 1
    how_many = f"{len(open_jumps)} paquets peuvent" if several else "Un paquet peut"
    order = f"Fais sauter {spoken(middle)}" + " : le saut le plus à gauche est souvent le meilleur" * several
    return [
        Hint(f"{how_many} sauter. Pour chaque paquet, compare ses deux voisins.", proved=True),
        Hint(f"{sentence(likeness(left, right))}.", (left, right), proved=True),
        Hint(f"{order}.", (middle,), proved=game.forced_jumps and not several, move=(middle,)),
    ]


COMPUTER = Strategy(hinted, stages)
