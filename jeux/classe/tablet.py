"""One tablet: who it is, what it has done in this lesson, and whether it needs the teacher."""

from dataclasses import dataclass, field
from typing import Literal

from jeux.classe.animals import name_of
from jeux.classe.tasks import Task
from jeux.table.facts import Answered, Fact, Finished, Moved, Refused
from jeux.table.screen.screen import Screen

LOST = 7  # seconds without a sign from any of its pages
SILENCE = 180  # seconds without a touch
REFUSALS, ERRORS = 3, 4  # in a row

Need = Literal["help", "lost", "refusals", "errors", "silence"]


@dataclass
class Tablet:
    number: int  # of its animal
    is_present: bool = False  # in this lesson
    is_dismissed: bool = False  # from the live view
    task: Task | None = None
    is_summoned: bool = False  # it has yet to open its task
    slug: str = ""  # of the page in view
    left: str = ""  # the link to which it goes back after a vote or a tournament
    pupils: list[int] = field(default_factory=list)  # the numbers of those who say that they are at it
    finished: int = 0  # matches
    right: int = 0
    wrong: int = 0
    refusals: int = 0
    errors: int = 0
    asked_at: float | None = None  # for help
    touched_at: float = 0
    heard_at: float = 0
    # What its page in view shows.
    page: object = field(default=None, init=False)
    screen: Screen | None = field(default=None, init=False)
    glimpse: int = field(default=0, init=False)  # rises with each new screen

    @property
    def name(self) -> str:
        return name_of(self.number)

    def is_connected(self, now: float) -> bool:
        return now - self.heard_at < LOST

    def needs(self, now: float, *, is_paused: bool) -> list[Need]:
        """The most pressing first. During a pause, a tablet may well lie still or fall asleep."""
        flags: dict[Need, bool] = {
            "help": self.asked_at is not None,
            "lost": not self.is_connected(now) and not is_paused,
            "refusals": self.refusals >= REFUSALS,
            "errors": self.errors >= ERRORS,
            "silence": self.is_connected(now) and now - self.touched_at >= SILENCE and not is_paused,
        }
        return [need for need, is_raised in flags.items() if is_raised]

    def show(self, screen: Screen | None) -> None:
        if screen is not self.screen:
            self.screen, self.glimpse = screen, self.glimpse + 1

    def note(self, fact: Fact) -> None:
        match fact:
            case Moved():
                self.refusals = 0
            case Refused():
                self.refusals += 1
            case Finished():
                self.finished += 1
            case Answered(found=found):
                self.right, self.wrong = self.right + found, self.wrong + (not found)
                self.errors = 0 if found else self.errors + 1
