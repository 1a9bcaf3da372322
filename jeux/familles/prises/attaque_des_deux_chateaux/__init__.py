"""24 · L'attaque des deux châteaux."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Example, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.prises.attaque_des_deux_chateaux import paper, questions, scene
from jeux.familles.prises.attaque_des_deux_chateaux.players import Player
from jeux.familles.prises.chains.moves import Position


class Chateaux(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def positions(self, rng: Random) -> Iterator[Position]:
        return questions.skirmishes(self, rng)

    def example(self) -> Example:
        s = Position(
            0, frozenset({"c4", "f3", "d2", "e2", "c1", "f1"}), frozenset({"c5", "d7", "g6", "c8", "f8", "d9"})
        )
        return Example(
            scene.picture(Chateaux(), s, shown=("c4", "c6", "e8")),
            "Noir saute de c4 à c6, puis à e8. Il prend deux pions et entre dans le château rouge : il gagne.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Chateaux
