"""38 · Réussites."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jeux.drawing.marks import ring
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, WHITE
from jeux.engine.game import Example
from jeux.engine.scene import Box, Path, Text
from jeux.familles.cartes.reussites import experiments, hints, learning, paper, questions, scene
from jeux.familles.cartes.reussites.row import Row
from jeux.familles.cartes.reussites.rules import Position, Rules

_LEAP = Path("M150 42Q112 2 70 36M70 36l5-14M70 36l15-1", stroke=GOLD, width=4)


class Reussites(Rules):
    computer = hints.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def positions(self, rng: Random) -> Iterator[Position]:
        """Never from the numbered deal, whose next cards a question would give away."""
        return replace(self, deal=0).positions(rng) if self.deal else super().positions(rng)

    def example(self) -> Example:
        before = Position(piles=(("7-pique",), ("9-coeur",), ("7-carreau",)))
        upper, lower = Row(Box(20, 40, 264, 104), 3, 1, 0.76), Row(Box(20, 146, 264, 104), 3, 1, 0.76)
        picture = felt(400, 260).plus(
            ring(upper.box(0).grown(2), GOLD),
            ring(upper.box(2).grown(2), GOLD),
            upper.draw(before.piles),
            _LEAP,
            lower.draw(before.jumped(1).piles),
            Text("Avant", (334, upper.centre(0)[1]), 24, WHITE, bold=True),
            Text("Après", (334, lower.centre(0)[1]), 24, WHITE, bold=True),
        )
        words = "Avant : le 7 de pique, le 9 de cœur, le 7 de carreau. Après : le 9 de cœur, le 7 de carreau."
        return Example(
            replace(picture, targets=(), description=words),
            "Le 9 est entre deux 7 : il saute sur le 7 de gauche. Il ne reste que 2 paquets.",
        )


GAME = Reussites
