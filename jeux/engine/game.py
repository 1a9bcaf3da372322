"""What a game must say about itself. Everything else is written once, for all games."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import reduce
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from jeux.engine.experiment import Experiment
from jeux.engine.french import typeset
from jeux.engine.kinds import Kind
from jeux.engine.kit import Kit
from jeux.engine.ladder import Rung
from jeux.engine.options import Option, declared_by
from jeux.engine.question import Question
from jeux.engine.scene import Scene
from jeux.engine.sheet import ScoreSheet
from jeux.engine.sides import SIDES, Side

Move = tuple[str, ...]  # a move is its picks
CHANCE = -1
HIDDEN = "?"  # stands for whatever a seat may not see
WHISTLE = ("sifflet",)  # the move by which the table ends a match played against a real clock
RESERVE = "reserve"  # the pieces still to be placed: touching them lifts one, and is no part of the move
LEVELS = (1, 2, 3)
THINKING_TIME = 0.1  # seconds of CPU
LONGEST_SAMPLE = 200  # moves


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
    seed: int = 0  # for choices that must be arbitrary but steady, such as words on offer
    marks: frozenset[str] = frozenset()  # private pencil marks
    finds: tuple[str, ...] = ()  # what earlier matches at this table found: see `Game.find`
    studying: bool = False  # « Chercher » is to mark the moves: see `Scene.anchors`
    aids: bool = True  # false without hints: no switch may then offer help

    def shows(self, aid: str) -> bool:
        """Whether the pupil has switched that aid on, and may."""
        return self.aids and aid in self.marks


class Example(NamedTuple):
    scene: Scene
    caption: str


@dataclass(frozen=True)
class Game(ABC, Generic[S]):
    """The rules of one game, under one choice of options. States are immutable and hold the position only."""

    # Not an option: seat 0 always starts, and the table says which colour sits there.
    first_side: int = field(default=0, kw_only=True, compare=False, repr=False)

    kinds: ClassVar[tuple[Kind, ...]]
    sheet: ClassVar[ScoreSheet | None] = None  # for playing with real objects
    ladder: ClassVar[tuple[Rung, ...]] = ()
    has_levels: ClassVar[bool] = True  # false where there is nothing to decide
    usual_level: ClassVar[int] = 0  # at which the computer takes the other seats unless told otherwise; 0 for pupils
    why_no_undo: ClassVar[str] = "ce qui était caché a été vu"  # see `reveals`

    def __post_init__(self) -> None:
        for name, declared in self.declared().items():
            object.__setattr__(self, declared.field, declared.check(name, getattr(self, declared.field)))

    def __getstate__(self) -> dict[str, Any]:
        """A game goes to the process that builds its table without what it has cached."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @classmethod
    def declared(cls) -> Mapping[str, Option]:
        return declared_by(cls)

    @property
    def options(self) -> dict[str, Any]:
        return {name: getattr(self, declared.field) for name, declared in self.declared().items()}

    def options_for(self, rung: Rung) -> dict[str, Any]:
        """Every option that the ladder sets, as this rung has it."""
        return {name: self.declared()[name].default for each in self.ladder for name in each.options} | {**rung.options}

    @property
    def rung(self) -> Rung | None:
        """The challenge that these options amount to, however they were chosen."""
        options = self.options
        return next((rung for rung in self.ladder if options | self.options_for(rung) == options), None)

    @property
    def seats(self) -> int:
        return 2

    def occupant(self, seat: int) -> int:
        """Which player has this seat. A player keeps her colour and her place when another starts."""
        return (seat + self.first_side) % self.seats

    def side(self, seat: int) -> Side:
        return SIDES[self.occupant(seat)]

    # The rules

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def moves(self, s: S) -> Sequence[Move]:
        """In a fixed order, and empty only when the match is over. Chance's moves are equally likely."""

    @abstractmethod
    def play(self, s: S, move: Move) -> S:
        """The next position. The move is trusted."""

    @abstractmethod
    def outcome(self, s: S) -> Outcome:
        """Who won a finished match, and why."""

    @property
    def limit(self) -> Limit[S] | None:
        return None

    def left_after(self, left: int | None, s: S, move: Move, after: S) -> int | None:
        """The turns before the limit once a move is played, in a game that has one."""
        limit = self.limit
        return limit.left_after(left, s, move, after) if limit and left else left

    def is_over(self, s: S) -> bool:
        """Whether the position itself is final. A match may also end by its limit."""
        return not self.moves(s)

    def allows(self, s: S, move: Move) -> bool:
        return move in self.moves(s)

    def awaits_more(self, s: S, picks: Move) -> bool:
        """Whether `picks` begin a move. A typed number is let through unjudged until it is confirmed."""
        return any(move[: len(picks)] == picks != move for move in self.moves(s))

    def tidy(self, s: S, picks: Move) -> Move:
        """What these taps amount to, where a later one corrects an earlier: a piece turned full circle, say."""
        return picks

    def why_not(self, s: S, picks: Move) -> Refusal:
        """Why these picks, which may be any strings at all, are refused."""
        return Refusal("Ce coup n'est pas permis.")

    # Secrets

    @property
    def secretive(self) -> bool:
        """Whether one seat sees something that another must not."""
        return False

    def needs_curtain(self, s: S) -> bool:
        """Whether the seat to play has to see its secret. If not, a shared screen shows an onlooker's view."""
        return self.secretive

    def seen_by(self, s: S, seat: int | None) -> S:
        """The position with HIDDEN in place of each secret."""
        return s

    def shown_to(self, s: S, move: Move, seat: int | None) -> Move:
        """The move with HIDDEN in place of each secret."""
        return move

    def reveals(self, s: S, move: Move) -> bool:
        """Whether the move uncovers a secret, so that the table must not take it back."""
        return self.secretive and s.turn == CHANCE

    # The computer, which is only ever given what its seat may see

    def opponent(self, s: S, level: int, rng: Random, budget: Budget) -> Move:
        """A game for one has no levels, and by default follows its hints."""
        return next(hint.move for hint in self.hints(s, rng, budget) if hint.move)

    @abstractmethod
    def hints(self, s: S, rng: Random, budget: Budget) -> Sequence[Hint]:
        """The stages of a hint, from the gentlest to a move."""

    def solved(self) -> tuple[int, ...] | None:
        """The winners with best play, from a game that knows how to search for them."""
        return None

    def essence(self, s: S) -> Hashable:
        """Numbers, strings, tuples or frozen sets that are equal for positions with the same future: mirror images,
        say. The exact searches study only one position of each essence and seat to play, so the moves from two
        such positions should lead to the same essences too."""
        return s

    # What the pupil sees

    @abstractmethod
    def scene(self, s: S, view: View[S]) -> Scene: ...

    @abstractmethod
    def tell(self, s: S, move: Move) -> str:
        """A seat's move as a sentence, for the move list."""

    @abstractmethod
    def example(self) -> Example: ...

    def kit(self) -> Kit:
        """What to print, to play under these options without a screen."""
        return ()

    def miniature(self) -> Scene | None:
        """These options at a glance, 160 × 120 and wordless, for a rung of the ladder."""
        return None

    def scores(self, s: S) -> Sequence[int]:
        """One number a seat, or none."""
        return ()

    def find(self, s: S, view: View[S]) -> str:
        """A short code for what a finished match has that is worth remembering; see `View.finds`."""
        return ""

    # The maths

    @property
    def years(self) -> tuple[str, ...]:
        """Those with a kind of question that suits these options."""
        return tuple(dict.fromkeys(kind.level for kind in self.kinds if kind.suits(self)))

    def questions(self, rng: Random, s: S | None = None) -> list[Question]:
        """One question of each kind that has one under these options, about `s` wherever it fits."""
        own = [] if s is None else [self.seen_by(s, s.turn)]
        asked = (kind.ask(self, rng, own if kind.about == "positions" else ()) for kind in self.kinds)
        return [question for question in asked if question]

    def experiments(self) -> Sequence[Experiment]:
        """For a game in which chance matters."""
        return ()

    def histories(self, rng: Random) -> Iterator[tuple[Move, ...]]:
        """Endless beginnings of random matches."""
        while True:
            s, past = self.start(), list[Move]()
            while len(past) < LONGEST_SAMPLE and not self.is_over(s):
                past.append(rng.choice(self.moves(s)))
                s = self.play(s, past[-1])
            yield tuple(past[: rng.randint(0, len(past))])

    def positions(self, rng: Random) -> Iterator[S]:
        """Endless positions to ask about, reached by legal play and seen by the seat to move."""
        while True:
            yield from self.positions_from(self.start(), rng)

    def positions_from(self, s: S, rng: Random) -> list[S]:
        """Those of one match at level 1, shuffled."""
        reached = list[S]()
        while len(reached) < LONGEST_SAMPLE and not self.is_over(s):
            if s.turn == CHANCE:
                s = self.play(s, rng.choice(self.moves(s)))
            else:
                reached.append(self.seen_by(s, s.turn))
                s = self.play(s, self.opponent(reached[-1], 1, rng, Budget()))
        rng.shuffle(reached)
        return reached or [s]


def other(seat: int) -> int:
    return 1 - seat


def without_handle(picks: Move, handle: str | None) -> Move:
    """Where a move is only a place, the piece that goes there may still be touched or dragged first."""
    return picks[1:] if len(picks) == 2 and picks[0] == handle != picks[1] else picks


def reached(game: Game[S], past: Iterable[Move]) -> S:
    """The position after these moves, chance's included."""
    return reduce(game.play, past, game.start())


def beginnings(past: Sequence[Move], rng: Random) -> Iterator[tuple[Move, ...]]:
    """Every beginning of a match, shuffled."""
    return (tuple(past[:length]) for length in rng.sample(range(len(past) + 1), len(past) + 1))


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
