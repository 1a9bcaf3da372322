"""A checked cloth, ten plates round the butter dish, and the chart of the sums."""

from collections.abc import Iterator, Mapping
from functools import cache

from jeux.drawing.dice import die, written_die
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, SAND, SHADOW, WHITE, WIDTH, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.familles.des.assiette_au_beurre.rules import DISH, PLACES, SUMS
from jeux.familles.des.assiette_au_beurre.scales import Scale

GRID = Box(10, 10, 432, 318)
COUNTER = 11.5  # its radius, on a plate

_CLOTH, _STRIPE, _CHECK = "#F9EBDD", "#D9604A30", 34
_BUTTER, _BUTTER_TOP, _BUTTER_END = "#FFE07A", "#FFF0B3", "#F2C94C"
_PALE_BLUE = mixed(BLUE, WHITE, 0.8)
_CLOCKWISE = ((0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (2, 2), (1, 2), (0, 2), (0, 1))
_PLACES = ((-27, 2), (0, 2), (27, 2), (-13.5, 27), (13.5, 27))
_LOWEST_PEAK = 6  # or the first roll would fill the chart


def box(total: int, grid: Box = GRID) -> Box:
    width, height = grid.width / 4, grid.height / 3
    column, row, span = (1, 1, 2) if total == DISH else (*_CLOCKWISE[SUMS.index(total)], 1)
    return Box(grid.x + column * width, grid.y + row * height, span * width, height).grown(-4)


def place(square: int, index: int) -> Point:
    (x, y), (dx, dy) = box(square).centre, _PLACES[index]
    return x + dx, y + dy


@cache
def cloth(width: float = WIDTH, height: float = HEIGHT) -> Group:
    columns = "".join(f"M{x} 0h{_CHECK / 2}V{height}H{x}z" for x in range(18, int(width) - _CHECK + 1, _CHECK))
    rows = "".join(f"M0 {y}v{_CHECK / 2}H{width}V{y}z" for y in range(18, int(height) - _CHECK + 1, _CHECK))
    checks = Path(columns, fill=_STRIPE), Path(rows, fill=_STRIPE)
    return Group((Rect(Box(0, 0, width, height), 18, fill=_CLOTH), *checks), paper="omitted")


def card(area: Box, *, lit: bool = False) -> Shape:
    return Rect(area, 14, fill=PAPER, stroke=GOLD if lit else DARK_WOOD, width=5 if lit else 1.5)


def china(area: Box, radius: float, fill: str) -> Iterator[Shape]:
    yield Rect(area._replace(y=area.y + 3), radius, fill=SHADOW)
    yield Rect(area, radius, fill=fill, stroke=BLUE, width=2.5)


def scaled_die(scale: Scale, face: int, at: Point, side: float) -> Group:
    return die(face, at, side) if scale.has_pips else written_die(scale.written(face), at, side)


def plate(square: int, scale: Scale, *, full: bool, closed: bool, latest: bool) -> Iterator[Shape]:
    area = box(square)
    x, y = area.centre
    yield from [Rect(area.grown(5), 30, fill=GOLD, stroke=DARK_WOOD, width=1)] * latest
    yield from china(area, 26, SAND if closed else BLUE if full else _BUTTER_TOP if latest else WHITE)
    yield Text(scale.written(square), (x, y - 29), 30 if scale.has_pips else 25, WHITE if full else INK, bold=True)
    if closed:
        yield Text("On passe", (x, y + 12), 18)
    else:
        places = tuple(Circle(place(square, n), COUNTER - 1, fill=_PALE_BLUE) for n in range(PLACES))
        yield Group(places, paper="omitted")  # in grey, they would be counted as counters


def dish(scale: Scale, grid: Box = GRID, *, latest: bool = False) -> Iterator[Shape]:
    area = box(DISH, grid)
    yield from [Rect(area.grown(5), 54, fill=GOLD, stroke=DARK_WOOD, width=1)] * latest
    yield from china(area, area.height / 2, _BUTTER_TOP if latest else WHITE)
    yield Rect(area.grown(-8), area.height / 2 - 8, stroke=_PALE_BLUE, width=5)
    butter = (
        Path("M-52-12H36V27H-52z", fill=_BUTTER, stroke=DARK_WOOD, width=1.5),
        Path("M-52-12L-34-27H54L36-12z", fill=_BUTTER_TOP, stroke=DARK_WOOD, width=1.5),
        Path("M36-12L54-27V12L36 27z", fill=_BUTTER_END, stroke=DARK_WOOD, width=1.5),
        Text(scale.written(DISH), (-8, 8), 32 if scale.has_pips else 28, bold=True),
    )
    yield Group(butter, area.centre)


def chart(area: Box, tally: Mapping[int, int], title: str, latest: int, scale: Scale) -> Iterator[Shape]:
    """Sums that are too long to lie side by side are written upwards."""
    longest, pitch = max(len(scale.written(total)) for total in SUMS), (area.width - 8) / len(SUMS)
    is_upright = 10 * longest > pitch
    foot = 9 * longest + 10 if is_upright else 28
    floor = area.y + area.height - foot
    unit = (area.height - 52 - foot) / max(_LOWEST_PEAK, *tally.values(), 0)
    yield card(area)
    yield Text(title, (area.centre[0], area.y + 17), 18)
    for index, total in enumerate(SUMS):
        x, height = area.x + 2 + pitch * (index + 0.5), unit * tally.get(total, 0)
        if is_upright:
            yield Group((Text(scale.written(total), (0, 0), 18, align="end"),), (x, floor + 5), angle=-90)
        else:
            yield Text(scale.written(total), (x, floor + 14), 18)
        if height:
            bar = Box(x - 9, floor - height, 18, height)
            yield Rect(bar, 2, fill=GOLD if total == latest else BLUE, stroke=BLUE, width=1)
            yield Text(str(tally[total]), (x, floor - height - 11), 18, BLUE)
    yield Line(((area.x + 8, floor), (area.x + area.width - 8, floor)), stroke=INK, width=1.5)
