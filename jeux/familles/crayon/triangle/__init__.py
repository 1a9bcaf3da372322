"""29 · Triangle."""

from jeux.engine.game import Example
from jeux.engine.kit import Kit, for_pencils
from jeux.familles.crayon.triangle import drawing, players, questions, scene
from jeux.familles.crayon.triangle.rules import Rules


class Triangle(Rules):
    computer = players.COMPUTER
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        game = Triangle()
        s = game.start()
        for segment in ("AE", "BF", "DE", "CD", "BC", "AB", "AD"):
            s = game.play(s, tuple(segment))
        return Example(
            drawing.picture(game, s),
            "Noir avait déjà [AE] et [DE]. En traçant [AD], il ferme le triangle ADE : il perd.",
        )

    def kit(self) -> Kit:
        note = (
            "Une feuille par partie. Trace à la règle. Avec un seul crayon, Noir fait des traits et Rouge des tirets."
        )
        return [for_pencils("Les feuilles de jeu", [drawing.picture(self, self.start())] * 4, note)]


GAME = Triangle
