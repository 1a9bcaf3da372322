"""04 · La tour de bûchettes."""

from jeux.engine.game import Example
from jeux.familles.adresse.tour_de_buchettes import (
    drawing,
    experiments,
    hand,
    learning,
    paper,
    players,
    questions,
    scene,
)
from jeux.familles.adresse.tour_de_buchettes.rules import Position, Rules, Stick
from jeux.familles.adresse.tour_de_buchettes.sheet import SHEET


class TourDeBuchettes(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    sheet = SHEET

    def example(self) -> Example:
        game, stack = TourDeBuchettes(), drawing.Stack((220, 130), 20, dotted=True)
        s = Position(0, 0, (6, 6), (Stick(0, 180), Stick(-8, 152), Stick(4, 194), Stick(34, 166)), 148)
        tower, collapse = game.landing(s, hand.release(40))
        assert collapse is not None
        picture = drawing.room(480, 350, 290, "Cinq bûchettes sur une bouteille. Celles du haut dépassent à droite.")
        return Example(
            picture.plus(
                drawing.bottle(stack.mouth, 2 * game.grip),
                stack.tower(tower),
                stack.arrow(tower, collapse),
                drawing.axis(stack.mouth[0], 14, 334),
            ),
            "Les deux dernières bûchettes ont leur milieu trop à droite. La tour bascule : celui qui vient de jouer "
            f"ramasse les {len(tower) - collapse.joint} bûchettes.",
        )


GAME = TourDeBuchettes
