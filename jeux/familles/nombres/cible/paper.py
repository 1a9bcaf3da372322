"""A large grid with its rocket, and four small ones for a pencil."""

from jeux.drawing.cutouts import disc
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Group, Scene, Text
from jeux.familles.nombres.cible.drawing import BULLSEYE, ROCKET, SIDE, Sky
from jeux.familles.nombres.cible.rules import Rules
from jeux.familles.nombres.cible.scene import empty_sky

SMALL = 91  # millimetres, for two grids abreast


def kit(game: Rules) -> Kit:
    grid, cell = _grid(game), Sky(game.size).cell
    scale, radius = fitting(grid), min(0.47 * cell, 45)
    pieces = [disc(radius, Group(ROCKET, scale=radius / 37), name="Fusée")]
    if game.choose_cells:
        pieces.append(disc(radius, Group(BULLSEYE, scale=radius / 30), name="Cible"))
        title, start = "La fusée et la cible", "Un joueur choisit la case de départ et la cible ; l'autre commence."
    else:
        title, start = "La fusée", "La fusée part de la case D."
    pencil = "À ton tour, trace le vol de la fusée, et fais un gros point dans la case où elle s'arrête."
    return (
        Plate("La grille", [grid], scale, start),
        Plate(title, pieces, scale, "Découpe sur les pointillés."),
        Plate("Pour jouer au crayon", [grid] * 4, SMALL / SIDE, f"{start} {pencil}"),
    )


def _grid(game: Rules) -> Scene:
    if game.choose_cells:
        return empty_sky(game, "Elle est vide.")
    sky, s = Sky(game.size), game.start()
    return empty_sky(game, f"Départ en {s.rocket.name}. Cible en {s.target.name}.").plus(
        sky.target(s.target), Text("D", sky.centre(s.rocket), 0.6 * sky.cell, bold=True)
    )
