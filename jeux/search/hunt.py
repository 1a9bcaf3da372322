"""Looking along random matches for positions that are won in exactly so many turns, and that can be spoiled."""

from collections.abc import Collection, Iterator
from random import Random
from typing import Any, NamedTuple

from jeux.engine.game import GameLike, Move
from jeux.search.exact import Solver, Value, is_tabled, solvable, solver
from jeux.search.graph import Key, key_of

WITHIN_AN_ENDING = 100  # moves tried in one, once its table is paid for
AN_ENDING = 200  # the moves that this table is counted as
ESCAPES = 4  # moves drawn, at most, for one that does not end the match
STEERING = 0.7  # how often a win that is still too long is played on well


class _Spot(NamedTuple):
    s: Any
    left: int | None
    past: tuple[Move, ...] = ()
    mover: int | None = None  # who made the last of them


class Find(NamedTuple):
    turns: int
    past: tuple[Move, ...]
    ease: float  # the share of its moves that win in time


class Hunt:
    """It goes on while it has lengths to look for and moves to spend. A game without a table is asked about its
    endings by a solver of the hunt's own, so that what it finds does not depend on the pupil's last position."""

    def __init__(self, game: GameLike[Any], rng: Random, lengths: Collection[int], budget: int) -> None:
        self.lengths, self.budget = lengths, budget
        self._game, self._reach, self._rng = game, solvable(game), rng
        self._table = solver(game) if is_tabled(game) else Solver(game)
        self._judged = set[tuple[Key, int | None]]()

    def finds(self) -> Iterator[Find]:
        for root in self._roots():
            enough = self.budget - WITHIN_AN_ENDING
            while self._goes_on and self.budget > enough and self._table.knows(root.s):
                yield from self._along_a_match(root)
            self.budget -= 0 if is_tabled(self._game) else AN_ENDING

    def _roots(self) -> Iterator[_Spot]:
        """In each of some random matches, the first position that can be solved."""
        game = self._game
        while self._goes_on:
            self.budget -= 1
            spot = _Spot(game.start(), game.limit.turns if game.limit else None)
            while self._is_open(spot) and not (is_tabled(game) or self._reach.is_ending(game, spot.s)):
                spot = self._lasting(spot)
            if self._is_open(spot):
                yield spot

    @property
    def _goes_on(self) -> bool:
        return bool(self.lengths) and self.budget > 0

    def _along_a_match(self, spot: _Spot) -> Iterator[Find]:
        while self._is_open(spot):
            s, left = spot.s, spot.left
            value = self._table.value(s, left)
            turns = 0 if value.winner is None else value.winning_turns(s.turn)
            if value.winner == s.turn != spot.mover and turns in self.lengths and (ease := self._ease(spot, value)) < 1:
                yield Find(turns, spot.past, ease)
            is_steered = turns > max(self.lengths, default=0) and self._rng.random() < STEERING
            spot = self._after(
                spot, self._rng.choice(self._table.best(s, left)) if is_steered else self._any_move(spot)
            )

    def _ease(self, spot: _Spot, value: Value) -> float:
        """A position that any move wins is no challenge, and neither is one that has been met already."""
        if (key := (key_of(*self._reach.simplified(self._game, spot.s)), spot.left)) in self._judged:
            return 1
        self._judged.add(key)
        following = [self._table.after(spot.s, move, spot.left) for move in self._game.moves(spot.s)]
        return sum(later.winner == value.winner and later.turns <= value.turns for later in following) / len(following)

    def _lasting(self, spot: _Spot) -> _Spot:
        """After a random move that, with luck, leaves the match unfinished."""
        for _ in range(ESCAPES):
            if self._is_open(after := self._after(spot, self._any_move(spot))):
                break
        return after

    def _is_open(self, spot: _Spot) -> bool:
        return self._goes_on and spot.left != 0 and not self._game.is_over(spot.s)

    def _any_move(self, spot: _Spot) -> Move:
        return self._rng.choice(self._reach.preferred(list(self._game.moves(spot.s))))

    def _after(self, spot: _Spot, move: Move) -> _Spot:
        self.budget -= 1
        after = self._game.play(spot.s, move)
        return _Spot(after, self._game.left_after(spot.left, spot.s, move, after), (*spot.past, move), spot.s.turn)
