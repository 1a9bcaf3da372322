"""The star and its pawns, on one page."""

from jeux.drawing.cutouts import disc
from jeux.engine.kit import Kit, Plate
from jeux.familles.nombres.enneagramme.drawing import RADIUS, bare, pawn
from jeux.familles.nombres.enneagramme.rules import Rules

SCALE = 0.33  # which leaves room for two rows of pawns


def kit(game: Rules) -> Kit:
    pawns = [disc(RADIUS, pawn(tip, (0, 0), 0.88), name=f"Pion {tip}") for tip in game.star.tips]
    return (
        Plate("L'étoile", [bare(game.star)], SCALE),
        Plate("Les pions", pawns, SCALE, "Découpe-les sur les pointillés, et poses-en un sur chaque pointe."),
    )
