"""12 · La cible."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.nombres.cible import paper, questions, scene
from jeux.familles.nombres.cible.players import Player
from jeux.familles.nombres.cible.rules import Position


class Cible(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        game, move = Cible(), ("f5",)
        return Example(
            scene.board(game, game.play(game.start(), move), View(before=game.start(), since=(move,))),
            "Rouge a descendu la fusée de f7 à f5. Noir peut l'amener sur n'importe quelle case fléchée.",
        )

    def positions(self, rng: Random) -> Iterator[Position]:
        """Any square may be the start, which gives more variety than matches this short."""
        target = self.squares[self.target]
        starts = [square for square in self.squares.values() if square != target]
        while True:
            yield Position(0, (rng.choice(starts), target))

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Cible
