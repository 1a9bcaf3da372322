"""29 · Triangle."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.crayon.triangle import drawing, paper, questions, scene
from jeux.familles.crayon.triangle.players import Player
from jeux.familles.crayon.triangle.rules import Position


class Triangle(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def kit(self) -> Kit:
        return paper.kit(self)

    def example(self) -> Example:
        game = Triangle()
        s = game.start()
        for segment in ("AE", "BF", "DE", "CD", "BC", "AB", "AD"):
            s = game.play(s, tuple(segment))
        return Example(
            drawing.picture(game, s),
            "Noir avait déjà [AE] et [DE]. En traçant [AD], il ferme le triangle ADE : il perd.",
        )


GAME = Triangle
