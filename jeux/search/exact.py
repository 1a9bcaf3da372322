"""The exact solver: who wins with best play, and in how many turns."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from jeux.engine.errors import JeuxError
from jeux.engine.game import Game, Move, S, State
from jeux.search import store
from jeux.search.graph import Key, OutOfReachError, Playable, key_of, winner_of
from jeux.search.proof import Prover
from jeux.search.retrograde import Win, tabulate

QUICK = 0.15  # seconds of a game's `speed`, for a table that may be built while a click waits
PATIENT = 10  # and for the proof that a program asks for


@dataclass(frozen=True)
class Solution:
    winners: tuple[int, ...]


class Value(NamedTuple):
    """The end of the match under best play: the winner hurries, and the loser holds out."""

    winner: int | None  # None for a draw
    turns: int = 0  # of both seats, the present one included

    def sign(self, seat: int) -> int:
        """1 if the seat wins, 0 for a draw, −1 if it loses."""
        return 0 if self.winner is None else 1 if self.winner == seat else -1

    def winning_turns(self, turn: int) -> int:
        """How many of the turns are the winner's own, when `turn` is the seat to play."""
        return (self.turns + (self.winner == turn)) // 2


class Table(Protocol):
    def get(self, key: Key, /) -> Sequence[Win] | None: ...


class Solvable(Game[S]):
    """A game for two, without chance or secrets, and what the solver may attempt in it."""

    speed: ClassVar[int] = 100_000  # moves searched in a second of CPU; budgets count moves, so results repeat

    @property
    def tabled(self) -> bool:
        """Whether, under these options, the whole game's table takes less than 10 s and 300 MB to build."""
        return True

    def is_ending(self, s: S) -> bool:
        """Whether so little can still happen that a table from here should be QUICK."""
        return False

    def simplified(self, s: S) -> tuple[Playable[Any], State]:
        """The game and the position that the solver works on, if there are plainer ones with the same future."""
        return self, s

    def preferred(self, moves: list[Move]) -> list[Move]:
        """Of moves that are equally good, those to play."""
        return moves

    def solved(self) -> tuple[int, ...]:
        if self.tabled:
            winner = solver(self).value(self.start()).winner
        else:
            rules, start = self.simplified(self.start())
            winner = Prover(rules, PATIENT * self.speed).winner(start)
        return () if winner is None else (winner,)


