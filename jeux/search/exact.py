"""The exact solver: who wins with best play, and in how many turns."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any, Generic, NamedTuple
from weakref import WeakValueDictionary

from jeux.engine.computer import Winners, always, never, nothing
from jeux.engine.game import G, GameLike, Move, S, State
from jeux.search.graph import Key, OutOfReachError, Playable, key_of
from jeux.search.keeper import keeper
from jeux.search.packed import pack
from jeux.search.proof import Prover
from jeux.search.retrograde import Table, Win, full_count, supplement, tabulate

QUICK = 0.15  # seconds of a game's `speed`, for a table that may be built while a click waits
PATIENT = 10  # and for the proof that a program asks for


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


@dataclass(frozen=True, kw_only=True)
class Solvable(Generic[G, S]):
    """What the solver may attempt in a game for two, without chance or secrets. It is part of a `Duel`."""

    speed: int = 100_000  # moves searched in a second of CPU; budgets count moves, so results repeat
    studied: bool = True  # false if none of its positions can be solved, so that « Chercher » is not offered
    # Whether, under the game's options, its whole table takes less than 10 s and 300 MB to build.
    tabled: Callable[[G], bool] = always
    kept: bool = True  # false if that table is built on the spot by each process, and never stored
    # Whether so little can still happen that a table from here should be QUICK.
    is_ending: Callable[[G, S], bool] = never
    # Whether a search for a forced result has a chance from here.
    is_provable: Callable[[G, S], bool] = always
    # The game and the position that the solver works on, if there are plainer ones with the same future.
    simplified: Callable[[G, S], tuple[Playable[Any], State]] = lambda game, s: (game, s)
    # Of moves that are equally good, those to play. A side that is losing keeps them all, to set snares.
    preferred: Callable[[list[Move]], list[Move]] = list
    # The orders in which a move's picks may be touched, for « Chercher » to mark each.
    spellings: Callable[[Move], Sequence[Move]] = lambda move: [move]
    # The winners, where the game has its own way to find them within so many seconds.
    own_proof: Callable[[G, float], Winners | None] = nothing

    def solved(self, game: G, seconds: float = PATIENT) -> Winners:
        """The winners with best play, from the table or from a search that long."""
        if (winners := self.own_proof(game, seconds)) is not None:
            return winners
        if self.tabled(game):
            winner = solver(game).value(game.start()).winner
        elif not self.is_provable(game, game.start()):
            raise OutOfReachError
        else:
            rules, start = self.simplified(game, game.start())
            winner = Prover(rules, seconds * self.speed).winner(start)
        return () if winner is None else (winner,)


def solvable(game: GameLike[S]) -> Solvable[Any, S]:
    """Of a game that is known to be one."""
    assert isinstance(game.computer, Solvable)
    return game.computer


def is_studied(game: GameLike[Any]) -> bool:
    return isinstance(game.computer, Solvable) and game.computer.studied


def is_tabled(game: GameLike[Any]) -> bool:
    return isinstance(game.computer, Solvable) and game.computer.tabled(game)


class Solver(Generic[S]):
    """`left` is the turns left before the game's limit, all of them by default.

    Only `knows` and `is_ready` are sure not to wait for a costly table, so whatever answers a click asks them first.
    """

    def __init__(self, game: GameLike[S]) -> None:
        self._game, self._reach = game, solvable(game)
        self._limit = game.limit
        self._full = full_count(game)
        self._whole: Table | None = None
        self._ending: Table = dict[Key, Sequence[Win]]()
        self._too_large: Key | None = None  # the last ending that was tried in vain

    # Tables

    @property
    def is_ready(self) -> bool:
        """Whether the whole game's table is at hand."""
        if self._whole is None and is_tabled(self._game):
            self._whole = (keeper().stored(self._game) or self._quick_whole) if self._reach.kept else _whole(self._game)
        return self._whole is not None

    def prepare(self) -> None:
        """Wait for the whole game's table, if it is to have one. Raises JeuxError if its builder keeps dying."""
        if is_tabled(self._game) and not self.is_ready:
            self.keep()

    def keep(self) -> None:
        """Put the whole game's table with its keeper, however cheap it is."""
        self._whole = keeper().built(self._game, partial(packed_table, self._game))

    def knows(self, s: S) -> bool:
        return self._look_up(s) is not None

    @cached_property
    def _quick_whole(self) -> Table | None:
        return self._quick_table(self._game.start())

    def _quick_table(self, s: S) -> Table | None:
        (rules, root), moves = self._reach.simplified(self._game, s), QUICK * self._reach.speed
        with suppress(OutOfReachError):
            if self._whole and not self._limit:
                return supplement(rules, root, self._whole, moves)
            return tabulate(rules, [root], moves)
        return None

    def _look_up(self, s: S) -> Sequence[Win] | None:
        """A made-up position, which no match reaches, is treated as an ending."""
        key, whole = key_of(*self._reach.simplified(self._game, s)), self._whole if self.is_ready else None
        for table in (whole, self._ending):
            if table and (wins := table.get(key)) is not None:
                return wins
        if key != self._too_large and (whole or self._reach.is_ending(self._game, s)):
            if ending := self._quick_table(s):
                self._ending = ending
                return ending.get(key)
            self._too_large = key
        return None

    # Values

    def value(self, s: S, left: int | None = None) -> Value:
        if (wins := self._look_up(s)) is None:
            self.prepare()
            if (wins := self._look_up(s)) is None:
                raise OutOfReachError
        left = self._full if left is None else left
        return next((Value(win.winner, win.turns) for win in wins if win.fewest <= left <= win.most), Value(None))

    def after(self, s: S, move: Move, left: int | None = None) -> Value:
        """The value of the position that a move leads to."""
        return self.value(*self._played(s, move, left))

    def signs(self, s: S, left: int | None = None) -> dict[Move, int]:
        """For each move, 1 if it wins, 0 if it draws, −1 if it loses."""
        return {move: self.after(s, move, left).sign(s.turn) for move in self._moves(s)}

    def best(self, s: S, left: int | None = None) -> list[Move]:
        """The quickest wins, else the draws, else the longest defences."""
        merits = {move: self._merit(s, move, left) for move in self._moves(s)}
        highest = max(merits.values())
        best = [move for move, merit in merits.items() if merit == highest]
        return best if highest[0] < 0 else self._reach.preferred(best)

    def line(self, s: S, left: int | None = None) -> Iterator[Move]:
        """Best play on both sides, to the end of the match. Without a limit, a draw may have none."""
        while not (self._game.is_over(s) or (self._limit and left == 0 and self._limit.may_stop(s))):
            yield (move := self.best(s, left)[0])
            s, left = self._played(s, move, left)

    def _merit(self, s: S, move: Move, left: int | None) -> tuple[int, ...]:
        """Between moves that the limit makes equal, the better is the one that would be better with more time."""
        after, left = self._played(s, move, left)
        merit: tuple[int, ...] = ()
        for count in (left, self._full) if self._limit else (left,):
            value = self.value(after, count)
            turns = max(value.turns + (after.turn != s.turn), 1)
            merit += (value.sign(s.turn), -value.sign(s.turn) * turns)
        return merit

    def _moves(self, s: S) -> Sequence[Move]:
        """An ending is tabled from `s`, once, rather than from each position after it."""
        self._look_up(s)
        return self._game.moves(s)

    def _played(self, s: S, move: Move, left: int | None) -> tuple[S, int]:
        after, left = self._game.play(s, move), self._full if left is None else left
        return after, self._limit.left_after(left, s, move, after) if self._limit else left


def _whole(game: GameLike[S]) -> dict[Key, tuple[Win, ...]]:
    rules, start = solvable(game).simplified(game, game.start())
    return tabulate(rules, [start])


def packed_table(game: GameLike[S]) -> bytes:
    return pack(_whole(game))


_solvers = WeakValueDictionary[GameLike[Any], Solver[Any]]()


@lru_cache(maxsize=4)
def solver(game: GameLike[S]) -> Solver[S]:
    """The same one for as long as somebody holds it."""
    return _solvers.setdefault(game, Solver(game))


def forget() -> None:
    solver.cache_clear()
    _solvers.clear()
