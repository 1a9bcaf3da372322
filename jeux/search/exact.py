"""The result of a game under best play, worked out backwards from its final positions."""

import heapq
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any, Generic, NamedTuple

from jeux.engine.errors import JeuxError
from jeux.engine.game import CHANCE, Game, Move, S

MOST_MOVES = 100_000  # in the whole graph of a game


@dataclass(frozen=True)
class Solution:
    winners: tuple[int, ...]


class Win(NamedTuple):
    """A forced win, as quick as the winner can make it against the longest defence."""

    counted: int  # the turns that it takes from the game's limit
    moves: int
    winner: int


class Values(Generic[S]):
    """Every position of a small game for two, without chance or secrets. Loops and limits end in a draw."""

    def __init__(self, game: Game[S]) -> None:
        self._game = game
        self._limit = game.limit
        self._wins: dict[S, Win] = {}
        self._work_backwards(*self._explore())

    def _counted(self, s: S, move: Move, after: S) -> int:
        return int(self._limit is not None and self._limit.counts(s, move, after))

    def _explore(self) -> tuple[dict[S, int], dict[S, list[tuple[S, int]]]]:
        """How many moves each reachable position has, and which moves lead to it."""
        game, start, budget = self._game, self._game.start(), MOST_MOVES
        choices: dict[S, int] = {}
        parents: dict[S, list[tuple[S, int]]] = defaultdict(list, {start: []})
        waiting = [start]
        while waiting:
            s = waiting.pop()
            moves = game.moves(s)
            choices[s], budget = len(moves), budget - len(moves)
            if s.turn == CHANCE:
                raise JeuxError("Ce jeu ne peut pas être résolu exactement : le hasard y joue un rôle.")
            if budget < 0:
                raise too_large()
            for move in moves:
                after = game.play(s, move)
                if after not in parents:
                    waiting.append(after)
                parents[after].append((s, self._counted(s, move, after)))
        return choices, parents

    def _work_backwards(self, choices: dict[S, int], parents: dict[S, list[tuple[S, int]]]) -> None:
        """Quickest wins first: a position is won by its first winning move, and lost with its last losing one."""
        order = count()
        finals = ((s, self._game.outcome(s).winners) for s, moves in choices.items() if not moves)
        queue = [(Win(0, 0, winners[0]), next(order), s) for s, winners in finals if len(winners) == 1]
        heapq.heapify(queue)
        defences: dict[S, Win] = {}
        while queue:
            win, _, s = heapq.heappop(queue)
            if s in self._wins:
                continue
            self._wins[s] = win
            for parent, counted in parents[s]:
                longer = Win(win.counted + counted, win.moves + 1, win.winner)
                if parent.turn != win.winner:
                    choices[parent] -= 1
                    longer = defences[parent] = max(longer, defences.get(parent, longer))
                if parent.turn == win.winner or not choices[parent]:
                    heapq.heappush(queue, (longer, next(order), parent))

    def of(self, s: S, left: int | None = None) -> Win | None:
        """The forced win from here, if there is one within the turns `left`."""
        win = self._wins.get(s)
        return win if win and (left is None or win.counted <= left) else None

    def after(self, s: S, move: Move, left: int | None = None) -> Win | None:
        following = self._game.play(s, move)
        return self.of(following, None if left is None else left - self._counted(s, move, following))

    def best(self, s: S, left: int | None = None, horizon: int | None = None) -> list[Move]:
        """The quickest wins, else the draws, else the longest defences. Beyond `horizon` moves, all looks drawn."""

        def merit(win: Win | None) -> tuple[int, ...]:
            if win is None or (horizon is not None and win.moves > horizon):
                return (0,)
            return (1, -win.counted, -win.moves) if win.winner == s.turn else (-1, win.counted, win.moves)

        merits = {move: merit(self.after(s, move, left)) for move in self._game.moves(s)}
        return [move for move, value in merits.items() if value == max(merits.values())]


@lru_cache(maxsize=4)
def values(game: Game[S]) -> Values[S]:
    return Values(game)


def too_large() -> JeuxError:
    return JeuxError("Ce jeu est trop grand pour être résolu exactement.")


def solve(game: Game[Any]) -> Solution:
    """The winners with best play; seat 0 for a puzzle that can be solved. A game out of reach is refused."""
    if (winners := game.solved()) is not None:
        return Solution(winners)
    if game.secretive:
        raise JeuxError("Ce jeu ne peut pas être résolu exactement : les joueurs ne voient pas tout.")
    win = values(game).of(game.start(), game.limit.turns if game.limit else None)
    return Solution((win.winner,) if win else ())
