"""Number cards. They never overlap, since their number needs their whole width: they narrow, or take a second row."""

from collections.abc import Iterator

from jeux.drawing.theme import BLUE, INK, SHADOW, WHITE
from jeux.engine.notation import Notation
from jeux.engine.scene import Box, Line, Rect, Shape, Text

GAP = 4


def fitted(text: str, room: float, largest: float) -> float:
    """The size at which a bold number fits that width."""
    return min(
        largest, room / sum(0.62 if char.isdigit() or char == "€" else 0.42 if char == "/" else 0.28 for char in text)
    )


def figure(text: str, width: float, height: float) -> tuple[Shape, ...]:
    """A number round the origin. A fraction stands on two lines, where there is the height for it."""
    part, _, whole = text.partition("/")
    if not whole or height < 44:
        return (Text(text, (0, 0), fitted(text, 0.88 * width, min(0.48 * width, 0.72 * height)), bold=True),)
    size = fitted(whole, 0.8 * width, min(0.44 * width, 0.41 * height))
    bar = Line(((-0.6 * size, 0), (0.6 * size, 0)), stroke=INK, width=size / 12)
    return Text(part, (0, -0.57 * size), size, bold=True), bar, Text(whole, (0, 0.57 * size), size, bold=True)


def number_face(notation: Notation, count: int, width: float, height: float) -> tuple[Shape, ...]:
    return written_face(notation.written(count), width, height)


def written_face(text: str, width: float, height: float) -> tuple[Shape, ...]:
    edge = Box.around((0, 0), width, height)
    blank = Rect(edge._replace(y=edge.y + 3), 8, fill=SHADOW), Rect(edge, 8, fill=WHITE, stroke=BLUE, width=2)
    return *blank, *figure(text, width, height)


def spread(many: int, room: Box, width: float, height: float, most_rows: int = 2) -> Iterator[Box]:
    """A place for each card, no larger than `width` by `height`, on as few rows as will do."""
    abreast = int((room.width + GAP) // (width + GAP))
    rows = max(1, min(most_rows, -(-many // abreast)))
    columns = max(1, -(-many // rows))
    across, down = min(width + GAP, (room.width + GAP) / columns), min(height + GAP, (room.height + GAP) / rows)
    for index in range(many):
        line, column = divmod(index, columns)
        beside = min(columns, many - line * columns)
        at = room.centre[0] + (column - (beside - 1) / 2) * across, room.centre[1] + (line - (rows - 1) / 2) * down
        yield Box.around(at, across - (GAP if across >= 52 else 0), down - GAP)
