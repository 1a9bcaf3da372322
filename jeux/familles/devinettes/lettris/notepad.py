"""The list of words, from the shortest to the longest, on as many pages as it takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jeux.drawing.icons import star
from jeux.drawing.marks import badge
from jeux.drawing.theme import BLUE, FRESH, INK, MINT, SAND, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Point, Rect, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.devinettes.lettris.paths import shortest_first
from jeux.familles.devinettes.lettris.rules import Grid, Rules

_SIZES = (30, 27, 24, 21, 18)  # the longest word fits on a line in each
_GAP = 5
# In units of the text's size:
_LETTER, _MARK, _PADDING, _HEIGHT = 0.7, 0.85, 0.75, 1.55


class Entry(NamedTuple):
    word: str
    text: str  # empty while the word is still to be found
    found: bool
    side: Side | None = None  # its finder's, with several players
    bonus: bool = False

    def width(self, size: float) -> float:
        return size * (_LETTER * len(self.word) + _PADDING + _MARK * bool(self.side or self.bonus))


class Page(NamedTuple):
    size: float
    places: dict[Entry, Point]

    def holds(self, word: str) -> bool:
        return any(entry.word == word for entry in self.places)

    def draw(self, latest: str, source: Point) -> Iterator[Shape]:
        """The latest word glides in from `source`."""
        for entry, at in self.places.items():
            is_new = entry.word == latest
            label = tuple(_label(entry, self.size, is_new))
            yield Group(label, at, key=f"mot-{entry.word}" * entry.found, source=source if is_new else None)


def entries(game: Rules, grid: Grid, *, revealed: bool) -> list[Entry]:
    """The words found. Those that are not are blanks for a lone player, and are written out at the end."""
    goal, finders, alone = game.goal(grid.letters), grid.finders, game.players == 1

    def entry(word: str) -> Entry:
        if word not in finders:
            return Entry(word, game.named(word) if revealed else "", found=False)
        side = None if alone else game.side(finders[word])
        return Entry(word, game.named(word), found=True, side=side, bonus=alone and word not in goal)

    return [entry(word) for word in sorted({*finders, *(goal if alone or revealed else ())}, key=shortest_first)]


def pages(listed: Sequence[Entry], area: Box) -> list[Page]:
    """In the largest size that needs one page only, or else in the smallest."""
    size = next((size for size in _SIZES if len(_flowed(listed, area, size)) == 1), _SIZES[-1])
    return _flowed(listed, area, size)


def _flowed(listed: Sequence[Entry], area: Box, size: float) -> list[Page]:
    """Each length of word starts a new line."""
    book, height, x, y, length = [Page(size, {})], _HEIGHT * size, 0.0, 0.0, 0
    for entry in listed:
        width = entry.width(size)
        if x and (x + width > area.width or len(entry.word) != length):
            x, y = 0, y + height + _GAP
        if y + height > area.height:
            book.append(Page(size, {}))
            y = 0
        book[-1].places[entry] = area.x + x + width / 2, area.y + y + height / 2
        x, length = x + width + _GAP, len(entry.word)
    return book


def _label(entry: Entry, size: float, is_new: bool) -> Iterator[Shape]:
    box = Box.around((0, 0), entry.width(size), _HEIGHT * size)
    if not entry.text:
        yield Rect(box, 8, fill=mixed(SAND, WHITE, 0.4))
        middle = (len(entry.word) - 1) / 2
        yield from (Circle(((n - middle) * _LETTER * size, 0), size / 8, fill=WOOD) for n in range(len(entry.word)))
    elif not entry.found:
        yield Rect(box, 8, stroke=BLUE, width=1.5, dashed=True)
        yield Text(entry.text, (0, 0), size, BLUE)
    else:
        fill = mixed(entry.side.colour, WHITE, 0.85) if entry.side else MINT
        yield Rect(box, 8, fill=FRESH if is_new else fill, stroke=INK if is_new else "")
        yield Text(entry.text, (_MARK * size / 2 * bool(entry.side or entry.bonus), 0), size, bold=True)
        at, scale = (box.x + 0.65 * size, 0), size / 27
        if entry.side:
            yield badge(entry.side, at, scale)
        elif entry.bonus:
            yield star(at, 11 * scale)
