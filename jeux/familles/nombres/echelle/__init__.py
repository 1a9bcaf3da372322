"""16 · L'échelle."""

from random import Random

from jeux.engine.french import listed
from jeux.engine.game import Budget, Example, Hint, Move
from jeux.familles.nombres.echelle import paper, questions, scene
from jeux.familles.nombres.echelle.rules import PACKETS, Position, Rules, packets, unpaired
from jeux.search.duel import Duel, look_ahead


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Level 2 knows how to level two pawns. Only level 3 counts the packets of three."""
    known = [
        move
        for move in game.winning_moves(s)
        if level == 3 or (level == 2 and len(set(game.play(s, move).in_play)) <= 2)
    ]
    return rng.choice(known) if known else look_ahead(game, s, min(level, 2), rng, budget)


def clue(game: Rules, s: Position) -> Hint | None:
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


class Echelle(Rules):
    computer = Duel(clue=clue, search=search, speed=200_000)
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        return Example(
            scene.picture([2, 3, 5], 7, came_from=7, red=(3, 5, 7)),
            "Un pion descend de 7 à 2, en passant par-dessus les deux autres : il avance de 5 cases.",
        )


GAME = Echelle
