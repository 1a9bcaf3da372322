"""The on-screen alphabet. Each key also answers to its twin on a real keyboard."""

from collections.abc import Container, Iterator
from string import ascii_lowercase

from jeux.drawing.controls import GAP, button
from jeux.drawing.theme import SAND
from jeux.engine.scene import Box, Item, Rect, Target
from jeux.engine.typed import END, ERASE


def slots(box: Box, count: int, columns: int, gap: float = GAP) -> list[Box]:
    """`count` equal boxes that fill `box` row by row. A short last row is centred."""
    rows = -(-count // columns)
    width, height = (box.width + gap) / columns, (box.height + gap) / rows

    def slot(row: int, column: int) -> Box:
        indent = max(0, (row + 1) * columns - count) / 2
        return Box(box.x + (column + indent) * width, box.y + row * height, width - gap, height - gap)

    return [slot(*divmod(index, columns)) for index in range(count)]


def alphabet(box: Box, columns: int = 13, faded: Container[str] = ()) -> Iterator[Item]:
    """A to Z, each sending its letter in lower case. A faded key can still be touched."""
    for letter, slot in zip(ascii_lowercase, slots(box, len(ascii_lowercase), columns), strict=True):
        yield from button(Target(letter, letter.upper(), slot, key=letter), size=26)
        if letter in faded:
            yield veil(slot)


def veil(key: Box) -> Rect:
    return Rect(key.grown(1), 10, fill=SAND + "B8")


def erase_key(box: Box) -> Iterator[Item]:
    return button(Target(ERASE, "Effacer", box, key="backspace"))


def confirm_key(box: Box, *, ready: bool = True) -> Iterator[Item]:
    return button(Target(END, "Valider", box, key="enter"), strong=ready)
