"""The referee: what a flick amounts to, and how play goes on from it."""

from enum import Enum, auto
from typing import NamedTuple

from jeux.engine.game import other
from jeux.familles.adresse.foot_caps.pitch import (
    BALL,
    POSTS,
    Phase,
    Position,
    end_reached,
    goal_entered,
    is_out,
    keeper,
    seat_of,
)
from jeux.geometry.discs import Run


class Call(Enum):
    CONTROL = auto()
    PASS = auto()
    LAST_PASS = auto()  # a good pass, but no more kicks are allowed
    INTERCEPTION = auto()
    LOSS = auto()
    FOUL = auto()
    PENALTY = auto()
    GOAL = auto()
    SAVE = auto()
    POST = auto()
    THROWN_IN_GOAL = auto()
    CHARGE = auto()  # the keeper pushes an opponent away
    MISS = auto()


class Ruling(NamedTuple):
    call: Call
    seat: int  # who plays next
    phase: Phase
    holder: str = ""

    @property
    def ends_turn(self) -> bool:
        return self.call not in (Call.CONTROL, Call.PASS)


class Referee(NamedTuple):
    fouls: bool
    max_kicks: int

    def judge(self, s: Position, cap: str, run: Run) -> Ruling:
        if s.phase is Phase.WARM_UP:
            conceding = goal_entered(run.rest[BALL])
            return Ruling(Call.MISS, other(s.turn), s.phase) if conceding is None else _goal(conceding, s.phase)
        if cap != BALL:
            return self._player(s, cap, run)
        ruling = self._kick(s, run)
        if s.phase is Phase.PENALTY and ruling.call is not Call.GOAL:
            return Ruling(ruling.call, other(s.turn), Phase.LINE_UP, keeper(other(s.turn)))
        return ruling

    def _player(self, s: Position, cap: str, run: Run) -> Ruling:
        """A flicked player answers only for what he touched himself."""
        touched, them = run.touched_by(cap), other(s.turn)
        bumped = [name for name in touched if seat_of(name) == them]
        is_keeper = cap == keeper(s.turn)
        if BALL in touched and (is_keeper or not bumped):
            return Ruling(Call.CONTROL, s.turn, Phase.CONTROL, cap)
        if BALL in touched:
            return _loose(Call.LOSS, s, run)
        if bumped and is_keeper:
            return _loose(Call.CHARGE, s, run)
        if bumped and self.fouls:
            return Ruling(Call.FOUL, them, Phase.BEFORE_FREE_KICK, bumped[0])
        return _loose(Call.MISS, s, run)

    def _kick(self, s: Position, run: Run) -> Ruling:
        """A kick is judged by what the ball touched, the kicker aside. The first line that applies wins."""
        us, them = s.turn, other(s.turn)
        touched = [name for name in run.touched_by(BALL) if name != s.holder]
        players = [name for name in touched if name not in POSTS]
        hit_post = players != touched
        conceding = goal_entered(run.rest[BALL])
        if keeper(them) in players:
            return Ruling(Call.SAVE, them, Phase.CONTROL, keeper(them))
        if conceding is not None and not hit_post and keeper(us) not in players:
            return _loose(Call.THROWN_IN_GOAL, s, run) if s.phase is Phase.THROW else _goal(conceding, Phase.CHASE)
        if any(goal_entered(run.rest[cap]) == them for cap in s.outfield(them)):
            return Ruling(Call.PENALTY, them, Phase.GUARD, s.holder) if self.fouls else _loose(Call.MISS, s, run)
        if keeper(us) in players:
            return self._pass(keeper(us), s, run)
        teams = set(map(seat_of, players))
        if teams == {us, them}:
            return _loose(Call.LOSS, s, run)
        if teams == {us}:
            return self._pass(players[0], s, run)
        if teams == {them}:
            return Ruling(Call.INTERCEPTION, them, Phase.CONTROL, players[0])
        return _loose(Call.POST if hit_post else Call.MISS, s, run)

    def _pass(self, receiver: str, s: Position, run: Run) -> Ruling:
        if s.kicks + 1 == self.max_kicks:
            return _loose(Call.LAST_PASS, s, run)
        return Ruling(Call.PASS, s.turn, Phase.CONTROL, receiver)


def _goal(conceding: int, phase: Phase) -> Ruling:
    return Ruling(Call.GOAL, conceding, phase)


def _loose(call: Call, s: Position, run: Run) -> Ruling:
    """Nobody controls the ball: it goes to a keeper, or is thrown in, or lies where it stopped."""
    ball = run.rest[BALL]
    if (end := end_reached(ball)) is not None:
        return Ruling(call, end, Phase.CONTROL, keeper(end))
    return Ruling(call, other(s.turn), Phase.THROWER if is_out(ball) else Phase.CHASE)
