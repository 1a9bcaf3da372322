"""The computer: a stroller, a greedy runner, and a tree search that knows what a barricade costs."""

import heapq
import math
from collections.abc import Iterator
from functools import lru_cache, partial
from operator import mul
from random import Random
from typing import NamedTuple

from jeux.engine.chances import FACES
from jeux.engine.computer import Strategy
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.des.barricades.board import BOARD, ENTRANCES, EXITS, GOAL, STEPS, shortest
from jeux.familles.des.barricades.hints import towards
from jeux.familles.des.barricades.rules import PASS, Position, Rules
from jeux.search.mcts import Shares, TreeSearch

SPEED = 20_000  # moves searched in a second of CPU
REFUND = 3  # a barricade costs turns to take, but is then put in a rival's way

# The weights of the evaluation, in log-odds, fitted to the computer's own matches.
_BY_RANK = (0.09, 0.04, 0.006, 0.006, 0.006)  # against a step or a turn still to go: two pawns do the running
_WINNING_FACE = 0.8
_HAVING_THE_MOVE = 0.11

_BEHIND = {
    point: near + [home for home, entrance in ENTRANCES.items() if entrance == point]
    for point, near in BOARD.neighbours.items()
}
_LAST_STRETCH = {point: shortest(point, GOAL)[:-1] for point in BOARD.points if STEPS[point] in FACES}


class Chart(NamedTuple):
    """The quickest roads to the goal for a lone pawn, among one set of barricades."""

    turns: dict[str, float]  # to be expected from each point and home
    onward: dict[str, str]  # the next point

    def road(self, pawn: str) -> Iterator[str]:
        while pawn != GOAL:
            yield (pawn := self.onward[pawn])


@lru_cache(maxsize=256)
def chart(barricades: frozenset[str]) -> Chart:
    """Dijkstra's method, from the goal outwards.

    A pawn can land on the next six points, or as far as the first barricade, and waits on any other roll. With n such
    landings it waits 6 / n turns, and then has the mean of their turns still to go.
    """
    expected: dict[str, float] = {}
    onward: dict[str, str] = {}
    queue: list[tuple[float, str, str, tuple[float, ...]]] = [(0, GOAL, GOAL, ())]
    while queue:
        turns, point, ahead, landings = heapq.heappop(queue)
        if point not in expected:
            expected[point], onward[point] = turns, ahead
            landings = (turns - REFUND,) if point in barricades else (turns, *landings[:5])
            further = (6 + sum(landings)) / len(landings)
            for behind in _BEHIND.get(point, ()):
                if behind not in expected:
                    heapq.heappush(queue, (further, behind, point, landings))
    return Chart(expected, onward)


def prospects(s: Position) -> Shares:
    """Steps count as well as turns, because the barricades will not stay where they are."""
    turns, taken = chart(s.barricades).turns, s.taken
    odds = []
    for seat, pawns in enumerate(s.pawns):
        delay = sum(map(mul, _BY_RANK, sorted([turns[pawn] + STEPS[pawn] for pawn in pawns])))
        faces = {STEPS[pawn] for pawn in pawns if pawn in _LAST_STRETCH and taken.isdisjoint(_LAST_STRETCH[pawn])}
        odds.append(math.exp(_WINNING_FACE * len(faces) + _HAVING_THE_MOVE * (seat == s.mover) - delay))
    total = sum(odds)
    return [share / total for share in odds]


def candidates(game: Rules, s: Position) -> list[Move]:
    """A barricade goes at the start, middle or end of a leading rival's road, or behind the mover's own leader."""
    if not s.is_placing:
        return game.moves(s)
    roads, free = chart(s.barricades), set(s.free_sites)
    leader = min(s.pawns[s.mover], key=roads.turns.__getitem__)
    mine = set(roads.road(leader))
    sites = [point for point in EXITS[leader] if point in free - mine]
    for rival in sorted(_rivals(s), key=roads.turns.__getitem__)[:2]:
        ahead = [point for point in roads.road(rival) if point in free]
        apart = [point for point in ahead if point not in mine]
        sites += ahead[:1] + apart[len(apart) // 2 :][:1] + apart[-1:]
    return [(point,) for point in dict.fromkeys(sites)] or game.moves(s)[:1]


def searching(game: Rules, s: Position, rng: Random, budget: Budget) -> Move:
    search = TreeSearch(game, prospects, partial(candidates, game))
    return search.choose(s, rng, int(SPEED * budget.seconds), budget.left)


def _rivals(s: Position) -> list[str]:
    return [pawn for seat, pawns in enumerate(s.pawns) if seat != s.mover for pawn in pawns]


def _shuffled(game: Rules, s: Position, rng: Random) -> list[Move]:
    moves = game.moves(s)
    return rng.sample(moves, len(moves))


def strolling(game: Rules, s: Position, rng: Random) -> Move:
    """Any pawn that can go forward, and a barricade anywhere but in front of its own leader."""
    moves = _shuffled(game, s, rng)
    if s.is_placing:
        return max(moves, key=lambda move: STEPS[move[0]] > s.steps_left(s.mover))
    return max(moves, key=lambda move: (move[-1] == GOAL, move[-1] != PASS and STEPS[move[-1]] < STEPS[move[-2]]))


def greedy(game: Rules, s: Position, rng: Random) -> Move:
    """The most steps gained on the others at once, and a barricade under the nose of the leading rival."""
    moves = _shuffled(game, s, rng)
    if s.is_placing:
        road = shortest(min(_rivals(s), key=STEPS.__getitem__), GOAL)
        return min(moves, key=lambda move: road.index(move[0]) if move[0] in road else len(road))
    return max(moves, key=partial(_gain, s))


def _gain(s: Position, move: Move) -> float:
    *_, pawn, end = move
    if end in (GOAL, PASS):
        return math.inf
    spoils = 6 if end in s.barricades else STEPS["A"] - STEPS[end] if end in s.taken else 0
    return STEPS[pawn] - STEPS[end] + max(s.steps_left(s.mover) - STEPS[end], 0) + spoils


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if level == 3:
        return searching(game, s, rng, budget)
    return greedy(game, s, rng) if level == 2 else strolling(game, s, rng)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    return towards(s, searching(game, s, rng, budget))


COMPUTER = Strategy(reply, hints)
