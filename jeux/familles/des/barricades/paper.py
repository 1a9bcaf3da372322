"""The garden on four sheets, since one would leave 11 mm to a piece; then the pawns and the barricades."""

from dataclasses import replace

from jeux.drawing.cutouts import disc
from jeux.drawing.theme import HEIGHT, WIDTH
from jeux.engine.kit import POSTER, Kit, Plate, Poster, fitting
from jeux.engine.scene import Scene
from jeux.familles.des.barricades import drawing, scene
from jeux.familles.des.barricades.rules import Rules

_RADIUS = 15.5


def kit(game: Rules) -> Kit:
    # One more step each way makes the sheets meet between two points, and not through the star.
    words = "Des chemins de 131 points, une étoile au milieu et une maison par joueur."
    board = Scene(WIDTH + drawing.ACROSS, HEIGHT + drawing.DOWN, description=words).plus(scene.ground(game))
    scale = fitting(board, POSTER)
    pawns = [
        disc(_RADIUS, replace(drawing.pawn(side), at=(0, 0.5), scale=0.7), name=f"Pion {side.name.lower()}")
        for side in map(game.side, range(game.seats))
        for _ in range(game.pawns)
    ]
    barricades = [disc(_RADIUS, replace(drawing.BARRICADE, scale=0.7), name="Barricade")] * game.barricades
    homes = ", ".join(f"{game.side(seat).name} en {home}" for seat, home in enumerate(game.homes))
    return (
        Plate("Les pions", pawns, scale, f"Découpe-les, et pose-les dans leur maison : {homes}. Prends aussi un dé."),
        Plate("Les barricades", barricades, scale, "Une sur chaque croix. Jamais sur un point qui a un gros bord !"),
        Poster("Le plateau", board, scale, "Découpe sur les pointillés, puis assemble avec du ruban adhésif."),
    )
