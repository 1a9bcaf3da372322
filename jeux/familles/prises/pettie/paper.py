"""The slab with the start marked on it, and the pawns, on one page."""

from jeux.drawing.cutouts import both_sides
from jeux.drawing.marks import badge
from jeux.engine.kit import Kit, Plate
from jeux.engine.scene import Scene
from jeux.familles.prises.pettie.drawing import SIDE, layout_of, slab
from jeux.familles.prises.pettie.rules import Rules

SCALE = 172 / SIDE


def kit(game: Rules) -> Kit:
    layout, start = layout_of(game.board, game.size), game.start()
    board = Scene(SIDE, SIDE, description=f"Un quadrillage de {game.size} points sur {game.size}.").plus(
        slab(layout, game.size),
        (badge(game.side(seat), layout.at(point), 1.4) for seat in (0, 1) for point in sorted(start.pawns[seat])),
    )
    pawns = both_sides(game, 29, game.size)
    note = (
        "Au départ, pose chaque pion sur le signe qu'il porte. Fais un trait sur ton ardoise à chaque tour, "
        f"et efface tout à chaque prise : à {game.quiet_limit}, compte les pions de chacun."
    )
    return Plate("Le plateau", [board], SCALE, note), Plate("Les pions à découper", pawns, SCALE)
