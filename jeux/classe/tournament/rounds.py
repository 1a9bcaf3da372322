"""A tournament's players, rounds and results. Players are numbers, from 1."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

Result = Literal["", "first", "draw", "second"]

MOST_PLAYERS = 40
WIN, DRAW = 2, 1  # points; a bye counts as a win


@dataclass
class Bout:
    first: int  # who starts
    second: int
    result: Result = ""
    ended_at: float = 0
    # Its place, once it has one:
    tablet: int | None = None
    board: int = 0  # of paper, from 1
    table: str = ""  # the name of its match on the server

    @property
    def players(self) -> tuple[int, int]:
        return self.first, self.second


@dataclass
class Round:
    bouts: list[Bout] = field(default_factory=list)
    bye: int | None = None


@dataclass
class Tournament:
    slug: str
    query: str
    size: int
    in_pairs: bool  # its players are teams, and not the pupils of the class's list
    boards: int  # of paper
    absent: list[int] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    is_running: bool = True  # or else the tablets are about other things
    shows_ranking: bool = False

    @property
    def present(self) -> list[int]:
        return [player for player in range(1, self.size + 1) if player not in self.absent]

    @property
    def bouts(self) -> list[Bout]:
        return [bout for each in self.rounds for bout in each.bouts]

    @property
    def points(self) -> Counter[int]:
        points = Counter[int]()
        for bye in filter(None, (each.bye for each in self.rounds)):
            points[bye] += WIN
        for bout in self.bouts:
            points[bout.first] += {"first": WIN, "draw": DRAW}.get(bout.result, 0)
            points[bout.second] += {"second": WIN, "draw": DRAW}.get(bout.result, 0)
        return points
