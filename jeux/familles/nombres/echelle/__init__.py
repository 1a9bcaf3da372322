"""16 · L'échelle."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.nombres.echelle import paper, questions, scene
from jeux.familles.nombres.echelle.players import Player
from jeux.familles.nombres.echelle.rules import Position


class Echelle(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        return Example(
            scene.picture([2, 3, 5], 7, came_from=7, red=(3, 5, 7)),
            "Un pion descend de 7 à 2, en passant par-dessus les deux autres : il avance de 5 cases.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Echelle
