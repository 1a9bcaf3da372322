"""The words in which games are written: moves, outcomes, refusals, hints and views."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import reduce
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from jeux.engine.french import typeset
from jeux.engine.scene import Scene
from jeux.engine.sides import Side

Move = tuple[str, ...]  # a move is its picks
CHANCE = -1
HIDDEN = "?"  # stands for whatever a seat may not see
WHISTLE = ("sifflet",)  # the move by which the table ends a match played against a real clock
RESERVE = "reserve"  # the pieces still to be placed: touching them lifts one, and is no part of the move
LEVELS = (1, 2, 3)
THINKING_TIME = 0.1  # seconds of CPU


class State(Protocol):
    @property
    def turn(self) -> int: ...
    def __hash__(self) -> int: ...


T = TypeVar("T")
S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]  # none for a draw or a failed puzzle
    reason: str
    headline: str = ""  # where a lone player has a score, and neither « Bravo ! » nor « C'est perdu » would do

    def __post_init__(self) -> None:
        object.__setattr__(self, "reason", typeset(self.reason))


@dataclass(frozen=True)
class Limit(Generic[S]):
    """An ending by a count. The count is the match's business, so that it stays out of the state."""

    turns: int
    counts: Callable[[S, Move, S], bool]  # whether a move, between these two positions, uses up a turn
    verdict: Callable[[S], Outcome]
    _: KW_ONLY
    resets: Callable[[S, Move, S], bool] = lambda s, move, after: False  # whether it starts the count again
    at_most: int | None = None  # moves in all, however often the count starts again; searches do not see it coming
    may_stop: Callable[[S], bool] = lambda s: True  # false while something must still be finished
    seconds: int = 0  # the length of a real clock, which the table keeps; `turns` is then only a backstop
    ticking: Callable[[S], bool] = lambda s: True  # whether that clock runs

    def left_after(self, left: int, s: S, move: Move, after: S) -> int:
        """A count that has run out stays so."""
        if not left:
            return 0
        return self.turns if self.resets(s, move, after) else left - self.counts(s, move, after)


class Budget(NamedTuple):
    """What the computer has to work with."""

    seconds: float = THINKING_TIME
    left: int | None = None  # turns before the game's limit
    recent: tuple[Move, ...] = ()  # its own last moves
    past: tuple[Move, ...] = ()  # every move so far, chance's included, as its seat was shown them

    def retraces(self, move: Move) -> bool:
        """Whether a piece would go back the way that it lately came."""
        return len(move) == 2 and move[::-1] in self.recent


@dataclass(frozen=True)
class Remark:
    """Words for the pupil, and the targets that they are about."""

    text: str
    spots: tuple[str, ...] = ()
    _: KW_ONLY
    joined: bool = False  # draw a line through the spots


@dataclass(frozen=True, kw_only=True)
class Refusal(Remark):
    again: Remark | None = None  # said instead when the same mistake is made twice running
    firm: bool = False  # said even where the tap could be read as a change of mind
    keep: int | None = None  # how many picks stay selected; by default all but the refused one


NOT_ALLOWED = Refusal("Ce coup n'est pas permis.")


@dataclass(frozen=True, kw_only=True)
class Hint(Remark):
    proved: bool
    move: Move | None = None  # the last stage of a hint gives one
    back: int | None = None  # or else how many moves to keep, in a puzzle that is spoiled

    @classmethod
    def of(cls, remark: Remark, *, proved: bool, move: Move | None = None) -> Hint:
        return cls(remark.text, remark.spots, joined=remark.joined, proved=proved, move=move)


@dataclass(frozen=True)
class View(Generic[S]):
    """What a picture needs beyond the position."""

    seat: int | None = None  # who is looking; None for an onlooker
    picks: Move = ()  # the move begun so far
    before: S | None = None  # the position in which the last decision was made
    since: tuple[Move, ...] = ()  # that decision, then the chance moves that followed it
    past: tuple[Move, ...] = ()  # every move so far, chance's included, as this seat was shown them
    left: int | None = None  # turns before the game's limit
    computers: frozenset[int] = frozenset()  # the seats that the computer plays
    remote: frozenset[int] = frozenset()  # those that pupils play on other devices
    seed: int = 0  # for choices that must be arbitrary but steady, such as words on offer
    marks: frozenset[str] = frozenset()  # private pencil marks
    finds: tuple[str, ...] = ()  # what earlier matches at this table found: see `Game.find`
    studying: bool = False  # « Chercher » is to mark the moves: see `Scene.anchors`
    aids: bool = True  # false without hints: no switch may then offer help

    def is_here(self, seat: int) -> bool:
        """Whether a pupil plays that seat on this very screen, and so needs its buttons and its advice."""
        return seat not in self.computers and seat not in self.remote

    def shows(self, aid: str) -> bool:
        """Whether the pupil has switched that aid on, and may."""
        return self.aids and aid in self.marks


class Example(NamedTuple):
    scene: Scene
    caption: str


class Specimen(NamedTuple):
    """A find, as the class compares it with others."""

    shelf: str  # a title, for all that can be compared with it: « 8 pions »
    family: str  # the same for its turns and mirror images
    kinship: Mapping[str, str]  # how it stands to each other find of its family: « un quart de tour »
    picture: Scene


class GameLike(Protocol[S]):
    """What the searches and the shared words ask of a game. `jeux.game.Game` says what each of these means."""

    @property
    def options(self) -> Mapping[str, Any]: ...
    @property
    def seats(self) -> int: ...
    @property
    def limit(self) -> Limit[S] | None: ...
    @property
    def secretive(self) -> bool: ...
    @property
    def computer(self) -> object: ...
    def side(self, seat: int) -> Side: ...
    def start(self) -> S: ...
    def moves(self, s: S) -> Sequence[Move]: ...
    def play(self, s: S, move: Move) -> S: ...
    def outcome(self, s: S) -> Outcome: ...
    def is_over(self, s: S) -> bool: ...
    def left_after(self, left: int | None, s: S, move: Move, after: S) -> int | None: ...
    def essence(self, s: S) -> Hashable: ...
    def seen_by(self, s: S, seat: int | None) -> S: ...
    def shown_to(self, s: S, move: Move, seat: int | None) -> Move: ...
    def advise(self, s: S, move: Move) -> str: ...
    def tell(self, s: S, move: Move) -> str: ...
    def opponent(self, s: S, level: int, rng: Random, budget: Budget) -> Move: ...
    def hints(self, s: S, rng: Random, budget: Budget) -> Sequence[Hint]: ...
    def __hash__(self) -> int: ...


G = TypeVar("G", bound=GameLike[Any])


def other(seat: int) -> int:
    return 1 - seat


def without_handle(picks: Move, handle: str | None) -> Move:
    """Where a move is only a place, the piece that goes there may still be touched or dragged first."""
    return picks[1:] if len(picks) == 2 and picks[0] == handle != picks[1] else picks


def reached(game: GameLike[S], past: Iterable[Move]) -> S:
    """The position after these moves, chance's included."""
    return reduce(game.play, past, game.start())


def beginnings(past: Sequence[Move], rng: Random) -> Iterator[tuple[Move, ...]]:
    """Every beginning of a match, shuffled."""
    return (tuple(past[:length]) for length in rng.sample(range(len(past) + 1), len(past) + 1))


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
