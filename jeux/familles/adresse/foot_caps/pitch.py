"""The pitch and what stands on it. Lengths are in caps, from the centre spot; seat 0 attacks towards positive x."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

from jeux.engine.scene import Point
from jeux.geometry import discs
from jeux.geometry.discs import Disc, Run, outwards
from jeux.geometry.vectors import distance, scaled

Spots = Mapping[str, Point]  # where each cap stands: the ball, and players from a1 to b11

BALL = "ballon"
GOAL_LINE, TOUCHLINE = 16, 10
RADIUS, POST_RADIUS = 0.5, 0.7
MOUTH = 5  # between the posts
POST_Y = 3.2
PENALTY_DISTANCE = 8
KEEPER_LINE, KEEPER_RANGE = 15.5, 2  # he may stand this far from the middle of his goal
CONTROL, SPACING = 2, 4  # between centres: 1 cap and 3 caps, edge to edge
WEAKEST, STRONGEST = 2, 20  # glides
SLACK = 0.02  # what rounding to the hundredth may add to a length, or take from it

POSTS = {
    f"poteau {x},{y}": Disc((x, y), POST_RADIUS, fixed=True) for x in (-GOAL_LINE, GOAL_LINE) for y in (-POST_Y, POST_Y)
}
_FIVE = ((-3, 0), (-6, 5), (-6, -5), (-11, 0))
_ELEVEN = ((-3, 0), (-3, 6), (-3, -6), (-7, 0), (-7, 6), (-7, -6), (-11, 2.5), (-11, -2.5), (-11, 7), (-11, -7))


class Phase(Enum):
    """What the coach to play has to do."""

    LINE_UP = auto()  # move a player, or say that the team is ready
    CHASE = auto()  # flick a player, since the ball is free
    CONTROL = auto()  # set the ball beside its holder
    KICK = auto()
    THROWER = auto()  # choose who takes the throw-in
    BEFORE_THROW = auto()  # flick a team-mate closer, or not
    THROW = auto()
    BEFORE_FREE_KICK = auto()  # likewise
    GUARD = auto()  # place the keeper for a penalty
    PENALTY = auto()
    WARM_UP = auto()  # flick a player or the ball


KICKS = (Phase.KICK, Phase.THROW, Phase.PENALTY)
APPROACHES = (Phase.BEFORE_THROW, Phase.BEFORE_FREE_KICK)


class Position(NamedTuple):
    turn: int
    phase: Phase
    caps: tuple[tuple[str, Point], ...]
    score: tuple[int, ...] = (0, 0)
    holder: str = ""  # the player who has the ball
    kicks: int = 0  # good passes in this turn
    roaming: frozenset[int] = frozenset()  # the seats whose keeper was flicked, and is still out
    kick_off: int = 0  # while lining up: who plays afterwards
    last_to_line_up: bool = False  # the other coach is ready

    @property
    def spots(self) -> dict[str, Point]:
        return dict(self.caps)

    def team(self, seat: int) -> list[str]:
        return [cap for cap, _ in self.caps if seat_of(cap) == seat]

    def outfield(self, seat: int) -> list[str]:
        return [cap for cap in self.team(seat) if cap != keeper(seat)]

    def with_spots(self, spots: Spots) -> "Position":
        return self._replace(caps=tuple(spots.items()))


def player(seat: int, number: int) -> str:
    return f"{'ab'[seat]}{number}"


def keeper(seat: int) -> str:
    return player(seat, 1)


def seat_of(cap: str) -> int | None:
    """None for the ball and the posts."""
    return None if cap == BALL or cap in POSTS else "ab".index(cap[0])


def number_of(cap: str) -> int:
    return int(cap[1:])


def forward(seat: int) -> int:
    """The sign of x at the goal that this seat attacks."""
    return 1 - 2 * seat


def home(seat: int) -> Point:
    return -KEEPER_LINE * forward(seat), 0


def formation(team_size: int) -> dict[str, Point]:
    spots = (home(0), *(_ELEVEN if team_size > 5 else _FIVE))[:team_size]
    teams = {player(seat, n): scaled(spot, forward(seat)) for seat in (0, 1) for n, spot in enumerate(spots, 1)}
    return teams | {BALL: (0, 0)}


def flick(spots: Spots, cap: str, glide: Point) -> Run:
    table = {name: Disc(spot, RADIUS) for name, spot in spots.items()} | POSTS
    return discs.flick(table, cap, glide, (GOAL_LINE, TOUCHLINE))


def is_out(point: Point) -> bool:
    return abs(point[0]) >= GOAL_LINE or abs(point[1]) >= TOUCHLINE


def end_reached(point: Point) -> int | None:
    """The seat whose goal line this point is on."""
    return int(point[0] > 0) if abs(point[0]) >= GOAL_LINE else None


def goal_entered(point: Point) -> int | None:
    """The seat whose goal this point is in."""
    return end_reached(point) if abs(point[1]) < POST_Y else None


def has_room(spots: Spots, cap: str, point: Point) -> bool:
    """Whether `cap` could stand there: on the pitch, and clear of the posts and of every other cap."""
    return (
        not is_out(point)
        and all(distance(point, spot) >= 2 * RADIUS - SLACK for name, spot in spots.items() if name != cap)
        and all(distance(point, post.centre) >= RADIUS + POST_RADIUS - SLACK for post in POSTS.values())
    )


def nearest_room(spots: Spots, cap: str, point: Point) -> Point:
    return next(spot for spot in outwards(point) if has_room(spots, cap, spot))


def put(spots: Spots, cap: str, point: Point) -> dict[str, Point]:
    """The cap set down at `point`, or as near to it as there is room."""
    return {**spots, cap: nearest_room(spots, cap, point)}


def put_back(spots: dict[str, Point], staying: Collection[str]) -> dict[str, Point]:
    """Every cap that is out, or in another's way, set down where there is room. Those `staying` do not move."""
    for cap, spot in list(spots.items()):
        if cap not in staying:
            spots = put(spots, cap, spot)
    return spots
