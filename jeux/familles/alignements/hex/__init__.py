"""06 · Hex."""

from jeux.engine.game import Example
from jeux.familles.alignements.hex import paper, players, questions, scene
from jeux.familles.alignements.hex.rules import Rules


class Hex(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        game = Hex(size=5)
        s = game.start()
        for name in ("c3", "c4", "d3", "d4", "e3", "b4", "e4", "c2", "d2", "d1", "e1", "a3", "e5"):
            s = game.play(s, (name,))
        return Example(scene.picture(game, s), "La chaîne rouge relie les deux bords rouges : Rouge gagne.")


GAME = Hex
