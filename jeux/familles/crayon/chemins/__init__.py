"""32 · Chemins."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Example, Move, View, beginnings
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.crayon.chemins import paper, questions, scene
from jeux.familles.crayon.chemins.players import Player
from jeux.familles.crayon.chemins.rules import Position


class Chemins(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def histories(self, rng: Random) -> Iterator[tuple[Move, ...]]:
        """From matches that put off getting stuck, since on a large network only their endings suit some questions."""
        while True:
            s, past = self.start(), list[Move]()
            while moves := self.moves(s):
                past.append(rng.choice([move for move in moves if not self.is_over(self.play(s, move))] or moves))
                s = self.play(s, past[-1])
            yield from beginnings(past, rng)

    def kit(self) -> Kit:
        return paper.kit(self)

    def example(self) -> Example:
        past = [("b2", "a1"), ("a2",), ("b2",), ("c2",), ("b1",)]
        return Example(
            scene.picture(Chemins(rows=2, columns=3), past, "b1"),
            "À Rouge, depuis b1. En a1 ou en b2, il colorierait le dernier segment. "
            "Il va donc en c1 : Noir doit finir en c2, et Rouge gagne.",
        )


GAME = Chemins
