"""41 · L'agon."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.courses.agon import paper, questions, scene
from jeux.familles.courses.agon.board import BIT
from jeux.familles.courses.agon.players import Player
from jeux.familles.courses.agon.rules import Position


class Agon(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def kit(self) -> Kit:
        return paper.kit(self)

    def example(self) -> Example:
        armies = ("centre a2 a3 b7 b9 c14 c18", "c2 b8 a6 b12 c7 d3 d19")
        black, red = (sum(BIT[name] for name in army.split()) for army in armies)
        s = Position(1, (black, red), BIT["centre"] | BIT["c2"])
        return Example(
            scene.picture(Agon(rings=4), s, lunettes=True),
            "Un garde rouge est en lunette, entre deux gardes noirs. Rouge doit le replacer sur l'anneau du bord.",
        )


GAME = Agon
