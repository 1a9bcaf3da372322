"""Damier Foot: French draughts with a ball. A turn is several phases, each a move by the same seat."""

from itertools import groupby

from jeux.engine.game import Limit, Move, Outcome, other, with_item
from jeux.engine.options import option
from jeux.engine.sides import Side
from jeux.familles import teams
from jeux.familles.prises.damier_foot.pitch import AREA, FRONT_ROW, GOAL, LINE_UP, RANK, SIZE
from jeux.familles.prises.damier_foot.position import (
    KEEPING,
    SHOOTING,
    STOPPED,
    Phase,
    Position,
    captures,
    clearances,
    keeper_steps,
    open_lines,
    plain_moves,
    receivers,
    victims,
)
from jeux.game import Game
from jeux.search.graph import OutOfReachError

STAY = "reste"  # the pick that declines an optional move
NET = {square: f"but-{square}" for goal in GOAL for square in goal}  # a shot's pick: the net behind a goal square
AIMED_AT = {net: square for square, net in NET.items()}
QUICK_KEEPERS, QUICK_BALL = ("f2", "e9"), ("f4", "e7")
MOST_TURNS_A_MINUTE = 20

_DURATIONS = {0: "Compter les tours"} | {minutes: f"{minutes} minutes" for minutes in range(5, 31)}


class Rules(Game[Position]):
    home_team: str = teams.team_option("première", "france")
    home_shirt: str = teams.shirt_option("première", "blanc")
    away_team: str = teams.team_option("deuxième", "portugal")
    away_shirt: str = teams.shirt_option("deuxième", "noir")
    turns: int = option("Tours par équipe", 60, between=(10, 120))
    minutes: int = option("Durée au chronomètre", 0, among=_DURATIONS)
    lob: bool = option("Passes par-dessus les adversaires", True)
    quick_start: bool = option("Coup d'envoi automatique", False)

    side = teams.side

    def __post_init__(self) -> None:
        super().__post_init__()
        teams.require_two_shirts(self)

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.side(0), self.side(1)

    def start(self) -> Position:
        return self._set_out(0, (0, 0))

    def _set_out(self, kicker: int, score: tuple[int, ...]) -> Position:
        if not self.quick_start:
            return Position(kicker, Phase.LINE_UP, LINE_UP, score=score)
        teams = tuple(men | {keeper} for men, keeper in zip(LINE_UP, QUICK_KEEPERS, strict=True))
        return Position(kicker, Phase.MAIN_MOVE, teams, QUICK_KEEPERS, ball=QUICK_BALL[kicker], score=score)

    def moves(self, s: Position) -> list[Move]:
        if s.phase is Phase.MAIN_MOVE:
            return captures(s) or _plain_or_none(s)
        return [(pick,) for pick in self._choices(s)]

    def _choices(self, s: Position) -> list[str]:
        """Every phase but the main move takes a single pick."""
        if s.phase in KEEPING:
            return [STAY, *keeper_steps(s)]
        match s.phase:
            case Phase.LINE_UP:
                return list(AREA[s.turn])
            case Phase.KICK_OFF:
                return sorted(s.team - {s.keeper} if any(s.score) else FRONT_ROW[s.turn])
            case Phase.CLEARANCE:
                return clearances(s)
            case Phase.PASS:
                return receivers(s, lob=self.lob)
        shots = [NET[square] for square in open_lines(s, s.ball)]
        mates = receivers(s, lob=self.lob) if s.phase is Phase.EARLY_SHOT else []
        return shots + [mate for mate in mates if open_lines(s, mate)]

    def play(self, s: Position, move: Move) -> Position:
        pick = move[0]
        if pick in AIMED_AT:
            return self._shoot(s, AIMED_AT[pick])
        match s.phase:
            case Phase.MAIN_MOVE:
                moved = s if pick == STAY else _moved(s, move)
                may_step = pick != s.keeper and keeper_steps(moved)
                return _going_on(moved, Phase.KEEPER_STEP) if may_step else self._use_the_ball(moved)
            case Phase.KEEPER_STEP:
                return self._use_the_ball(_stepped(s, pick))
            case Phase.PASS | Phase.EARLY_SHOT:
                passed = s._replace(ball=pick)
                return _going_on(passed, Phase.VOLLEY) if open_lines(passed, pick) else handed_over(passed)
            case Phase.SAVE:
                return _clearing(_stepped(s, pick)._replace(underway=True))
            case Phase.CLEARANCE:
                return _opened(s._replace(ball=pick, underway=True))
            case Phase.KICK_OFF:
                return _opened(s._replace(ball=pick))
        return _keeper_placed(s, pick)

    def _use_the_ball(self, s: Position) -> Position:
        """A shot if there is one, else a pass if there is one."""
        if s.has_ball and open_lines(s, s.ball):
            return _going_on(s, Phase.SHOT)
        if s.has_ball and receivers(s, lob=self.lob):
            return _going_on(s, Phase.PASS)
        return handed_over(s)

    def _shoot(self, s: Position, square: str) -> Position:
        defender = other(s.turn)
        if open_lines(s, s.ball)[square]:
            return self._set_out(defender, with_item(s.score, s.turn, s.score[s.turn] + 1))
        saved = s._replace(turn=defender, phase=Phase.SAVE, ball=s.keepers[defender], underway=False)
        return saved if keeper_steps(saved) else _clearing(saved)

    def tidy(self, s: Position, picks: Move) -> Move:
        """A goal square stands for its net, and the piece from which a drag starts may be implied."""
        if s.phase is Phase.MAIN_MOVE:
            return tuple(pick for pick, _ in groupby(picks))
        if s.phase in SHOOTING and len(picks) == 1 and picks[0] in GOAL[other(s.turn)] and not self.allows(s, picks):
            return (NET[picks[0]],)
        return () if picks == (s.ball if s.phase not in KEEPING else s.keeper,) else picks

    # Full time

    @property
    def limit(self) -> Limit[Position]:
        return Limit(
            MOST_TURNS_A_MINUTE * self.minutes or 2 * self.turns,
            counts=lambda s, move, after: after.turn != s.turn and s.phase not in STOPPED,
            verdict=self.outcome,
            may_stop=lambda s: not s.underway,
            seconds=60 * self.minutes,
            ticking=lambda s: s.phase not in STOPPED,
        )

    def is_over(self, s: Position) -> bool:
        """Only the clock ends a match: a side may lose every piece and play on."""
        return False

    def outcome(self, s: Position) -> Outcome:
        home, away = s.score
        winners = () if home == away else (int(away > home),)
        return Outcome(winners, f"Coup de sifflet final : {self.side(0).name} {home}, {self.side(1).name} {away}.")

    def scores(self, s: Position) -> tuple[int, ...]:
        return s.score

    def solved(self) -> tuple[int, ...]:
        raise OutOfReachError


