"""A sheet for each player: a small sky to fold out of sight, and a large one for the search."""

from jeux.drawing.theme import INK, SOFT_INK
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Box, Group, Line, Rect, Scene, Text
from jeux.familles.devinettes.rencontre_spatiale import drawing
from jeux.familles.devinettes.rencontre_spatiale.chart import Chart
from jeux.familles.devinettes.rencontre_spatiale.rules import Rules

WIDTH, HEIGHT, FOLD = 800, 486, 330


def kit(game: Rules) -> Kit:
    small, large = Chart(game.sky, Box(14, 50, 300, 300)), Chart(game.sky, Box(FOLD + 16, 38, 440, 440))
    sheet = Scene(WIDTH, HEIGHT, description=f"Deux ciels vides de {game.size} croisements sur {game.size}.").plus(
        Rect(Box(1, 1, WIDTH - 2, HEIGHT - 2), stroke=SOFT_INK, width=1.5, dashed=True),
        Line(((FOLD, 0), (FOLD, HEIGHT - 84)), stroke=INK, width=1.5),
        Group((Text("plie ici", (0, 0), 17),), (FOLD, HEIGHT - 44), angle=-90),
        Text("Ma soucoupe", (small.field.centre[0], 26), 22, bold=True),
        Text("Mes sondes", (large.field.centre[0], 26), 22, bold=True),
        *(chart.grid(SOFT_INK, INK) for chart in (small, large)),
        *(chart.coordinates(colour=INK) for chart in (small, large)),
        Group(drawing.saucer(), (FOLD / 2, 422), 1.8),
    )
    note = (
        "Découpe ta fiche. Dessine ta soucoupe sur un croisement du petit ciel, et plie-le vers l'arrière. "
        "Sur le grand ciel, note tes sondes : un rond pour « Soucoupe en vue », une croix pour « Rien à signaler »."
    )
    rock = " L'astéroïde cache ce qui est derrière lui." * game.asteroid
    return [Plate("Une fiche par joueur", [sheet] * 2, fitting(sheet), note + rock)]
