"""The map as a picture: territories, their ants and their numbers."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from jeux.drawing.marks import cross
from jeux.drawing.theme import DARK_WOOD, HEIGHT, INK, RED, SAND, SEA, SOFT_INK, WHITE, mixed
from jeux.engine.french import count, listed
from jeux.engine.scene import Box, Group, Item, Path, Point, Rect, Shape, Target, Text
from jeux.engine.sides import SIDES, Side
from jeux.familles.crayon.invasion_des_fourmis import maps
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS
from jeux.familles.crayon.invasion_des_fourmis.rules import NOBODY, Position, Rules
from jeux.geometry import hexes

MAP = Box(0, 0, 498, HEIGHT)
GRASS = "#E9EFC9"
_TINTS = {SIDES[0]: "#FBCFA8", SIDES[1]: "#B9B6B3"}
_WAVES = "".join(
    f"M{x} {y}q7-7 14 0t14 0" for x, y in ((22, 36), (44, 58), (440, 40), (24, 470), (446, 478), (424, 456))
)

_LEGS = "M-2 0l-6 5l-4 6M1 0l0 6l-3 5M3 0l5 5l2 6M12-7q1-6 6-7M14-6q4-4 8-3"
_WAIST = "M-5-2a6 3.3 0 1 0 12 0a6 3.3 0 1 0-12 0"
_RED_BODY = f"M-19-2a7.5 6.5 0 1 0 15 0a7.5 6.5 0 1 0-15 0{_WAIST}M6-4a5 5 0 1 0 10 0a5 5 0 1 0-10 0"
_BLACK_BODY = f"M-23 1Q-16-11-7-8Q-2-3-7 3Q-14 6-23 1{_WAIST}M6-9h10v10h-10z"


class Land(NamedTuple):
    outline: tuple[Point, ...]
    centre: Point

    def path(self) -> str:
        return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in self.outline) + "z"


def lands(game: Rules, s: Position) -> tuple[Land, ...]:
    return _island(s.capitals) if s.capitals else _grid(game.territories)


def _grid(territories: int) -> tuple[Land, ...]:
    columns = maps.grid_columns(territories)
    rows = math.ceil(territories / columns)
    side = (MAP.width - 36) / max(columns, rows)
    x, y, _, _ = Box.around(MAP.centre, columns * side, rows * side)
    boxes = (Box(x + side * (t % columns), y + side * (t // columns), side, side) for t in range(territories))
    return tuple(Land(box.corners, box.centre) for box in boxes)


@lru_cache(maxsize=8)
def _island(capitals: tuple[hexes.Cell, ...]) -> tuple[Land, ...]:
    """Zigzags are eased, but the points where borders meet stay put, so neighbours stay neighbours."""
    radius = maps.island_radius(len(capitals))
    walks = [hexes.outline(patch) for patch in maps.island(capitals).patches]
    coast = hexes.outline(frozenset(hexes.hexagon(radius)))
    meetings = Counter(corner for walk in (*walks, coast) for corner in walk)

    def project(q: float, r: float) -> Point:
        x, y = hexes.plane(q / (radius + 0.5), r / (radius + 0.5))
        angle = math.atan2(y, x)
        swell = 1.05 - 0.06 * math.hypot(x, y) * math.cos(6 * angle)  # rounds off the big hexagon
        return MAP.centre[0] + 238 * x * swell, MAP.centre[1] + 246 * y * swell

    def eased(before: hexes.Corner, corner: hexes.Corner, after: hexes.Corner) -> Point:
        pull = 0 if meetings[corner] > 2 else 0.22
        q, r = (c + pull * (b + a - 2 * c) for b, c, a in zip(before, corner, after, strict=True))
        return project(q / 3, r / 3)

    outlines = [tuple(map(eased, walk[-1:] + walk[:-1], walk, walk[1:] + walk[:1])) for walk in walks]
    return tuple(
        Land(outline, _roomiest(outline, [project(*cell) for cell in sorted(patch)]))
        for outline, patch in zip(outlines, maps.island(capitals).patches, strict=True)
    )


def _roomiest(outline: tuple[Point, ...], spots: list[Point]) -> Point:
    """The spot furthest from the borders, which suits a label better than the capital does."""
    return max(spots, key=lambda spot: min(math.dist(spot, corner) for corner in outline))


def ant(side: Side, at: Point, scale: float = 1) -> Shape:
    """The red ant is round all over; the black one has a square head and a pointed tail."""
    red = side.colour == RED
    colour = mixed(RED, INK, 0.15) if red else INK
    eye = Path("M12.5-5v.1", stroke=WHITE, width=2.6)
    return Group(
        (Path(_LEGS, stroke=colour, width=1.6), Path(_RED_BODY if red else _BLACK_BODY, fill=colour), eye),
        at,
        scale,
    )


def outlined(land: Land, colour: str, *, dashed: bool = False) -> Iterator[Shape]:
    yield Path(land.path(), stroke=WHITE, width=7)
    yield Path(land.path(), stroke=colour, width=3 if dashed else 5, dashed=dashed)


def tint(game: Rules, owner: int) -> str:
    return GRASS if owner == NOBODY else _TINTS[game.side(owner)]


def ground(game: Rules, s: Position) -> Iterator[Shape]:
    paths = [land.path() for land in lands(game, s)]
    yield Rect(MAP, 16, fill=SEA)
    yield Path(_WAVES, stroke=WHITE, width=2.5)
    yield Path("".join(paths), stroke=SAND, width=14)
    for t, path in enumerate(paths):
        fill = tint(game, s.owners[t])
        yield Path(path, fill=mixed(fill, WHITE, 0.8) if t in s.struck else fill, stroke=DARK_WOOD, width=2.5)


def labels(game: Rules, s: Position, touchable: Collection[int]) -> Iterator[Item]:
    scale = 1.2 if game.territories <= 8 or game.map == "grid" else 1 if game.territories <= 12 else 0.9
    for t, land in enumerate(lands(game, s)):
        yield Group(tuple(label(game, s, t)), land.centre, scale)
        if t in touchable:
            box = Box.around(land.centre, 58, 58)
            yield Target(LETTERS[t], named(game, s, t), box, area=land.outline, key=LETTERS[t].lower())


def label(game: Rules, s: Position, t: int) -> Iterator[Shape]:
    if s.owners[t] == NOBODY:
        yield Text(LETTERS[t], (0, 0), 28, SOFT_INK, bold=True)
        return
    side, struck = game.side(s.owners[t]), t in s.struck
    written = game.written(s.ants[t])
    width, size = {3: (58, 27), 4: (62, 25), 5: (68, 23)}.get(len(written), (48, 27))
    plate = Box.around((0, 13), width, 32)
    rounding = 16 if side.colour == RED else 3
    if struck:
        yield Text(LETTERS[t], (0, -19), 20, SOFT_INK, bold=True)
        if game.struck_still_attack:  # its side still counts
            yield Rect(plate, rounding, stroke=side.colour, width=3)
        yield from cross(plate.centre, 19, mixed(side.colour, WHITE, 0.55 if side.colour == RED else 0.68), 4)
        yield Text(written, plate.centre, size - 2, INK, bold=True)
        return
    yield Text(LETTERS[t], (-21, -16), 20, bold=True)
    yield ant(side, (11, -15), 0.85)
    yield Rect(plate, rounding, fill=mixed(side.colour, INK, 0.12))
    yield Text(written, plate.centre, size, WHITE, bold=True)


def species(side: Side) -> str:
    """Of an ant."""
    return "rouge" if side.colour == RED else "noire"


def colony(game: Rules, side: Side, ants: int) -> str:
    """25 fourmis rouges"""
    return f"{game.quantity(ants)} {species(side)}s" if game.is_weighed else count(ants, f"fourmi {species(side)}")


def named(game: Rules, s: Position, t: int) -> str:
    content = "vide" if s.owners[t] == NOBODY else colony(game, game.side(s.owners[t]), s.ants[t])
    return f"Territoire {LETTERS[t]}, {content}{', rayé' * (t in s.struck)}"


def described(game: Rules, s: Position) -> str:
    return "\n".join(
        f"{named(game, s, t)}. Il touche {listed(LETTERS[u] for u in neighbours)}."
        for t, neighbours in enumerate(game.borders(s))
    )