def _plain_or_none(s: Position) -> list[Move]:
    """A side is never forced to bring its keeper out."""
    moves = plain_moves(s)
    return [(STAY,), *moves] if all(start == s.keeper for start, _ in moves) else moves


def _keeper_placed(s: Position, square: str) -> Position:
    """The side that kicks off places its keeper first, and the ball once the other keeper is in."""
    keepers = with_item(s.keepers, s.turn, square)
    phase = Phase.KICK_OFF if all(keepers) else Phase.LINE_UP
    return Position(other(s.turn), phase, with_item(s.teams, s.turn, s.team | {square}), keepers, score=s.score)


def _moved(s: Position, route: Move) -> Position:
    """The piece at the end of its route, with the ball if it carried it or tackled for it."""
    seat, start, end, taken = s.turn, route[0], route[-1], victims(s, route)
    team, rivals = s.team - {start} | {end}, s.rivals.difference(taken)
    keepers, liberos = s.keepers, s.liberos
    if start == keepers[seat]:
        keepers = with_item(keepers, seat, end if end in AREA[seat] else "")
    if keepers[other(seat)] in taken:
        keepers = with_item(keepers, other(seat), "")
    if liberos:
        liberos = liberos.difference(taken, (start,))
    if start in s.liberos or RANK[seat][end] == SIZE:
        liberos |= {end}
    ball = end if s.ball == start or s.ball in taken else s.ball
    return Position(seat, s.phase, (rivals, team) if seat else (team, rivals), keepers, liberos, ball, s.score)


def _stepped(s: Position, pick: str) -> Position:
    return s if pick == STAY else _moved(s, (s.keeper, pick))


def _clearing(s: Position) -> Position:
    """A keeper who is alone keeps the ball."""
    return s._replace(phase=Phase.CLEARANCE) if len(s.team) > 1 else _opened(s)


def _opened(s: Position) -> Position:
    """A carrier who already has an open line shoots before anything moves."""
    phase = Phase.EARLY_SHOT if s.has_ball and open_lines(s, s.ball) else Phase.MAIN_MOVE
    return s if s.phase is phase else s._replace(phase=phase)


def _going_on(s: Position, phase: Phase) -> Position:
    return Position(s.turn, phase, s.teams, s.keepers, s.liberos, s.ball, s.score, underway=True)


def handed_over(s: Position) -> Position:
    return _opened(Position(other(s.turn), Phase.MAIN_MOVE, s.teams, s.keepers, s.liberos, s.ball, s.score))
