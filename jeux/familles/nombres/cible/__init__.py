"""12 · La cible."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jeux.engine.game import Budget, Example, Hint, Move, View
from jeux.familles.nombres.cible import learning, paper, questions, scene
from jeux.familles.nombres.cible.flight import gaps, heading, in_line, is_safe, names
from jeux.familles.nombres.cible.rules import Position, Rules
from jeux.search.duel import Duel


def clue(game: Rules, s: Position) -> Hint | None:
    if not s.is_set:
        return None
    if in_line(*s.placed):
        return Hint("La fusée est en ligne avec la cible.", names(s.placed), joined=True, proved=True)
    traps = names(square for square in s.reach if in_line(square, s.target))
    return Hint("Évite les cases en ligne avec la cible : l'adversaire gagnerait en un coup.", traps, proved=True)


def setting_up(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move | None:
    """The computer sets up a long flight, which at level 3 it is sure to win."""
    if s.is_set:
        return None
    shuffled = rng.sample(list(game.squares.values()), game.size**2)
    if not s.placed:
        return (next(square for square in shuffled if square.row in (0, game.size - 1)).name,)
    apart = (square for square in shuffled if not in_line(square, s.rocket))
    return (max(apart, key=lambda far: (level == 3 and is_safe(s.rocket, far), max(gaps(s.rocket, far)))).name,)


class Cible(Rules):
    computer = Duel(
        clue=clue,
        unaided=setting_up,
        # Three turns are enough to solve the usual start, so level 2 looks that far only now and then.
        foresight={1: (1, 1, 2), 2: (2, 2, 3)},
    )
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        game = replace(self, choose_cells=False, first_side=0)
        start = game.start()
        rocket = start.rocket
        goal = min(start.reach, key=lambda square: (square == start.target, gaps(rocket, square) != (0, 2)))
        move, is_down = (goal.name,), heading(rocket, goal) == (0, -1)
        s = game.play(start, move)
        sequel = "Il a gagné." if game.is_over(s) else "Noir peut l'amener sur n'importe quelle case fléchée."
        return Example(
            scene.board(game, s, View(before=start, since=(move,))),
            f"Rouge a {'descendu' if is_down else 'avancé'} la fusée de {rocket.name} à {goal.name}. {sequel}",
        )

    def positions(self, rng: Random) -> Iterator[Position]:
        """Any square may be the start, which gives more variety than matches this short."""
        target = self.squares[self.target]
        starts = [square for square in self.squares.values() if square != target]
        while True:
            yield Position(0, (rng.choice(starts), target))


GAME = Cible
