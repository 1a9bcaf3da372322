"""43 · Les crosses."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.blocage.crosses import paper, pictures, questions, scene
from jeux.familles.blocage.crosses.players import Player
from jeux.familles.blocage.crosses.rules import Position


class Crosses(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        red, black = frozenset({"b2", "c2", "d2", "b3"}), frozenset({"a1", "b1", "c1", "a2"})
        return Example(
            pictures.blocked(Position(1, (red, black), frozenset({"a3", "c4"}))),
            "La crosse noire n'a plus aucune nouvelle place : Rouge gagne.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Crosses
