"""Letters on their dashes and on their keys, and words on cards."""

from collections.abc import Container, Iterator

from jeux.drawing.controls import button
from jeux.drawing.keyboard import slots
from jeux.drawing.theme import BLUE, DARK_RED, FELT, FRESH, INK, MINT, SOFT_INK, WHITE, WOOD
from jeux.engine.scene import Box, Circle, Group, Item, Line, Path, Point, Rect, Shape, Target, Text
from jeux.familles.devinettes.pendu.slate import DASH, LETTERS, Slate
from jeux.familles.devinettes.stationery import blank_card

_PITCH = 62  # of the dashes
_BLUSH = "#F8DDD0"
_TICK = (Circle((0, 0), 9, fill=FELT, stroke=WHITE, width=1.5), Path("M-4.5 0L-1 3.5L4.5-3.5", stroke=WHITE, width=2.5))
_CROSS = (
    Circle((0, 0), 9, fill=DARK_RED, stroke=WHITE, width=1.5),
    Path("M-3.5-3.5l7 7m0-7l-7 7", stroke=WHITE, width=2.5),
)


def cells(length: int, centre: Point) -> list[Box]:
    """The room above each dash."""
    return [Box.around((centre[0] + (place - (length - 1) / 2) * _PITCH, centre[1]), 52, 62) for place in range(length)]


def dashes(shown: str, centre: Point, colour: str = INK, lit: Container[int] = ()) -> Iterator[Shape]:
    for place, (letter, cell) in enumerate(zip(shown, cells(len(shown), centre), strict=True)):
        if place in lit:
            yield Rect(cell, 8, fill=FRESH)
        bottom = cell.y + cell.height
        yield Line(((cell.x + 3, bottom), (cell.x + cell.width - 3, bottom)), stroke=INK, width=4)
        if letter != DASH:
            yield Text(letter.upper(), (cell.centre[0], cell.centre[1] + 5), 48, colour, bold=True)


def being_typed(typed: str, guide: str, centre: Point) -> Iterator[Shape]:
    """Typed letters, then a frame for the next one. The `guide` shows faintly under the rest."""
    yield from dashes(DASH * len(typed) + guide[len(typed) :], centre, WOOD)
    yield from dashes(typed.ljust(len(guide), DASH), centre, BLUE)
    yield from (Rect(cell, 8, stroke=BLUE, width=3) for cell in cells(len(guide), centre)[len(typed) :][:1])


def used_key(letter: str, box: Box, *, is_right: bool) -> Iterator[Shape]:
    yield Rect(box, 10, fill=MINT if is_right else _BLUSH, stroke=FELT if is_right else DARK_RED, width=1.5)
    yield Text(letter.upper(), (box.centre[0] - 2, box.centre[1] + 2), 26, INK if is_right else SOFT_INK, bold=True)
    yield Group(_TICK if is_right else _CROSS, (box.x + box.width - 7, box.y + 7))


def marked_alphabet(area: Box, slate: Slate, last: str, *, has_keys: bool = True) -> Iterator[Item]:
    """A used key can still be touched, to be told why it is refused."""
    misses = slate.misses
    for letter, box in zip(LETTERS, slots(area, len(LETTERS), len(LETTERS) // 2), strict=True):
        if letter not in slate.asked:
            key = Target(letter, letter.upper(), box, key=letter)
            yield from button(key, size=26) if has_keys else [Text(key.label, box.centre, 26, SOFT_INK)]
            continue
        if letter == last:
            yield Rect(box.grown(2), 12, fill=INK)
        yield from used_key(letter, box, is_right=letter not in misses)
        if has_keys:
            yield Target(letter, f"{letter.upper()}, {'pas ' * (letter in misses)}dans le mot", box, key=letter)


def card(word: str, box: Box, fill: str = WHITE, size: float = 24) -> Iterator[Shape]:
    yield from blank_card(box, fill)
    yield Text(word, box.centre, size, bold=True)
