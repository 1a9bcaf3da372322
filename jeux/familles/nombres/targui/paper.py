"""A sheet for each player, with her two rows and her pawns: the whole board on one would have tiny pits."""

from jeux.drawing.cutouts import tile
from jeux.drawing.theme import SOFT_INK
from jeux.engine.kit import Kit, Plate
from jeux.engine.scene import Box, Group, Rect, Scene
from jeux.engine.sides import Side
from jeux.familles.nombres.targui.drawing import BOARD, Sand, beads
from jeux.familles.nombres.targui.rules import Rules

SCALE = 0.48
_HALF = BOARD.height / 2
_PAWN, _PITCH = 32, 34

_NOTE = (
    "Découpe ton camp et tes pions ; des haricots sont encore plus faciles à semer. "
    "Assieds-toi en face de ton adversaire, et mets tes cases grises contre les siennes."
)


def kit(game: Rules) -> Kit:
    return [Plate(f"Le camp de {side.name}", [_sheet(game, side)], SCALE, _NOTE) for side in map(game.side, (0, 1))]


def _sheet(game: Rules, side: Side) -> Scene:
    pawn = tile(_PAWN, _PAWN, *beads(side, [(0, 0)], 12), name=f"Pion {side.name.lower()}")
    places = ((_PITCH * n, _HALF + 8 + _PITCH * row) for row in range(game.seeds) for n in range(game.circuit - 1))
    words = f"Les {game.circuit} cases de {side.name}, et ses {game.pawns} pions."
    return Scene(BOARD.width, _HALF + 8 + _PITCH * game.seeds, description=words).plus(
        Rect(Box(0, 0, BOARD.width, _HALF).grown(-1), stroke=SOFT_INK, width=1, dashed=True),
        Group(tuple(Sand(game.columns).camp(0)), (0, -_HALF)),
        (Group(pawn.shapes, at) for at in places),
    )
