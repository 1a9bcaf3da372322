"""The computer, as hunters or as prey."""

from collections.abc import Collection, Iterator
from functools import cache
from random import Random
from typing import ClassVar

from jeux.engine.game import Budget, Move, beginnings
from jeux.familles.blocage.hunt.rules import PREY, Hunt, Position
from jeux.geometry.network import Network

HEEDLESS = 0.6  # the share of its moves that level 1 makes without looking


class HuntPlayer(Hunt):
    speed = 40_000
    foresight: ClassVar = {1: (1,), 2: (1, 2, 3)}

    def evaluate(self, s: Position) -> float:
        return pressure(self.board, s.hunters, s.prey) if s.prey else 0

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Level 1 is often absent-minded, but never lets a trap go by."""
        if level == 1 and rng.random() < HEEDLESS and not self.traps(s):
            return rng.choice(self.moves(s))
        return super().search(s, level, rng, budget)

    def histories(self, rng: Random) -> Iterator[tuple[Move, ...]]:
        """From hunts within the limit, of a prey that runs at random: a wary one would seldom come near a trap."""
        while True:
            s, past = self.start(), list[Move]()
            while len(past) < self.pack + 2 * self.move_limit and (moves := self.moves(s)):
                past.append(rng.choice(moves) if s.turn == PREY else self.search(s, 1, rng, Budget()))
                s = self.play(s, past[-1])
            yield from beginnings(past, rng)

    def essence(self, s: Position) -> tuple[int, ...]:
        return self.board.symmetries.least(s.hunters, frozenset([s.prey] if s.prey else ()))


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
