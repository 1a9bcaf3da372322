"""44 · Huit pions."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.grids import Chequer
from jeux.drawing.marks import tie
from jeux.drawing.theme import DARK_RED
from jeux.engine.game import Budget, Example, Hint, View
from jeux.engine.scene import Scene
from jeux.familles.casse_tete.huit_pions import hints, questions, scene
from jeux.familles.casse_tete.huit_pions.rules import Position, Rules, clashes, free_squares
from jeux.geometry.grid import squares


class HuitPions(Rules):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return hints.hints(self, s)

    def positions(self, rng: Random) -> Iterator[Position]:
        """Pawns put down at random, as far as a dead end."""
        while True:
            reached = [self.start()]
            while free := free_squares(reached[-1].pawns, self.size):
                reached.append(Position(0, reached[-1].pawns | {rng.choice(free)}))
            yield rng.choice(reached)

    def example(self) -> Example:
        grid = Chequer(8, 0, 0, 300)
        wrong = frozenset(squares(8)[name] for name in ("b3", "g3", "d4", "d7", "f8", "h6"))
        picture = Scene(300, 300, description=scene.described(wrong, 8)).plus(
            grid.draw(),
            *(tie(map(grid.centre, pair), DARK_RED) for pair in clashes(wrong)),
            scene.pawns_on(grid, wrong),
        )
        return Example(
            picture,
            "Trois conflits à éviter : b3 et g3 sont sur la même ligne, d4 et d7 sur la même colonne, "
            "f8 et h6 sur la même diagonale.",
        )


GAME = HuitPions
