"""Foot cap's: football on a table, played by flicking bottle caps.

A flick is a cap and its glide (`a2 5,0`). A placing is a point (`1.5,0`), preceded in a line-up by the player.
"""

from collections.abc import Mapping
from typing import NamedTuple

from jeux.engine.game import Limit, Move, Outcome, other
from jeux.engine.options import option
from jeux.engine.scene import Point, picked_point, point_pick
from jeux.engine.typed import END
from jeux.familles import teams
from jeux.familles.adresse.foot_caps import pitch, placing
from jeux.familles.adresse.foot_caps.pitch import APPROACHES, BALL, KICKS, Phase, Position, forward, home, keeper
from jeux.familles.adresse.foot_caps.referee import Call, Referee, Ruling
from jeux.game import Game
from jeux.geometry.discs import Run
from jeux.geometry.vectors import length, moved, rounded, towards
from jeux.search.graph import OutOfReachError

BESIDE = 1.1  # between the centres of the ball and of whoever takes a throw-in or a penalty
_COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_KICK_LIMITS = {0: "Sans limite"} | {n: str(n) for n in range(3, 21)}


class Flick(NamedTuple):
    cap: str
    glide: Point


def flick_in(s: Position, move: Move) -> Flick | None:
    """The flick that these picks spell, if they do, whether or not it is allowed."""
    glide = picked_point(move[1]) if len(move) == 2 and s.phase is not Phase.LINE_UP else None
    return Flick(move[0], glide) if glide else None


def playable(s: Position) -> list[str]:
    """The caps that the coach may flick or, in a line-up and for a throw-in, choose."""
    if s.phase in KICKS:
        return [BALL]
    if s.phase is Phase.CHASE:
        return s.team(s.turn)
    if s.phase is Phase.WARM_UP:
        return [*s.team(s.turn), BALL]
    if s.phase in (Phase.CONTROL, Phase.GUARD):
        return []
    return [cap for cap in s.outfield(s.turn) if cap != s.holder]


def in_hand(s: Position, picks: Move) -> str:
    """The cap that a point touched after these picks would set down, if any."""
    if s.phase is Phase.LINE_UP:
        return picks[0] if len(picks) == 1 and picks[0] in playable(s) else ""
    return "" if picks else {Phase.CONTROL: BALL, Phase.GUARD: keeper(s.turn)}.get(s.phase, "")


def may_skip(s: Position) -> bool:
    return s.phase is Phase.LINE_UP or s.phase in APPROACHES


