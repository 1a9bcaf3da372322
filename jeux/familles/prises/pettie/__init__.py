"""20 · Pettie."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.prises.pettie import paper, questions, scene
from jeux.familles.prises.pettie.players import Player
from jeux.familles.prises.pettie.rules import Position


class Pettie(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        s = Position(0, (frozenset({"a2", "a4", "c3", "c1", "d1"}), frozenset({"a3", "c5", "d5", "d4", "e3"})))
        return Example(
            scene.foretold(Pettie(), s, ("c3", "b3")),
            "Rouge va de c3 à b3. Le pion noir a3 est alors entouré de tous les côtés : il est pris.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Pettie
