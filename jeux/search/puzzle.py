"""Games for one with nothing hidden. Their hint comes in stages: whether this can still be finished; if not, which
move spoiled it; then one good move."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Generic, NamedTuple

from jeux.engine.game import CHANCE, Budget, Game, Hint, Move, Remark, S
from jeux.search.backtracking import Effort, ways
from jeux.search.graph import OutOfReachError

PATIENCE = 10  # seconds of CPU, for `jeux.solve`
LOOKING_BACK = 2  # times the budget, to find the move that spoiled it


class Slip(NamedTuple, Generic[S]):
    """The earliest move after which the puzzle is known to have been spoiled ever since."""

    rank: int  # among the pupil's moves, from 1
    before: S
    move: Move
    instead: Move | None  # None if the search cannot tell whether it was spoiled already


@dataclass(frozen=True)
class Puzzle(Game[S]):
    speed: ClassVar[int] = 30_000  # nodes that `finish` opens in a second

    @property
    def seats(self) -> int:
        return 1

    # What a puzzle says about itself

    @property
    @abstractmethod
    def aim(self) -> str:
        """As it reads after « On peut encore »."""

    @abstractmethod
    def clue(self, s: S, move: Move) -> Remark:
        """Where to look for this good move, without giving it."""

    @abstractmethod
    def advise(self, s: S, move: Move) -> Remark:
        """The move as an order, in one sentence."""

    def salvage(self, s: S) -> Move:
        """The most sensible move when no way to the end is known."""
        return self.moves(s)[0]

    def flaw(self, s: S) -> Remark:
        """Why a spoiled position cannot be finished, where a child could see it."""
        return Remark("")

    def is_solved(self, s: S) -> bool:
        return self.is_over(s) and bool(self.outcome(s).winners)

    def finish(self, s: S, effort: Effort) -> Sequence[Move] | None:
        """Moves that solve it from here without taking anything back, or None if there are none.

        A puzzle with moves that go back, or with a quicker form for its positions, calls `ways` in its own terms.
        """

        def steps(s: S) -> Iterable[tuple[Move, S]]:
            return ((move, self.play(s, move)) for move in self.moves(s))

        return next(ways(s, steps, self.is_solved, effort, self.essence), None)

    # What it gets in return

    def solved(self) -> tuple[int, ...]:
        s = self.start()
        starts = [self.play(s, move) for move in self.moves(s)] if s.turn == CHANCE else [s]
        effort = Effort(PATIENCE * self.speed)
        return (0,) if all(self.finish(start, effort) is not None for start in starts) else ()

    def opponent(self, s: S, level: int, rng: Random, budget: Budget) -> Move:
        with suppress(OutOfReachError):
            if way := self.finish(s, self._effort(budget)):
                return way[0]
        return self.salvage(s)

    def hints(self, s: S, rng: Random, budget: Budget) -> Sequence[Hint]:
        try:
            way = self.finish(s, self._effort(budget))
        except OutOfReachError:
            doubt = f"Il y a trop de possibilités : je ne sais pas si on peut encore {self.aim}."
            return [Hint(doubt, proved=False), *self._going_on(s)]
        if way:
            still = "" if s == self.start() else " encore"
            return [
                Hint(f"On peut{still} {self.aim}.", proved=True),
                Hint.of(self.clue(s, way[0]), proved=True),
                Hint.of(self.advise(s, way[0]), proved=True, move=way[0]),
            ]
        flaw, slip = self.flaw(s), self.slip(budget)
        verdict = f"On ne peut {'plus' if slip else 'pas'} {self.aim} à partir d'ici. {flaw.text}".strip()
        mending = self._going_back(slip) if slip else self._going_on(s)
        return [Hint.of(replace(flaw, text=verdict), proved=True), *mending]

    def slip(self, budget: Budget) -> Slip[S] | None:
        """Where a spoiled match went wrong; None if it was spoiled from the start."""
        s, decisions = self.start(), list[tuple[S, Move]]()
        for move in budget.past:
            decisions += [(s, move)] * (s.turn != CHANCE)
            s = self.play(s, move)
        spare = LOOKING_BACK * self._effort(budget).left
        for rank, (before, move) in reversed(list(enumerate(decisions, 1))):
            effort = Effort(allowed := min(spare, self._effort(budget).left))
            try:
                if way := self.finish(before, effort):
                    return Slip(rank, before, move, way[0])
            except OutOfReachError:
                return Slip(rank, before, move, None)
            spare -= allowed - effort.left
        return None

    def _going_back(self, slip: Slip[S]) -> list[Hint]:
        rank, back = slip.rank, slip.rank - 1
        if slip.instead is None:
            doubt = f"C'était déjà impossible après ton coup n° {rank}. Avant, je ne sais pas : reviens au moins là."
            return [Hint(doubt, proved=True, back=back)]
        better = self.advise(slip.before, slip.instead)
        order = f"Reviens avant ton coup n° {rank}, puis {better.text[:1].lower()}{better.text[1:]}"
        told = self.tell(slip.before, slip.move).removesuffix(".")
        return [
            Hint(f"C'est ton coup n° {rank} qui a tout bloqué : « {told}. »", proved=True, back=back),
            Hint(order, proved=True, back=back),
        ]

    def _going_on(self, s: S) -> list[Hint]:
        if self.is_over(s):
            return []
        move = self.salvage(s)
        return [Hint.of(self.advise(s, move), proved=False, move=move)]

    def _effort(self, budget: Budget) -> Effort:
        """Never less than a hint's, so that the computer cannot lose a way that a hint has shown."""
        return Effort(max(budget.seconds, Budget().seconds) * self.speed)
