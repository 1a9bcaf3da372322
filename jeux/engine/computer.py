"""A game's computer: what plays a seat, gives the hints, and may know who wins."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from jeux.engine.game import Budget, G, GameLike, Hint, Move, S, State

Winners = tuple[int, ...]

G_contra = TypeVar("G_contra", contravariant=True)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Computer(Protocol[G_contra, S_contra]):
    """A `Strategy`, a `Duel`, a `Puzzle` or a `Race`. It is only ever given what its seat may see."""

    @property
    def has_levels(self) -> bool:
        """False where there is nothing to decide."""

    @property
    def usual_level(self) -> int:
        """At which it takes the other seats unless told otherwise; 0 leaves them to pupils."""

    def reply(self, game: G_contra, s: S_contra, level: int, rng: Random, budget: Budget, /) -> Move: ...

    def hints(self, game: G_contra, s: S_contra, rng: Random, budget: Budget, /) -> Sequence[Hint]:
        """The stages of a hint, from the gentlest to a move."""

    def solved(self, game: G_contra, /) -> Winners | None:
        """The winners with best play, if it knows how to search for them."""


def always(*context: Any) -> bool:
    return True


def never(*context: Any) -> bool:
    return False


def nothing(*context: Any) -> None:
    """The default of a part that has nothing to add."""


def hinted(game: GameLike[S], s: S, level: int, rng: Random, budget: Budget) -> Move:
    """The reply in a game that has no levels."""
    return next(hint.move for hint in game.hints(s, rng, budget) if hint.move)


@dataclass(frozen=True)
class Strategy(Generic[G, S]):
    """A computer that is made of the game's own functions."""

    reply: Callable[[G, S, int, Random, Budget], Move]
    hints: Callable[[G, S, Random, Budget], Sequence[Hint]]
    _: KW_ONLY
    solved: Callable[[G], Winners | None] = nothing
    has_levels: bool = True
    usual_level: int = 0
