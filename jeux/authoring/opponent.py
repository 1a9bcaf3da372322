"""The computer of a game that brings none. It is chosen by what the game turns out to be."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random
from typing import Any

from jeux.authoring.survey import count_positions, survey
from jeux.engine.computer import Computer, Strategy
from jeux.engine.french import sentence
from jeux.engine.game import Budget, GameLike, Hint, Move, Remark, S
from jeux.search import challenges, exact
from jeux.search.backtracking import Effort
from jeux.search.duel import Duel, look_ahead
from jeux.search.playouts import most_promising
from jeux.search.puzzle import Puzzle, is_solved

EFFORTS = {1: 0, 2: 0.15, 3: 1}  # each level's share of the time for play-outs


@lru_cache(maxsize=32)
def fitted(game: GameLike[S]) -> Computer[Any, S]:
    speed, breadth, has_chance, _ = survey(game)
    if has_chance or game.seats > 2:
        return Strategy(_sampled, _hunch)
    if game.seats == 1:
        return Puzzle(
            aim=lambda game: "gagner", clue=_clue, advise=_order, finish=_shortest, speed=speed // int(breadth + 1)
        )
    is_small = count_positions(game, speed) is not None
    search = partial(_search, sampling_from=3 if is_small else 2)
    return Duel(search=search, tabled=lambda game: is_small, studied=is_small, kept=False, speed=speed)


def forget() -> None:
    """All that has been worked out. Her class may be the same, and yet call a function that she has since edited."""
    for known in (survey, fitted):
        known.cache_clear()
    exact.forget()
    challenges.forget()


def _search(game: GameLike[S], s: S, level: int, rng: Random, budget: Budget, *, sampling_from: int) -> Move:
    return (_sampled if level >= sampling_from else look_ahead)(game, s, level, rng, budget)


def _sampled(game: GameLike[S], s: S, level: int, rng: Random, budget: Budget) -> Move:
    return most_promising(game, s, rng, int(EFFORTS[level] * budget.seconds * survey(game).speed))


def _hunch(game: GameLike[S], s: S, rng: Random, budget: Budget) -> list[Hint]:
    move = _sampled(game, s, max(EFFORTS), rng, budget)
    return [Hint(f"Je n'ai pas pu tout calculer : {game.advise(s, move)}.", move, proved=False, move=move)]


def _clue(game: GameLike[S], s: S, move: Move) -> Remark:
    return (
        Remark(f"Commence par toucher {move[0]}.", move[:1]) if move[1:] else Remark("Essaie chaque coup dans ta tête.")
    )


def _order(game: GameLike[S], s: S, move: Move) -> Remark:
    return Remark(f"{sentence(game.advise(s, move))}.", move)


def _shortest(game: GameLike[S], start: S, effort: Effort) -> Sequence[Move] | None:
    """Breadth first, since her puzzle may have moves that go back."""
    came_by: dict[S, tuple[S, Move] | None] = {start: None}
    waiting = deque(came_by)
    while waiting:
        effort.spend()
        if is_solved(game, s := waiting.popleft()):
            way = deque[Move]()
            while step := came_by[s]:
                s, move = step
                way.appendleft(move)
            return way
        for move in game.moves(s):
            if (after := game.play(s, move)) not in came_by:
                came_by[after] = s, move
                waiting.append(after)
    return None
