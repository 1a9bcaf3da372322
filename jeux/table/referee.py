"""One match, and who holds each seat. Any number of screens may follow one referee."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from jeux.engine.errors import MoveError
from jeux.engine.game import WHISTLE, Move
from jeux.game import Game
from jeux.match import Match
from jeux.table.timeline import Timeline

PUPIL = 0  # in links, forms and files, in place of the computer's level


@dataclass(frozen=True)
class Device:
    """A tablet. The pupils who share it hold their seats under its name."""

    name: str = ""


@dataclass(frozen=True)
class Computer:
    level: int


Holder = Device | Computer


@dataclass(frozen=True)
class Referee:
    """It never changes: each decision gives another, of a higher version."""

    timeline: Timeline
    seating: tuple[Holder, ...]  # by player; the game's `first_side` says who takes seat 0
    version: int = 0

    @property
    def match(self) -> Match[Any]:
        return self.timeline.match

    @property
    def game(self) -> Game[Any]:
        return self.match.game

    @property
    def turn(self) -> int:
        turn: int = self.match.state.turn
        return turn

    @property
    def levels(self) -> tuple[int, ...]:
        """By player."""
        return tuple(holder.level if isinstance(holder, Computer) else PUPIL for holder in self.seating)

    @property
    def is_under_way(self) -> bool:
        return bool(self.timeline.played or self.timeline.ahead) and not self.timeline.is_over

    def holder_of(self, seat: int) -> Holder:
        return self.seating[self.game.occupant(seat)]

    def level_of(self, seat: int) -> int:
        return self.levels[self.game.occupant(seat)]

    def seats_of(self, holder: Holder) -> list[int]:
        return [seat for seat in range(self.game.seats) if self.holder_of(seat) == holder]

    def lone_player(self, device: Device) -> int | None:
        """The player who has that device to herself, if one has."""
        return self.seating.index(device) if self.seating.count(device) == 1 else None

    def after(self, seat: int, move: Move, version: int) -> Referee:
        """A move is made in answer to one version, and is worth nothing in another."""
        if version != self.version:
            raise MoveError("Trop tard : la partie a changé entre-temps.")
        if seat != self.turn:
            raise MoveError("Ce n'est pas à toi de jouer.")
        timeline = self.timeline.after(move)
        return self.at(timeline.after(WHISTLE) if timeline.is_out_of_time else timeline)

    def at(self, timeline: Timeline) -> Referee:
        """Another point of the match, or another match. A new seat goes to whoever holds the last."""
        seats = timeline.match.game.seats
        return self.succeeded_by(Referee(timeline, (self.seating + self.seating[-1:] * seats)[:seats]))

    def seated(self, seating: tuple[Holder, ...]) -> Referee:
        return self.succeeded_by(Referee(self.timeline, seating))

    def succeeded_by(self, other: Referee) -> Referee:
        return replace(other, version=self.version + 1)
