"""What a restart keeps of the exit tickets, and of each pupil's last board."""

from dataclasses import dataclass, field

QUESTIONS = 3


@dataclass
class Ticket:
    slug: str
    query: str  # the game's settings
    year: str
    objective: str
    seed: int
    tablets: list[int] | None  # or else the whole class
    answered: dict[str, int] = field(default_factory=dict)  # questions, by pupil's number
    nudged: list[int] = field(default_factory=list)  # the pupils who have had a first try at their next question

    def rank_of(self, pupil: int) -> int:
        return self.answered.get(f"{pupil}", 0)

    def advance(self, pupil: int, *, is_closed: bool) -> None:
        """After a try, which may have closed her question."""
        self.nudged = [other for other in self.nudged if other != pupil]
        if is_closed:
            self.answered[f"{pupil}"] = self.rank_of(pupil) + 1
        else:
            self.nudged.append(pupil)


@dataclass(frozen=True)
class Keepsake:
    slug: str
    record: str
    year: str
    at: float
    seat: int | None  # hers, if she had the tablet to herself in a game with secrets
