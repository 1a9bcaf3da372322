"""A game's options, declared once. Validation, the settings panel and links all read the declaration."""

import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from jeux.engine.errors import OptionError
from jeux.engine.french import folded, listed, number, quoted, typeset

T = TypeVar("T")

LONGEST_MENU = 120
MOST_WORDS = 2000
AUTOMATIC = "auto"
_YES_OR_NO = {"oui": True, "true": True, "1": True, "non": False, "false": False, "0": False}


@dataclass(frozen=True)
class Option(ABC):
    """One setting: what it is called on screen, and which values it takes."""

    label: str
    default: Any
    # It changes a side's looks, or shows an aid, and no rule, so it may change during a match.
    cosmetic: bool = dataclasses.field(default=False, kw_only=True)
    aid: bool = dataclasses.field(default=False, kw_only=True)  # it does a pupil's work, so it goes with the hints
    # It gives part of the solution. Without hints a pupil may not ask for it, though a challenge may still set it.
    head_start: bool = dataclasses.field(default=False, kw_only=True)
    in_rule: bool = dataclasses.field(default=True, kw_only=True)  # false if the rule reads the same for all its values
    field: str = dataclasses.field(default="", kw_only=True)  # of the game; usually the option's own name

    @property
    @abstractmethod
    def expected(self) -> str:
        """The values that it takes, as a link or a program writes them."""

    @property
    def wanted(self) -> str:
        """The same, as a pupil reads them."""
        return self.expected

    @property
    def is_dress(self) -> bool:
        """Whether it only changes how a side looks."""
        return self.cosmetic and not isinstance(self, Switch)

    @abstractmethod
    def accepts(self, value: object) -> bool: ...

    def parse(self, text: str) -> object:
        """The value that a link or a form means by `text`; `check` still has to pass it."""
        return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else folded(text)

    def write(self, value: Any) -> str:
        """The inverse of `parse`."""
        return str(value)

    def menu(self) -> dict[str, str]:
        """Each value as text, with its label; empty if the values cannot be listed."""
        return {}

    def shown(self, value: Any) -> str:
        """As a pupil reads it."""
        return self.menu().get(text := self.write(value), text)

    def check(self, name: str, value: object) -> Any:
        value = tuple(value) if isinstance(value, list) else value
        if not self.accepts(value):
            error = OptionError(f"Le réglage « {self.label} » n'accepte pas {quoted(value)} : il faut {self.wanted}.")
            error.add_note(f"{name} : {self.expected}")  # for a programmer: only a traceback shows it
            raise error
        return value

    def read(self, name: str, text: str) -> Any:
        return self.check(name, self.parse(text.strip()))


@dataclass(frozen=True)
class Switch(Option):
    expected = "oui (True) ou non (False)"
    wanted = "oui ou non"

    def accepts(self, value: object) -> bool:
        return isinstance(value, bool)

    def parse(self, text: str) -> object:
        return _YES_OR_NO.get(text.lower(), text)

    def write(self, value: bool) -> str:
        return "oui" if value else "non"


@dataclass(frozen=True)
class Range(Option):
    low: int
    high: int

    @property
    def expected(self) -> str:
        return f"un nombre entier de {number(self.low)} à {number(self.high)}"

    def accepts(self, value: object) -> bool:
        return type(value) is int and self.low <= value <= self.high

    def menu(self) -> dict[str, str]:
        values = range(self.low, self.high + 1)
        return {str(n): number(n) for n in values} if len(values) <= LONGEST_MENU else {}


@dataclass(frozen=True)
class OpenRange(Range):
    """A range, or None to let the game choose."""

    automatic: str  # what the game then chooses

    @property
    def expected(self) -> str:
        return f"{super().expected}, ou {AUTOMATIC} ({self.automatic})"

    def accepts(self, value: object) -> bool:
        return value is None or super().accepts(value)

    def parse(self, text: str) -> object:
        return None if folded(text) == AUTOMATIC else super().parse(text)

    def write(self, value: int | None) -> str:
        return AUTOMATIC if value is None else str(value)

    def menu(self) -> dict[str, str]:
        numbers = super().menu()
        return numbers and {AUTOMATIC: self.automatic} | numbers


