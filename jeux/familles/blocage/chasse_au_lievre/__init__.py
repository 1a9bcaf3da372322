"""07 · La chasse au lièvre."""

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.blocage.chasse_au_lievre import questions
from jeux.familles.blocage.chasse_au_lievre.players import Player
from jeux.familles.blocage.chasse_au_lievre.scene import stage
from jeux.familles.blocage.hunt import paper
from jeux.familles.blocage.hunt.rules import PREY, Position


class ChasseAuLievre(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return stage(self).table(s, view)

    def example(self) -> Example:
        s = Position(PREY, frozenset({"11", "1", "E", "O"}), "12")
        return Example(
            stage(ChasseAuLievre()).picture(s, last=("A", "E")),
            "Un chien vient d'aller de A à E. Le lièvre ne peut pas sauter par-dessus : les chiens gagnent.",
        )

    def kit(self) -> Kit:
        return paper.kit(stage(self), "Pose d'abord les chiens où tu veux, puis le lièvre sur un point libre.")


GAME = ChasseAuLievre
