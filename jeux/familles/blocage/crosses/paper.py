"""The rink with the start drawn on it, the two sticks and the two pawns, on one page."""

from jeux.drawing.cutouts import disc
from jeux.drawing.marks import badge
from jeux.drawing.theme import SOFT_INK
from jeux.engine.kit import Kit, Plate
from jeux.engine.scene import Circle, Group, Line, Scene
from jeux.familles.blocage.crosses.drawing import MARGIN, PUCK, RIM, UNIT, Rink
from jeux.familles.blocage.crosses.pictures import described, side_of, tint
from jeux.familles.blocage.crosses.rules import STICKS, Rules

SCALE = 27 / UNIT

_LYING = ("a4", "b4", "c4", "c3")


def kit(game: Rules) -> Kit:
    s, rink = game.start(), Rink(MARGIN, RIM, UNIT)
    board = Scene(side_of(rink), side_of(rink), description=described(s)).plus(
        rink.framed(),
        (badge(game.side(seat), rink.centre(cell)) for seat in (0, 1) for cell in sorted(s.sticks[seat])),
        (Circle(rink.centre(cell), 30, stroke=SOFT_INK, dashed=True) for cell in sorted(s.pawns)),
    )
    note = (
        "Au départ, pose chaque crosse sur les 4 signes comme le sien, et les pions dans les grands cercles. "
        f"Fais un trait sur ton ardoise à chaque tour : à {game.quiet_limit}, la partie est nulle."
    )
    sticks = [_stick(game, seat) for seat in (0, 1)]
    return (
        Plate("La grille", [board], SCALE, note),
        Plate("Les crosses à découper", sticks, SCALE, "Colorie leur dos, pour les reconnaître une fois retournées."),
        Plate("Les pions à découper", [disc(42, Group(PUCK, scale=0.95), name="Pion")] * len(s.pawns), SCALE),
    )


def _stick(game: Rules, seat: int) -> Scene:
    rink = Rink(2, 2, UNIT)
    return Scene(3 * UNIT + 4, 2 * UNIT + 4, description=STICKS[seat]).plus(
        rink.tiles(_LYING, tint(seat)),
        rink.stick(game.side(seat), _LYING),
        Line(rink.contour(_LYING), closed=True, stroke=SOFT_INK, width=1.5, dashed=True),
    )
