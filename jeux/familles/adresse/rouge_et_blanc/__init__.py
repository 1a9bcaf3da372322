"""05 · Rouge et blanc."""

from dataclasses import replace
from random import Random

from jeux.drawing.marks import cross
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, INK, WHITE
from jeux.engine.experiment import Experiment
from jeux.engine.game import Budget, Example, Hint, Move, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Circle, Group, Line, Scene, Text
from jeux.familles.adresse.rouge_et_blanc import drawing, experiments, flight, paper, players, questions, scene
from jeux.familles.adresse.rouge_et_blanc.rules import THROW, THROWERS, Position, Rules
from jeux.familles.adresse.rouge_et_blanc.sheet import SHEET
from jeux.geometry.vectors import moved, towards


class RougeEtBlanc(Rules):
    kinds = questions.KINDS
    why_no_undo = "un lancer ne se rejoue pas"
    sheet = SHEET

    @property
    def has_levels(self) -> bool:  # type: ignore[override]
        return not self.blind

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return (THROW,) if self.blind else players.aimed(s, level, rng)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        if self.blind:
            return [Hint("Ici, seul le hasard décide : touche « Lancer ».", (THROW,), proved=True, move=(THROW,))]
        return players.hints(s)

    def experiments(self) -> list[Experiment]:
        return experiments.of(self)

    def kit(self) -> Kit:
        return paper.kit(self)

    def example(self) -> Example:
        carton, landing = drawing.Carton((94, 22), 38), (184, 90)
        red = ("a1", "d1", "b2", "e2", "c3", "f3", "a4", "d4", "b5", "f5")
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
            Group(gesture, paper="omitted"),
            (drawing.marble(THROWERS[0], at, 12) for at in (start, end)),
        )
        return Example(
            replace(picture, description="La bille vole jusqu'à la pente du creux D2, et rebondit en E2."),
            "Tu lances la bille. Elle touche la pente de D2 et rebondit en E2. Ce creux est rouge : 1 point !",
        )


GAME = RougeEtBlanc
