"""19 · Les bûcherons."""

from jeux.engine.game import Example
from jeux.familles.des.bucherons import advice, experiments, learning, paper, questions, scales, scene
from jeux.familles.des.bucherons.rules import Position, Rules


class Bucherons(Rules):
    why_not = advice.why_not
    computer = advice.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    presets = scales.PRESETS
    why_no_undo = "ce qui est lancé est lancé"

    def example(self) -> Example:
        game = Bucherons(squares=min(self.squares, Bucherons().squares), amounts=self.amounts)
        start = game.squares // 2 - 1
        s, written = Position(0, 0, (start, start + 3)), game.written
        return Example(
            scene.worked(game, s, 5),
            f"Rouge était sur la case {written(start)} et fait {written(5)} : {game.told(s.walk(5))}. "
            f"Il arrive sur la case {written(start - 1)}.",
        )


GAME = Bucherons
