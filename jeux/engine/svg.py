"""A scene as SVG, for figures, questions and the home page."""

from collections.abc import Iterable
from html import escape
from typing import Protocol

from jeux.engine.french import typeset
from jeux.engine.shapes import Circle, Group, Line, Painted, Path, Rect, Shape, Text

DASHES = (3, 2.5)  # in line widths
_ANCHORS = {"start": "start", "center": "middle", "end": "end"}


class Picture(Protocol):
    """A scene."""

    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def shapes(self) -> Iterable[Shape]: ...
    @property
    def description(self) -> str: ...


def svg(scene: Picture) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width:g} {scene.height:g}" role="img" '
        f'aria-label="{escape(typeset(scene.description))}" font-family="Andika, sans-serif" '
        f'stroke-linecap="round" stroke-linejoin="round">{elements(scene.shapes)}</svg>'
    )


def elements(shapes: Iterable[Shape]) -> str:
    return "".join(map(_element, shapes))


def _element(shape: Shape) -> str:
    match shape:
        case Rect((x, y, width, height), radius):
            return _tag("rect", shape, x=x, y=y, width=width, height=height, rx=radius)
        case Circle((x, y), radius):
            return _tag("circle", shape, cx=x, cy=y, r=radius)
        case Line(points, closed):
            corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            return _tag("polygon" if closed else "polyline", shape, points=corners)
        case Path(data):
            return _tag("path", shape, d=data)
        case Text(text, (x, _), size, colour):
            look = {"font-size": size, "font-weight": 700 if shape.bold else 400, "fill": colour}
            place = {"x": x, "y": shape.baseline, "text-anchor": _ANCHORS[shape.align]}
            return f"<text{_attributes(place | look)}>{escape(typeset(text))}</text>"
        case Group(shapes, (x, y), scale, angle):
            transform = f"translate({x:.1f} {y:.1f}) rotate({angle:g}) scale({scale:.4g})"
            return f'<g transform="{transform}">{elements(shapes)}</g>'


def _tag(name: str, paint: Painted, **geometry: object) -> str:
    look: dict[str, object] = {"fill": paint.fill or "none"}
    if paint.stroke:
        look |= {"stroke": paint.stroke, "stroke-width": paint.width}
    if paint.dashed:
        look["stroke-dasharray"] = " ".join(f"{dash * paint.width:g}" for dash in DASHES)
    return f"<{name}{_attributes(geometry | look)}/>"


def _attributes(values: dict[str, object]) -> str:
    return "".join(
        f' {name}="{round(value, 2) if isinstance(value, float) else escape(str(value))}"'
        for name, value in values.items()
    )
