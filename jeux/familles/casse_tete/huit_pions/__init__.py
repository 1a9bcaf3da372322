"""44 · Huit pions."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.grids import Chequer
from jeux.drawing.marks import tie
from jeux.drawing.theme import DARK_RED, INK
from jeux.engine.french import listed
from jeux.engine.game import Example
from jeux.engine.ladder import Rung
from jeux.engine.scene import Scene
from jeux.familles.casse_tete.huit_pions import hints, learning, paper, questions, scene
from jeux.familles.casse_tete.huit_pions.rules import Position, Rules, clashes, free_squares
from jeux.geometry.grid import Square, squares


class HuitPions(Rules):
    computer = hints.COACH
    kit = paper.kit
    specimen = scene.specimen
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    ladder = (
        Rung("4-aide", "4 pions, dont 1 déjà posé", {"size": 4, "given": ("b1",)}),
        Rung("5-aide", "5 pions, dont 2 déjà posés", {"size": 5, "given": ("a1", "b3")}),
        Rung("4", "4 pions", {"size": 4}),
        Rung("5", "5 pions", {"size": 5}),
        Rung("3", "3 pions : est-ce possible ?", {"size": 3}),
        Rung("8-cinq", "8 pions, dont 5 déjà posés", {"given": ("a1", "b5", "c8", "d6", "e3")}),
        Rung("7", "7 pions", {"size": 7}),
        Rung("6", "6 pions", {"size": 6}),
        Rung("8-trois", "8 pions, dont 3 déjà posés", {"given": ("a4", "b2", "c7")}),
        Rung("8", "Les 8 pions", {}),
    )

    def miniature(self) -> Scene:
        grid = Chequer(self.size, 20, 0, 120, frame=4)
        return Scene(160, 120, description=scene.described(self.fixed, self.size)).plus(
            grid.draw(), scene.pawns_on(grid, self.fixed, INK)
        )

    def positions(self, rng: Random) -> Iterator[Position]:
        """Pawns put down at random, as far as a dead end."""
        while True:
            reached = [self.start()]
            while free := free_squares(reached[-1].pawns, self.size):
                reached.append(Position(0, reached[-1].pawns | {rng.choice(free)}))
            yield rng.choice(reached)

    def example(self) -> Example:
        size = min(self.size, 8)
        left, right, low = "a1", Square(size - 1, 0).name, f"a{size}"
        row, column, diagonal = (
            (("b3", "g3"), ("d4", "d7"), ("f8", "h6")) if size == 8 else ((left, right), (left, low), (low, right))
        )
        grid = Chequer(size, 0, 0, 300)
        wrong = frozenset(squares(size)[name] for name in (*row, *column, *diagonal))
        picture = Scene(300, 300, description=scene.described(wrong, size)).plus(
            grid.draw(),
            *(tie(map(grid.centre, pair), DARK_RED) for pair in clashes(wrong)),
            scene.pawns_on(grid, wrong),
        )
        return Example(
            picture,
            f"Trois conflits à éviter : {listed(row)} sont sur la même ligne, {listed(column)} sur la même colonne, "
            f"{listed(diagonal)} sur la même diagonale.",
        )


GAME = HuitPions
