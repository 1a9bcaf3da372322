"""Looking ahead in a game for two, without chance or secrets, within a fixed amount of work."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple

from jeux.engine.game import GameLike, Move, Outcome, S

WON = 1_000_000  # far above any evaluation
DEEPEST = 40


class Choice(NamedTuple):
    move: Move
    value: float  # for the seat that chooses
    depth: int  # how far that move was examined


class _OutOfNodesError(Exception):
    pass


class AlphaBeta(Generic[S]):
    """Depth is counted in turns: all the moves that a seat makes running are one turn.

    `evaluate` says how good a position is for seat 0. `candidates` may narrow the moves, knowing how many turns are
    still to be examined, the present one included; where it gives none, the position is evaluated as it stands.
    """

    def __init__(
        self,
        game: GameLike[S],
        evaluate: Callable[[S], float],
        candidates: Callable[[S, int], Sequence[Move]] | None = None,
    ) -> None:
        self._game = game
        self._limit = game.limit
        self._evaluate = evaluate
        self._candidates = candidates or (lambda s, depth: game.moves(s))
        self._refutations: dict[Move, int] = defaultdict(int)  # what cut one search short may well cut the next
        self._nodes = math.inf

    def choose(
        self,
        s: S,
        rng: Random,
        nodes: int,
        left: int | None = None,
        deepest: int = DEEPEST,
        among: Mapping[Move, float] | None = None,
    ) -> Choice:
        """Look one turn ahead, then deeper and deeper until `nodes` more moves have been tried. `rng` breaks ties.

        `among` may limit the choice to some moves, each with a handicap that is taken from its value.
        """
        handicaps = among or dict.fromkeys(self._game.moves(s), 0)
        moves = list(handicaps)
        rng.shuffle(moves)
        sign, self._nodes = -1 if s.turn else 1, math.inf
        choice = Choice(moves[0], 0, 0)
        for depth in range(1, deepest + 1):
            best = -math.inf
            for move in tuple(moves):
                bar = best + handicaps[move]
                window = (-math.inf, -bar) if s.turn else (bar, math.inf)
                try:
                    value = sign * self._after(s, move, depth, left, *window)
                except _OutOfNodesError:
                    return choice
                if value > bar:
                    best, choice = value - handicaps[move], Choice(move, value, depth)
                    moves.remove(move)
                    moves.insert(0, move)
            if abs(best) > WON / 2:
                break
            self._nodes = min(self._nodes, nodes)
        return choice

    def _after(self, s: S, move: Move, depth: int, left: int | None, low: float, high: float) -> float:
        """The value of a move for seat 0: exact between `low` and `high`, and a bound outside them."""
        self._nodes -= 1
        if self._nodes < 0:
            raise _OutOfNodesError
        before, s = s, self._game.play(s, move)
        if self._limit and left is not None:
            left = self._limit.left_after(left, before, move, s)
            if not left and self._limit.may_stop(s) and not self._game.is_over(s):
                return self._final(s, self._limit.verdict(s))
        depth -= s.turn != before.turn
        moves = self._candidates(s, depth) if depth else ()
        if not moves:
            return self._final(s, self._game.outcome(s)) if self._game.is_over(s) else self._evaluate(s)
        for reply in sorted(moves, key=self._refutations.__getitem__, reverse=True):
            value = self._after(s, reply, depth, left, low, high)
            low, high = (low, min(high, value)) if s.turn else (max(low, value), high)
            if low >= high:
                self._refutations[reply] += depth * depth
                break
        return high if s.turn else low

    def _final(self, s: S, outcome: Outcome) -> float:
        """The evaluation is kept within a win or a loss, so that a side whose fate is sealed still plays well."""
        lead = (0 in outcome.winners) - (1 in outcome.winners)
        return lead * WON + self._evaluate(s) if lead else 0
