"""What a restart keeps of a shared match."""

from dataclasses import dataclass, field
from typing import Literal

from jeux.table.referee import Computer, Device, Holder

Kind = Literal["friendly", "bout", "vote"]


@dataclass
class Chair:
    """One player's place. It may be lent to the computer, and still be its guest's."""

    guest: str = ""  # a device's name
    level: int = 0  # of the computer, if it plays here
    label: str = ""  # who sits here, where a device serves several: « n° 7 »
    invited_by: str = ""  # until the guest comes

    @property
    def holder(self) -> Holder:
        return Computer(self.level) if self.level else Device(self.guest)

    @property
    def is_vacant(self) -> bool:
        return not (self.guest or self.level)

    @property
    def is_free(self) -> bool:
        """Whether giving it away turns nobody out."""
        return not self.guest or bool(self.invited_by)


@dataclass
class Ballot:
    """The vote on one move."""

    votes: dict[str, str] = field(default_factory=dict)  # each tablet's move, as text
    stage: Literal["open", "counted", "judged"] = "open"
    studied: str = ""  # the move whose sequel is on the wall
    step: int = 0  # of that sequel


@dataclass
class Sitting:
    slug: str  # of its page
    name: str
    query: str  # its settings
    kind: Kind = "friendly"
    chairs: list[Chair] = field(default_factory=list)  # by player
    record: str = ""  # none until its first page opens
    marks: dict[str, list[list[str]]] = field(default_factory=dict)  # by device, then by seat
    ballot: Ballot = field(default_factory=Ballot)
