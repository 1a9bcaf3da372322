"""03 · Tic-tac-toe."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.alignements.tic_tac_toe import paper, questions, scene
from jeux.familles.alignements.tic_tac_toe.players import Player
from jeux.familles.alignements.tic_tac_toe.rules import NOUGHTS, Position


class TicTacToe(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        s = Position(NOUGHTS, (frozenset({"a1", "b2", "c3", "c1"}), frozenset({"a2", "b1", "b3"})))
        return Example(scene.picture(TicTacToe(), s), "Trois croix sont alignées en diagonale : les croix gagnent.")

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = TicTacToe
