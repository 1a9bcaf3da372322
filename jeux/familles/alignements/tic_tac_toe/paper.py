"""A board with its nine pieces, and a page of grids for a pencil."""

from jeux.drawing.cutouts import tile
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.alignements.tic_tac_toe.rules import PIECES, Rules
from jeux.familles.alignements.tic_tac_toe.scene import STOCK, picture, piece


def kit(game: Rules) -> Kit:
    board = picture(game, game.start())
    scale = fitting(board, (138, 138))
    pieces = [tile(108, 108, *piece(game, seat), name=PIECES[seat]) for seat in (0, 1) for _ in range(STOCK[seat])]
    return (
        Plate("Le plateau", [board], scale),
        Plate("Les croix et les ronds", pieces, scale, "Découpe-les sur les pointillés."),
        Plate("Des grilles", [board] * 12, fitting(board, (58, 58)), "Pour jouer au crayon : une grille par partie."),
    )
