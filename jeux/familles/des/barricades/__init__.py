"""42 · Les barricades."""

from dataclasses import replace

from jeux.engine.game import Example
from jeux.familles.des.barricades import experiments, paper, players, questions, refusals, scene
from jeux.familles.des.barricades.rules import Rules


class Barricades(Rules):
    why_not = refusals.why_not
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        game = Barricades()
        s = game.start()._replace(turn=0, roll=3, pawns=(("A", "A", "A", "c15", "h14"), ("C",) * 4 + ("f13",)))
        s = s._replace(barricades=s.barricades - {"o5"} | {"j13"})
        corner = replace(scene.lifted(game, s, "h14"), width=464, height=309)
        return Example(
            corner, "Rouge fait 3. Il peut prendre la barricade, renvoyer le pion noir, ou suivre le chemin du haut."
        )


GAME = Barricades
