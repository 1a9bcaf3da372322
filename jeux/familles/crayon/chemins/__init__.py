"""32 · Chemins."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Example, Move, beginnings
from jeux.engine.kit import PAGE, Kit, for_pencils
from jeux.familles.crayon.chemins import players, questions, scene
from jeux.familles.crayon.chemins.rules import Rules


class Chemins(Rules):
    computer = players.COMPUTER
    scene = scene.table
    kinds = questions.KINDS

    def histories(self, rng: Random) -> Iterator[tuple[Move, ...]]:
        """From matches that put off getting stuck, since on a large network only their endings suit some questions."""
        while True:
            s, past = self.start(), list[Move]()
            while moves := self.moves(s):
                past.append(rng.choice([move for move in moves if not self.is_over(self.play(s, move))] or moves))
                s = self.play(s, past[-1])
            yield from beginnings(past, rng)

    def example(self) -> Example:
        past = [("b2", "a1"), ("a2",), ("b2",), ("c2",), ("b1",)]
        return Example(
            scene.picture(Chemins(rows=2, columns=3), past, "b1"),
            "À Rouge, depuis b1. En a1 ou en b2, il colorierait le dernier segment. "
            "Il va donc en c1 : Noir doit finir en c2, et Rouge gagne.",
        )

    def kit(self) -> Kit:
        network = scene.figure(self.board)
        rows = int(PAGE[1] // (PAGE[0] / 2 * network.height / network.width))
        note = "Un réseau par partie. Chacun repasse ses segments avec un feutre de sa couleur."
        return [for_pencils("Les réseaux", [network] * 2 * max(rows, 1), note)]


GAME = Chemins
