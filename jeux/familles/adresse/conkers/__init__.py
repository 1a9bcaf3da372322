"""47 · Conkers."""

from jeux.engine.game import Example
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME
from jeux.engine.scene import Group, Plane, Scene
from jeux.familles.adresse.conkers import drawing, experiments, learning, paper, players, questions, scene, words
from jeux.familles.adresse.conkers.flight import Throw
from jeux.familles.adresse.conkers.rules import RECOIL, Rules
from jeux.familles.adresse.conkers.sheet import SHEET
from jeux.geometry.vectors import moved


class Conkers(Rules):
    outcome = words.outcome
    why_not = words.refusal
    tell = words.told
    computer = players.COMPUTER
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    presets = (
        (CE1, {"amounts": "mille"}),
        (CE2, {"amounts": "dixmille"}),
        (CM1, {"amounts": "dixiemes"}),
        (CM2, {"amounts": "centiemes"}),
        (SIXIEME, {"amounts": "centiemes"}),
    )
    kit = paper.kit
    why_no_undo = "un lancer ne se rejoue pas"
    sheet = SHEET

    def example(self) -> Example:
        throw, plane = Throw((129, 28), (300, 38)), Plane((125, 205), 0.88)
        strength, blow = min(77 * self.fineness, self.full), self.blow(throw)
        fist, holder, contact = (
            plane.place(-20, 0),
            moved(plane.place(*throw.target), (0, -drawing.TWINE)),
            plane.place(*throw.place(1.98)),
        )
        worked = words.subtraction(self, strength, blow)
        width = max(200, 14.5 * len(worked))
        picture = Scene(480, 290, description=f"Le marron de Rouge frappe celui de Noir : {worked}.").plus(
            Group(tuple(drawing.park(480, 290, 240)), paper="omitted"),
            drawing.dotted((plane.place(*throw.place(tick / 8)) for tick in range(16)), self.side(0).colour),
            drawing.string(fist, contact),
            drawing.burst(plane.place(277, 37), 38),
            drawing.nut(contact),
            drawing.pendulum(holder, (strength - blow) / self.full),
            drawing.arm(self.side(0), fist, 1),
            drawing.arm(self.side(1), holder, -1),
            drawing.label(worked, (465 - width / 2, 250), width, 26),
        )
        shock, had, left, loss = map(self.written, (blow, strength, strength - blow, blow // RECOIL))
        return Example(
            picture,
            f"Rouge touche : un choc de {shock} ! La solidité du marron de Noir passe de {had} à {left}. "
            f"Celui de Rouge perd {loss}.",
        )


GAME = Conkers
