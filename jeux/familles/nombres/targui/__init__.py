"""40 · Targui."""

from jeux.engine.game import Example
from jeux.familles.nombres.targui import paper, players, questions, scene
from jeux.familles.nombres.targui.rules import Position, Rules


class Targui(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        s = Position(0, ((1, 0, 2, 0, 3, 1, 0, 0, 2, 0, 1, 0), (0, 3, 1, 0, 2, 0, 1, 0, 0, 2, 4, 0)))
        return Example(
            scene.foretold(Targui(), s, ("5",)),
            "Noir sème les 3 pions de sa case 5 en 6, 7 et 8. La case 8 est grise : il prend les 4 pions d'en face. "
            "Elle était vide : son tour est fini.",
        )


GAME = Targui
