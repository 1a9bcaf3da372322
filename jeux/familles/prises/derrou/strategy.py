"""A proof that Red wins on the diamond, whose 323,000 positions are too many for a table.

Red is held to one way of moving and a draw is given to Black, which leaves a game small enough for the prover. If Red
wins even that, Red wins Derrou; if not, nothing is known.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from jeux.engine.game import Move, Outcome
from jeux.familles.prises.chains.moves import Position
from jeux.familles.prises.chains.rules import Jumping

RED, BLACK = 0, 1
LOST = -1000

_WINS = Outcome((RED,), ""), Outcome((BLACK,), "")
_PLACING_ORDER = {1: 0, 4: 1, 2: 2}  # by number of neighbours: the tips, the cells round the centre, then the rest


class Handicap:
    def __init__(self, game: Jumping, evaluate: Callable[[Position], float]) -> None:
        self._game, self._evaluate = game, evaluate
        self.play, self.outcome = game.play, game.outcome
        self.limit = game.limit and replace(
            game.limit, verdict=lambda s: _WINS[len(s.pawns(RED)) <= len(s.pawns(BLACK))]
        )
        self.moves, self.essence, self._settled = cache(self._moves), cache(game.essence), cache(self._settle)

    def _moves(self, s: Position) -> list[Move]:
        moves = list(self._game.moves(s))
        if s.in_hand:
            return sorted(moves, key=lambda move: _PLACING_ORDER[len(self._game.board.neighbours[move[0]])])
        if s.turn == BLACK:
            return moves
        return sorted(moves, key=lambda move: self._danger(self.play(s, move)))[:1]

    def _danger(self, s: Position) -> tuple[float, int]:
        """What Black's best reply is worth, then how many pawns Black has."""
        replies = (-self._settled(self.play(s, move)) for move in self._game.moves(s))
        return max(replies, default=2 * LOST), len(s.mine)

    def _settle(self, s: Position) -> float:
        """How good the position is for the seat to play, once the captures are over."""
        if self._game.is_over(s):
            return LOST
        standing = -self._evaluate(s) if s.turn else self._evaluate(s)
        return max([standing, *(-self._settled(self.play(s, move)) for move in self._game.captures(s))])
