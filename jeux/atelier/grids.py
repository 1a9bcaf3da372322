"""The seven kinds of board. Each comes down to points, and to the straight lines that run through them."""

import cmath
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, product
from string import ascii_lowercase

from jeux.engine.scene import Point
from jeux.geometry.hexes import Cell, plane
from jeux.geometry.network import DIAGONAL, STRAIGHT, Network

Step = Callable[[Cell], Cell]

TRIANGLE_HEIGHT = math.sqrt(3) / 2


@dataclass(frozen=True)
class Grid:
    points: Mapping[str, Point]  # with y upwards
    lines: Sequence[Sequence[str]]
    spacing: float = 1  # between the nearest two points
    outlines: Mapping[str, Sequence[Point]] = field(default_factory=dict)  # where pawns stand in cells, not on points
    slant: float = 0  # of its left and right edges

    @cached_property
    def network(self) -> Network:
        return Network(self.points, " ".join(map("-".join, self.lines)))

    @cached_property
    def edges(self) -> tuple[tuple[frozenset[str], frozenset[str]], ...]:
        """The points of the bottom and the top, then those of the left and the right."""
        heights = {name: y for name, (_, y) in self.points.items()}
        return _ends(heights), _ends({name: x - self.slant * y for name, (x, y) in self.points.items()})


def _ends(values: Mapping[str, float]) -> tuple[frozenset[str], frozenset[str]]:
    low, high = (
        frozenset(name for name, value in values.items() if math.isclose(value, end, abs_tol=1e-6))
        for end in (min(values.values(), default=0), max(values.values(), default=0))
    )
    return low, high


def name_of(cell: Cell) -> str:
    """a1 is at the bottom left, and aa follows z."""
    laps, letter = divmod(cell[0], len(ascii_lowercase))
    return f"{ascii_lowercase[letter] * (laps + 1)}{cell[1] + 1}"


def _cells(columns: int, rows: int) -> dict[Cell, str]:
    return {(x, y): name_of((x, y)) for x, y in product(range(columns), range(rows))}


def _by(dx: int, dy: int) -> Step:
    return lambda cell: (cell[0] + dx, cell[1] + dy)


def _runs(cells: Mapping[Cell, str], steps: Iterable[Step]) -> list[list[str]]:
    """For each way of stepping, the longest walks that stay on the cells."""
    runs = []
    for step in steps:
        for cell in sorted(cells.keys() - set(map(step, cells))):
            run = [cell]
            while step(run[-1]) in cells:
                run.append(step(run[-1]))
            runs.append([cells[each] for each in run])
    return [run for run in runs if len(run) > 1]


def _polygon(centre: Point, radius: float, corners: int, first: float) -> list[Point]:
    """`first` is the bearing of one corner, in degrees."""
    turns = (cmath.rect(radius, math.radians(first + 360 * rank / corners)) for rank in range(corners))
    return [(centre[0] + turn.real, centre[1] + turn.imag) for turn in turns]


def squares(columns: int, rows: int, *, diagonals: bool) -> Grid:
    cells = _cells(columns, rows)
    lines = _runs(cells, (_by(*direction) for direction in STRAIGHT + DIAGONAL * diagonals))
    outlines = {name: _polygon(cell, math.sqrt(0.5), 4, 45) for cell, name in cells.items()}
    return Grid({name: cell for cell, name in cells.items()}, lines, outlines=outlines)


def nodes(columns: int, rows: int, *, diagonals: bool) -> Grid:
    """As on a board of marelles, only every other node has diagonals, so that lines cross at nodes alone."""
    cells = _cells(columns, rows)
    even = {cell: name for cell, name in cells.items() if sum(cell) % 2 == 0 and diagonals}
    lines = _runs(cells, (_by(*way) for way in STRAIGHT)) + _runs(even, (_by(*way) for way in DIAGONAL))
    return Grid({name: cell for cell, name in cells.items()}, lines)


