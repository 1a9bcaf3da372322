"""The horseshoe and its four pawns, on one page."""

from jeux.drawing.cutouts import both_sides
from jeux.drawing.marks import badge
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.blocage.fer_a_cheval.drawing import RADIUS, Horseshoe
from jeux.familles.blocage.fer_a_cheval.rules import EMPTY, PAWNS, Rules
from jeux.familles.blocage.fer_a_cheval.scene import picture


def kit(game: Rules) -> Kit:
    at, start = Horseshoe.from_left(0).at, game.start()
    board = picture(game, EMPTY).plus(
        badge(game.side(seat), at(point), 0.85) for seat in (0, 1) for point in sorted(start.pawns[seat])
    )
    scale, pawns = fitting(board), both_sides(game, RADIUS, PAWNS)
    note = f"Fais un trait sur ton ardoise à chaque déplacement : à {game.quiet_limit}, la partie est nulle."
    if start.taken:
        note += " Au départ, pose les pions noirs sur les carrés et les pions rouges sur les ronds pleins."
    return Plate("Le plateau", [board], scale, note), Plate("Les pions à découper", pawns, scale)
