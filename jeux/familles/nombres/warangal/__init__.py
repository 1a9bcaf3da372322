"""10 · Warangal."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.nombres.warangal import paper, questions, scene
from jeux.familles.nombres.warangal.players import Player
from jeux.familles.nombres.warangal.rules import Position


class Warangal(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        game, past = Warangal(), (("2",), ("3",))
        before = game.play(game.start(), past[0])
        return Example(
            scene.board(game, game.play(before, past[1]), View(before=before, past=past)),
            "Noir pose 3 pions dans la case 3 : Blanc doit jouer dans la case 6. "
            "Il avait posé 2 pions, il a donc le choix entre 1 et 3.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Warangal
