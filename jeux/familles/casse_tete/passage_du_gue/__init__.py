"""28 · Passage du gué."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Example
from jeux.engine.ladder import Rung
from jeux.engine.scene import Scene
from jeux.familles.casse_tete.passage_du_gue import drawing, hints, learning, paper, questions, scene
from jeux.familles.casse_tete.passage_du_gue.rules import Position, Rules, company


class PassageDuGue(Rules):
    computer = hints.COACH
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    ladder = tuple(
        Rung(f"{reds}-{blacks}", company(reds, blacks), {"reds": reds, "blacks": blacks})
        for reds, blacks in ((1, 1), (2, 1), (2, 2), (2, 3), (3, 3), (4, 4), (5, 5))
    )

    def miniature(self) -> Scene:
        return drawing.miniature(self.goal, self.start().row)

    def positions(self, rng: Random) -> Iterator[Position]:
        """Along crossings chosen at random, since the hints always follow the same one."""
        while True:
            reached = [s := self.start()]
            while onward := self.safe_moves(s):
                reached.append(s := self.play(s, rng.choice(onward)))
            yield from rng.sample(reached, len(reached))

    def example(self) -> Example:
        return Example(
            drawing.picture("NN.RR", "R.RNN", arrows=((0, 1), (3, 1))),
            "La pierre 2 est libre. La grenouille de la pierre 1 peut y aller d'un pas, ou le lapin de la pierre 4 "
            "d'un saut. L'autre grenouille n'a pas le droit de reculer.",
        )


GAME = PassageDuGue
