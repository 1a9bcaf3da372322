"""20 · Pettie."""

from jeux.drawing.cutouts import both_sides
from jeux.drawing.marks import badge
from jeux.engine.game import Example
from jeux.engine.kit import Kit, Plate
from jeux.engine.scene import Scene
from jeux.familles.prises.pettie import learning, players, questions, scene
from jeux.familles.prises.pettie.drawing import SIDE, layout_of, slab
from jeux.familles.prises.pettie.rules import Rules, placed

SCALE = 172 / SIDE

_EXAMPLES = {  # by size: a position, a move, and the pawn that it takes
    3: (placed("a1 a3 c2", "a2 c3 c1"), ("c2", "b2"), "a2"),
    4: (placed("a2 a4 c3 c1", "a3 c4 d4 d3"), ("c3", "b3"), "a3"),
    5: (placed("a2 a4 c3 c1 d1", "a3 c5 d5 d4 e3"), ("c3", "b3"), "a3"),
}


class Pettie(Rules):
    computer = players.COMPUTER
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    def example(self) -> Example:
        s, move, prey = _EXAMPLES[self.size]
        return Example(
            scene.foretold(self, s, move),
            f"Rouge va de {move[0]} à {move[1]}. "
            f"Le pion noir {prey} est alors entouré de tous les côtés : il est pris.",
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
