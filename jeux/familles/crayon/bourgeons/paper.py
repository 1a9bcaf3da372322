"""Two sheets with their first points, and room for the lines."""

from jeux.engine.kit import PAGE, Kit, Plate, fitting
from jeux.familles.crayon.bourgeons import scene
from jeux.familles.crayon.bourgeons.rules import Rules


def kit(game: Rules) -> Kit:
    sheet = scene.picture(game, (), buds=False)
    note = "Une feuille par partie. Trace de grandes courbes, et barre un point dès que 3 traits en partent."
    return [Plate("Les feuilles de jeu", [sheet] * 2, fitting(sheet, (PAGE[0], PAGE[1] / 2 - 1)), note)]
