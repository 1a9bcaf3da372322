"""09 · Les nains et le géant."""

from jeux.engine.french import listed
from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.blocage.hunt import paper
from jeux.familles.blocage.hunt.rules import PREY, Position
from jeux.familles.blocage.nains_et_geant import questions
from jeux.familles.blocage.nains_et_geant.players import Player
from jeux.familles.blocage.nains_et_geant.rules import HOME, STARTS
from jeux.familles.blocage.nains_et_geant.scene import stage, table


class NainsEtGeant(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return table(self, s, view)

    def example(self) -> Example:
        s = Position(PREY, frozenset("134"), "7")
        return Example(
            stage(self).picture(s, ["6", "8"], last=("2", "4")),
            "Un nain vient d'aller de 2 à 4. Le géant peut aller en 6 ou en 8, mais pas sauter jusqu'en 2.",
        )

    def kit(self) -> Kit:
        giant = listed(STARTS, "ou") if self.giant_start == self.declared()["giant_start"].default else self.giant_start
        return paper.kit(stage(self), f"Au départ, pose les nains en {listed(sorted(HOME))}, et le géant en {giant}.")


GAME = NainsEtGeant
