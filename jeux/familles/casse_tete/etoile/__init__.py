"""25 · L'étoile."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.cutouts import disc
from jeux.engine.game import Example
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.ladder import Rung
from jeux.engine.scene import Scene
from jeux.familles.casse_tete.etoile import drawing, hints, learning, questions, scene
from jeux.familles.casse_tete.etoile.drawing import RADIUS, pawn, picture
from jeux.familles.casse_tete.etoile.rules import Position, Rules

CARE = 0.7  # the share of well chosen moves, in the matches that questions are drawn from


class Etoile(Rules):
    computer = hints.COACH
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    ladder = (
        Rung("reste-3", "Les 3 derniers pions", {"given": 6}),
        Rung("reste-5", "Les 5 derniers pions", {"given": 4}),
        Rung("reste-7", "Les 7 derniers pions", {"given": 2}),
        Rung("branches-5", "Les 9 pions", {}),
        Rung("branches-6", "6 branches", {"branches": 6}),
        Rung("branches-7", "7 branches", {"branches": 7}),
        Rung("branches-8", "8 branches", {"branches": 8}),
    )

    def miniature(self) -> Scene:
        return drawing.miniature(self.star, self.start().pawns)

    def positions(self, rng: Random) -> Iterator[Position]:
        while True:
            reached = [s := self.start()]
            while moves := self.moves(s):
                careful = s.pawns and rng.random() < CARE
                reached.append(s := self.play(s, hints.salvage(self, s) if careful else rng.choice(moves)))
            yield rng.choice(reached)

    def example(self) -> Example:
        return Example(
            drawing.picture(self.star, {7, 9}, counted=(6, 7, 9), miscounted=(2, 3, 4)),
            "Pars du point 6, qui est libre, et compte 1, 2, 3 tout droit. Tu passes sur le pion 7 et tu poses ton "
            "pion sur le point 9. Le trajet barré est interdit : il tourne !",
        )

    def kit(self) -> Kit:
        board = picture(self.star, self.start().pawns)
        scale, pawns = (
            fitting(board, (168, 168)),
            [disc(RADIUS + 3, pawn((0, 0)), name="Pion")] * (self.target - self.given),
        )
        return (
            Plate("L'étoile", [board], scale, "Les pions dessinés sont déjà posés." if self.given else ""),
            Plate(f"Les {len(pawns)} pions à poser", pawns, scale, "Découpe-les sur les pointillés."),
        )


GAME = Etoile
