"""15 · Le quinze."""

from dataclasses import replace

from jeux.drawing.marks import ring
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, WHITE
from jeux.engine.french import worked_sum
from jeux.engine.game import Example
from jeux.engine.scene import Box, Text
from jeux.familles.cartes.quinze import experiments, learning, paper, players, questions, scene
from jeux.familles.cartes.quinze.rules import Rules, values


class Quinze(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        closing = 4 if self.target < 18 else 7
        cards = ("1-pique", f"{self.target - 3 - closing}-coeur", "D-trefle", "R-carreau", f"{closing}-carreau")
        laid = list(scene.laid(cards, Box(0, 40, 400, 120)))
        picture = felt(400, 250).plus(
            laid,
            ring(Box.around(laid[-1].at, 68, 99), GOLD),
            Text(worked_sum(values(cards)), (200, 195), 32, WHITE, bold=True),
        )
        return Example(
            replace(picture, description=f"Sur la table : {scene.named(cards)}."),
            f"L'as, le {self.target - 3 - closing}, la dame et le roi font {self.target - closing}. "
            f"Tu poses un {closing} : cela fait {self.target} ! Tu ramasses les 5 cartes et tu rejoues.",
        )


GAME = Quinze
