"""« Apprendre »: a few small positions, each with one sentence and one thing to do."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic

from jeux.engine.game import Move, S


@dataclass(frozen=True)
class Step(Generic[S]):
    """Moves are written as their text, with a comma and a space between two: « b2, a1 a2 »."""

    order: str  # the thing to do: « Sème encore. »
    sentence: str  # the rule that it shows
    taps: str  # that do it, as a hand will show them
    _: KW_ONLY
    at: S | None = None  # the position, if it is not the start
    after: str = ""  # the seats' moves that lead on from there
    draws: str = ""  # chance's moves, before the pupil's and after it; any further ones are seeded
    also: Callable[[S, Move, S], bool] | None = None  # whether another move, between these positions, does it too
    praise: str = ""  # what her move has done; by default, the game's own words
    again: str = ""  # why a move that is allowed is not the one
    options: Mapping[str, Any] = field(default_factory=dict)  # over the initiation's


@dataclass(frozen=True)
class Initiation(Generic[S]):
    steps: tuple[Step[S], ...]
    _: KW_ONLY
    options: Mapping[str, Any] = field(default_factory=dict)  # of its steps: a small board, say
    beginners: Mapping[str, Any] = field(default_factory=dict)  # of the short match that it ends by offering


def any_move(s: object, move: Move, after: object) -> bool:
    return True


def moves_in(text: str) -> list[Move]:
    return [tuple(move.split()) for move in text.split(", ") if move]
