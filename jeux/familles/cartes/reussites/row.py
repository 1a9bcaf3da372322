"""The row of piles, which runs on from line to line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jeux.drawing.cards import CARD_HEIGHT, CARD_WIDTH, bold_face
from jeux.drawing.theme import INK, SAND, SOFT_INK, WHITE
from jeux.engine.cards import Cards, spoken
from jeux.engine.french import count, listed, sentence
from jeux.engine.scene import Box, Group, Item, Line, Point, Rect, Shape, Target, Text

_THREAD = "#8BB9A4"
_LOOP = 9  # how far the thread swings out at each end of a line
_MOST_EDGES = 3


class Row(NamedTuple):
    room: Box
    columns: int
    lines: int
    scale: float

    @property
    def capacity(self) -> int:
        return self.columns * self.lines

    def centre(self, index: int) -> Point:
        line, column = divmod(index, self.columns)
        x, y, width, height = self.room
        return x + (column + 0.5) * width / self.columns, y + (line + 0.5) * height / self.lines - 3

    def box(self, index: int) -> Box:
        return Box.around(self.centre(index), CARD_WIDTH * self.scale, CARD_HEIGHT * self.scale)

    def draw(self, piles: Sequence[Cards], *, sizes: bool = True, source: Point | None = None) -> Iterator[Item]:
        """A new card glides in from `source`."""
        for index in range(1, len(piles)):
            yield from self._thread(index)
        for index, pile in enumerate(piles):
            yield self._pile(pile, self.centre(index), sizes, source)
            label = sentence(spoken(pile[-1])) + f", paquet de {count(len(pile), 'carte')}" * sizes
            yield Target(pile[-1], label, self.box(index).grown(4))

    def _pile(self, pile: Cards, at: Point, sizes: bool, source: Point | None) -> Group:
        card = Box.around((0, 0), CARD_WIDTH * self.scale, CARD_HEIGHT * self.scale)
        depths = range(min(len(pile) - 1, _MOST_EDGES) * sizes, 0, -1)
        edges = (card._replace(x=card.x - 2 * depth, y=card.y - 2 * depth) for depth in depths)
        shapes: list[Shape] = [Rect(edge, 8 * self.scale, fill=WHITE, stroke=SOFT_INK, width=1) for edge in edges]
        shapes.append(Group(bold_face(pile[-1]), scale=self.scale))
        if sizes:
            corner = card.width / 2 - 2, card.height / 2 - 5
            size = str(len(pile))
            tag = Rect(Box.around(corner, 15 + 8 * len(size), 23), 12, fill=SAND, stroke=INK, width=1)
            shapes += tag, Text(size, corner, 18, bold=True)
        return Group(tuple(shapes), at, key=pile[-1], source=source)

    def _thread(self, index: int) -> Iterator[Shape]:
        """From the pile before. Across a break it loops back between the two lines, and ends in an arrow."""
        start, end = self.centre(index - 1), self.centre(index)
        if index % self.columns:
            yield Line((start, end), stroke=_THREAD, width=3)
            return
        left, right = self.room.x - _LOOP - 8, self.room.x + self.room.width + _LOOP
        lane, y, tip = (start[1] + end[1]) / 2 + 2, end[1], self.box(index).x - 7
        loop = (start, (right, start[1]), (right, lane), (left, lane), (left, y), (tip - 4, y))
        yield Line(loop, stroke=_THREAD, width=3)
        yield Line(((tip, y), (tip - 11, y - 8), (tip - 11, y + 8)), closed=True, fill=_THREAD)


def described(piles: Sequence[Cards], *, sizes: bool = True) -> str:
    named = (spoken(pile[-1]) + f" ({count(len(pile), 'carte')})" * sizes for pile in piles)
    return f"De gauche à droite : {listed(named)}." if piles else "Aucune carte n'est encore posée."
