"""Trying, and going back at each dead end: the one search behind every puzzle."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from jeux.search.graph import OutOfReachError
from jeux.search.halting import halt_if_unwanted

N = TypeVar("N")  # a node: a position, in whatever form is quickest
M = TypeVar("M")  # a step from one node to the next


class Effort:
    """An allowance of work. Unlike a clock, it gives the same answer on every machine."""

    def __init__(self, steps: float = math.inf) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        halt_if_unwanted()
        self.left -= steps
        if self.left < 0:
            raise OutOfReachError


def ways(
    start: N,
    steps: Callable[[N], Iterable[tuple[M, N]]],
    is_goal: Callable[[N], bool],
    effort: Effort | None = None,
    essence: Callable[[N], Hashable] | None = None,
) -> Iterator[tuple[M, ...]]:
    """Every way from `start` to a goal, in the order of `steps`, which must not lead round in a circle.

    Each node opened costs one unit of `effort`. Given an `essence`, a dead end is opened only once.
    Taking the first step of the first way never makes the rest harder to find again, so a pupil who follows the
    hints is not left half way.
    """
    allowance, dead_ends = effort or Effort(), set[Hashable]()

    def onward(node: N) -> Iterator[tuple[M, ...]]:
        if is_goal(node):
            yield ()
            return
        key = essence(node) if essence else None
        if key in dead_ends:
            return
        allowance.spend()
        is_dead = True
        for step, after in steps(node):
            for rest in onward(after):
                is_dead = False
                yield (step, *rest)
        if is_dead and essence:
            dead_ends.add(key)

    return onward(start)
