"""14 · L'enclos."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.blocage.enclos import paper, questions, scene
from jeux.familles.blocage.enclos.players import Player
from jeux.familles.blocage.walling.terrain import Position


class Enclos(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self.terrain, s, view, over=self.is_over(s))

    def example(self) -> Example:
        game = Enclos(size=3)
        s = game.start()
        for move in ("11 12", "2-6", "6 3", "7-12", "14 13", "2-3", "9 8", "3-7", "12 16", "3-6", "15 10", "5-6"):
            s = game.play(s, tuple(move.split()))
        return Example(
            scene.picture(game.terrain, s, ["5"]),
            "Le mouton entouré peut aller en 1, 2, 4 ou 9. En haut à droite, trois barrières bloquent un mouton noir.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Enclos
