"""Monte Carlo tree search, for any number of seats and with chance, within a fixed amount of work."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic

from jeux.engine.game import CHANCE, GameLike, Move, Outcome, S

Shares = Sequence[float]  # each seat's prospects, from 0 for a sure loss to 1 for a sure win


@dataclass(slots=True)
class _Node(Generic[S]):
    s: S
    left: int | None  # turns before the game's limit
    value: Shares
    settled: bool = False  # its value is exact, so there is nothing more to learn below it
    visits: int = 1
    children: dict[Move, _Node[S]] = field(default_factory=dict)


class TreeSearch(Generic[S]):
    """UCT, with the game's own `evaluate` in place of play-outs.

    A node is worth the child that its seat prefers, or the mean of chance's cases, rather than the mean of the walks
    through it: a few hundred walks are too few to average luck away. `candidates` may narrow a seat's moves, to one
    at least. `curiosity` is about the gap in shares at which a worse move still deserves a look.
    """

    def __init__(
        self,
        game: GameLike[S],
        evaluate: Callable[[S], Shares],
        candidates: Callable[[S], Sequence[Move]] | None = None,
        curiosity: float = 0.3,
    ) -> None:
        self._game = game
        self._limit = game.limit
        self._evaluate = evaluate
        self._candidates = candidates or game.moves
        self._curiosity = curiosity

    def choose(self, s: S, rng: Random, moves: int, left: int | None = None) -> Move:
        """Try each candidate, then walk down the tree again and again until about `moves` moves have been played."""
        root = _Node(s, left, ())
        moves -= self._walk(root, rng)
        while moves > 0 and not root.settled and len(root.children) > 1:
            moves -= self._walk(root, rng)
        return max(root.children, key=lambda move: root.children[move].value[s.turn])

    def _walk(self, node: _Node[S], rng: Random) -> int:
        """Open one more decision below `node`. Returns the number of moves that this took."""
        played = 0 if node.children else self._open(node, rng)
        if not played or node.s.turn == CHANCE:
            hopeful = [child for child in node.children.values() if not child.settled]
            played += self._walk(self._next(node, hopeful), rng) if hopeful else 0
        node.visits += 1
        self._revalue(node)
        return played

    def _open(self, node: _Node[S], rng: Random) -> int:
        """The children are shuffled, which breaks ties and draws chance's cases in a random order."""
        moves = list(self._game.moves(node.s) if node.s.turn == CHANCE else self._candidates(node.s))
        rng.shuffle(moves)
        node.children = {move: self._child(node, move) for move in moves}
        return len(moves)

    def _child(self, node: _Node[S], move: Move) -> _Node[S]:
        s, left = self._game.play(node.s, move), node.left
        if self._game.is_over(s):
            return _Node(s, left, self._shares(self._game.outcome(s)), settled=True)
        if self._limit and left is not None:
            left = self._limit.left_after(left, node.s, move, s)
            if not left and self._limit.may_stop(s):
                return _Node(s, left, self._shares(self._limit.verdict(s)), settled=True)
        # Until a case of chance is looked into, it is taken to be an average one.
        return _Node(s, left, node.value if node.s.turn == CHANCE else self._evaluate(s))

    def _next(self, node: _Node[S], children: Sequence[_Node[S]]) -> _Node[S]:
        if (seat := node.s.turn) == CHANCE:
            return min(children, key=lambda child: child.visits)
        doubt = self._curiosity * math.sqrt(math.log(node.visits))
        return max(children, key=lambda child: child.value[seat] + doubt / math.sqrt(child.visits))

    def _revalue(self, node: _Node[S]) -> None:
        children = node.children.values()
        node.settled = all(child.settled for child in children)
        if (seat := node.s.turn) == CHANCE:
            node.value = [sum(shares) / len(children) for shares in zip(*(c.value for c in children), strict=True)]
        else:
            best = max(children, key=lambda child: child.value[seat])
            node.value = best.value
            node.settled |= best.settled and best.value[seat] == 1

    def _shares(self, outcome: Outcome) -> Shares:
        """Winners share the point. After a draw everybody does, but a lone player who fails gets nothing."""
        seats = range(self._game.seats)
        winners = outcome.winners or (seats if len(seats) > 1 else ())
        return [1 / len(winners) if seat in winners else 0 for seat in seats]
