"""Where the two grids and the controls go, and the controls themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.drawing.controls import button
from jeux.drawing.keyboard import confirm_key
from jeux.drawing.theme import HEIGHT, INK, SOFT_INK, WHITE
from jeux.engine.scene import Box, Group, Item, Point, Rect, Shape, Target, Text
from jeux.familles.devinettes.rencontre_spatiale import drawing
from jeux.familles.devinettes.rencontre_spatiale.rules import PENCIL, READOUT, Draft
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, SAUCER

LARGEST_TWIN = 7  # two larger grids side by side would be too fine for a finger
HEADING = 32

_TOOLS = {
    PROBE: ("Sonde", drawing.WAITING),
    SAUCER: ("Ta soucoupe est en…", drawing.saucer()),
    PENCIL: ("Crayon", drawing.CRAYON),
}
_LEGEND = {"Soucoupe en vue": drawing.SEEING, "Rien à signaler": drawing.BLIND, "Annonce ratée": drawing.MISSED}


class Layout(NamedTuple):
    windows: tuple[Box, Box]
    desk: Box
    legend: tuple[Point, ...]
    tools: tuple[Box, ...]
    readout: Box
    confirm: Box


TWINS = Layout(
    windows=(Box(0, 0, 338, 404), Box(342, 0, 338, 404)),
    desk=Box(0, 408, 680, 102),
    legend=((56, 429), (276, 429), (486, 429)),
    tools=(Box(7, 450, 112, 51), Box(124, 450, 234, 51), Box(363, 450, 116, 51)),
    readout=Box(491, 450, 82, 53),
    confirm=Box(578, 450, 95, 51),
)
CLOSE_UP = Layout(
    windows=(Box(0, 0, 480, HEIGHT), Box(484, 0, 196, 220)),
    desk=Box(484, 224, 196, 286),
    legend=((506, 241), (506, 266), (506, 291)),
    tools=(Box(488, 307, 188, 44), Box(488, 356, 188, 44), Box(488, 405, 188, 44)),
    readout=Box(488, 456, 84, 48),
    confirm=Box(577, 456, 99, 46),
)


def legend(layout: Layout) -> Iterator[Shape]:
    for (text, sprite), (x, y) in zip(_LEGEND.items(), layout.legend, strict=True):
        yield Group(sprite, (x, y), 0.72)
        yield Text(text, (x + 22, y), 18, WHITE, align="start")


def tools(layout: Layout, draft: Draft) -> Iterator[Item]:
    for (tool, (label, sprite)), box in zip(_TOOLS.items(), layout.tools, strict=True):
        held, (x, y) = draft.tool == (tool,), box.centre
        has_icon = tool != SAUCER or layout is TWINS
        yield from button(Target(tool, label + " (en main)" * held, box), text="", strong=held)
        if held:
            yield Rect(box, 10, stroke=drawing.CYAN, width=3)
        if has_icon:
            yield Group(sprite, (box.x + 24, y), 0.8)
        yield Text(label, (x + 18 * has_icon, y), 18, WHITE if held else INK, bold=True)


def confirmation(layout: Layout, point: str, *, ready: bool) -> Iterator[Item]:
    """The coordinates aimed at, whole or not, to be read before they are confirmed."""
    yield Rect(layout.readout, 8, fill=WHITE, stroke=drawing.CYAN)
    text = f"({point[:1].upper() or '?'},{point[1:] or '?'})"
    yield Text(text, layout.readout.centre, 24, INK if point else SOFT_INK, bold=True)
    yield Target(READOUT, f"Point visé : {text if point else 'aucun'}", layout.readout)
    yield from confirm_key(layout.confirm, ready=ready)
