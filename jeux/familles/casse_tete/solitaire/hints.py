"""What the hints say, and how far back a pupil must go when the search cannot tell."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import ClassVar

from jeux.engine.game import Budget, Hint, Move, Remark
from jeux.familles.casse_tete.solitaire.board import JUMPS, stranded
from jeux.familles.casse_tete.solitaire.rules import Position, Rules
from jeux.familles.casse_tete.solitaire.search import is_plainly_solvable, long_way, way_to_one
from jeux.search.backtracking import Effort

FEW = 7  # pawns: every way of playing them can be tried at once


class Coach(Rules):
    speed: ClassVar[int] = 120_000

    @property
    def aim(self) -> str:
        return "finir avec une seule bille"

    def finish(self, s: Position, effort: Effort) -> list[Move] | None:
        return way_to_one(s.pawns, effort)

    def salvage(self, s: Position) -> Move:
        return long_way(s.pawns)[0]

    def clue(self, s: Position, move: Move) -> Remark:
        over = JUMPS[move].over
        return Remark(f"Cherche un saut qui retire la bille {over}.", (over,))

    def advise(self, s: Position, move: Move) -> Remark:
        start, over, end = JUMPS[move]
        return Remark(f"Fais sauter la bille {start} par-dessus {over}, jusqu'en {end}.", move, joined=True)

    def flaw(self, s: Position) -> Remark:
        if len(s.pawns) <= FEW and (lost := stranded(s.pawns)):
            return Remark(f"Quoi que tu fasses, la bille {lost[0]} restera là.", (lost[0],))
        return Remark("")

    def hints(self, s: Position, rng: Random, budget: Budget) -> Sequence[Hint]:
        """A hint that leaves a doubt ends on the latest position known to be safe."""
        stages = super().hints(s, rng, budget)
        is_settled = len(stages) == 3  # it has shown a way, or the jump that spoiled it
        if is_settled or not budget.past:
            return stages
        kept = self._last_safe(budget.past[: stages[-1].back])
        return [
            *stages,
            Hint(f"Avant ton coup n° {kept + 1}, c'est sûr, on pouvait {self.aim}.", proved=True, back=kept),
        ]

    def _last_safe(self, past: Sequence[Move]) -> int:
        """How many moves can be kept, as far as quick sweeps see. Every start can be finished."""
        reached = list(accumulate(past, self.play, initial=self.start()))
        safe, doubtful = 0, len(reached)
        while doubtful - safe > 1:
            middle = (safe + doubtful) // 2
            safe, doubtful = (middle, doubtful) if is_plainly_solvable(reached[middle].pawns) else (safe, middle)
        return safe
