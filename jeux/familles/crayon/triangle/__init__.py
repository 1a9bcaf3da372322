"""29 · Triangle."""

from dataclasses import replace

from jeux.engine.game import Example
from jeux.engine.kit import Kit, for_pencils
from jeux.familles.crayon.triangle import drawing, learning, players, questions, scene
from jeux.familles.crayon.triangle.rules import Rules
from jeux.familles.crayon.triangle.segments import spelt


class Triangle(Rules):
    computer = players.COMPUTER
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        game = replace(self, first_side=0)
        s, past = game.start(), "AE BF DE CD BC AB AD" if self.points > 5 else "AC AB CD BC AD"
        for segment in past.split():
            s = game.play(s, tuple(segment))
        apex, fate = past[1], "gagne" if self.closing_wins else "perd"
        return Example(
            drawing.picture(game, s),
            f"Noir avait déjà [A{apex}] et [{spelt('D' + apex)}]. "
            f"En traçant [AD], il ferme le triangle {spelt('AD' + apex)} : il {fate}.",
        )

    def kit(self) -> Kit:
        note = (
            "Une feuille par partie. Trace à la règle. Avec un seul crayon, Noir fait des traits et Rouge des tirets."
        )
        return [for_pencils("Les feuilles de jeu", [drawing.picture(self, self.start())] * 4, note)]


GAME = Triangle
