"""What a restart keeps of a discussion."""

from dataclasses import dataclass, field

from jeux.table.timeline import Timeline

MOST_UP = 4  # boards side by side


@dataclass(frozen=True)
class Stroke:
    """An arrow, or a ring if it ends where it begins."""

    played: int  # the moment of the match on which it is drawn
    ends: list[float]  # x and y, twice


@dataclass
class Exhibit:
    """A match as it stood when it was offered. The pupil plays on, and it stays."""

    number: int
    who: str
    slug: str  # of its page
    query: str  # the settings under which tablets can take it up
    record: str
    played: int  # the moment that is shown
    strokes: list[Stroke] = field(default_factory=list)
    was_up: bool = False
    end: Timeline | None = field(default=None, init=False)


@dataclass
class Find:
    slug: str
    query: str
    code: str
    finders: list[str]


@dataclass
class Forum:
    shelf: list[Exhibit] = field(default_factory=list)
    up: list[int] = field(default_factory=list)  # the numbers of those on the wall
    finds: list[Find] = field(default_factory=list)
    shows_finds: bool = False
    groups_finds: bool = False
