"""The spiral, and enough pawns for any match."""

from jeux.drawing.cutouts import both_sides
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.nombres.warangal.rules import Rules
from jeux.familles.nombres.warangal.scene import picture

RADIUS = 9  # millimetres: three pawns just fit in a cell


def kit(game: Rules) -> Kit:
    board, steps = picture(game), game.cells - 1
    each = steps - steps // 4  # at worst, one side lays three pawns to each one of the other's
    pawns = both_sides(game, RADIUS, each)
    return (
        Plate("La spirale", [board], fitting(board), "Laisse tes pions où tu les poses : ils rappellent tes nombres."),
        Plate("Les pions", pawns, 1, "Découpe-les sur les pointillés, ou prends des jetons de deux couleurs."),
    )
