"""All that a restart must not lose."""

from dataclasses import dataclass, field, replace
from typing import Literal

from jeux.classe.forum.exhibits import Forum
from jeux.classe.keys import Keys
from jeux.classe.results.papers import Keepsake, Ticket
from jeux.classe.tables.sitting import Sitting
from jeux.classe.tablet import Tablet
from jeux.classe.tasks import Task
from jeux.classe.tournament.rounds import MOST_PLAYERS, Tournament
from jeux.classe.wordlists import WordLists
from jeux.engine.game import LEVELS

Stage = Literal["", "commun", "tournoi"]


@dataclass(frozen=True)
class Miss:
    """A wrong answer."""

    tablet: int
    slug: str
    year: str
    kind: str
    question: str
    entry: str
    solution: str
    picture: str  # its name


@dataclass(frozen=True)
class Timer:
    seconds: float
    since: float | None  # None while it is stopped

    def left(self, now: float) -> float:
        return max(self.seconds - (0 if self.since is None else now - self.since), 0)


@dataclass
class Lesson:
    wall: Task = field(default_factory=Task)
    pause: str | None = None  # her message
    timer: Timer | None = None
    tablets: dict[str, Tablet] = field(default_factory=dict)  # by the secret in their cookie
    misses: list[Miss] = field(default_factory=list)
    words: WordLists = field(default_factory=WordLists)
    keys: Keys = field(default_factory=Keys)
    stage: Stage = ""  # what the wall shows in place of its QR code
    sittings: list[Sitting] = field(default_factory=list)
    forum: Forum = field(default_factory=Forum)
    tournament: Tournament | None = None
    tickets: list[Ticket] = field(default_factory=list)
    keepsakes: dict[str, Keepsake] = field(default_factory=dict)  # by pupil's number
    year: str = ""  # of the last questions that she has set, as in a link
    steered_at: float = 0  # the teacher's last order

    def __post_init__(self) -> None:
        """What the types of a stored one cannot say."""
        is_sound = (
            (not self.tournament or (self.tournament.rounds and self.tournament.size <= MOST_PLAYERS))
            and all(chair.level in (0, *LEVELS) for sitting in self.sittings for chair in sitting.chairs)
            and all(len(stroke.ends) == 4 for exhibit in self.forum.shelf for stroke in exhibit.strokes)
        )
        if not is_sound:
            raise ValueError("an impossible lesson")

    @property
    def present(self) -> list[Tablet]:
        return sorted((each for each in self.tablets.values() if each.is_present), key=lambda each: each.number)

    @property
    def last_sign(self) -> float:
        return max([self.steered_at, *(tablet.touched_at for tablet in self.tablets.values())])

    def begin_again(self) -> None:
        """The tablets keep their names, and the wall its game. A tournament may go on over several days."""
        self.wall, self.pause, self.timer = replace(self.wall, is_sent=False, stays=False), None, None
        self.stage, self.misses, self.forum, self.tickets = "", [], Forum(), []
        for tablet in self.tablets.values():
            tablet.is_present = tablet.is_summoned = False
            tablet.task = tablet.asked_at = None
            tablet.left, tablet.pupils = "", []
            tablet.finished = tablet.right = tablet.wrong = tablet.refusals = tablet.errors = 0
