"""15 · Le quinze."""

from dataclasses import replace

from jeux.drawing.marks import ring
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, WHITE
from jeux.engine.french import worked_sum
from jeux.engine.game import Example
from jeux.engine.scene import Box, Text
from jeux.familles.cartes.quinze import experiments, paper, players, questions, scene
from jeux.familles.cartes.quinze.rules import Rules, values


class Quinze(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        cards = ("1-pique", "8-coeur", "D-trefle", "R-carreau", "4-coeur")
        laid = list(scene.laid(cards, Box(0, 40, 400, 120)))
        picture = felt(400, 250).plus(
            laid,
            ring(Box.around(laid[-1].at, 68, 99), GOLD),
            Text(worked_sum(values(cards)), (200, 195), 32, WHITE, bold=True),
        )
        return Example(
            replace(picture, description=f"Sur la table : {scene.named(cards)}."),
            "L'as, le 8, la dame et le roi font 11. Tu poses un 4 : cela fait 15 ! "
            "Tu ramasses les 5 cartes et tu rejoues.",
        )


GAME = Quinze
