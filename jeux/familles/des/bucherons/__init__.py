"""19 · Les bûcherons."""

from random import Random

from jeux.engine.experiment import Experiment
from jeux.engine.game import Budget, Example, Hint, Move, Refusal, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.des.bucherons import advice, experiments, paper, questions, scene
from jeux.familles.des.bucherons.rules import Position, Rules


class Bucherons(Rules):
    kinds = questions.KINDS
    why_no_undo = "ce qui est lancé est lancé"

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return advice.why_not(self, s, picks)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return advice.hints(self, s)

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def experiments(self) -> list[Experiment]:
        return experiments.of(self)

    def example(self) -> Example:
        return Example(
            scene.worked(Bucherons(), Position(0, 0, (9, 12)), 5),
            "Rouge était sur la case 9 et fait 5 : 2 cases en avant, puis 3 en arrière. Il arrive sur la case 8.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Bucherons
