"""The board and its six pawns, on one page."""

from jeux.drawing.cutouts import stones
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.alignements.marelles import scene
from jeux.familles.alignements.marelles.rules import PAWNS, Rules


def kit(game: Rules) -> Kit:
    board = scene.picture(game, game.start())
    scale, pawns = fitting(board), [pawn for seat in (0, 1) for pawn in stones(game.side(seat), 36, PAWNS)]
    return Plate("Le plateau", [board], scale), Plate("Les pions", pawns, scale, "Découpe-les sur les pointillés.")
