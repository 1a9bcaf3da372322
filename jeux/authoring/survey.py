"""What a few random matches tell of a game that says nothing about itself."""

import json
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice, pairwise
from random import Random
from types import FrameType
from typing import Any, NamedTuple

from jeux.authoring.faults import RunawayError, in_method, shown
from jeux.engine.french import number
from jeux.engine.game import CHANCE, GameLike, Move, S
from jeux.search.keeper import digest

MATCHES = 4
LONGEST = 2000  # moves of a match
RUNAWAY = 3_000_000  # lines of Python, for one move
LINES_A_SECOND = 22_000_000
MOST_POSITIONS = 10_000  # of a game that is solved on the spot
SOLVING = 1  # second, at most, to meet them all


class Survey(NamedTuple):
    speed: int  # moves in a second; it counts lines rather than time, so that the computer's replies repeat
    breadth: float  # moves in a position
    has_chance: bool
    imprint: str  # it changes with the rules, but not with a drawing or a sentence


@lru_cache(maxsize=32)
def survey(game: GameLike[Any]) -> Survey:
    """Raises AuthorError for a game that cannot be played."""
    meter, rng = _Meter(), Random(0)
    with meter.running():
        matches = [list(_steps(game, rng, meter)) for _ in range(MATCHES)]
    if not matches[0][0].moves:
        raise in_method(game.moves, "aucun coup n'est possible au départ. La partie est finie avant de commencer.")
    if all(match[-1].moves for match in matches):
        require_ending(game, game.start())
    for match in matches:
        require_steady(game, match[: LONGEST // 10])
    steps = [step for match in matches for step in match]
    endings = [game.outcome(match[-1].s).winners for match in matches if not match[-1].moves]
    trace = json.dumps([[(step.s.turn, step.moves) for step in steps], endings])
    return Survey(
        speed=int(LINES_A_SECOND * len(steps) / meter.lines),
        breadth=sum(len(step.moves) for step in steps) / len(steps),
        has_chance=any(step.s.turn == CHANCE for step in steps),
        imprint=digest(trace.encode()),
    )


class Step(NamedTuple):
    s: Any
    moves: Sequence[Move]  # sorted, since the order of a set differs from one process to the next
    played: Move = ()


def _steps(game: GameLike[Any], rng: Random, meter: "_Meter") -> Iterator[Step]:
    s = game.start()
    for _ in range(LONGEST):
        meter.allow(RUNAWAY)
        if not (moves := sorted(game.moves(s))):
            yield Step(s, moves)
            return
        yield Step(s, moves, move := rng.choice(moves))
        s = game.play(s, move)


def require_ending(game: GameLike[S], s: S) -> None:
    """Where random moves have found none. A large puzzle is given the benefit of the doubt: chance solves few."""
    met = list(islice(_reachable(game, s), MOST_POSITIONS))
    if all(moves for _, moves in met) and (game.seats > 1 or len(met) < MOST_POSITIONS):
        is_proved = game.seats == 1
        words = "aucune suite de coups ne finit ce casse-tête" if is_proved else "la partie ne se termine pas"
        proof = (
            "Vérifiez sa position de départ." if is_proved else f"Après {number(LONGEST)} coups, il en reste encore."
        )
        error = in_method(game.moves, f"{words}. {proof} À la fin, cette méthode doit renvoyer une liste vide.")
        error.add_note(f"Position\u00a0: {shown(s)}")
        raise error


def require_steady(game: GameLike[Any], match: Sequence[Step]) -> None:
    """Undoing, reloading and searching all play a move again, and must meet the same position."""
    if game.start() != match[0].s:
        raise in_method(game.start, f"la position de départ change d'une fois à l'autre. {_NO_DICE}")
    for step, following in pairwise(match):
        if sorted(game.moves(step.s)) != step.moves:
            raise in_method(game.moves, f"une même position n'a pas toujours les mêmes coups. {_NO_DICE}")
        if game.play(step.s, step.played) != following.s:
            raise in_method(game.play, f"un même coup ne mène pas toujours à la même position. {_NO_DICE}")
        for move, other in pairwise(step.moves):
            if move == other:
                raise in_method(game.moves, f"le coup {shown(move)} figure deux fois dans la liste.")
            if move == other[: len(move)]:
                words = f"le coup {shown(move)} est le début de {shown(other)}. Terminez le plus court par « fin »."
                raise in_method(game.moves, words)


_NO_DICE = (
    "Tout ce qui change doit être dans la position, et un tirage au sort est un tour de CHANCE (voyez le dé du carnet)."
)


class _Meter:
    """Counts the lines of Python that run, and breaks into a loop that has no end."""

    def __init__(self) -> None:
        self.lines, self._ceiling = 0, RUNAWAY

    def allow(self, lines: int) -> None:
        self._ceiling = self.lines + lines

    @contextmanager
    def running(self) -> Iterator[None]:
        outer = sys.gettrace()
        sys.settrace(self._count)
        try:
            yield
        finally:
            sys.settrace(outer)

    def _count(self, frame: FrameType, event: str, value: object) -> Callable[..., Any]:
        self.lines += 1
        if self.lines > self._ceiling:
            raise RunawayError
        return self._count


def count_positions(game: GameLike[S], speed: int) -> int | None:
    """None if they are too many to be solved while a tap waits, or if chance has a say."""
    budget, met = SOLVING * speed, 0
    for s, moves in _reachable(game, game.start()):
        budget, met = budget - len(moves), met + 1
        if s.turn == CHANCE or budget < 0 or met > MOST_POSITIONS:
            return None
    return met


def _reachable(game: GameLike[S], start: S) -> Iterator[tuple[S, Sequence[Move]]]:
    """Each position as soon as it is met, with its moves."""
    seen, waiting = {start}, deque([start])
    yield start, game.moves(start)
    while waiting:
        for move in game.moves(s := waiting.popleft()):
            if (after := game.play(s, move)) not in seen:
                seen.add(after)
                waiting.append(after)
                yield after, game.moves(after)
