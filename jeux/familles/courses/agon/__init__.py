"""41 · L'agon."""

from jeux.engine.game import Example
from jeux.familles.courses.agon import learning, paper, players, questions, scene
from jeux.familles.courses.agon.board import BIT
from jeux.familles.courses.agon.rules import Position, Rules


class Agon(Rules):
    positions = players.positions
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        armies = ("centre a2 a3 b7 b9 c14 c18", "c2 b8 a6 b12 c7 d3 d19")
        black, red = (sum(BIT[name] for name in army.split()) for army in armies)
        s = Position(1, (black, red), BIT["centre"] | BIT["c2"])
        return Example(
            scene.picture(Agon(rings=4), s, lunettes=True),
            "Un garde rouge est en lunette, entre deux gardes noirs. Rouge doit le replacer sur l'anneau du bord.",
        )


GAME = Agon
