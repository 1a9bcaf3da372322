"""42 · Les barricades."""

from dataclasses import replace

from jeux.engine.game import Example
from jeux.familles.des.barricades import experiments, learning, paper, players, questions, refusals, scene
from jeux.familles.des.barricades.rules import Rules


class Barricades(Rules):
    why_not = refusals.why_not
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        game = Barricades(pawns=self.pawns, barricades=self.barricades)
        red, black = ("A", "A", "A", "c15", "h14")[-self.pawns :], ("C",) * (self.pawns - 1) + ("f13",)
        s = game.start()._replace(turn=0, roll=3, pawns=(red, black))
        s = s._replace(barricades=s.barricades - {"o5" if "o5" in s.barricades else "h5"} | {"j13"})
        corner = replace(scene.lifted(game, s, "h14"), width=464, height=309)
        return Example(
            corner, "Rouge fait 3. Il peut prendre la barricade, renvoyer le pion noir, ou suivre le chemin du haut."
        )


GAME = Barricades
