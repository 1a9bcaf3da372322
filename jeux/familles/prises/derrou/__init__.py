"""11 · Derrou."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.prises.chains.moves import Position
from jeux.familles.prises.derrou import paper, questions, scene
from jeux.familles.prises.derrou.players import Player


class Derrou(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        s = Position(0, frozenset({"c1", "a3", "b4"}), frozenset({"c2", "d3", "c4", "c5", "d4"}))
        return Example(
            scene.picture(Derrou(), s, shown=("c1", "c3", "e3")),
            "Rouge saute de c1 à c3, puis à e3 : il prend deux pions. "
            "Il ne peut pas prendre c4, car la case derrière est occupée.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Derrou
