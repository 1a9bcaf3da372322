"""32 · Chemins."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jeux.engine.game import Example, Move, beginnings, other
from jeux.engine.kit import PAGE, Kit, for_pencils
from jeux.familles.crayon.chemins import learning, players, questions, scene
from jeux.familles.crayon.chemins.rules import Rules


class Chemins(Rules):
    computer = players.COMPUTER
    scene = scene.table
    initiation = learning.INITIATION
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
        game = replace(self, rows=2, columns=min(self.columns, 3))
        if game.last_loses and not game.nodes and (game.network, game.columns) == ("triangles", 3):
            return Example(
                scene.picture(game, [("b2", "a1"), ("a2",), ("b2",), ("c2",), ("b1",)], "b1"),
                "À Rouge, depuis b1. En a1 ou en b2, il colorierait le dernier segment. "
                "Il va donc en c1 : Noir doit finir en c2, et Rouge gagne.",
            )
        s, past = game.start(), list[Move]()
        while moves := game.moves(s):
            past.append(moves[0])
            s = game.play(s, moves[0])
        return Example(
            scene.picture(game, past, s.end),
            f"Le chemin est parti de {past[0][0]}, et il est bloqué en {s.end}. "
            f"{game.side(other(s.turn)).name} a colorié le dernier segment : "
            f"il {'perd' if game.last_loses else 'gagne'}.",
        )

    def kit(self) -> Kit:
        network = scene.figure(self.board)
        rows = int(PAGE[1] // (PAGE[0] / 2 * network.height / network.width))
        note = "Un réseau par partie. Chacun repasse ses segments avec un feutre de sa couleur."
        return [for_pencils("Les réseaux", [network] * 2 * max(rows, 1), note)]


GAME = Chemins
