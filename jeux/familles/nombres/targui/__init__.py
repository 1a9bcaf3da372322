"""40 · Targui."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.nombres.targui import paper, questions, scene
from jeux.familles.nombres.targui.players import Player
from jeux.familles.nombres.targui.rules import Position


class Targui(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        s = Position(0, ((1, 0, 2, 0, 3, 1, 0, 0, 2, 0, 1, 0), (0, 3, 1, 0, 2, 0, 1, 0, 0, 2, 4, 0)))
        return Example(
            scene.foretold(Targui(), s, ("5",)),
            "Noir sème les 3 pions de sa case 5 en 6, 7 et 8. La case 8 est grise : il prend les 4 pions d'en face. "
            "Elle était vide : son tour est fini.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Targui
