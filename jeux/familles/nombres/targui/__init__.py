"""40 · Targui."""

from jeux.engine.french import count, listed
from jeux.engine.game import Example
from jeux.familles.nombres.targui import learning, paper, players, questions, scene
from jeux.familles.nombres.targui.rules import Position, Rules, name


class Targui(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        if (self.columns, self.seeds) == (6, 2):
            start, s = 4, Position(0, ((1, 0, 2, 0, 3, 1, 0, 0, 2, 0, 1, 0), (0, 3, 1, 0, 2, 0, 1, 0, 0, 2, 4, 0)))
        else:
            start, front, pits = self.columns - 1, self.facing(self.columns + 1), range(self.circuit)
            black, red = {0: 1, start: 2}, {front: 2, self.behind(front): 1}
            s = Position(0, (tuple(black.get(pit, 0) for pit in pits), tuple(red.get(pit, 0) for pit in pits)))
        end = start + s.mine[start]
        sown, front = listed(map(name, range(start + 1, end + 1))), self.facing(end)
        behind = f", et {count(s.theirs[self.behind(front)], 'pion')} derrière" * self.capture_outer
        return Example(
            scene.foretold(self, s, (name(start),)),
            f"Noir sème les {s.mine[start]} pions de sa case {name(start)} en {sown}. "
            f"La case {name(end)} est grise : il prend les {s.theirs[front]} pions d'en face{behind}. "
            f"{'Sa case' if behind else 'Elle'} était vide : son tour est fini.",
        )


GAME = Targui
