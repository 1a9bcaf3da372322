"""06 · Hex."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.alignements.hex import paper, questions, scene
from jeux.familles.alignements.hex.players import Player
from jeux.familles.alignements.hex.rules import Position


class Hex(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        game = Hex(size=5)
        s = game.start()
        for name in ("c3", "c4", "d3", "d4", "e3", "b4", "e4", "c2", "d2", "d1", "e1", "a3", "e5"):
            s = game.play(s, (name,))
        return Example(scene.picture(game, s), "La chaîne rouge relie les deux bords rouges : Rouge gagne.")

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Hex
