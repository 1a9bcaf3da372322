"""The board, on one page or on four, and enough pawns to fill it."""

from jeux.drawing.cutouts import both_sides
from jeux.engine.kit import SIDEWAYS, Kit, Plate, Poster
from jeux.engine.scene import Box, Scene
from jeux.familles.alignements.hex.drawing import Honeycomb
from jeux.familles.alignements.hex.rules import Rules

SCALE = 0.3
PITCH = 26  # millimetres between neighbouring centres, at most
LARGEST_ON_A_PAGE = 7
POSTER = 420, 290


def kit(game: Rules) -> Kit:
    is_poster = game.size > LARGEST_ON_A_PAGE
    width, height = POSTER if is_poster else SIDEWAYS
    unit = min(PITCH / SCALE, Honeycomb.fitted(game.board, Box(0, 0, width / SCALE, height / SCALE)).unit)
    box = Honeycomb.room(game.board, unit)
    board = Scene(box.width, box.height, description=f"Un losange de {game.size} cases sur {game.size}.").plus(
        Honeycomb(game.board, box.centre, unit).draw()
    )
    sides = "Rouge (les ronds) relie le bas et le haut. Noir (les carrés) relie la gauche et la droite."
    each = (game.size**2 + 1) // 2
    pawns = both_sides(game, 0.46 * unit, each)
    note = "Découpe-les sur les pointillés. Sans ciseaux, dessine des ronds et des carrés dans les cases."
    return (
        Poster("Le plateau", board, SCALE, sides) if is_poster else Plate("Le plateau", [board], SCALE, sides),
        Plate("Les pions", pawns, SCALE, note),
    )
