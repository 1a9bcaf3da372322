"""What the hints say. Where the search cannot tell, they lead back to a position that is known to be safe."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import ClassVar, NamedTuple

from jeux.engine.game import Budget, Hint, Move, Remark
from jeux.familles.casse_tete.solitaire.board import JUMPS, stranded
from jeux.familles.casse_tete.solitaire.rules import Position, Rules
from jeux.familles.casse_tete.solitaire.search import is_plainly_solvable, long_way, way_to_one
from jeux.search.backtracking import Effort
from jeux.search.graph import OutOfReachError
from jeux.search.puzzle import Slip

FEW = 7  # pawns: every way of playing them can be tried at once
LOOKING_BACK = 1.5  # times the budget, on top of what the search from the position itself has left


class Foothold(NamedTuple):
    """The latest position of a match from which a way to one pawn is known."""

    kept: int  # the moves that lead to it
    s: Position
    way: Sequence[Move]
    is_last: bool = False  # whether the pupil's next move is proved to have spoiled it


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
        if not budget.past:
            return super().hints(s, rng, budget)
        effort = self._effort(budget)
        spare = LOOKING_BACK * effort.left
        try:
            if way := self.finish(s, effort):
                return self._showing(s, way[0])
            is_lost = True
        except OutOfReachError:
            is_lost = False
        foothold = self._foothold(budget.past, Effort(spare + max(effort.left, 0)))
        if foothold.s == s:
            return self._showing(s, foothold.way[0])
        return self._leading_back(s, foothold, budget.past[foothold.kept], is_lost=is_lost or foothold.is_last)

    def _showing(self, s: Position, move: Move) -> list[Hint]:
        return [
            Hint(f"On peut encore {self.aim}.", proved=True),
            Hint.of(self.clue(s, move), proved=True),
            Hint.of(self.advise(s, move), proved=True, move=move),
        ]

    def _leading_back(self, s: Position, foothold: Foothold, played: Move, *, is_lost: bool) -> list[Hint]:
        rank = foothold.kept + 1
        blame, order = self._going_back(Slip(rank, foothold.s, played, foothold.way[0]))
        safe = f"Avant ton coup n° {rank}, on pouvait {self.aim}."
        if not is_lost:
            doubt = Hint(f"Il y a trop de possibilités : je ne sais pas si on peut encore {self.aim}.", proved=False)
            return [doubt, replace(blame, text=f"{safe} Tu peux y revenir, ou continuer."), order]
        if not foothold.is_last:
            blame = replace(blame, text=f"{safe} Ensuite, je ne sais pas quel coup a tout bloqué.")
        flaw = self.flaw(s)
        return [Hint(f"On ne peut plus {self.aim}. {flaw.text}".strip(), flaw.spots, proved=True), blame, order]

    def _foothold(self, past: Sequence[Move], effort: Effort) -> Foothold:
        """Halve the match with quick sweeps, then go forwards with full searches.

        A move that follows the known way needs no search, so a pupil who takes a hint is not sent back to it.
        """
        reached = list(accumulate(past, self.play, initial=self.start()))
        kept = bisect_left(reached[1:-1], True, key=lambda s: not is_plainly_solvable(s.pawns, effort))
        way = self.finish(reached[kept], effort)
        assert way, "every start can be finished"
        for move, after in zip(past[kept:], reached[kept + 1 :], strict=True):
            try:
                onward = way[1:] if move == way[0] else self.finish(after, effort)
            except OutOfReachError:
                break
            if onward is None:
                return Foothold(kept, reached[kept], way, is_last=True)
            kept, way = kept + 1, onward
        return Foothold(kept, reached[kept], way)
