"""27 · Tigre."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.prises.tigre import paper, questions, scene
from jeux.familles.prises.tigre.players import Player
from jeux.familles.prises.tigre.rules import TIGER, Position


class Tigre(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        s = Position(TIGER, "a2", frozenset({"S", "a1", "b2"}), 3)
        return Example(
            scene.picture(self, s, jump="c2"),
            "Le tigre peut sauter en c2 et prendre l'éléphant b2. L'éléphant a1 ne risque rien : "
            "derrière lui, S est occupé.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Tigre
