"""47 · Conkers."""

from random import Random

from jeux.engine.experiment import Experiment
from jeux.engine.game import Budget, Example, Hint, Move, Outcome, Refusal, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Group, Plane, Scene
from jeux.familles.adresse.conkers import drawing, experiments, paper, players, questions, scene, words
from jeux.familles.adresse.conkers.flight import Throw
from jeux.familles.adresse.conkers.rules import RECOIL, Position, Rules, throwing
from jeux.familles.adresse.conkers.sheet import SHEET
from jeux.geometry.vectors import moved


class Conkers(Rules):
    kinds = questions.KINDS
    why_no_undo = "un lancer ne se rejoue pas"
    sheet = SHEET

    def outcome(self, s: Position) -> Outcome:
        return words.outcome(self, s)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return words.refusal(s, picks)

    def tell(self, s: Position, move: Move) -> str:
        return words.told(self, s, move)

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return throwing(s.turn, players.launch(s.target, level, rng))

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return players.hints(s)

    def experiments(self) -> list[Experiment]:
        return experiments.of(self)

    def kit(self) -> Kit:
        return paper.kit(self)

    def example(self) -> Example:
        throw, plane, strength = Throw((129, 28), (300, 38)), Plane((125, 205), 0.88), 77
        fist, holder, contact = (
            plane.place(-20, 0),
            moved(plane.place(*throw.target), (0, -drawing.TWINE)),
            plane.place(*throw.place(1.98)),
        )
        worked = words.subtraction(strength, throw.blow)
        picture = Scene(480, 290, description=f"Le marron de Rouge frappe celui de Noir : {worked}.").plus(
            Group(tuple(drawing.park(480, 290, 240)), paper="omitted"),
            drawing.dotted((plane.place(*throw.place(tick / 8)) for tick in range(16)), self.side(0).colour),
            drawing.string(fist, contact),
            drawing.burst(plane.place(277, 37), 38),
            drawing.nut(contact),
            drawing.pendulum(holder, (strength - throw.blow) / 100),
            drawing.arm(self.side(0), fist, 1),
            drawing.arm(self.side(1), holder, -1),
            drawing.label(worked, (365, 250), 200, 26),
        )
        return Example(
            picture,
            f"Rouge touche : un choc de {throw.blow} ! La solidité du marron de Noir passe de {strength} à "
            f"{strength - throw.blow}. Celui de Rouge perd {throw.blow // RECOIL}.",
        )


GAME = Conkers
