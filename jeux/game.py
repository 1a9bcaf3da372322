"""What a game says about itself. Four methods are enough: all the rest has a default, or is attached as a value."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from inspect import get_annotations
from random import Random
from typing import Any, ClassVar, Generic, Self, dataclass_transform, final

from jeux.authoring import board, guards, opponent
from jeux.authoring.faults import AuthorError
from jeux.authoring.survey import survey
from jeux.engine.computer import Computer
from jeux.engine.errors import OptionError
from jeux.engine.experiment import Experiment
from jeux.engine.french import listed, nearest, quoted
from jeux.engine.game import (
    CHANCE,
    NOT_ALLOWED,
    Budget,
    Example,
    Hint,
    Limit,
    Move,
    Outcome,
    Refusal,
    S,
    Specimen,
    View,
)
from jeux.engine.initiation import Initiation
from jeux.engine.kinds import Kind
from jeux.engine.kit import Kit
from jeux.engine.ladder import Rung
from jeux.engine.options import Option, Words, declared_by
from jeux.engine.question import LEVELS, YEARS, Question
from jeux.engine.scene import Scene
from jeux.engine.sheet import ScoreSheet
from jeux.engine.sides import SIDES, Side
from jeux.search.keeper import digest

LONGEST_SAMPLE = 200  # moves


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Game(ABC, Generic[S]):
    """The rules of one game, under one choice of options. States are immutable and hold the position only."""

    # Not an option: seat 0 always starts, and the table says which colour sits there.
    first_side: int = field(default=0, kw_only=True, compare=False, repr=False)

    title: ClassVar[str]  # the first line of its docstring; a catalogue entry has its own
    kinds: ClassVar[tuple[Kind, ...]] = ()  # with those that are written as its methods
    presets: ClassVar[tuple[tuple[str, Mapping[str, Any]], ...]] = ()  # a year, and options whose numbers suit it
    sheet: ClassVar[ScoreSheet | None] = None  # for playing with real objects
    initiation: ClassVar[Initiation[Any] | None] = None  # « Apprendre »
    ladder: ClassVar[tuple[Rung, ...]] = ()
    why_no_undo: ClassVar[str] = "ce qui était caché a été vu"  # see `reveals`

    def __init_subclass__(cls) -> None:
        """It is made a frozen dataclass. Outside this package, its methods are watched for mistakes too."""
        super().__init_subclass__()
        members, hints = dict(vars(cls)), get_annotations(cls)
        cls.title = next(iter((cls.__doc__ or "").strip().splitlines()), cls.__name__)
        cls.__annotations__ = {name: Any for name in members if isinstance(members[name], Field)} | hints
        if not cls.__module__.startswith("jeux."):
            guards.watch(cls)
        dataclass(frozen=True)(cls)
        if declared := {name: kind for name in members if isinstance(kind := vars(cls).get(name), Kind)}:
            inherited = [kind for kind in cls.kinds if kind.name not in declared]
            cls.kinds = tuple(sorted([*inherited, *declared.values()], key=lambda kind: LEVELS.index(kind.level)))

    def __new__(cls, *values: object, **named: object) -> Self:
        """Python would refuse both of these, but in English."""
        if missing := sorted(cls.__abstractmethods__):
            raise AuthorError(
                f"Il manque à {cls.__name__} {'les méthodes' if missing[1:] else 'la méthode'} {listed(missing)}."
            )
        for name in named.keys() - cls.__dataclass_fields__.keys():
            cls.option_named(name)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name, declared in self.declared().items():
            object.__setattr__(self, declared.field, declared.check(name, getattr(self, declared.field)))

    def __getstate__(self) -> dict[str, Any]:
        """A game goes to the process that builds its table without what it has cached."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @classmethod
    def declared(cls) -> Mapping[str, Option]:
        return declared_by(cls)

    @classmethod
    def option_named(cls, name: str, also: Iterable[str] = ()) -> Option:
        """`also` lists other names that the caller would have understood."""
        if name in (declared := cls.declared()):
            return declared[name]
        if name == "level":
            raise OptionError("Le niveau de l'ordinateur se règle à la table, pas dans le jeu.")
        known = [*declared, *also]
        raise OptionError(
            f"Le réglage {quoted(name)} n'existe pas dans ce jeu. "
            + (f"Le plus proche est « {nearest(name, known)} »." if known else "")
        )

    @classmethod
    def fields_for(cls, options: Mapping[str, Any]) -> dict[str, Any]:
        """An option may have another name than its field."""
        return {cls.option_named(name).field: value for name, value in options.items()}

    def with_options(self, options: Mapping[str, Any]) -> Self:
        return replace(self, **self.fields_for(options))

    @property
    def options(self) -> dict[str, Any]:
        return {name: getattr(self, declared.field) for name, declared in self.declared().items()}

    @property
    def unusual_options(self) -> dict[str, Any]:
        return {name: value for name, value in self.options.items() if value != self.declared()[name].default}

    @property
    def figures(self) -> Mapping[str, object]:
        """What the rule's text may quote or depend on: the options, less the secret ones. A game may add to them."""
        return {name: value for name, value in self.options.items() if not isinstance(self.declared()[name], Words)}

    def options_for(self, rung: Rung) -> dict[str, Any]:
        """Every option that the ladder sets, as this rung has it."""
        return {name: self.declared()[name].default for each in self.ladder for name in each.options} | {**rung.options}

    @property
    def rung(self) -> Rung | None:
        """The challenge that these options amount to, however they were chosen."""
        options = self.options
        return next((rung for rung in self.ladder if options | self.options_for(rung) == options), None)

    @property
    def imprint(self) -> str:
        """Outside the catalogue, it tells the match that a page has kept from one that was played under other rules."""
        usual = {name: declared.default for name, declared in self.declared().items()}
        return digest(f"{usual}{survey(self).imprint}".encode())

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
        return NOT_ALLOWED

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

    @property
    def computer(self) -> Computer[Any, S]:
        return opponent.fitted(self)

    @final
    def opponent(self, s: S, level: int, rng: Random, budget: Budget) -> Move:
        return self.computer.reply(self, s, level, rng, budget)

    @final
    def hints(self, s: S, rng: Random, budget: Budget) -> Sequence[Hint]:
        return self.computer.hints(self, s, rng, budget)

    def essence(self, s: S) -> Hashable:
        """Numbers, strings, tuples or frozen sets that are equal for positions with the same future: mirror images,
        say. The exact searches study only one position of each essence and seat to play, so the moves from two
        such positions should lead to the same essences too."""
        return s

    # What the pupil sees

    def draw(self, s: S) -> Scene:
        """The position alone, at any size, for a game that has no `scene` of its own."""
        settings = [f"{each.label} : {each.shown(getattr(self, each.field))}" for each in self.declared().values()]
        return board.card(self.title, settings, s)

    def scene(self, s: S, view: View[S]) -> Scene:
        return board.table(self, s, view, self.draw(s))

    def advise(self, s: S, move: Move) -> str:
        """A move as an order, for a hint: « pose un pion en b2 »."""
        return board.order(move)

    def tell(self, s: S, move: Move) -> str:
        """A seat's move as a sentence, for the move list."""
        return f"{self.side(s.turn).name} {self.advise(s, move)}."

    def example(self) -> Example:
        return Example(self.draw(self.start()), "La position de départ.")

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

    def specimen(self, find: str) -> Specimen | None:
        """For a game whose finds a class can pool."""
        return None

    # The maths

    @property
    def levels(self) -> tuple[str, ...]:
        """Those with a kind of question that suits these options."""
        suited = {kind.level for kind in self.kinds if kind.suits(self)}
        return tuple(level for level in LEVELS if level in suited)

    @property
    def years(self) -> tuple[str, ...]:
        return tuple(level for level in self.levels if level in YEARS)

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


def require_game(game: object) -> None:
    if isinstance(game, type) and issubclass(game, Game):
        raise OptionError(f"Il manque des parenthèses : écrivez {game.__name__}().")
    if not isinstance(game, Game):
        raise OptionError(f"Il faut un jeu, dont la classe hérite de Game, et non {quoted(game)}.")
