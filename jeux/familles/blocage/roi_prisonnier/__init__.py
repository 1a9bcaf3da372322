"""13 · Le roi prisonnier."""

from jeux.drawing.cutouts import tile
from jeux.drawing.theme import DARK_WOOD
from jeux.engine.game import Example
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.blocage.roi_prisonnier import learning, players, questions, scene
from jeux.familles.blocage.roi_prisonnier.drawing import CELL, KINGS, pebble
from jeux.familles.blocage.roi_prisonnier.rules import Rules
from jeux.familles.blocage.roi_prisonnier.scene import paving, starts

WIDEST_CELL = 28  # millimetres
TILE = CELL + 4

# Matches that Red wins: rows, columns and turns.
_WON = 4, 5, ("b3 d2", "d1 b2", "c3 c1", "e2 b4", "d3 e3", "d1 c4", "c2 e2", "e1 d4", "b3 d1")
_WON_ON_THE_SMALLEST = 3, 3, ("b3 b1", "c1 a3", "b2 c2")


class RoiPrisonnier(Rules):
    computer = players.COMPUTER
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        rows, columns, turns = _WON if self.rows >= 4 and self.columns >= 5 else _WON_ON_THE_SMALLEST
        game = RoiPrisonnier(rows=rows, columns=columns)
        s = game.start()
        for cell in (cells := " ".join(turns).split()):
            s = game.play(s, (cell,))
        return Example(
            scene.picture(game, s),
            f"Rouge vient de poser un caillou en {cells[-1]}. Le roi noir ne peut plus bouger : Rouge gagne.",
        )

    def kit(self) -> Kit:
        empty, squares = paving(self)
        board, scale = empty.plus(starts(self, squares, DARK_WOOD)), min(fitting(empty), WIDEST_CELL / squares.cell)
        kings = [tile(TILE, TILE, king, name=self.called(seat)) for seat, king in enumerate(KINGS)]
        pebbles = [
            tile(TILE, TILE, pebble(look), name="caillou") for look in range(self.rows * self.columns - len(kings))
        ]
        small = 0.9 * scale * squares.cell / TILE
        return (
            Plate(
                "La grille", [board], scale, "Le roi rouge part de la case D de gauche, le roi noir de celle de droite."
            ),
            Plate("Les rois à découper", kings, small),
            Plate("Les cailloux à découper", pebbles, small, "Tu peux aussi prendre des jetons ou de vrais cailloux."),
        )


GAME = RoiPrisonnier
