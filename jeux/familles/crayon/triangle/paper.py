"""Four circles of points."""

from jeux.engine.kit import Kit, for_pencils
from jeux.familles.crayon.triangle import drawing
from jeux.familles.crayon.triangle.rules import Rules


def kit(game: Rules) -> Kit:
    note = "Une feuille par partie. Trace à la règle. Avec un seul crayon, Noir fait des traits et Rouge des tirets."
    return [for_pencils("Les feuilles de jeu", [drawing.picture(game, game.start())] * 4, note)]