@dataclass(frozen=True)
class Choice(Option):
    labels: Mapping[Any, str]

    @property
    def expected(self) -> str:
        return listed(self.labels, "ou")

    @property
    def wanted(self) -> str:
        if isinstance(self.default, str):
            return listed((f"« {label} »" for label in self.labels.values()), "ou")
        return self.expected

    def parse(self, text: str) -> object:
        """A label will do, since a refusal lists them."""
        by_label = {folded(typeset(label)): value for value, label in self.labels.items()}
        value = super().parse(text)
        return value if self.accepts(value) else by_label.get(folded(typeset(text)), value)

    def accepts(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.labels

    def menu(self) -> dict[str, str]:
        return {str(value): label for value, label in self.labels.items()}


@dataclass(frozen=True)
class Name(Option):
    """One name, such as a square. The game checks that it exists."""

    example: str

    @property
    def expected(self) -> str:
        return f"un nom, comme {self.example}"

    def accepts(self, value: object) -> bool:
        return isinstance(value, str)


@dataclass(frozen=True)
class Numbers(Option):
    """Several whole numbers. The game checks how many, and how large."""

    example: str

    @property
    def expected(self) -> str:
        return f"une liste de nombres entiers, comme {self.example}"

    def accepts(self, value: object) -> bool:
        return isinstance(value, tuple) and all(type(item) is int for item in value)

    def parse(self, text: str) -> object:
        items = tuple(map(super().parse, re.findall(r"[^\s,;]+", text)))
        return items if self.accepts(items) else text

    def write(self, value: tuple[int, ...]) -> str:
        return ",".join(map(str, value))


@dataclass(frozen=True)
class Names(Option):
    """Several names, such as squares. The game checks that they exist."""

    example: str

    @property
    def expected(self) -> str:
        return f"une liste de noms, comme {self.example}"

    def accepts(self, value: object) -> bool:
        return isinstance(value, tuple) and all(isinstance(item, str) for item in value)

    def parse(self, text: str) -> object:
        return tuple(re.findall(r"[^\s,;]+", text.lower()))

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value)


@dataclass(frozen=True)
class Words(Option):
    """French words, accents and all. The game says how long they may be."""

    expected = f"des mots faits de lettres, comme chat, école ({number(MOST_WORDS)} au plus)"

    def accepts(self, value: object) -> bool:
        if not isinstance(value, tuple) or len(value) > MOST_WORDS:
            return False
        return all(isinstance(word, str) and re.fullmatch("[a-z]{1,30}", folded(word)) for word in value)

    def parse(self, text: str) -> object:
        words = tuple(re.findall(r"[^\s,;]+", text.lower()))
        return words if self.accepts(words) else next((word for word in words if not self.accepts((word,))), text)

    def shown(self, value: tuple[str, ...]) -> str:
        """They are the secrets to find."""
        return ""

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value)


@dataclass(frozen=True)
class Lines(Option):
    """Free text, typed or pasted on several lines."""

    expected = "un texte, sur une ou plusieurs lignes"

    def accepts(self, value: object) -> bool:
        return isinstance(value, tuple) and all(isinstance(line, str) for line in value)

    def read(self, name: str, text: str) -> Any:
        """Blank lines are kept, so that a refusal may number the others."""
        return self.check(name, tuple(text.splitlines()))

    def write(self, value: tuple[str, ...]) -> str:
        """The last line is ended too, or a link would lose its final punctuation."""
        return "".join(f"{line}\n" for line in value)


def option(
    label: str,
    default: T,
    *,
    between: tuple[int, int] | None = None,
    among: Mapping[T, str] | Iterable[T] | None = None,
    like: str | None = None,
    automatic: str = "",
    name: str = "",
    cosmetic: bool = False,
    aid: bool = False,
    head_start: bool = False,
    in_rule: bool = True,
) -> T:
    """Declare a field of a game as an option: a range, a choice, text `like` an example, or else yes or no.

    It needs a `name` only if the field cannot bear it, as `start` cannot.
    """
    declared: Option
    if between and automatic:
        declared = OpenRange(label, default, *between, automatic)
    elif between:
        declared = Range(label, default, *between)
    elif among:
        labels = (
            among if isinstance(among, Mapping) else {n: number(n) if isinstance(n, int) else str(n) for n in among}
        )
        declared = Choice(label, default, labels)
    elif like:
        kind = Name if isinstance(default, str) else Numbers if like[0].isdigit() else Names
        declared = kind(label, default, like)
    elif isinstance(default, bool):
        declared = Switch(label, default)
    else:
        raise OptionError(f"Le réglage « {label} » doit dire ses valeurs, avec between=(1, 10) ou among=(2, 3, 4).")
    traits = {"cosmetic": cosmetic, "aid": aid, "head_start": head_start, "in_rule": in_rule and not cosmetic}
    metadata = {"option": dataclasses.replace(declared, **traits), "name": name}  # type: ignore[arg-type]
    return dataclasses.field(default=default, metadata=metadata)


@cache
def declared_by(game_class: type) -> Mapping[str, Option]:
    return {
        field.metadata["name"] or field.name: dataclasses.replace(field.metadata["option"], field=field.name)
        for field in dataclasses.fields(game_class)
        if "option" in field.metadata
    }