class Rules(Game[Position]):
    home_team: str = teams.team_option("première", "france")
    home_shirt: str = teams.shirt_option("première", "blanc")
    away_team: str = teams.team_option("deuxième", "portugal")
    away_shirt: str = teams.shirt_option("deuxième", "rouge")
    team_size: int = option("Joueurs par équipe", 5, among=(3, 4, 5, 11))
    turns: int = option("Nombre de tours", 30, between=(10, 80))
    max_kicks: int = option("Frappes par tour, au plus", 0, among=_KICK_LIMITS)
    free_placement: bool = option("Placer soi-même ses joueurs", False)
    fouls: bool = option("Coups francs et penaltys", True)
    show_grid: bool = option("Afficher le quadrillage", False, in_rule=False)
    warm_up: bool = option("Échauffement, sans arbitre", False)

    side = teams.side

    def __post_init__(self) -> None:
        super().__post_init__()
        teams.require_two_shirts(self)

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "caps": 2 * self.team_size + 1}

    @property
    def referee(self) -> Referee:
        return Referee(self.fouls, self.max_kicks)

    def start(self) -> Position:
        return self._kick_off(0, (0, 0))

    def _kick_off(self, seat: int, score: tuple[int, ...]) -> Position:
        caps = tuple(pitch.formation(self.team_size).items())
        if self.warm_up:
            return Position(seat, Phase.WARM_UP, caps, score)
        if self.free_placement:
            return Position(seat, Phase.LINE_UP, caps, score, kick_off=seat)
        return Position(seat, Phase.CHASE, caps, score)

    # Which moves there are

    def moves(self, s: Position) -> list[Move]:
        """A few of the countless moves: `allows` is the judge."""
        spots, caps = s.spots, playable(s)
        candidates: list[Move]
        if s.phase is Phase.CONTROL:
            around = (placing.beside_holder(s, moved(spots[s.holder], way)) for way in _COMPASS)
            candidates = [(point_pick(*spot),) for spot in around]
        elif s.phase is Phase.GUARD:
            candidates = [(point_pick(home(s.turn)[0], y),) for y in (-1, 0, 1)]
        elif s.phase is Phase.THROWER:
            candidates = [(cap,) for cap in caps]
        elif s.phase is Phase.LINE_UP:
            candidates = [(cap, point_pick(*moved(spots[cap], (forward(s.turn), 0)))) for cap in caps]
        else:
            aims = spots[BALL], *((pitch.GOAL_LINE * forward(s.turn), y) for y in (-1.5, 1.5, -9, 9))
            glides = [(cap, towards(spots[cap], aim, size)) for cap in caps for aim in aims for size in (8, 19)]
            candidates = [(cap, point_pick(*glide)) for cap, glide in glides]
        return [move for move in dict.fromkeys([*candidates, (END,)]) if self.allows(s, move)]

    def allows(self, s: Position, move: Move) -> bool:
        if move == (END,):
            return may_skip(s)
        if s.phase is Phase.THROWER:
            return len(move) == 1 and move[0] in playable(s)
        if flick := flick_in(s, move):
            strength = length(flick.glide)
            return flick.cap in playable(s) and pitch.WEAKEST - pitch.SLACK <= strength <= pitch.STRONGEST + pitch.SLACK
        cap = in_hand(s, move[:-1])
        point = picked_point(move[-1]) if cap and move else None
        return point is not None and not placing.objection(s, cap, point)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return len(picks) == 1 and picks[0] in playable(s) and s.phase is not Phase.THROWER

    def tidy(self, s: Position, picks: Move) -> Move:
        """A point slides to the proper place that the finger was after."""
        cap = in_hand(s, picks[:-1])
        touch = picked_point(picks[-1]) if cap and picks else None
        return (*picks[:-1], point_pick(*placing.meant(s, cap, touch))) if touch else picks

    # What they do

    def play(self, s: Position, move: Move) -> Position:
        if s.phase is Phase.LINE_UP:
            return _lined_up(s, move)
        if s.phase is Phase.THROWER:
            return _thrower_chosen(s, move[0])
        if s.phase in APPROACHES:
            return _approached(s, flick_in(s, move))
        if flick := flick_in(s, move):
            return self._flicked(s, flick)
        s = _set_down(s, move)
        if s.phase is Phase.GUARD:
            return s._replace(turn=other(s.turn), phase=Phase.PENALTY)
        return s._replace(phase=Phase.KICK)

    def judged(self, s: Position, flick: Flick) -> tuple[Run, Ruling]:
        run = pitch.flick(s.spots, *flick)
        return run, self.referee.judge(s, flick.cap, run)

    def _flicked(self, s: Position, flick: Flick) -> Position:
        run, ruling = self.judged(s, flick)
        if ruling.call is Call.GOAL:
            return self._kick_off(ruling.seat, tuple(n + (seat != ruling.seat) for seat, n in enumerate(s.score)))
        after = Position(ruling.seat, ruling.phase, (), s.score, ruling.holder)
        if ruling.phase is Phase.GUARD:
            return _penalty(after)
        if ruling.phase is Phase.LINE_UP:
            spots = pitch.formation(self.team_size) | {BALL: _in_front(home(ruling.seat), ruling.seat)}
            return after._replace(kick_off=ruling.seat).with_spots(spots)
        roaming = s.roaming | {s.turn} if flick.cap == keeper(s.turn) else s.roaming
        if ruling.ends_turn:
            after = after._replace(roaming=roaming - {ruling.seat})
        else:
            after = after._replace(roaming=roaming, kicks=s.kicks + (ruling.call is Call.PASS))
        return _settled(s, after.with_spots({cap: run.rest[cap] for cap in s.spots}))

    # The end

    @property
    def limit(self) -> Limit[Position]:
        return Limit(
            self.turns, self._ends_turn, self.outcome, may_stop=lambda s: s.phase not in (Phase.GUARD, Phase.PENALTY)
        )

    def _ends_turn(self, s: Position, move: Move, after: Position) -> bool:
        flick = flick_in(s, move)
        return flick is not None and s.phase not in APPROACHES and self.judged(s, flick)[1].ends_turn

    def is_over(self, s: Position) -> bool:
        return False

    def scores(self, s: Position) -> tuple[int, ...]:
        return s.score

    def outcome(self, s: Position) -> Outcome:
        most, fewest = max(s.score), min(s.score)
        if most == fewest:
            return Outcome((), f"Fin du match : {most} partout.")
        winner = s.score.index(most)
        first, second = self.side(winner).name, self.side(other(winner)).name
        return Outcome((winner,), f"Fin du match : {first} {most}, {second} {fewest}.")

    def solved(self) -> tuple[int, ...]:
        raise OutOfReachError


