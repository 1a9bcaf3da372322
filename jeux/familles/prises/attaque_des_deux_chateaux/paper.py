"""The field, and each side's soldiers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jeux.drawing.cutouts import disc
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.prises.attaque_des_deux_chateaux.drawing import soldier
from jeux.familles.prises.attaque_des_deux_chateaux.scene import picture, square_side
from jeux.familles.prises.chains.moves import Position

if TYPE_CHECKING:
    from jeux.familles.prises.attaque_des_deux_chateaux import Chateaux

LARGEST = 24  # millimetres to a square, which keeps a small field and its pawns on one page


def kit(game: Chateaux) -> Kit:
    field, square = picture(game, Position(0, frozenset(), frozenset())), square_side(game)
    scale, radius = min(fitting(field), LARGEST / square), 0.44 * square
    pawns = [
        disc(radius, soldier(side, 0.88 * radius), name=f"Pion {side.name.lower()}") for side in map(game.side, (0, 1))
    ]
    start = "Au départ, mets un pion sous chaque arche : Noir en bas, Rouge en haut."
    cutting = "Découpe-les sur les pointillés. Ceux de Noir ont un carré, ceux de Rouge un rond."
    return (
        Plate("Le plateau", [field], scale, start),
        Plate("Les pions", [pawn for pawn in pawns for _ in range(game.each)], scale, cutting),
    )
