"""04 · La tour de bûchettes."""

from random import Random

from jeux.engine.experiment import Experiment
from jeux.engine.game import Budget, Example, Hint, Move, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.adresse.tour_de_buchettes import drawing, experiments, hand, paper, players, questions, scene
from jeux.familles.adresse.tour_de_buchettes.rules import Position, Rules, Stick
from jeux.familles.adresse.tour_de_buchettes.sheet import SHEET


class TourDeBuchettes(Rules):
    kinds = questions.KINDS
    sheet = SHEET

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return players.attempt(self, s, players.aim(self, s), players.ERRORS[level], rng)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return players.hints(self, s)

    def experiments(self) -> list[Experiment]:
        return experiments.of(self)

    def kit(self) -> Kit:
        return paper.kit(self)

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
