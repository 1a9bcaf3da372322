"""Judging a position by filling the board at random, hundreds of times at once.

A full board has exactly one winner, whatever the order in which it was filled. So a play-out needs no turns: a coin
gives each free cell to a side. And the play-outs can run side by side, as the bits of an integer: bit n of `red[cell]`
says whether that cell is red in the n-th of them, and one `&` does a step of them all. They share the order in
which the cells are given out, which tilts a survey a little; a search makes many surveys, and the tilts cancel out.
"""

from random import Random
from typing import NamedTuple

from jeux.familles.alignements.hex.board import Board
from jeux.familles.alignements.hex.rules import BLACK, RED, Position
from jeux.geometry.bits import ranks


class Survey(NamedTuple):
    """Shares of the play-outs, for the seat to play."""

    wins: float
    stakes: dict[int, float]  # for each free cell, how many more are won with it than without it


def survey(board: Board, s: Position, playouts: int, rng: Random) -> Survey:
    every = (1 << playouts) - 1
    free = list(ranks(board.whole ^ s.pawns[RED] ^ s.pawns[BLACK]))
    rng.shuffle(free)
    coins = {cell: rng.getrandbits(playouts) for cell in free}
    won = _red_wins(board, _filled(board, s, coins, every), every)
    total, stakes = won.bit_count(), {}
    for cell, coin in coins.items():
        heads, with_it = coin.bit_count(), (won & coin).bit_count()
        stakes[cell] = with_it / (heads or 1) - (total - with_it) / (playouts - heads or 1)
    return Survey(total / playouts if s.turn == RED else 1 - total / playouts, stakes)


def _filled(board: Board, s: Position, coins: dict[int, int], every: int) -> list[int]:
    """Where each cell is red once all are given out. A side whose bridge is entered gets its other middle cell."""
    red, black, unplayed = ([0] * (board.size + 2) ** 2 for _ in range(3))
    for seat, colour in enumerate((red, black)):
        for cell in ranks(s.pawns[seat] | board.banks[seat]):
            colour[cell] = every
    for cell in coins:
        unplayed[cell] = every
    for cell, coin in coins.items():
        reds = unplayed[cell] & coin
        blacks = unplayed[cell] ^ reds
        red[cell] |= reds
        black[cell] |= blacks
        unplayed[cell] = 0
        for twin, left, right in board.bridges[cell]:
            if unplayed[twin]:
                if saved := red[left] & red[right] & blacks & unplayed[twin]:
                    red[twin] |= saved
                    unplayed[twin] ^= saved
                    blacks ^= saved
                if saved := black[left] & black[right] & reds & unplayed[twin]:
                    black[twin] |= saved
                    unplayed[twin] ^= saved
                    reds ^= saved
    return red


def _red_wins(board: Board, red: list[int], every: int) -> int:
    """Red floods the board from the bottom, in sweeps up and down, until a sweep adds nothing."""
    wet = [every] * (board.size + 2) + [0] * (len(red) - board.size - 2)
    sweep = [(cell, red[cell], *ring) for cell, ring in board.rings.items() if red[cell]]
    earlier: list[int] = []
    while wet != earlier:
        earlier = wet.copy()
        for cell, reds, a, b, c, d, e, f in sweep:
            wet[cell] = reds & (wet[a] | wet[b] | wet[c] | wet[d] | wet[e] | wet[f])
        sweep.reverse()
    won = 0
    for cell in ranks(board.edges[RED][1]):
        won |= wet[cell]
    return won
