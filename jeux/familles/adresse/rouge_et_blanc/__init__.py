"""05 · Rouge et blanc."""

from dataclasses import replace

from jeux.drawing.marks import cross
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, INK, WHITE
from jeux.engine.computer import Strategy
from jeux.engine.game import Example
from jeux.engine.scene import Circle, Group, Line, Text
from jeux.familles.adresse.rouge_et_blanc import (
    drawing,
    experiments,
    flight,
    learning,
    paper,
    players,
    questions,
    scene,
)
from jeux.familles.adresse.rouge_et_blanc.rules import THROWERS, Position, Rules
from jeux.familles.adresse.rouge_et_blanc.sheet import SHEET
from jeux.familles.adresse.rouge_et_blanc.tray import HOLLOWS
from jeux.geometry.vectors import moved, towards

_SCATTERED = ("e2", "a1", "d1", "b2", "c3", "f3", "a4", "d4", "b5", "f5")  # the first red hollows of the example


class RougeEtBlanc(Rules):
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    why_no_undo = "un lancer ne se rejoue pas"
    sheet = SHEET

    @property
    def computer(self) -> Strategy[Rules, Position]:
        return players.BLIND if self.blind else players.AIMING

    def example(self) -> Example:
        carton, landing = drawing.Carton((94, 22), 38), (184, 90)
        red = self.painted or tuple(dict.fromkeys((*_SCATTERED, *HOLLOWS)))[: self.reds]
        result = "rouge : 1 point !" if "e2" in red else "blanc : pas de point."
        start, struck, end = (carton.place(point) for point in ((120, 420), landing, flight.end_of(landing)))
        finger = moved(start, towards(struck, start, 62))
        gesture = (
            Line((start, finger), stroke=GOLD, width=4),
            Circle(finger, 11, fill=GOLD),
            Text("Tire, puis lâche !", (finger[0] + 24, finger[1] - 6), 22, WHITE, bold=True, align="start"),
        )
        picture = felt(400, 375).plus(
            carton.draw(red),
            Line((start, struck, end), stroke=WHITE, width=6),
            Line((start, struck, end), stroke=INK, dashed=True),
            cross(struck, 5),
            Circle(end, carton.cell / 2, stroke=GOLD, width=4),
            () if self.blind else Group(gesture, paper="omitted"),
            (drawing.marble(THROWERS[0], at, 12) for at in (start, end)),
        )
        return Example(
            replace(picture, description="La bille vole jusqu'à la pente du creux D2, et rebondit en E2."),
            f"Tu lances la bille{', les yeux fermés' * self.blind}. "
            f"Elle touche la pente de D2 et rebondit en E2. Ce creux est {result}",
        )


GAME = RougeEtBlanc
