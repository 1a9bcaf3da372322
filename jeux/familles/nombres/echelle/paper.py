"""The ladder at the full height of a page, with its pawns beside it."""

from dataclasses import replace

from jeux.drawing.cutouts import disc
from jeux.drawing.theme import HEIGHT, INK, WHITE
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Circle, Group, Scene
from jeux.familles.nombres.echelle.drawing import Ladder
from jeux.familles.nombres.echelle.rules import Rules
from jeux.familles.nombres.echelle.scene import described

_WIDTH = 412


def kit(game: Rules) -> Kit:
    rungs = game.start().rungs
    ladder = Ladder(game.length, len(rungs))
    radius = min(ladder.pitch / 2 - 1, 22)
    pawn = disc(radius, replace(ladder.pawn(), scale=radius / 25), name="Pion")
    sheet = Scene(_WIDTH, HEIGHT, description=described(game.length, rungs)).plus(
        ladder.draw(rungs),
        (Circle(ladder.at(*place), radius - 4, fill=WHITE, stroke=INK, width=1) for place in enumerate(rungs)),
        (Group(pawn.shapes, (_WIDTH - pawn.width, lane * (pawn.height + 4))) for lane in range(len(rungs))),
    )
    note = "Découpe les pions sur les pointillés. Au départ, il y a un pion sur chaque rond blanc."
    return [Plate("L'échelle et ses pions", [sheet], fitting(sheet), note)]
