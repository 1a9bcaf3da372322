"""45 · Rencontre spatiale."""

from jeux.engine.game import Example
from jeux.engine.scene import Box, Scene
from jeux.familles.devinettes.rencontre_spatiale import drawing, paper, players, questions, scene
from jeux.familles.devinettes.rencontre_spatiale.chart import Chart
from jeux.familles.devinettes.rencontre_spatiale.rules import Rules
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, Call, Sky
from jeux.search.deduction import Clue


class RencontreSpatiale(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        chart, saucer = Chart(Sky(7), Box(32, 4, 292, 292)), "e2"
        calls = [Call(PROBE, point) for point in ("f5", "e7", "b5")]
        log = tuple(Clue(call, chart.sky.respond(saucer, call)) for call in calls)
        description = "Une soucoupe en (E,2), et trois sondes en (F,5), (E,7) et (B,5)."
        picture = Scene(370, 300, description=description).plus(
            drawing.night(Box(0, 0, 370, 300)),
            chart.grid(),
            chart.coordinates(),
            chart.searchlights(log),
            chart.tokens(log),
            chart.put(drawing.saucer(), saucer),
        )
        return Example(
            picture,
            "La soucoupe est en (E,2). Les sondes (E,7) et (B,5) la voient. "
            "La sonde (F,5) ne voit rien : aucun de ses traits ne passe par la soucoupe.",
        )


GAME = RencontreSpatiale
