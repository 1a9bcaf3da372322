"""What a screen holds, whose turn it shows, and whose secrets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from jeux.engine.french import sentence
from jeux.engine.game import Move, Remark, View
from jeux.engine.race import PRACTICE, Race
from jeux.game import Game
from jeux.match import Match
from jeux.table.protocol import Tone
from jeux.table.referee import PUPIL, Computer, Device, Holder, Referee
from jeux.table.setup import Setup
from jeux.table.study.lesson import Lesson
from jeux.table.timeline import Timeline

Marks = Mapping[int, frozenset[str]]  # pencil marks and aids, by seat

HERE = Device()  # where all the pupils share one


class Notice(NamedTuple):
    tone: Tone
    remark: Remark


class Stage(Enum):
    PLAYING = auto()
    OFFERED = auto()  # the match was found in the browser, and the pupil has yet to take or leave it
    PAUSED = auto()  # the computer, or a race, waits for the pupil's word


class Aside(NamedTuple):
    """A match that has left the board, and may come back."""

    referee: Referee
    marks: Marks
    looking: int | None
    stage: Stage


class Studying(NamedTuple):
    """A lesson has the board, under a referee of its own."""

    lesson: Lesson
    home: Aside


@dataclass(frozen=True)
class Screen:
    setup: Setup
    referee: Referee
    device: Device = HERE
    mode: Stage | Studying = Stage.PLAYING
    looking: int | None = None  # the player whose secrets may show: she has lifted the curtain, or was always alone
    marks: Marks = field(default_factory=dict)
    # These last until the next move.
    picks: Move = ()
    refused: Move = ()  # the picks refused by the last tap
    hints_given: int = 0
    notice: Notice | None = None
    # These outlive a match.
    finds: tuple[str, ...] = ()
    reflexes: tuple[int, ...] = ()  # the pupil's times in practice races
    replaced: Aside | None = None  # what « Annuler » would bring back
    epoch: int = 0  # rises whenever a tap already on its way would be out of date
    streak: range = range(0)  # the epochs through which one pupil has kept the turn, if the present one is the last

    @classmethod
    def opened(cls, setup: Setup) -> Screen:
        game = (match := setup.first_match()).game
        screen = cls.joining(setup, Referee(Timeline(match), seating_of(setup.levels(game), HERE)))
        if setup.position:
            return screen.at_rest().saying("Joue à partir de cette position.")
        drawn = not setup.starter and game.side(0) != replace(game, first_side=game.first_side + 1).side(0)
        return screen.saying(f"Tirage au sort : {screen.line_up}" if drawn else sentence(screen.line_up))

    @classmethod
    def joining(cls, setup: Setup, referee: Referee, device: Device = HERE) -> Screen:
        return cls(setup, referee, device, looking=referee.lone_player(device))

    # The match

    @property
    def timeline(self) -> Timeline:
        return self.referee.timeline

    @property
    def match(self) -> Match[Any]:
        return self.referee.match

    @property
    def game(self) -> Game[Any]:
        return self.referee.game

    @property
    def turn(self) -> int:
        return self.referee.turn

    @property
    def lesson(self) -> Lesson | None:
        return self.mode.lesson if isinstance(self.mode, Studying) else None

    @property
    def is_guided(self) -> bool:
        """« Apprendre » has the board, with a game of its own."""
        return self.lesson is not None and self.lesson.learner is not None

    @property
    def aside(self) -> Aside:
        """The pupil's own match, even while a lesson has the board."""
        if isinstance(self.mode, Studying):
            return self.mode.home
        return Aside(self.referee, self.marks, self.looking, self.mode)

    @property
    def home(self) -> Screen:
        """This screen, without its lesson."""
        if not isinstance(self.mode, Studying):
            return self
        referee, marks, looking, stage = self.mode.home
        return replace(self, referee=referee, marks=marks, looking=looking, mode=stage, picks=())

    @property
    def find(self) -> str:
        """What the final position adds to the pupil's notebook, once it is left."""
        if self.is_guided or not self.timeline.is_over:
            return ""
        view = View[Any](past=tuple(step.move for step in self.match.steps), seed=self.match.seed)
        return self.game.find(self.match.state, view)

    @property
    def all_finds(self) -> tuple[str, ...]:
        return (*self.finds, find) if (find := self.find) and find not in self.finds else self.finds

    # Who plays

    @property
    def pupils(self) -> list[int]:
        """The seats of those who are at this screen."""
        return self.referee.seats_of(self.device)

    @property
    def remote(self) -> frozenset[int]:
        """The seats of those who are at other screens."""
        return frozenset(seat for seat in range(self.game.seats) if not self.referee.level_of(seat)) - {*self.pupils}

    @property
    def lone_pupil(self) -> int | None:
        return self.referee.lone_player(self.device)

    @property
    def is_racing(self) -> bool:
        """Whether everybody is to react at once, pupils among them."""
        game = self.game
        if self.lesson and not self.lesson.takes_moves:
            return False
        return isinstance(game.computer, Race) and game.computer.is_racing(game, self.match.state) and bool(self.pupils)

    @property
    def is_practising(self) -> bool:
        return self.is_racing and any(self.referee.levels) and len(self.reflexes) < PRACTICE

    @property
    def awaits_pupil(self) -> bool:
        return self._awaited == self.device

    @property
    def awaits_computer(self) -> bool:
        return isinstance(self._awaited, Computer) and self.mode is not Stage.PAUSED

    @property
    def _awaited(self) -> Holder | None:
        is_idle = self.timeline.is_over or self.mode is Stage.OFFERED or self.is_racing
        return None if is_idle else self.referee.holder_of(self.turn)

    @property
    def line_up(self) -> str:
        """Who starts, and which side is a lone pupil's."""
        game = self.game
        if game.seats == 1:
            return ""
        yours = f" Tu joues {game.side(self.pupils[0]).called}." if len(self.pupils) == 1 else ""
        return f"{game.side(0).does('commence', 'commencent')}.{yours}"

    # Who sees what

    @property
    def viewer(self) -> int | None:
        if not self.game.secretive:
            return self.turn
        if self.mode is Stage.OFFERED or self.looking is None:
            return None
        seat = (self.looking - self.game.first_side) % self.game.seats
        return seat if seat in self.pupils else None

    @property
    def curtained(self) -> bool:
        return self.game.needs_curtain(self.match.state) and self.awaits_pupil and self.viewer != self.turn

    @property
    def confidant(self) -> int | None:
        """The seat that has the screen to herself, so that her secrets may stay on it from turn to turn."""
        return self.viewer if self.game.secretive and self.looking == self.lone_pupil else None

    @property
    def visible_marks(self) -> frozenset[str]:
        """Without secrets, an aid that is switched on stays on for both players."""
        if self.viewer is None and self.game.needs_curtain(self.match.state):
            return frozenset()
        viewer = self.turn if self.viewer is None else self.viewer
        return self.marks.get(viewer if self.game.secretive else 0, frozenset())

    def takes_tap_from(self, epoch: int) -> bool:
        """On a slow line, a pupil who keeps the turn taps on without waiting."""
        return epoch == self.epoch or (epoch in self.streak and self.epoch in self.streak)

    # The next screen

    def saying(self, text: str, tone: Tone = "news") -> Screen:
        return replace(self, notice=Notice(tone, Remark(text)))

    def veiled(self) -> Screen:
        """The curtain falls, except for a pupil who has the screen to herself."""
        return self if self.looking == self.lone_pupil else replace(self, looking=None)

    def following(self, referee: Referee) -> Screen:
        """Once the referee has moved on, at this screen's word or at another's."""
        mode = Stage.PLAYING if self.mode is Stage.PAUSED else self.mode
        finds = self.finds if referee.timeline is self.timeline else self.all_finds
        screen = replace(self, referee=referee, mode=mode, finds=finds, epoch=self.epoch + 1)
        screen = replace(screen, picks=(), refused=(), hints_given=0, notice=None)
        if referee.seating != self.referee.seating:  # she keeps the screen only if she is alone both before and after
            return replace(screen, looking=self.veiled().looking).veiled()
        has_secrets = not screen.timeline.is_over and screen.game.needs_curtain(screen.match.state)
        return screen if has_secrets and screen.viewer == screen.turn else screen.veiled()

    def paused(self) -> Screen:
        return replace(self, mode=Stage.PAUSED) if self.mode is Stage.PLAYING else self

    def at_rest(self) -> Screen:
        """No race starts unannounced, and the computer does not play over moves that were undone."""
        return self.paused() if self.is_racing or (self.timeline.ahead and self.awaits_computer) else self

    def succeeded_by(self, other: Screen) -> Screen:
        """Taps and replies that were meant for this one are out of date there."""
        return replace(other, referee=self.referee.succeeded_by(other.referee), epoch=self.epoch + 1, streak=range(0))

    def restoring(self, aside: Aside) -> Screen:
        keeps_screen = self.looking == aside.looking == self.lone_pupil
        screen = self.following(self.referee.succeeded_by(aside.referee))
        return replace(
            screen, marks=aside.marks, mode=aside.stage, looking=self.looking if keeps_screen else None
        ).veiled()


def seating_of(levels: Sequence[int], device: Device) -> tuple[Holder, ...]:
    return tuple(device if level == PUPIL else Computer(level) for level in levels)
