"""What the banner, the message and the buttons round the board are told."""

from typing import Literal, TypedDict

from jeux.table.links import Relaunch
from jeux.table.play.words import WordOffer
from jeux.table.protocol import Tone
from jeux.table.screen.ladder import Standing
from jeux.table.screen.memory import Memory


class Badge(TypedDict):
    name: str
    colour: str
    mark: str


class Player(Badge):
    level: int
    score: int | None


class Clock(TypedDict):
    left: int
    running: bool


class LessonButton(TypedDict):
    label: str
    strong: bool
    repeats: bool


class Legend(TypedDict):
    name: str
    picture: str


class LessonBar(TypedDict):
    buttons: list[LessonButton]
    legend: list[Legend]
    picking: bool
    shared: bool  # a link can lead to it
    guided: bool  # it is « Apprendre »
    step: tuple[int, int] | None  # its rank, and how many there are
    learnt: bool


class Sitter(TypedDict):
    side: str
    who: str
    note: str  # why she is not playing, if she is not
    computer: bool
    vacant: bool
    free: bool  # those at the table may give this place to another


class Together(TypedDict):
    """A match that the class's server holds."""

    kind: Literal["friendly", "bout", "vote"]
    sitters: list[Sitter]  # by player
    seated: bool  # this device is among them
    request: str  # which awaits its consent


class Controls(TypedDict):
    status: str
    speaker: Badge | None
    over: bool
    message: str
    tone: Tone
    players: list[Player]
    company: str
    levels: bool
    seated: bool  # the teacher has said who plays
    undo: bool
    redo: bool
    hint: bool | None  # None where there are no hints at all
    back: int | None  # the move to which a hint advises going back
    clock: Clock | None
    paused: bool
    offered: bool
    finds: bool
    ladder: Standing | None
    words: WordOffer | None
    teacher: bool
    slug: str
    year: str
    description: str
    study: bool
    review: bool
    solvable: bool
    lesson: LessonBar | None
    learnable: bool
    untouched: bool  # no pupil has moved yet
    under_way: bool
    won: bool  # by a pupil
    spoken: str  # what may be read aloud
    rule: str  # the edition that suits the settings
    linkable: bool  # a link could carry the position
    together: Together | None


Offer = Literal["settings", "print", "file", "link", "relaunch", "class"]


class Identity(TypedDict):
    """All that a page has until it says hello."""

    identity: str
    offers: list[Offer]


class Keeping(TypedDict):
    """The whole match, secrets and seed included. A device gets none of one that it shares."""

    memory: Memory | None
    relaunch: Relaunch | None


class TableState(Identity, Controls, Keeping):
    delay: float  # seconds for which the words are to wait for the film of a move
    preparing: bool  # the solver's table is on its way