class Solver(Generic[S]):
    """`left` is the turns left before the game's limit, all of them by default.

    Only `knows` and `is_ready` are sure not to wait for a costly table, so whatever answers a click asks them first.
    """

    def __init__(self, game: Solvable[S]) -> None:
        self._game = game
        self._limit = game.limit
        self._whole: Table | None = None
        self._ending: Table = dict[Key, Sequence[Win]]()
        self._too_large: Key | None = None  # the last ending that was tried in vain

    # Tables

    @property
    def is_ready(self) -> bool:
        """Whether the whole game's table is at hand."""
        if self._whole is None and self._game.tabled:
            self._whole = store.stored(store.path_of(self._game)) or self._quick_whole
        return self._whole is not None

    def prepare(self) -> None:
        """Wait for the whole game's table, if it is to have one."""
        if self._game.tabled and not self.is_ready:
            self.keep()

    def keep(self) -> None:
        """Put the whole game's table in its file, however cheap it is."""
        self._whole = store.built(store.path_of(self._game), *self._game.simplified(self._game.start()))

    def knows(self, s: S) -> bool:
        return self._look_up(s) is not None

    @cached_property
    def _quick_whole(self) -> Table | None:
        return self._quick_table(self._game.start())

    def _quick_table(self, s: S) -> Table | None:
        rules, root = self._game.simplified(s)
        with suppress(OutOfReachError):
            return tabulate(rules, [root], QUICK * self._game.speed)
        return None

    def _look_up(self, s: S) -> Sequence[Win] | None:
        """A made-up position, which no match reaches, is treated as an ending."""
        key, whole = key_of(*self._game.simplified(s)), self._whole if self.is_ready else None
        for table in (whole, self._ending):
            if table and (wins := table.get(key)) is not None:
                return wins
        if key != self._too_large and (whole or self._game.is_ending(s)):
            if ending := self._quick_table(s):
                self._ending = ending
                return ending.get(key)
            self._too_large = key
        return None

    # Values

    def value(self, s: S, left: int | None = None) -> Value:
        winner, turns = self._result(s, self._count(left))
        if turns == math.inf:
            ends = list(self._line(s, self._count(left)))
            turns = sum(before.turn != after.turn or after is ends[-1][2] for before, _, after in ends)
        return Value(winner, int(turns))

    def on_the_board(self, s: S, left: int | None = None) -> Value:
        """Quicker than `value`, because it takes a win that only the limit gives for a draw."""
        winner, turns = self._result(s, self._count(left))
        return Value(None) if turns == math.inf else Value(winner, int(turns))

    def after(self, s: S, move: Move, left: int | None = None) -> Value:
        """The value of the position that a move leads to."""
        return self.value(*self._played(s, move, self._count(left)))

    def signs(self, s: S, left: int | None = None) -> dict[Move, int]:
        """For each move, 1 if it wins, 0 if it draws, −1 if it loses."""
        results = ((move, self._result(*self._played(s, move, self._count(left)))) for move in self._moves(s))
        return {move: Value(winner).sign(s.turn) for move, (winner, _) in results}

    def best(self, s: S, left: int | None = None) -> list[Move]:
        """The quickest wins, else the draws, else the longest defences."""
        merits = {move: self._merit(s, move, self._count(left)) for move in self._moves(s)}
        highest = max(merits.values())
        return self._game.preferred([move for move, merit in merits.items() if merit == highest])

    def line(self, s: S, left: int | None = None) -> list[Move]:
        """Best play on both sides, to the end of the match."""
        return [move for _, move, _ in self._line(s, self._count(left))]

    def _line(self, s: S, left: int) -> Iterator[tuple[S, Move, S]]:
        while not (self._game.is_over(s) or self._is_stopped(s, left)):
            before, move = s, self.best(s, left)[0]
            s, left = self._played(s, move, left)
            yield before, move, s

    def _merit(self, s: S, move: Move, left: int) -> tuple[float, ...]:
        """Between moves that the limit makes equal, the better is the one that would be better with more time."""
        after, left = self._played(s, move, left)
        ends_turn = after.turn != s.turn or self._game.is_over(after)
        merit: tuple[float, ...] = ()
        for count in (left, self._limit.turns) if self._limit else (left,):
            winner, turns = self._result(after, count)
            sign = Value(winner).sign(s.turn)
            merit += (sign, -sign * (turns + ends_turn) if sign else 0)
        return merit

    def _result(self, s: S, left: int) -> tuple[int | None, float]:
        """The winner, and the turns to the end; these are infinite for a win that only the limit gives."""
        if (wins := self._look_up(s)) is None:
            self.prepare()
            if (wins := self._look_up(s)) is None:
                raise OutOfReachError
        if win := next((win for win in wins if win.needs <= left), None):
            return win.winner, win.turns
        winner = winner_of(self._limit.verdict(s)) if self._limit and not self._game.is_over(s) else None
        return winner, 0 if winner is None else math.inf

    def _moves(self, s: S) -> Sequence[Move]:
        """An ending is tabled from `s`, once, rather than from each position after it."""
        self._look_up(s)
        return self._game.moves(s)

    def _count(self, left: int | None) -> int:
        return 1 if self._limit is None else self._limit.turns if left is None else left

    def _played(self, s: S, move: Move, left: int) -> tuple[S, int]:
        after = self._game.play(s, move)
        return after, self._limit.left_after(left, s, move, after) if self._limit else left

    def _is_stopped(self, s: S, left: int) -> bool:
        return self._limit is not None and not left and self._limit.may_stop(s)


@lru_cache(maxsize=4)
def solver(game: Solvable[S]) -> Solver[S]:
    return Solver(game)


def solve(game: Game[Any]) -> Solution:
    """The winners with best play; seat 0 for a puzzle that can be solved. A game out of reach is refused."""
    if (winners := game.solved()) is not None:
        return Solution(winners)
    if game.secretive:
        raise JeuxError("Ce jeu ne peut pas être résolu exactement : les joueurs ne voient pas tout.")
    winner = Prover(game, Solvable.speed).winner(game.start())
    return Solution(() if winner is None else (winner,))
