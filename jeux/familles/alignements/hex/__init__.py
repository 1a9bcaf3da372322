"""06 · Hex."""

from jeux.engine.game import Example
from jeux.familles.alignements.hex import learning, paper, players, questions, scene
from jeux.familles.alignements.hex.rules import Rules

_WON = {  # a match that Red wins, by size
    2: "b1 a1 a2",
    3: "b2 b1 c1 a2 b3",
    4: "b2 b3 c2 b1 c1 a3 c3 d3 c4",
    5: "c3 c4 d3 d4 e3 b4 e4 c2 d2 d1 e1 a3 e5",
}


class Hex(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        game = Hex(size=min(self.size, 5))
        s = game.start()
        for name in _WON[game.size].split():
            s = game.play(s, (name,))
        return Example(scene.picture(game, s), "La chaîne rouge relie les deux bords rouges : Rouge gagne.")


GAME = Hex
