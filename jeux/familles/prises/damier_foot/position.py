"""A position, and what the side to play can do in it: jump, move, pass and shoot."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from jeux.engine.game import Move
from jeux.familles.prises.damier_foot import pitch
from jeux.familles.prises.damier_foot.pitch import AREA, HALF, RANK, Ray

TEAM_SIZE = 11


class Phase(Enum):
    """The two steps of a kick-off, then those of a turn, in order. Each is one move."""

    LINE_UP = auto()
    KICK_OFF = auto()
    SAVE = auto()
    CLEARANCE = auto()
    EARLY_SHOT = auto()
    MAIN_MOVE = auto()
    KEEPER_STEP = auto()
    SHOT = auto()
    PASS = auto()
    VOLLEY = auto()


STOPPED = (Phase.LINE_UP, Phase.KICK_OFF)
KEEPING = (Phase.SAVE, Phase.KEEPER_STEP)
SHOOTING = (Phase.EARLY_SHOT, Phase.SHOT, Phase.VOLLEY)


class Position(NamedTuple):
    turn: int
    phase: Phase
    teams: tuple[frozenset[str], ...]  # keepers and Libéros included
    keepers: tuple[str, ...] = ("", "")  # empty for a side that has none in its area
    liberos: frozenset[str] = frozenset()
    ball: str = ""  # the carrier's square; empty before a kick-off
    score: tuple[int, ...] = (0, 0)
    underway: bool = False  # the side to play has begun its turn

    @property
    def team(self) -> frozenset[str]:
        return self.teams[self.turn]

    @property
    def rivals(self) -> frozenset[str]:
        return self.teams[1 - self.turn]

    @property
    def occupied(self) -> frozenset[str]:
        return self.teams[0] | self.teams[1]

    @property
    def keeper(self) -> str:
        return self.keepers[self.turn]

    @property
    def has_ball(self) -> bool:
        return self.ball in self.teams[self.turn]

    def benched(self, seat: int) -> int:
        return 0 if self.phase in STOPPED else TEAM_SIZE - len(self.teams[seat])


# Draughts


def captures(s: Position) -> list[Move]:
    """The chains that take the most pieces. The carrier cannot jump."""
    rivals, found = s.rivals, list[Move]()
    for square in s.team:
        if square != s.ball and (square in s.liberos or not rivals.isdisjoint(pitch.neighbours(square))):
            found += chains(s, square)
    longest = max(map(len, found), default=0)
    return sorted(chain for chain in found if len(chain) == longest)


def chains(s: Position, start: str) -> Iterator[Move]:
    """Each series of jumps from `start`, as far as it goes. Victims stay in the way until the end."""
    occupied, reach = s.occupied - {start}, None if start in s.liberos else 1

    def onwards(route: Move, prey: frozenset[str]) -> Iterator[Move]:
        finished = len(route) > 1
        for ray in pitch.diagonals(route[-1]):
            run_up = 0 if reach else len(_free(ray, occupied))
            if run_up < len(ray) and ray[run_up] in prey:
                for landing in _free(ray[run_up + 1 :], occupied)[:reach]:
                    finished = False
                    yield from onwards((*route, landing), prey - {ray[run_up]})
        if finished:
            yield route

    return onwards((start,), s.rivals)


def victims(s: Position, route: Move) -> list[str]:
    rivals = s.rivals
    return [square for leg in pairwise(route) for square in pitch.way(*leg) if square in rivals]


def plain_moves(s: Position) -> list[Move]:
    """A man steps forward and a Libéro slides. The keeper's only main step is out of his area."""
    occupied, keeper, moves = s.occupied, s.keeper, list[Move]()
    for start in sorted(s.team):
        if start in s.liberos:
            moves += [(start, end) for ray in pitch.diagonals(start) for end in _free(ray, occupied)]
            continue
        for end in pitch.forward_steps(start, s.turn):
            if end not in occupied and (start != keeper or end not in AREA[s.turn]):
                moves.append((start, end))
    return moves


def keeper_steps(s: Position) -> list[str]:
    around = pitch.neighbours(s.keeper) if s.keeper else ()
    return [end for end in around if end in AREA[s.turn] and end not in s.team and end not in s.rivals]


def _free(ray: Ray, occupied: frozenset[str]) -> Ray:
    """The ray as far as its first piece."""
    for distance, square in enumerate(ray):
        if square in occupied:
            return ray[:distance]
    return ray


# Football


def open_lines(s: Position, shooter: str) -> dict[str, bool]:
    """The goal squares at which a piece of the side to play could shoot, and whether each shot would score."""
    found = {}
    for line in pitch.shooting_lines(shooter, s.turn):
        first = first_piece(s, line)
        if first in ("", shooter, s.keepers[1 - s.turn]):
            found[line[-1]] = first in ("", shooter)
    return found


def first_piece(s: Position, ray: Ray) -> str:
    home, away = s.teams
    for square in ray:
        if square in home or square in away:
            return square
    return ""


def receivers(s: Position, *, lob: bool) -> list[str]:
    """Who can take the carrier's pass. From his own half it goes forward if it can, else along the row."""
    obstacles = s.team if lob else s.occupied
    if s.ball not in HALF[s.turn]:
        return _reached(s, pitch.all_round(s.ball), obstacles)
    return _reached(s, pitch.ahead(s.ball, s.turn), obstacles) or _reached(s, pitch.along_the_row(s.ball), obstacles)


def _reached(s: Position, rays: tuple[Ray, ...], obstacles: frozenset[str]) -> list[str]:
    firsts = (next(filter(obstacles.__contains__, ray), "") for ray in rays)
    team, keeper = s.team, s.keeper
    return [square for square in firsts if square in team and square != keeper]


def clearances(s: Position) -> list[str]:
    """Who can take the ball after a save: anyone in the keeper's half, else the rearmost."""
    mates, rank = s.team - {s.keeper}, RANK[s.turn]
    rearmost = min((rank[mate] for mate in mates), default=0)
    return sorted(mates & HALF[s.turn] or (mate for mate in mates if rank[mate] == rearmost))
