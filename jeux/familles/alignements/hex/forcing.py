"""Hex as the prover plays it: the same winners, from fewer moves."""

from jeux.engine.game import Move, other
from jeux.familles.alignements.hex.rules import SWAP, Position, Rules
from jeux.geometry.bits import lowest


class Forcing:
    """A chain that can be finished is finished, a threat is always met, and the centre is tried first."""

    limit = None

    def __init__(self, game: Rules) -> None:
        self._game = game
        self.play, self.outcome, self.essence = game.play, game.outcome, game.essence

    def moves(self, s: Position) -> list[Move]:
        game, board = self._game, self._game.board
        if game.is_over(s):
            return []
        urgent = game.finishing(s, s.turn) or game.finishing(s, other(s.turn))
        cells = lowest(urgent) or game.free(s)
        placings: list[Move] = [(board.names[cell],) for cell in board.inside_out if cells >> cell & 1]
        return [SWAP, *placings] if game.may_swap(s) else placings
