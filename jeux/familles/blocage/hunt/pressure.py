"""How closely the prey is held, judged at a glance."""

from collections.abc import Collection
from functools import cache

from jeux.geometry.network import Network


@cache
def _distances(board: Network) -> dict[str, list[int]]:
    """From each point to all the points, in the board's order."""
    return {start: [len(board.route(start, end)) - 1 for end in board.points] for start in board.points}


def pressure(board: Network, hunters: Collection[str], prey: str) -> int:
    """It falls with the prey's exits, the ground that it would reach first, and each hunter's distance from it."""
    distances = _distances(board)
    own, theirs = distances[prey], [distances[hunter] for hunter in hunters]
    ground = sum(mine < nearest for mine, nearest in zip(own, map(min, *theirs), strict=True))
    lag = sum(steps for point, steps in zip(board.points, own, strict=True) if point in hunters)
    return -(2 * len(board.exits(prey, hunters)) + ground + lag)
