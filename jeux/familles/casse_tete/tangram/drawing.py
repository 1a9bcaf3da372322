"""Figures and pieces, at any size."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby

from jeux.drawing.theme import INK, WHITE, mixed
from jeux.engine.scene import Box, Group, Line, Plane, Point, Shape
from jeux.familles.casse_tete.tangram.geometry import ONE, Polygon, in_units, lattice_point, middle, overlap
from jeux.familles.casse_tete.tangram.pieces import Piece
from jeux.familles.casse_tete.tangram.silhouette import Silhouette

SLATE = "#39424E"
COLOURS = {
    "rouge": "#E0482F",
    "bleu": "#2F7FD6",
    "vert": "#4CA93F",
    "violet": "#9A62CF",
    "jaune": "#FFCB2E",
    "rose": "#F79AC0",
    "turquoise": "#4FD6CE",
}
_GRID = mixed(SLATE, WHITE, 0.35)
_HATCH_GAP, _HATCH_STEP = ONE // 6, ONE // 30


def framing(outline: Polygon, box: Box, largest: float) -> Plane:
    """The plane that shows an outline in the middle of a box, as large as fits."""
    xs, ys = zip(*map(in_units, outline), strict=True)
    unit = min(box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys)), largest)
    x, y = box.centre
    return Plane((x - unit * (min(xs) + max(xs)) / 2, y + unit * (min(ys) + max(ys)) / 2), unit)


def traced(polygon: Polygon, plane: Plane) -> tuple[Point, ...]:
    return tuple(plane.place(*in_units(corner)) for corner in polygon)


def centred(polygon: Polygon, at: Point, unit: float) -> tuple[Point, ...]:
    """Its corners on a scene, with its middle at a point."""
    x, y = middle(polygon)
    return traced(polygon, Plane((at[0] - x * unit, at[1] + y * unit), unit))


def shadow(figure: Silhouette, plane: Plane, *, grid: bool = False, fill: str = SLATE) -> Iterator[Shape]:
    yield Line(traced(figure.outline, plane), closed=True, fill=fill, stroke=SLATE, width=plane.unit / 40)
    steps = [lattice_point(*step, tilted=figure.lattice == "tilted") for step in ((1, 0), (0, 1))]
    for x, y in sorted(figure.nodes) if grid else ():
        for dx, dy in steps:
            if figure.touches((x + dx // 2, y + dy // 2)):
                yield Line(traced(((x, y), (x + dx, y + dy)), plane), stroke=_GRID, width=1.5)


def tile(piece: Piece, form: Polygon, unit: float, colour: str = "") -> tuple[Shape, ...]:
    """A piece of painted wood with a bevelled edge, round the origin."""
    colour = colour or COLOURS[piece.colour]
    bevel = 0.16 / piece.area**0.5
    return (
        Line(centred(form, (0, 0), unit), closed=True, fill=colour, stroke=mixed(colour, INK, 0.6), width=1.5),
        Line(centred(form, (0, 0), unit * (1 - bevel)), closed=True, stroke=mixed(colour, WHITE, 0.35), width=1.5),
    )


def tiles(laid: Mapping[Piece, Polygon], plane: Plane, colour: str = "") -> Iterator[Shape]:
    for piece, place in laid.items():
        yield Group(tile(piece, place, plane.unit, colour), plane.place(*middle(place)))


def hatching(place: Polygon, figure: Silhouette, others: Collection[Polygon], plane: Plane) -> Iterator[Shape]:
    """Stripes over the parts of a piece that stick out, or lie on another."""
    xs, ys = zip(*place, strict=True)
    for height in range(min(ys) - (max(xs) - min(xs)) // 2, max(ys), _HATCH_GAP):
        # No side has this slope, so no stripe can be taken for one.
        stripe = ((x, height + (x - min(xs)) // 2) for x in range(min(xs), max(xs), _HATCH_STEP))
        on_piece = (point for point in stripe if overlap((point,), place))
        for is_fine, run in groupby(on_piece, lambda point: figure.is_empty_at(point, others)):
            if not is_fine and len(points := list(run)) > 1:
                yield Line(traced((points[0], points[-1]), plane), stroke=INK, width=2.5)
