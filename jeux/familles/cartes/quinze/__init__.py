"""15 · Le quinze."""

from dataclasses import replace
from random import Random

from jeux.drawing.marks import ring
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, WHITE
from jeux.engine.experiment import Experiment
from jeux.engine.french import worked_sum
from jeux.engine.game import Budget, Example, Hint, Move, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Box, Scene, Text
from jeux.familles.cartes.quinze import experiments, paper, players, questions, scene
from jeux.familles.cartes.quinze.rules import Position, Rules, values


class Quinze(Rules):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return players.opponent(self, s, level, rng)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return players.hints(self, s)

    def experiments(self) -> list[Experiment]:
        return experiments.of(self)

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

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Quinze
