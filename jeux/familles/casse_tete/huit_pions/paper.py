"""The grid and its pawns, and small grids to keep solutions in."""

from jeux.drawing.cutouts import tile
from jeux.drawing.grids import Chequer, pawn
from jeux.drawing.theme import INK, RED
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Scene
from jeux.familles.casse_tete.huit_pions.rules import Rules
from jeux.familles.casse_tete.huit_pions.scene import described, pawns_on

LARGEST_SQUARE = 30  # millimetres


def kit(game: Rules) -> Kit:
    grid = Chequer(game.size, 0, 0, 640)
    board, small = _board(game, grid), _board(game, grid._replace(side=300))
    scale, side = min(fitting(board), LARGEST_SQUARE / grid.cell), 0.92 * grid.cell
    pawns = [tile(side, side, pawn(RED, (0, 0), side), name="Pion")] * (game.size - len(game.fixed))
    return (
        Plate(
            "La grille", [board], scale, "Les pions dessinés sont imposés : ils ne bougent pas." if game.fixed else ""
        ),
        *([Plate("Les pions à placer", pawns, scale, "Découpe-les sur les pointillés.")] if pawns else []),
        Plate("Ton carnet", [small] * 12, fitting(small, (58, 58)), "Cherche au crayon, ou recopie tes solutions."),
    )


def _board(game: Rules, grid: Chequer) -> Scene:
    blank = Scene(grid.side, grid.side, description=described(game.fixed, game.size))
    return blank.plus(grid.draw(), pawns_on(grid, game.fixed, INK))
