"""16 · L'échelle."""

from random import Random

from jeux.engine.french import count, listed
from jeux.engine.game import Budget, Example, Hint, Move
from jeux.familles.nombres.echelle import learning, paper, questions, scene
from jeux.familles.nombres.echelle.rules import NAME, PACKETS, Position, Rules, packets, unpaired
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
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        *others, top = self.start().rungs
        low = others[0] - 1 if others else top // 2
        passed = sum(rung < top for rung in others)
        whom = ("", "un autre", "deux autres", "trois autres")[passed]
        whom = f"les {whom}" if passed == len(others) > 1 else whom
        over = f", en passant par-dessus {whom}" if passed else ""
        return Example(
            scene.picture([low, *others], max(top, 3), came_from=top, red=self.starts),
            f"Un pion descend de {top} à {NAME[low]}{over} : il avance de {count(top - low, 'case')}.",
        )


GAME = Echelle
