"""The 131 points, named from a1 at the bottom left, and the four homes, A to D, which lead onto them."""

from collections.abc import Iterator
from functools import lru_cache

from jeux.engine.chances import FACES
from jeux.geometry.network import lattice

Way = tuple[str, ...]  # the points that a pawn steps on, in order


# A to D are the entrances, r a red ring, X a cross and G the goal.
_PLAN = """
Arrr+++++++rrrB
r......+......r
r.X+++++++++X.r
r.+.........+.r
X.+.+++++++.+.X
+.+.+..+..+.+.+
+.+.+..X..+.+.+
+X+X+..+..+X+X+
+.+.+..G..+.+.+
+.+.+..X..+.+.+
X.+.+++X+++.+.X
r.+.........+.r
r.X+++++++++X.r
r......+......r
Drrr+++++++rrrC
"""
_SIGNS = {(x, y): sign for y, row in enumerate(_PLAN.split()[::-1]) for x, sign in enumerate(row) if sign != "."}
BOARD = lattice(_SIGNS)


def _marked(signs: str) -> list[str]:
    return [point for point, (x, y) in BOARD.points.items() if _SIGNS[int(x), int(y)] in signs]


ENTRANCES = {home: _marked(home)[0] for home in "ABCD"}
RINGS = frozenset(_marked("ABCDr"))
CROSSES = frozenset(_marked("X"))
SITES = tuple(_marked("+X"))  # where a barricade may stand
(GOAL,) = _marked("G")
EXITS = BOARD.neighbours | {home: [entrance] for home, entrance in ENTRANCES.items()}


def _ways(start: str, steps: int, behind: str = "") -> Iterator[Way]:
    """On an empty board, without turning back or crossing the goal."""
    if not steps:
        yield ()
    elif start != GOAL:
        for point in EXITS[start]:
            if point != behind:
                yield from ((point, *rest) for rest in _ways(point, steps - 1, start))


# No loop of the board is short enough for two ways to share both their ends.
WAYS = {(start, roll): tuple(_ways(start, roll)) for start in EXITS for roll in FACES}


@lru_cache(maxsize=2048)
def shortest(start: str, end: str) -> Way:
    """From a point or a home, whatever stands in between."""
    return BOARD.route(ENTRANCES[start], end) if start in ENTRANCES else BOARD.route(start, end)[1:]


STEPS = {point: len(route) - 1 for point, route in BOARD.routes(GOAL).items()}  # to the goal
STEPS |= {home: STEPS[entrance] + 1 for home, entrance in ENTRANCES.items()}
# By their number, where the barricades begin: on every cross, or only on those by the pond.
STARTS = {len(CROSSES): CROSSES, 3: frozenset(cross for cross in CROSSES if STEPS[cross] <= 3)}
