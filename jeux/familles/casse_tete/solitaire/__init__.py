"""01 · Le solitaire."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.marks import tie
from jeux.drawing.networks import barrier
from jeux.drawing.theme import BLUE, DARK_RED
from jeux.engine.game import Example, reached
from jeux.engine.ladder import Rung
from jeux.engine.scene import Scene
from jeux.familles.casse_tete.solitaire import hints, learning, paper, questions, scene
from jeux.familles.casse_tete.solitaire.board import CENTRE, FIGURES
from jeux.familles.casse_tete.solitaire.drawing import LAYOUT
from jeux.familles.casse_tete.solitaire.rules import Position, Rules


class Solitaire(Rules):
    computer = hints.COACH
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    ladder = tuple(Rung(name, figure.title, {"figure": name, "empty": CENTRE}) for name, figure in FIGURES.items())

    def miniature(self) -> Scene:
        return scene.miniature(self.start().pawns)

    def positions(self, rng: Random) -> Iterator[Position]:
        """After random jumps: following the hints would always give the same match."""
        for past in self.histories(rng):
            yield reached(self, past)

    def example(self) -> Example:
        marks = (
            *tie(LAYOUT.way(("c3", "e3")), BLUE),
            *tie(LAYOUT.way(("c3", "e5")), DARK_RED),
            *LAYOUT.lifted("c3", ["e3"]),
        )
        return Example(
            scene.picture(frozenset({"c3", "d3", "d4", "b5", "c6", "f4"}), marks).plus(barrier(LAYOUT.at("e5"))),
            "La bille c3 peut sauter par-dessus d3 et arriver en e3 : on retire alors d3. "
            "Elle ne peut pas sauter par-dessus d4, car c'est en diagonale.",
        )


GAME = Solitaire
