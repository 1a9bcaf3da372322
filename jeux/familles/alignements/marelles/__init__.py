"""18 · Marelles."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.alignements.marelles import paper, questions, scene
from jeux.familles.alignements.marelles.rules import Position, Rules


class Marelles(Rules):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        game = Marelles()
        s = game.start()
        for move in ("b1", "b2", "a3", "a1", "c2", "b3", "b1 c1", "b3 c3"):
            s = game.play(s, tuple(move.split()))
        return Example(
            scene.picture(game, s), "Noir vient de glisser de b3 à c3. Ses trois pions sont alignés : il gagne."
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Marelles
