"""Games for one with nothing hidden. Their hint comes in stages: whether this can still be finished; if not, which
move spoiled it; then one good move."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Generic, NamedTuple

from jeux.engine.computer import Winners, nothing
from jeux.engine.game import CHANCE, Budget, G, GameLike, Hint, Move, Remark, S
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


def is_solved(game: GameLike[S], s: S) -> bool:
    return game.is_over(s) and bool(game.outcome(s).winners)


def by_trial(game: GameLike[S], s: S, effort: Effort) -> Sequence[Move] | None:
    """A puzzle with moves that go back, or with a quicker form for its positions, calls `ways` in its own terms."""

    def steps(s: S) -> Iterable[tuple[Move, S]]:
        return ((move, game.play(s, move)) for move in game.moves(s))

    return next(ways(s, steps, partial(is_solved, game), effort, game.essence), None)


@dataclass(frozen=True, kw_only=True)
class Puzzle(Generic[G, S]):
    """A puzzle's computer is its coach."""

    # As it reads after « On peut encore ».
    aim: Callable[[G], str]
    # Where to look for this good move, without giving it.
    clue: Callable[[G, S, Move], Remark]
    # The move as an order, in one sentence.
    advise: Callable[[G, S, Move], Remark]
    # Moves that solve it from here without taking anything back, or None if there are none.
    finish: Callable[[G, S, Effort], Sequence[Move] | None] = by_trial
    speed: int = 30_000  # nodes that `finish` opens in a second
    # The most sensible move when no way to the end is known.
    salvage: Callable[[G, S], Move] = lambda game, s: game.moves(s)[0]
    # Why a spoiled position cannot be finished, where a child could see it.
    flaw: Callable[[G, S], Remark] = lambda game, s: Remark("")
    # In place of the usual stages, where a position may be too large to search.
    own_hints: Callable[[G, S, Budget], Sequence[Hint] | None] = nothing
    is_always_solvable: bool = False  # its options refuse any start that is not

    has_levels, usual_level = True, 0

    def solved(self, game: G) -> Winners:
        if self.is_always_solvable:
            return (0,)
        s = game.start()
        starts = [game.play(s, move) for move in game.moves(s)] if s.turn == CHANCE else [s]
        effort = Effort(PATIENCE * self.speed)
        return (0,) if all(self.finish(game, start, effort) is not None for start in starts) else ()

    def reply(self, game: G, s: S, level: int, rng: Random, budget: Budget) -> Move:
        with suppress(OutOfReachError):
            if way := self.finish(game, s, self.effort(budget)):
                return way[0]
        return self.salvage(game, s)

    def hints(self, game: G, s: S, rng: Random, budget: Budget) -> Sequence[Hint]:
        if stages := self.own_hints(game, s, budget):
            return stages
        try:
            way = self.finish(game, s, self.effort(budget))
        except OutOfReachError:
            return [self.doubt(game), *self._going_on(game, s)]
        if way:
            return self.showing(game, s, way[0])
        flaw, slip = self.flaw(game, s), self.slip(game, budget)
        verdict = f"On ne peut {'plus' if slip else 'pas'} {self.aim(game)} à partir d'ici. {flaw.text}".strip()
        mending = self.going_back(game, slip) if slip else self._going_on(game, s)
        return [Hint.of(replace(flaw, text=verdict), proved=True), *mending]

    def doubt(self, game: G) -> Hint:
        return Hint(f"Il y a trop de possibilités : je ne sais pas si on peut encore {self.aim(game)}.", proved=False)

    def showing(self, game: G, s: S, move: Move) -> list[Hint]:
        """The stages that lead to a good move."""
        still = "" if s == game.start() else " encore"
        return [
            Hint(f"On peut{still} {self.aim(game)}.", proved=True),
            Hint.of(self.clue(game, s, move), proved=True),
            Hint.of(self.advise(game, s, move), proved=True, move=move),
        ]

    def slip(self, game: G, budget: Budget) -> Slip[S] | None:
        """Where a spoiled match went wrong; None if it was spoiled from the start."""
        s, decisions = game.start(), list[tuple[S, Move]]()
        for move in budget.past:
            decisions += [(s, move)] * (s.turn != CHANCE)
            s = game.play(s, move)
        spare = LOOKING_BACK * self.effort(budget).left
        for rank, (before, move) in reversed(list(enumerate(decisions, 1))):
            effort = Effort(allowed := min(spare, self.effort(budget).left))
            try:
                if way := self.finish(game, before, effort):
                    return Slip(rank, before, move, way[0])
            except OutOfReachError:
                return Slip(rank, before, move, None)
            spare -= allowed - effort.left
        return None

    def going_back(self, game: G, slip: Slip[S]) -> list[Hint]:
        rank, back = slip.rank, slip.rank - 1
        if slip.instead is None:
            doubt = f"C'était déjà impossible après ton coup n° {rank}. Avant, je ne sais pas : reviens au moins là."
            return [Hint(doubt, proved=True, back=back)]
        better = self.advise(game, slip.before, slip.instead)
        order = f"Reviens avant ton coup n° {rank}, puis {better.text[:1].lower()}{better.text[1:]}"
        told = game.tell(slip.before, slip.move).removesuffix(".")
        return [
            Hint(f"C'est ton coup n° {rank} qui a tout bloqué : « {told}. »", proved=True, back=back),
            Hint(order, proved=True, back=back),
        ]

    def _going_on(self, game: G, s: S) -> list[Hint]:
        if game.is_over(s):
            return []
        move = self.salvage(game, s)
        return [Hint.of(self.advise(game, s, move), proved=False, move=move)]

    def effort(self, budget: Budget) -> Effort:
        """Never less than a hint's, so that the computer cannot lose a way that a hint has shown."""
        return Effort(max(budget.seconds, Budget().seconds) * self.speed)
