"""Who wins one position, searched forwards. It stops at the first winning move, so it reaches further than a table
does, but it cannot say how long the win takes."""

import math
from collections.abc import Hashable
from typing import Generic

from jeux.engine.errors import JeuxError
from jeux.engine.game import CHANCE, S, other
from jeux.search.graph import OutOfReachError, Playable, winner_of
from jeux.search.halting import halt_if_unwanted

LONGEST_LINE = 300  # moves; well within Python's own limit on recursion

Node = tuple[int, Hashable, int | None]  # the seat to play, the essence, and the turns left


class Prover(Generic[S]):
    """Proofs that share a memory, and a number of moves that they may try. A game that can loop needs its limit."""

    def __init__(self, game: Playable[S], moves: float = math.inf) -> None:
        self._game = game
        self._limit = game.limit
        self._budget = moves
        self._known: dict[Node, int | None] = {}

    def winner(self, s: S, left: int | None = None) -> int | None:
        """None for a draw. Raises OutOfReachError if the moves run out first."""
        left = self._limit.turns if self._limit and left is None else left
        return self._prove(s, (s.turn, self._game.essence(s), left), 0)

    def _prove(self, s: S, node: Node, depth: int) -> int | None:
        if node not in self._known:
            halt_if_unwanted()
            if self._budget <= 0 or depth > LONGEST_LINE:
                raise OutOfReachError
            self._known[node] = self._search(s, node[-1], depth)
        return self._known[node]

    def _search(self, s: S, left: int | None, depth: int) -> int | None:
        game, limit = self._game, self._limit
        if not (moves := game.moves(s)):
            return winner_of(game.outcome(s))
        if limit and left == 0 and limit.may_stop(s):
            return winner_of(limit.verdict(s))
        if s.turn == CHANCE:
            raise JeuxError("Ce jeu ne peut pas être résolu exactement : le hasard y joue un rôle.")
        self._budget -= len(moves)
        children = {}
        for move in moves:
            after = game.play(s, move)
            node = after.turn, game.essence(after), limit.left_after(left, s, move, after) if limit and left else left
            if self._known.get(node) == s.turn:
                return s.turn
            children[node] = after
        can_draw = False
        for node, after in children.items():
            if (winner := self._prove(after, node, depth + 1)) == s.turn:
                return winner
            can_draw |= winner is None
        return None if can_draw else other(s.turn)
