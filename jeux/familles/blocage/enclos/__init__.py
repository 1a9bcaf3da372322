"""14 · L'enclos."""

from jeux.engine.game import Example
from jeux.familles.blocage.enclos import paper, players, questions, scene
from jeux.familles.blocage.enclos.rules import Rules


class Enclos(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        game = Enclos(size=3)
        s = game.start()
        for move in ("11 12", "2-6", "6 3", "7-12", "14 13", "2-3", "9 8", "3-7", "12 16", "3-6", "15 10", "5-6"):
            s = game.play(s, tuple(move.split()))
        return Example(
            scene.picture(game.terrain, s, ["5"]),
            "Le mouton entouré peut aller en 1, 2, 4 ou 9. En haut à droite, trois barrières bloquent un mouton noir.",
        )


GAME = Enclos
