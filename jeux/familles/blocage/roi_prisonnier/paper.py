"""The grid, the two kings, and a pebble for each other cell."""

from jeux.drawing.cutouts import tile
from jeux.drawing.theme import DARK_WOOD
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.blocage.roi_prisonnier.drawing import CELL, KINGS, pebble
from jeux.familles.blocage.roi_prisonnier.rules import Rules
from jeux.familles.blocage.roi_prisonnier.scene import paving, starts

WIDEST_CELL = 28  # millimetres
TILE = CELL + 4


def kit(game: Rules) -> Kit:
    empty, squares = paving(game)
    board, scale = empty.plus(starts(game, squares, DARK_WOOD)), min(fitting(empty), WIDEST_CELL / squares.cell)
    kings = [tile(TILE, TILE, king, name=game.called(seat)) for seat, king in enumerate(KINGS)]
    pebbles = [tile(TILE, TILE, pebble(look), name="caillou") for look in range(game.rows * game.columns - len(kings))]
    small = 0.9 * scale * squares.cell / TILE
    return (
        Plate("La grille", [board], scale, "Le roi rouge part de la case D de gauche, le roi noir de celle de droite."),
        Plate("Les rois à découper", kings, small),
        Plate("Les cailloux à découper", pebbles, small, "Tu peux aussi prendre des jetons ou de vrais cailloux."),
    )
