"""17 · Ennéagramme."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.nombres.enneagramme import drawing, paper, questions, scene
from jeux.familles.nombres.enneagramme.players import Player
from jeux.familles.nombres.enneagramme.rules import Position


class Enneagramme(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        star = Enneagramme().star
        return Example(
            drawing.picture(star, star.tips, ("1", "5")),
            "Un trait relie les pions 1 et 5 : tu peux les enlever ensemble. Aucun trait ne relie les pions 1 et 2.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Enneagramme
