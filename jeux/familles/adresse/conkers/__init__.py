"""47 · Conkers."""

from jeux.engine.game import Example, other
from jeux.engine.kit import Form, Kit
from jeux.engine.scene import Group, Plane, Scene
from jeux.familles.adresse.conkers import drawing, experiments, learning, players, questions, scene, words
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
    why_no_undo = "un lancer ne se rejoue pas"
    sheet = SHEET

    def example(self) -> Example:
        throw, plane, strength = Throw((129, 28), (300, 38)), Plane((125, 205), 0.88), min(77, self.strength)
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
            drawing.pendulum(holder, (strength - throw.blow) / self.strength),
            drawing.arm(self.side(0), fist, 1),
            drawing.arm(self.side(1), holder, -1),
            drawing.label(worked, (365, 250), 200, 26),
        )
        return Example(
            picture,
            f"Rouge touche : un choc de {throw.blow} ! La solidité du marron de Noir passe de {strength} à "
            f"{strength - throw.blow}. Celui de Rouge perd {throw.blow // RECOIL}.",
        )

    def kit(self) -> Kit:
        columns = [
            f"Duel {duel + 1}\n{self.side(seat).name}"
            for duel in range(self.duels)
            for seat in (duel % 2, other(duel % 2))
        ]
        return (
            Form(
                "La feuille de match",
                ("Lancer", *columns),
                [["Prénom"], *([str(n + 1)] for n in range(self.max_throws)), ["Touches"], ["Gagnant"]],
                "Dans chaque duel, la colonne de gauche commence. Écris R pour raté, T pour touché, É pour éclaté. "
                "À la fin du duel, compte les touches et fais une croix pour le gagnant.",
                height=9 if self.max_throws <= 20 else 7.5,
                widths=(1, *[4 / self.duels] * len(columns)),
            ),
        )


GAME = Conkers
