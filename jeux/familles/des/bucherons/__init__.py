"""19 · Les bûcherons."""

from jeux.engine.game import Example
from jeux.familles.des.bucherons import advice, experiments, learning, paper, questions, scene
from jeux.familles.des.bucherons.rules import Position, Rules


class Bucherons(Rules):
    why_not = advice.why_not
    computer = advice.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    why_no_undo = "ce qui est lancé est lancé"

    def example(self) -> Example:
        game = Bucherons(squares=min(self.squares, Bucherons().squares))
        start = game.squares // 2 - 1
        return Example(
            scene.worked(game, Position(0, 0, (start, start + 3)), 5),
            f"Rouge était sur la case {start} et fait 5 : 2 cases en avant, puis 3 en arrière. "
            f"Il arrive sur la case {start - 1}.",
        )


GAME = Bucherons
