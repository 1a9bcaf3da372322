"""The star and the pawns left to lay, on one page."""

from jeux.drawing.cutouts import disc
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.casse_tete.etoile.drawing import RADIUS, pawn, picture
from jeux.familles.casse_tete.etoile.rules import Rules


def kit(game: Rules) -> Kit:
    board = picture(game.star, game.start().pawns)
    scale, pawns = (
        fitting(board, (168, 168)),
        [disc(RADIUS + 3, pawn((0, 0)), name="Pion")] * (game.target - game.given),
    )
    return (
        Plate("L'étoile", [board], scale, "Les pions dessinés sont déjà posés." if game.given else ""),
        Plate(f"Les {len(pawns)} pions à poser", pawns, scale, "Découpe-les sur les pointillés."),
    )
