"""45 · Rencontre spatiale."""

from jeux.engine.game import Example
from jeux.engine.scene import Box, Scene
from jeux.familles.devinettes.rencontre_spatiale import drawing, learning, paper, players, questions, scene
from jeux.familles.devinettes.rencontre_spatiale.chart import Chart
from jeux.familles.devinettes.rencontre_spatiale.rules import Rules
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, Call, written
from jeux.search.deduction import Clue


class RencontreSpatiale(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    def example(self) -> Example:
        sky = self.sky._replace(size=min(self.size, 7))
        chart, saucer = Chart(sky, Box(32, 4, 292, 292)), "e2"
        points = ("f5", "e7", "b5") if sky.size == 7 else ("a4", "e4", "b5")
        blind, above, aslant = map(written, points)
        calls = [Call(PROBE, point) for point in points]
        log = tuple(Clue(call, chart.sky.respond(saucer, call)) for call in calls)
        description = f"Une soucoupe en (E,2), et trois sondes en {blind}, {above} et {aslant}."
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
            f"La soucoupe est en (E,2). Les sondes {above} et {aslant} la voient. "
            f"La sonde {blind} ne voit rien : aucun de ses traits ne passe par la soucoupe.",
        )


GAME = RencontreSpatiale
