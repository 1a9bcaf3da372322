"""19 · Les bûcherons."""

from jeux.engine.game import Example
from jeux.familles.des.bucherons import advice, experiments, paper, questions, scene
from jeux.familles.des.bucherons.rules import Position, Rules


class Bucherons(Rules):
    why_not = advice.why_not
    computer = advice.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    kinds = questions.KINDS
    why_no_undo = "ce qui est lancé est lancé"

    def example(self) -> Example:
        return Example(
            scene.worked(Bucherons(), Position(0, 0, (9, 12)), 5),
            "Rouge était sur la case 9 et fait 5 : 2 cases en avant, puis 3 en arrière. Il arrive sur la case 8.",
        )


GAME = Bucherons
