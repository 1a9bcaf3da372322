"""Score sheets, for games played with real objects. A sheet is a list of entries; all else is worked out from it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

Entry = tuple[str, ...]  # the names of the keys that were pressed
Choosing = Literal["one", "any", "at once"]


class Keys(NamedTuple):
    """A row of keys. One is to be chosen, or any number, or each makes an entry by itself at once."""

    title: str
    labels: Mapping[str, str]  # by name
    choose: Choosing


class Grid(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str | int]]


class Page(NamedTuple):
    prompt: str
    keys: Sequence[Keys]
    grids: Sequence[Grid]
    chart_title: str
    bars: Mapping[str, int]
    log: Grid  # every entry, for the downloaded file


class ScoreSheet(ABC):
    """Each method is given its own game, under the options that the sheet began with."""

    names: ClassVar[tuple[str, ...]]  # a default for each of the most players that it takes
    follows: ClassVar[tuple[str, ...]]  # the options that matter with real objects
    player: ClassVar[str] = "Joueur"
    timed: ClassVar[bool] = False

    @abstractmethod
    def page(self, game: Any, names: Sequence[str], entries: Sequence[Entry]) -> Page: ...

    def objection(self, game: Any, names: Sequence[str], entries: Sequence[Entry], entry: Entry) -> str:
        """Why an entry made with the keys on offer cannot be right, if it cannot."""
        return ""