def hexagons(columns: int, rows: int) -> Grid:
    cells = _cells(columns, rows)
    points = {name: plane(*cell) for cell, name in cells.items()}
    outlines = {name: _polygon(centre, 1 / math.sqrt(3), 6, 30) for name, centre in points.items()}
    lines = _runs(cells, (_by(1, 0), _by(0, 1), _by(1, -1)))
    return Grid(points, lines, outlines=outlines, slant=1 / math.sqrt(3))


def triangles(columns: int, rows: int) -> Grid:
    """Upright and upside down by turns. A straight line is a strip of them."""

    def climbing(dx: int) -> Step:
        return lambda cell: (cell[0], cell[1] + 1) if sum(cell) % 2 else (cell[0] + dx, cell[1])

    cells, radius = _cells(columns, rows), 1 / math.sqrt(3)
    points = {name: (x / 2, (y + (1 + (x + y) % 2) / 3) * TRIANGLE_HEIGHT) for (x, y), name in cells.items()}
    outlines = {name: _polygon(points[name], radius, 3, -90 if sum(cell) % 2 else 90) for cell, name in cells.items()}
    return Grid(points, _runs(cells, (_by(1, 0), climbing(1), climbing(-1))), radius, outlines)


def star(branches: int) -> Grid:
    """Each line joins a tip to the next but one. Tips are odd, and the numbers go clockwise from the top."""
    step = math.pi / branches
    radii = 1, math.cos(2 * step) / math.cos(step)
    places = [radii[rank % 2] * cmath.exp(1j * (math.pi / 2 - rank * step)) for rank in range(2 * branches)]
    lines = [[str((tip + gap) % len(places) + 1) for gap in (0, 1, 3, 4)] for tip in range(0, len(places), 2)]
    spacing = min(abs(places[1] - places[0]), abs(places[3] - places[1]))
    return Grid({str(rank): (z.real, z.imag) for rank, z in enumerate(places, 1)}, lines, spacing)


def track(length: int) -> Grid:
    """One line, which winds upwards from 1."""
    width = math.ceil(math.sqrt(1.6 * length))
    places = (divmod(rank, width) for rank in range(length))
    points = {str(rank): (width - 1 - x if y % 2 else x, y) for rank, (y, x) in enumerate(places, 1)}
    return Grid(points, [list(points)])


def dots(columns: int, rows: int) -> Grid:
    """What a network is drawn on."""
    return Grid({name: cell for cell, name in _cells(columns, rows).items()}, [])


# What makes each kind, and from which measures.
KINDS: Mapping[str, tuple[Callable[..., Grid], tuple[str, ...]]] = {
    "squares": (squares, ("columns", "rows", "diagonals")),
    "nodes": (nodes, ("columns", "rows", "diagonals")),
    "hexagons": (hexagons, ("columns", "rows")),
    "triangles": (triangles, ("columns", "rows")),
    "star": (star, ("branches",)),
    "track": (track, ("length",)),
    "network": (dots, ("columns", "rows")),
}


def made(kind: str, measures: Mapping[str, object]) -> Grid:
    make, names = KINDS[kind]
    return make(**{name: measures[name] for name in names})


def drawn(points: Mapping[str, Point], links: Iterable[Sequence[str]]) -> Grid:
    """A link stops at every point that it passes through, and links that continue one another make one line."""
    cells = {(int(x), int(y)): name for name, (x, y) in points.items()}
    place, onward = {name: cell for cell, name in cells.items()}, dict[Cell, dict[Cell, Cell]]()
    for link in links:
        (x, y), end = sorted(place[name] for name in link)
        steps = math.gcd(end[0] - x, end[1] - y)
        dx, dy = (end[0] - x) // steps, (end[1] - y) // steps
        stops = filter(cells.__contains__, ((x + n * dx, y + n * dy) for n in range(steps + 1)))
        onward.setdefault((dx, dy), {}).update(pairwise(stops))
    lines = [line for following in onward.values() for line in _runs(cells, [_along(following)])]
    gaps = (math.dist(a, b) for a in cells for b in cells if a != b)
    return Grid(points, lines, min(gaps, default=1))


def _along(following: Mapping[Cell, Cell]) -> Step:
    return lambda cell: following.get(cell, (-1, -1))
