"""37 · Halma."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.courses.halma import paper, questions, scene
from jeux.familles.courses.halma.players import Player
from jeux.familles.courses.halma.rules import Position


class Halma(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def kit(self) -> Kit:
        return paper.kit(self)

    def example(self) -> Example:
        game, move = Halma(size=6, pawns=6), ("a1", "e5")
        armies = ("a1 a2 a3 b1 b2 d3", "d6 e4 e6 f4 f5 f6")
        black, red = (sum(game.board.bit[name] for name in army.split()) for army in armies)
        s = Position(0, (black, red))
        return Example(
            scene.picture(game, game.play(s, move), way=game.way(s, move)),
            "En un seul tour, le pion noir de a1 saute trois fois : en c3, en e3, puis en e5. Aucun pion n'est pris.",
        )


GAME = Halma
