"""The fastest way to the finish, exactly: fewest turns, then most steps past the line.

The search is breadth-first. All the places reached with one heading and speed are the bits of one integer, so they
take a step together, and three laps of the largest circuit cost a few thousand such steps.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import count, product
from operator import or_
from typing import NamedTuple

from jeux.familles.courses.h_du_mans.rules import Car, Rules
from jeux.familles.courses.h_du_mans.track import AT_REST, HEADINGS, Drive, Node, Track, ahead
from jeux.geometry.bits import lowest

Places = int  # one bit for each node and each number of laps still owed


class Route(NamedTuple):
    drives: tuple[Drive, ...]
    turns: int  # missed ones included
    beyond: int


class _Ribbon:
    """The road, unrolled lap after lap."""

    def __init__(self, track: Track, laps: int) -> None:
        self._track = track
        self.finish: Places = (1 << track.columns * track.rows) - 1
        self.verges = [0 for _ in HEADINGS]  # the places from which a step leaves the road
        self._shifts = [defaultdict[int, Places](int) for _ in HEADINGS]
        every_lap = sum(self.place((0, 0), owed) for owed in range(laps + 1))
        for node, heading in product(track.road, HEADINGS):
            here, following = every_lap << self._index(node, 0), ahead(node, heading)
            if following in track.road:
                shift = self._index(following, -track.crossing(node, following)) - self._index(node, 0)
                self._shifts[heading][shift] |= here
            else:
                self.verges[heading] |= here

    def _index(self, node: Node, owed: int) -> int:
        return (owed * self._track.rows + node[1]) * self._track.columns + node[0]

    def place(self, node: Node, owed: int) -> Places:
        return 1 << self._index(node, owed)

    def step(self, places: Places, heading: int) -> Places:
        reached = 0
        for shift, starts in self._shifts[heading].items():
            reached |= (places & starts) << shift if shift > 0 else (places & starts) >> -shift
        return reached


_ribbon = lru_cache(maxsize=16)(_Ribbon)


class _Leg(NamedTuple):
    """One drive from many places at once. It takes fewer steps than its speed if it meets the grass or the line."""

    turn: int
    drive: Drive
    steps: int
    ends: Places


class _Search:
    def __init__(self, game: Rules, car: Car, top_speed: int) -> None:
        owed = game.laps - car.crossings
        self._game, self._top_speed = game, top_speed
        self._ribbon = _ribbon(game.track, owed + 1)  # a car may have to back over the line
        self._start = _Leg(-1, car.drive, 0, self._ribbon.place(car.node, owed))
        # By the turn on which they can drive on, then by the drive that they must follow on from:
        self._arrivals = defaultdict[int, dict[Drive, list[_Leg]]](lambda: defaultdict(list))
        self._arrivals[car.wait][car.drive].append(self._start)
        self._seen = defaultdict[Drive, Places](int)

    def route(self) -> Route:
        finishes = next(legs for turn in count() if (legs := list(self._finishes(turn))))
        last = max(finishes, key=lambda leg: leg.drive.speed - leg.steps)
        return Route(self._drives_to(last), last.turn + 1, last.drive.speed - last.steps + 1)

    def _choices(self, last: Drive) -> list[Drive]:
        most = max(self._top_speed, last.speed - 1)
        return [drive for drive in self._game.drives_after(last) if drive.speed <= most]

    def _departures(self, turn: int) -> dict[Drive, Places]:
        """Where each drive can begin on this turn, leaving out what an earlier turn has tried."""
        departures = defaultdict[Drive, Places](int)
        for last, legs in self._arrivals[turn].items():
            if fresh := reduce(or_, (leg.ends for leg in legs)) & ~self._seen[last]:
                self._seen[last] |= fresh
                for drive in self._choices(last):
                    departures[drive] |= fresh
        return departures

    def _finishes(self, turn: int) -> Iterator[_Leg]:
        """Play one turn everywhere: note where each leg arrives, and yield those that cross the line."""
        ribbon = self._ribbon
        for drive, starts in self._departures(turn).items():
            places = starts
            for steps in range(drive.speed):
                if stranded := places & ribbon.verges[drive.heading]:
                    self._arrivals[turn + 1 + drive.speed][AT_REST].append(_Leg(turn, drive, steps, stranded))
                if not (places := ribbon.step(places, drive.heading)):
                    break
                if finished := places & ribbon.finish:
                    yield _Leg(turn, drive, steps + 1, finished)
                    places ^= finished
            else:
                last = drive._replace(heading=0) if self._game.max_turn == 180 else drive  # any heading may follow
                self._arrivals[turn + 1][last].append(_Leg(turn, drive, drive.speed, places))

    def _drives_to(self, leg: _Leg) -> tuple[Drive, ...]:
        drives, place = list[Drive](), lowest(leg.ends)
        while leg is not self._start:
            drives.append(leg.drive)
            for _ in range(leg.steps):
                place = self._ribbon.step(place, (leg.drive.heading + 4) % 8)
            leg = next(
                earlier
                for last, legs in self._arrivals[leg.turn].items()
                for earlier in legs
                if earlier.ends & place and leg.drive in self._choices(last)
            )
        return tuple(reversed(drives))


@lru_cache(maxsize=512)
def fastest(game: Rules, car: Car, top_speed: int | None = None) -> Route:
    """For a car that has not finished. Above its `top_speed`, a car brakes."""
    return _Search(game, car, top_speed or game.track.columns).route()
