"""Buttons and the number pad. They belong to the scene, because what they send is part of a move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from jeux.drawing.theme import BLUE, DARK_WOOD, INK, PAPER, SHADOW, SOFT_INK, WHITE
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Group, Item, Path, Rect, Shape, Target, Text
from jeux.engine.typed import COMMA, DIGITS, END, ERASE, SIGNS

GAP = 5
_BACKSPACE = Path("M-6-9H14V9H-6L-15 0zM0-4l8 8M8-4l-8 8", stroke=INK)


def button(target: Target, *, text: str | None = None, strong: bool = False, size: float = 20) -> Iterator[Item]:
    box = target.box
    yield Rect(box._replace(y=box.y + 3), 10, fill=SHADOW)
    yield Rect(box, 10, fill=BLUE if strong else PAPER, stroke=BLUE if strong else DARK_WOOD, width=1.5)
    yield Text(target.label if text is None else text, box.centre, size, WHITE if strong else INK, bold=True)
    yield replace(target, takes_drops=False)


def waits(view: View[Any], seat: int) -> bool:
    """Whether the match is shared between devices, and this one only watches that seat play."""
    return bool(view.remote) and not view.is_here(seat)


def aid(name: str, what: str, box: Box, view: View[Any]) -> Iterator[Item]:
    """A switch that is a private pencil mark: « Voir les menaces », then « Cacher les menaces »."""
    if view.aids and not (view.seat is not None and waits(view, view.seat)):
        shown = view.shows(name)
        yield from button(Target(name, f"{'Cacher' if shown else 'Voir'} {what}", box, role="note"), strong=shown)


def readout(box: Box, digits: Move) -> Iterator[Shape]:
    """The number typed so far."""
    yield Rect(box, 8, fill=WHITE, stroke=BLUE)
    yield Text(
        "".join(SIGNS.get(key, key) for key in digits) or "?",
        box.centre,
        0.7 * box.height,
        INK if digits else SOFT_INK,
        bold=True,
    )


def keypad(box: Box, columns: int = 3, confirm: str = "Valider", sign: str = "") -> Iterator[Item]:
    """Digits, a `Notation`'s sign and a rubber, then a confirming key on the rest of the last row, or on its own."""
    names = (*DIGITS[1:], DIGITS[0], *filter(None, [sign]), ERASE)
    own_row = -len(names) % columns < 2
    rows = -(-len(names) // columns) + own_row
    width, height = (box.width + GAP) / columns, (box.height + GAP) / rows

    def slot(index: int, span: int = 1) -> Box:
        row, column = divmod(index, columns)
        return Box(box.x + column * width, box.y + row * height, span * width - GAP, height - GAP)

    for index, name in enumerate(names[:-1]):
        key, label = SIGNS.get(name, name), name if name in DIGITS else "Virgule" if name == COMMA else "Sur"
        yield from button(Target(name, label, slot(index), key=key), text=key, size=28)
    spare = -len(names) % columns
    rubber = Target(ERASE, "Effacer", slot(len(names) - 1, 1 + spare * own_row), key="backspace")
    yield from button(rubber, text="")
    yield Group((_BACKSPACE,), rubber.box.centre)
    last = slot((rows - 1) * columns, columns) if own_row else slot(len(names), spare)
    yield from button(replace(rubber, name=END, label=confirm, box=last, key="enter"), strong=True)
