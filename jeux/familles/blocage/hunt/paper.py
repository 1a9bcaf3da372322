"""The board, the prey's count and the pawns, on one page."""

from jeux.drawing.cutouts import disc
from jeux.engine.kit import Form, Kit, Plate
from jeux.engine.scene import Scene
from jeux.familles.blocage.hunt.rules import HUNTERS, PREY
from jeux.familles.blocage.hunt.scene import SIDE, Stage

SCALE = 162 / SIDE
MATCHES = 3  # that can be counted on a sheet


def kit(stage: Stage, start: str) -> Kit:
    """`start` says where the pawns begin."""
    game = stage.game
    steps = [str(step) for step in range(1, game.move_limit + 1)]
    counting = f"Quand {game.quarry} bouge, coche une case (une ligne par partie)"
    return (
        Plate("Le plateau", [stage.picture()], SCALE, start),
        Form(counting, steps, [()] * MATCHES, height=6),
        Plate("Les pions à découper", [*[_cutout(stage, HUNTERS)] * game.pack, _cutout(stage, PREY)], SCALE),
    )


def _cutout(stage: Stage, seat: int) -> Scene:
    """The pawn is set low, to leave room for a hat or for ears."""
    radius, tall = 1.2 * stage.layout.radius, stage.art.heights[seat]
    scale = 1.88 * radius / (30 + tall)
    pawn = stage.pawn(seat, (0, scale * (tall - 30) / 2), 30 * scale)
    return disc(radius, pawn, name=f"Pion pour {stage.game.side(seat).called}")
