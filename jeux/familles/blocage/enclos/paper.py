"""The meadow and its sheep, on one page. The squares are too small for counters, so fences are drawn in pencil."""

from jeux.drawing.cutouts import disc
from jeux.drawing.marks import badge
from jeux.engine.kit import PAGE, Kit, Plate
from jeux.engine.scene import Box, Group, Scene
from jeux.familles.blocage.enclos.drawing import PITCH, SHEEP
from jeux.familles.blocage.enclos.meadow import Meadow
from jeux.familles.blocage.enclos.rules import Rules

_BOX = Box(0, 0, 744, 684)
_SHEEP_RADIUS = 30


def kit(game: Rules) -> Kit:
    field, scale = game.terrain, PAGE[0] / _BOX.width
    meadow = Meadow(field, _BOX)
    starts = {pen: game.side(seat) for seat, flock in enumerate(game.start().pieces) for pen in field.named(flock)}
    board = Scene(_BOX.width, _BOX.height, description=f"Un pré de {len(field.pens)} enclos.").plus(
        meadow.draw(),
        meadow.numbers(hidden=starts),
        (badge(side, meadow.at(pen), meadow.pitch / PITCH) for pen, side in starts.items()),
    )
    flocks = [
        disc(_SHEEP_RADIUS, Group((SHEEP[seat],), (-3, 0), 0.95), name=f"Mouton {game.side(seat).name.lower()}")
        for seat in (0, 1)
        for _ in range(game.sheep)
    ]
    note = (
        "Au départ, pose chaque mouton sur le signe qu'il porte. Pour poser une barrière, colorie un carré au crayon."
    )
    return (
        Plate("Le pré", [board], scale, note),
        Plate("Les moutons à découper", flocks, min(scale * meadow.pitch / PITCH, 0.5)),
    )
