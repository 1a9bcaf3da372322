"""The board and its six pawns, on one page."""

from jeux.drawing.cutouts import both_sides
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.alignements.marelles import scene
from jeux.familles.alignements.marelles.rules import PAWNS, Rules


def kit(game: Rules) -> Kit:
    board = scene.picture(game, game.start())
    scale, pawns = fitting(board), both_sides(game, 36, PAWNS)
    return Plate("Le plateau", [board], scale), Plate("Les pions", pawns, scale, "Découpe-les sur les pointillés.")
