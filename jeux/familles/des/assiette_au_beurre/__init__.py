"""31 · L'assiette au beurre."""

from jeux.engine.game import Example
from jeux.familles.des.assiette_au_beurre import advice, experiments, learning, paper, questions, scales, scene, tally
from jeux.familles.des.assiette_au_beurre.rules import DISH, Position, Rules


class AssietteAuBeurre(Rules):
    why_not = advice.why_not
    find = tally.code
    computer = advice.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    presets = scales.PRESETS
    why_no_undo = "ce qui est lancé est lancé"

    def example(self) -> Example:
        s = Position(0, 0, (12, 12), (0, 1, 5, 1, 2, 3, 2, 1, 1, 0) if self.seven else (0, 1, 5, 2, 3, 0, 3, 1, 1, 0))
        return Example(
            scene.plates(AssietteAuBeurre(seven=self.seven, amounts=self.amounts), s, (1, 3)),
            f"{self.scale.worked_sum((1, 3))}. La case {self.written(4)} est pleine : tu ramasses ses 5 jetons. "
            f"Avec {'un ' * self.scale.has_pips}{self.written(DISH)}, tu aurais ramassé les 16 jetons.",
        )


GAME = AssietteAuBeurre
