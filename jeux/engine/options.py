"""A game's options, declared once. Validation, the settings panel and links all read the declaration."""

import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from jeux.engine.errors import OptionError
from jeux.engine.french import folded, listed, number, quoted

T = TypeVar("T")

LONGEST_MENU = 120
_YES_OR_NO = {"oui": True, "true": True, "1": True, "non": False, "false": False, "0": False}


@dataclass(frozen=True)
class Option(ABC):
    """One setting: what it is called on screen, and which values it takes."""

    label: str
    default: Any
    # It changes a side's looks and no rule, so it may change during a match.
    cosmetic: bool = dataclasses.field(default=False, kw_only=True)

    @property
    @abstractmethod
    def expected(self) -> str:
        """The values that it takes, in French."""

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

    def check(self, name: str, value: object) -> Any:
        value = tuple(value) if isinstance(value, list) else value
        if not self.accepts(value):
            raise OptionError(
                f"Le réglage « {self.label} » ({name}) n'accepte pas {quoted(value)} : il faut {self.expected}."
            )
        return value

    def read(self, name: str, text: str) -> Any:
        return self.check(name, self.parse(text.strip()))


@dataclass(frozen=True)
class Switch(Option):
    expected = "oui (True) ou non (False)"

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
class Choice(Option):
    labels: Mapping[Any, str]

    @property
    def expected(self) -> str:
        return listed(self.labels, "ou")

    def accepts(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.labels

    def menu(self) -> dict[str, str]:
        return {str(value): label for value, label in self.labels.items()}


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


def option(
    label: str,
    default: T,
    *,
    between: tuple[int, int] | None = None,
    among: Mapping[T, str] | Iterable[int] | None = None,
    like: str | None = None,
    cosmetic: bool = False,
) -> T:
    """Declare a field of a game as an option: a range, a choice, a list of names, or else yes or no."""
    declared: Option
    if between:
        declared = Range(label, default, *between)
    elif among:
        labels = among if isinstance(among, Mapping) else {n: number(n) for n in among}
        declared = Choice(label, default, labels)
    elif like:
        declared = Names(label, default, like)
    else:
        declared = Switch(label, default)
    return dataclasses.field(default=default, metadata={"option": dataclasses.replace(declared, cosmetic=cosmetic)})


@cache
def declared_by(game_class: type) -> Mapping[str, Option]:
    return {f.name: f.metadata["option"] for f in dataclasses.fields(game_class) if "option" in f.metadata}