def _set_down(s: Position, move: Move) -> Position:
    point = picked_point(move[-1])
    return s.with_spots(s.spots | {in_hand(s, move[:-1]): point}) if point else s


def _in_front(point: Point, seat: int) -> Point:
    return rounded(moved(point, (BESIDE * forward(seat), 0)))


def _lined_up(s: Position, move: Move) -> Position:
    """The coaches move one player each in turn. Once one is ready, the other finishes alone."""
    if move != (END,):
        return _set_down(s, move)._replace(turn=s.turn if s.last_to_line_up else other(s.turn))
    if not s.last_to_line_up:
        return s._replace(turn=other(s.turn), last_to_line_up=True)
    return Position(s.kick_off, Phase.CONTROL if s.holder else Phase.CHASE, s.caps, s.score, s.holder)


def _thrower_chosen(s: Position, thrower: str) -> Position:
    """He stands behind the touchline, where he is in nobody's way."""
    x, y = s.spots[BALL]
    spots = s.spots | {thrower: rounded((x, y + BESIDE if y > 0 else y - BESIDE))}
    return s._replace(phase=Phase.BEFORE_THROW, holder=thrower).with_spots(spots)


def _approached(s: Position, flick: Flick | None) -> Position:
    """The extra flick before a throw-in or a free kick is not judged, and leaves the ball and its taker in place."""
    after = s._replace(phase=Phase.THROW if s.phase is Phase.BEFORE_THROW else Phase.CONTROL)
    if flick is None:
        return after
    rest, staying = pitch.flick(s.spots, *flick).rest, (BALL, s.holder)
    spots = pitch.put_back({cap: spot if cap in staying else rest[cap] for cap, spot in s.caps}, staying)
    return after.with_spots(_keepers_home(s, spots, staying))


def _penalty(s: Position) -> Position:
    """Only the keepers and the taker stay on the pitch. A keeper leaves the taking to an outfield player."""
    attacker = other(s.turn)
    taker = pitch.player(attacker, 2) if s.holder == keeper(attacker) else s.holder
    spot = (pitch.GOAL_LINE - pitch.PENALTY_DISTANCE) * forward(attacker), 0
    spots = {keeper(0): home(0), keeper(1): home(1), taker: _in_front(spot, s.turn), BALL: spot}
    return s._replace(holder=taker).with_spots(spots)


def _settled(before: Position, s: Position) -> Position:
    """The caps once the referee has tidied up. A ball that is about to be picked up gives way to the players."""
    spots = s.spots
    ball = spots.pop(BALL) if s.holder else spots[BALL]
    spots = _keepers_home(s, pitch.put_back(spots, staying=() if s.phase is Phase.WARM_UP else (BALL,)))
    if s.phase is Phase.BEFORE_FREE_KICK:
        spots = pitch.put(spots, s.holder, before.spots[s.holder])
        ball = _in_front(spots[s.holder], s.turn)
    return s.with_spots(pitch.put(spots, BALL, ball) if s.holder else spots)


def _keepers_home(s: Position, spots: dict[str, Point], staying: tuple[str, ...] = ()) -> dict[str, Point]:
    for seat in (0, 1):
        if seat not in s.roaming and keeper(seat) not in staying:
            spots = pitch.put(spots, keeper(seat), home(seat))
    return spots
