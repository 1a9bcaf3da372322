"""The computer's three levels, the hint's clue, and what the exact solver may attempt."""

from functools import reduce
from operator import or_
from random import Random
from typing import Any

from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.alignements.hex.forcing import Forcing
from jeux.familles.alignements.hex.playouts import survey
from jeux.familles.alignements.hex.rules import BLACK, GOALS, SWAP, Position, Rules
from jeux.familles.alignements.hex.tree import Node
from jeux.geometry.bits import ranks
from jeux.search.duel import Duel
from jeux.search.graph import Playable

CELLS_A_SECOND = 110_000  # surveyed by the tree
GLANCE = 4  # level 2's play-outs, for each cell of the board
SETTLED = 0.02  # so small a share of the play-outs says little about which cells matter
ENDING, PROVABLE = 8, 16  # free cells


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if game.may_swap(s) and _is_strong(game, game.opening(s)):
        return SWAP
    return (game.board.names[rng.choice(list(ranks(_choices(game, s, level, rng, budget))))],)


def _choices(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> int:
    if game.swap and s == game.start():
        return _modest_openings(game)
    if wins := game.finishing(s, s.turn):
        return wins
    if (threats := game.finishing(s, other(s.turn))) and (level > 1 or rng.random() < 1 / 2):
        return threats
    if level == 1:
        return _stroll(game, s, rng)
    return _glance(game, s, rng) if level == 2 else _ponder(game, s, rng, budget)


def _stroll(game: Rules, s: Position, rng: Random) -> int:
    """Level 1 lengthens a chain towards its edges one time in two, and otherwise leans on the other side's."""
    if rng.random() < 1 / 2 and (beside := game.board.around(s.pawns[other(s.turn)]) & game.free(s)):
        return beside
    if not s.pawns[s.turn]:
        return sum(1 << cell for cell in game.board.inside_out[: game.size]) & game.free(s)
    way = _way(game, s, s.turn)
    return way & game.board.around(s.pawns[s.turn]) or way


def _glance(game: Rules, s: Position, rng: Random) -> int:
    """Level 2 takes the cell that matters most in a few play-outs."""
    wins, stakes = survey(game.board, s, GLANCE * game.size**2, rng)
    return 1 << max(stakes, key=stakes.__getitem__) if SETTLED < wins < 1 - SETTLED else _wrap_up(game, s, wins)


def _ponder(game: Rules, s: Position, rng: Random, budget: Budget) -> int:
    root = Node(game.board, s, rng)
    for _ in range(1 + int(budget.seconds * CELLS_A_SECOND / game.size**2)):
        root.grow()
    return _wrap_up(game, s, root.worth) if root.favourite is None else 1 << root.favourite


def _wrap_up(game: Rules, s: Position, worth: float) -> int:
    """When the play-outs agree, the winner completes its chain and the loser stands in the way."""
    return _way(game, s, s.turn if worth > 1 / 2 else other(s.turn))


def _way(game: Rules, s: Position, seat: int) -> int:
    return reduce(or_, game.shortest_ways(s, seat))


def _is_strong(game: Rules, opening: int) -> bool:
    """The short diagonal is worth taking and so, from size 5, is any cell away from the edges."""
    place, last = game.board.places[opening], game.size - 1
    return sum(place) == last or (game.size >= 5 and all(0 < line < last for line in place))


def _modest_openings(game: Rules) -> int:
    """Of the first moves that are not worth taking, those along Black's edges are the best."""
    return sum(1 << cell for cell in ranks(sum(game.board.edges[BLACK])) if not _is_strong(game, cell))


def clue(game: Rules, s: Position) -> Hint:
    board, mine, theirs = game.board, s.pawns[s.turn], s.pawns[other(s.turn)]
    if game.finishing(s, s.turn):
        return Hint("Il ne manque qu'un pion à ta chaîne.", proved=True)
    if game.finishing(s, other(s.turn)):
        return Hint(f"Attention : il ne manque qu'un pion à {game.side(other(s.turn)).name}.", proved=True)
    ways = game.shortest_ways(s, s.turn)
    for pair in board.crossings(mine, s.turn):
        for entered, left in (pair, pair[::-1]):
            if theirs >> entered & 1 and 1 << left in ways:
                text = "Ce pion menace de couper ton plus court chemin. Par où peux-tu encore passer ?"
                return Hint(text, (board.names[entered],), proved=True)
    return Hint(f"Pour relier {GOALS[s.turn]}, il te faut encore au moins {count(len(ways), 'pion')}.", proved=True)


# The solver


def tabled(game: Rules) -> bool:
    return game.size <= 3


def is_ending(game: Rules, s: Position) -> bool:
    return game.free(s).bit_count() <= ENDING


def is_provable(game: Rules, s: Position) -> bool:
    return game.free(s).bit_count() <= PROVABLE or bool(game.finishing(s, s.turn))


def simplified(game: Rules, s: Position) -> tuple[Playable[Any], Position]:
    """A table needs every move; a proof does not."""
    return game if tabled(game) or is_ending(game, s) else Forcing(game), s


COMPUTER = Duel(
    clue=clue,
    search=search,
    tabled=tabled,
    is_ending=is_ending,
    is_provable=is_provable,
    simplified=simplified,
    speed=60_000,
)
