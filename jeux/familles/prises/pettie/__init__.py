"""20 · Pettie."""

from jeux.drawing.cutouts import both_sides
from jeux.drawing.marks import badge
from jeux.engine.game import Example
from jeux.engine.kit import Kit, Plate
from jeux.engine.scene import Scene
from jeux.familles.prises.pettie import players, questions, scene
from jeux.familles.prises.pettie.drawing import SIDE, layout_of, slab
from jeux.familles.prises.pettie.rules import Position, Rules

SCALE = 172 / SIDE


class Pettie(Rules):
    computer = players.COMPUTER
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        s = Position(0, (frozenset({"a2", "a4", "c3", "c1", "d1"}), frozenset({"a3", "c5", "d5", "d4", "e3"})))
        return Example(
            scene.foretold(Pettie(), s, ("c3", "b3")),
            "Rouge va de c3 à b3. Le pion noir a3 est alors entouré de tous les côtés : il est pris.",
        )

    def kit(self) -> Kit:
        layout, start = layout_of(self.board, self.size), self.start()
        board = Scene(SIDE, SIDE, description=f"Un quadrillage de {self.size} points sur {self.size}.").plus(
            slab(layout, self.size),
            (badge(self.side(seat), layout.at(point), 1.4) for seat in (0, 1) for point in sorted(start.pawns[seat])),
        )
        pawns = both_sides(self, 29, self.size)
        note = (
            "Au départ, pose chaque pion sur le signe qu'il porte. Fais un trait sur ton ardoise à chaque tour, "
            f"et efface tout à chaque prise : à {self.quiet_limit}, compte les pions de chacun."
        )
        return Plate("Le plateau", [board], SCALE, note), Plate("Les pions à découper", pawns, SCALE)


GAME = Pettie
