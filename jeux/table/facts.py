"""What a host is told of a pupil's work."""

from typing import NamedTuple

from jeux.engine.scene import Scene


class Opened(NamedTuple):
    slug: str


class Moved(NamedTuple):
    slug: str
    played: int  # moves so far


class Finished(NamedTuple):
    slug: str
    winners: tuple[int, ...]


class Refused(NamedTuple):
    slug: str


class Answered(NamedTuple):
    slug: str
    year: str
    kind: str
    question: str
    entry: str
    solution: str
    picture: Scene
    found: bool
    tries: int  # this one included
    objective: str
    serial: str  # the same for each try at one question


class HandedIn(NamedTuple):
    slug: str
    file: str  # of an invention


Fact = Opened | Moved | Refused | Finished | Answered | HandedIn
