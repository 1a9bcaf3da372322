"""08 · Fer à cheval."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.blocage.fer_a_cheval import paper, questions, scene
from jeux.familles.blocage.fer_a_cheval.players import Player
from jeux.familles.blocage.fer_a_cheval.rules import BLACK, Position


class FerACheval(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        s = Position(BLACK, (frozenset("AB"), frozenset("CO")))
        return Example(
            scene.showing(self, s, ("B", "D")),
            "Le pion noir A est bloqué. Noir n'a qu'un coup : glisser de B à D, le long du fer.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = FerACheval
