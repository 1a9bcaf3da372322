"""31 · L'assiette au beurre."""

from random import Random

from jeux.engine.experiment import Experiment
from jeux.engine.game import Budget, Example, Hint, Move, Refusal, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.des.assiette_au_beurre import advice, experiments, paper, questions, scene, tally
from jeux.familles.des.assiette_au_beurre.rules import Position, Rules


class AssietteAuBeurre(Rules):
    kinds = questions.KINDS
    why_no_undo = "ce qui est lancé est lancé"

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return advice.why_not(s, picks)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return advice.hints(s)

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def experiments(self) -> list[Experiment]:
        return experiments.of(self)

    def find(self, s: Position, view: View[Position]) -> str:
        return tally.code(view)

    def example(self) -> Example:
        s = Position(0, 0, (12, 12), (0, 1, 5, 1, 2, 3, 2, 1, 1, 0))
        return Example(
            scene.plates(AssietteAuBeurre(), s, (1, 3)),
            "1 + 3 = 4. La case 4 est pleine : tu ramasses ses 5 jetons. Avec un 12, tu aurais ramassé les 16 jetons.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = AssietteAuBeurre
