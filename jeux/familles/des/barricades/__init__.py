"""42 · Les barricades."""

from dataclasses import replace
from random import Random

from jeux.engine.experiment import Experiment
from jeux.engine.game import Budget, Example, Hint, Move, Refusal, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.des.barricades import experiments, hints, paper, players, questions, refusals, scene
from jeux.familles.des.barricades.rules import Position, Rules


class Barricades(Rules):
    kinds = questions.KINDS

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return refusals.why_not(s, picks)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        if level == 3:
            return players.searching(self, s, rng, budget)
        return players.greedy(self, s, rng) if level == 2 else players.strolling(self, s, rng)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return hints.towards(s, players.searching(self, s, rng, budget))

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def experiments(self) -> list[Experiment]:
        return experiments.of(self)

    def example(self) -> Example:
        game = Barricades()
        s = game.start()._replace(turn=0, roll=3, pawns=(("A", "A", "A", "c15", "h14"), ("C",) * 4 + ("f13",)))
        s = s._replace(barricades=s.barricades - {"o5"} | {"j13"})
        corner = replace(scene.lifted(game, s, "h14"), width=464, height=309)
        return Example(
            corner, "Rouge fait 3. Il peut prendre la barricade, renvoyer le pion noir, ou suivre le chemin du haut."
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Barricades
