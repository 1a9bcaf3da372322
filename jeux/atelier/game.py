"""An invented game, as the table and the solver want one."""

import json

from jeux.atelier import making, players, scene, words
from jeux.atelier.rules import Position, Rules
from jeux.engine.game import Example, Move
from jeux.engine.kit import Kit


class Invented(Rules):
    advise = words.order
    why_not = words.refusal
    computer = players.COMPUTER
    scene = scene.table

    @property
    def imprint(self) -> str:
        return json.dumps(self.recipe.choices)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return len(picks) == 1 and not s.is_placing and picks[0] in s.pawns[s.turn]

    def tell(self, s: Position, move: Move) -> str:
        return f"{self.side(s.turn).name} {words.deed(self, s, move)}."

    def example(self) -> Example:
        return Example(scene.setting(self.recipe), "Le plateau au départ.")

    def kit(self) -> Kit:
        return making.kit(self.recipe)
