"""Letters and shapes on tiles, the answers beside them, and words on cards."""

from collections.abc import Container, Iterator

from jeux.drawing.theme import BLUE, DARK_RED, FELT, GOLD, INK, MINT, SHADOW, WHITE, WOOD, mixed
from jeux.engine.game import HIDDEN
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.familles.devinettes.mot_de_5_lettres.codes import LENGTH, Answer
from jeux.familles.devinettes.stationery import blank_card

PITCH = 44  # of tiles, both ways
DIAMOND = "M0-19L19 0L0 19L-19 0z"
_TILE = Box.around((0, 0), PITCH - 5, PITCH - 6)


def _outlined(data: str, colour: str) -> Path:
    return Path(data, fill=colour, stroke=mixed(colour, INK, 0.55), width=1.3)


_SHAPES = {
    "1": _outlined("M0-14L4-4.5L14-3.5L6.5 3L9 13L0 7.5L-9 13L-6.5 3L-14-3.5L-4-4.5z", GOLD),
    "2": _outlined("M0 13C-5 7-13 2-13-5C-13-14-3-15 0-6C3-15 13-14 13-5C13 2 5 7 0 13z", "#DB3A34"),
    "3": _outlined("M4-13A13 13 0 1 0 12 8A12 12 0 0 1 4-13z", "#8E4A9E"),
    "4": _outlined("M0-14C4-7 10-2 10 4A10 10 0 0 1-10 4C-10-2-4-7 0-14z", "#3AA0E0"),
    "5": _outlined("M0-14L8-3H4L12 9H3V14H-3V9H-12L-4-3H-8z", "#1E8A55"),
    "6": _outlined(
        "M-4-5.5A5.5 5.5 0 1 1 4-5.5A5.5 5.5 0 1 1 6.5 2.1A5.5 5.5 0 1 1 0 6.8A5.5 5.5 0 1 1-6.5 2.1"
        "A5.5 5.5 0 1 1-4-5.5zM-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0z",
        "#F9A8CF",
    ),
}


def glyph(symbol: str, at: Point, scale: float = 1) -> Shape:
    if symbol in _SHAPES:
        return Group((_SHAPES[symbol],), at, scale)
    return Text(symbol.upper(), at, 30 * scale, bold=True)


def tile(symbol: str, at: Point, scale: float = 1, fill: str = WHITE) -> Shape:
    """Face down if the symbol is HIDDEN."""
    face: tuple[Shape, ...]
    if symbol == HIDDEN:
        face = (Rect(_TILE, 7, fill=BLUE, stroke=WHITE, width=1.5), Text("?", (0, 0), 30, WHITE, bold=True))
    else:
        face = (Rect(_TILE, 7, fill=fill, stroke=WOOD, width=1.5), glyph(symbol, (0, 0)))
    return Group((Rect(_TILE._replace(y=_TILE.y + 2), 7, fill=SHADOW), *face), at, scale)


def row(word: str, centre: Point, scale: float = 1, lit: Container[int] = ()) -> Iterator[Shape]:
    """A word's tiles, green at the `lit` places."""
    for place, symbol in enumerate(word * LENGTH if word == HIDDEN else word):
        x = centre[0] + (place - (LENGTH - 1) / 2) * PITCH * scale
        yield tile(symbol, (x, centre[1]), scale, MINT if place in lit else WHITE)


def agreeing(secret: str, guess: str) -> list[int]:
    return [place for place in range(LENGTH) if secret[place] == guess[place]]


def placed_chip(text: str, at: Point, scale: float = 1) -> Shape:
    return Group((Circle((0, 0), 17, fill=FELT), Text(text, (0, 0), 26, WHITE, bold=True)), at, scale, paper="as is")


def misplaced_chip(text: str, at: Point, scale: float = 1) -> Shape:
    diamond = Path(DIAMOND, fill=GOLD, stroke=mixed(GOLD, INK, 0.45), width=1.5)
    return Group((diamond, Text(text, (0, 0), 24, bold=True)), at, scale)


def chips(answer: Answer, at: Point) -> Iterator[Shape]:
    """An answer, centred on `at`: a disc for the letters in place, a diamond for the others."""
    x, y = at
    if answer.misplaced is None:
        yield placed_chip(str(answer.placed), at)
    else:
        yield placed_chip(str(answer.placed), (x - 20, y))
        yield misplaced_chip(str(answer.misplaced), (x + 19, y))


def card(word: str, box: Box, fill: str = WHITE) -> Iterator[Shape]:
    """A whole word in little room."""
    x, y = box.centre
    yield from blank_card(box, fill)
    if word[0] in _SHAPES:
        step = min(32, (box.width - 4) / LENGTH)
        yield from (glyph(symbol, (x + (place - 2) * step, y), step / 29) for place, symbol in enumerate(word))
    else:
        yield Text(word.upper(), box.centre, min(30, box.width / 4.3), bold=True)


def stroke_through(box: Box) -> Shape:
    x, y = box.centre
    reach, rise = box.width / 2 - 5, box.height / 2 - 7
    return Line(((x - reach, y + rise), (x + reach, y - rise)), stroke=DARK_RED, width=3)
