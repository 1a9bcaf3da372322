"""The board with its camps, and the pawns."""

from jeux.drawing.cutouts import disc
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.courses.halma import scene
from jeux.familles.courses.halma.rules import Position, Rules


def kit(game: Rules) -> Kit:
    board, cell = scene.picture(game, Position(0, (0, 0))), scene.squares_of(game).cell
    sides = [game.side(seat) for seat in range(game.seats)]
    pawns = [disc(0.46 * cell, scene.figure_of(side, 0.78 * cell), name=f"Pion {side.name.lower()}") for side in sides]
    scale = fitting(board, (176, 176))
    return (
        Plate(
            "Le plateau", [board], scale, "Chaque camp porte le signe de celui qui doit le remplir : il part d'en face."
        ),
        Plate(
            "Les pions", [pawn for pawn in pawns for _ in range(game.pawns)], scale, "Découpe-les sur les pointillés."
        ),
    )
