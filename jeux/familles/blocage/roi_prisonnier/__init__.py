"""13 · Le roi prisonnier."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.blocage.roi_prisonnier import paper, questions, scene
from jeux.familles.blocage.roi_prisonnier.players import Player
from jeux.familles.blocage.walling.terrain import Position


class RoiPrisonnier(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        game = RoiPrisonnier(rows=4, columns=5)
        s = game.start()
        for turn in ("b3 d2", "d1 b2", "c3 c1", "e2 b4", "d3 e3", "d1 c4", "c2 e2", "e1 d4", "b3 d1"):
            for cell in turn.split():
                s = game.play(s, (cell,))
        return Example(
            scene.picture(game, s),
            "Rouge vient de poser un caillou en d1. Le roi noir ne peut plus bouger : Rouge gagne.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = RoiPrisonnier
