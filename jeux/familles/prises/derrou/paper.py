"""The board and its pawns, on one page but for the long row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jeux.drawing.cutouts import both_sides
from jeux.engine.kit import SIDEWAYS, Kit, Plate, fitting
from jeux.familles.prises.derrou.scene import bare

if TYPE_CHECKING:
    from jeux.familles.prises.derrou import Derrou


def kit(game: Derrou) -> Kit:
    board = bare(game)
    room, radius = (SIDEWAYS, 9) if game.shape == "row" else ((160, 160), 12.5)
    pawns = both_sides(game, radius, game.each)
    return (
        Plate("Le plateau", [board], fitting(board, room), "Pendant la pose, la case de l'étoile reste vide."),
        Plate(
            "Les pions", pawns, 1, "Découpe-les sur les pointillés. Ceux de Rouge ont un rond, ceux de Noir un carré."
        ),
    )
