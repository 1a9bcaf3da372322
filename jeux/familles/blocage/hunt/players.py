"""The computer, as hunters or as prey."""

from collections.abc import Collection, Iterator
from functools import cache
from random import Random

from jeux.engine.game import Budget, Move, beginnings
from jeux.familles.blocage.hunt.rules import PREY, Hunt, Position
from jeux.geometry.network import Network
from jeux.search.duel import Duel, look_ahead

HEEDLESS = 0.6  # the share of its moves that level 1 makes without looking


def evaluate(game: Hunt, s: Position) -> float:
    return pressure(game.board, s.hunters, s.prey) if s.prey else 0


def search(game: Hunt, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Level 1 is often absent-minded, but never lets a trap go by."""
    if level == 1 and rng.random() < HEEDLESS and not game.traps(s):
        return rng.choice(game.moves(s))
    return look_ahead(game, s, level, rng, budget)


def histories(game: Hunt, rng: Random) -> Iterator[tuple[Move, ...]]:
    """From hunts within the limit, of a prey that runs at random: a wary one would seldom come near a trap."""
    while True:
        s, past = game.start(), list[Move]()
        while len(past) < game.pack + 2 * game.move_limit and (moves := game.moves(s)):
            past.append(rng.choice(moves) if s.turn == PREY else game.opponent(s, 1, rng, Budget()))
            s = game.play(s, past[-1])
        yield from beginnings(past, rng)


@cache
def _distances(board: Network) -> dict[str, list[int]]:
    """From each point to all the points, in the board's order."""
    return {start: [len(board.route(start, end)) - 1 for end in board.points] for start in board.points}


def pressure(board: Network, hunters: Collection[str], prey: str) -> int:
    """How closely the prey is held. It falls with the prey's exits, the ground that it would reach first, and each
    hunter's distance from it."""
    distances = _distances(board)
    own, theirs = distances[prey], [distances[hunter] for hunter in hunters]
    ground = sum(mine < nearest for mine, nearest in zip(own, map(min, *theirs), strict=True))
    lag = sum(steps for point, steps in zip(board.points, own, strict=True) if point in hunters)
    return -(2 * len(board.exits(prey, hunters)) + ground + lag)


COMPUTER: Duel[Hunt, Position] = Duel(
    search=search,
    evaluate=evaluate,
    speed=40_000,
    foresight={1: (1,), 2: (1, 2, 3)},
)
