"""The usual round pawns, and two sides' stones that are placed from a tray and then slide."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from jeux.drawing.networks import Layout
from jeux.drawing.theme import HEIGHT, INK, SHADOW, WHITE, WIDTH, mixed
from jeux.drawing.trays import Tray
from jeux.engine.french import count, listed
from jeux.engine.game import RESERVE, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Path, Point, Shape, Text
from jeux.engine.sides import Side

SIDE = 470  # of a square board that leaves room for a tray on either side, and for the count
TRAY_WIDTH = (WIDTH - SIDE) / 2 - 8


class Stones(NamedTuple):
    """Two sides' stones, which are placed one by one and then slide."""

    layout: Layout
    sides: Sequence[Side]
    placed: Sequence[Collection[str]]  # by seat
    each: int  # stones a side

    @property
    def pieces(self) -> dict[str, Group]:
        return {point: self._stone(seat) for seat in (0, 1) for point in self.placed[seat]}

    @property
    def labels(self) -> dict[str, str]:
        return {point: f"pion {self.sides[seat].name.lower()}" for seat in (0, 1) for point in self.placed[seat]}

    @property
    def description(self) -> str:
        places = (listed(sorted(points)) or "aucun pion" for points in self.placed)
        return " ".join(f"{side.name} : {where}." for side, where in zip(self.sides, places, strict=True))

    def in_hand(self, seat: int) -> int:
        return self.each - len(self.placed[seat])

    def marks(self, view: View[Any]) -> Iterator[Shape]:
        """Under the stones: the one picked and its free neighbours, or else the last move."""
        if view.picks and view.picks[0] in self.labels:
            yield from self.layout.lifted(view.picks[0], self.layout.board.exits(view.picks[0], self.labels))
        elif view.since:
            yield from self.layout.trace(view.since[0])

    def in_play(self, turn: int, view: View[Any], reach: float, *, over: bool) -> Iterator[Item]:
        """The trays, the stones, the count, and targets `reach` wide."""
        over = over or view.left == 0
        held, mover, last = self.in_hand(turn), other(turn), view.since[0] if view.since else ()
        for seat in (0, 1):
            stones = [self._stone(seat)] * self.in_hand(seat)
            yield from self._tray(seat).draw(self.sides[seat].name, stones, active=seat == turn and not over)
        if held and not over:
            yield self._tray(turn).target(RESERVE, f"{count(held, 'pion')} à poser", self._stone(turn))
        if view.picks == (RESERVE,):
            yield self._tray(turn).lifted(held - 1)
        yield from self.layout.after(last, self.pieces, self._slot(mover, self.in_hand(mover)))
        yield from self.layout.targets(self.labels, reach, () if held else self.placed[turn], self._stone(turn))
        if view.left and not over:
            yield countdown(view.left, "déplacement")

    def _stone(self, seat: int) -> Group:
        return stone(self.sides[seat], (0, 0), self.layout.radius)

    def _slot(self, seat: int, index: int) -> Point:
        return abs(seat * WIDTH - TRAY_WIDTH / 2), SIDE / 2 + 21 + 90 * (index - (self.each - 1) / 2)

    def _tray(self, seat: int) -> Tray:
        box = Box.around((self._slot(seat, 0)[0], SIDE / 2), TRAY_WIDTH, 60 + 90 * self.each)
        return Tray(box, [self._slot(seat, index) for index in range(self.each)], self.layout.radius)


def countdown(left: int, noun: str) -> Text:
    """Under the board: how many turns are left before the draw."""
    return Text(f"Encore {count(left, noun)} avant le match nul", (WIDTH / 2, HEIGHT - 18), 20)


def stone(side: Side, at: Point, radius: float) -> Group:
    """A turned wooden pawn seen from above, with its side's mark cut into it."""
    cut = mixed(side.colour, INK if side.colour == WHITE else WHITE, 0.4)
    shapes = (
        Circle((1.5, 3.5), 30, fill=SHADOW),
        Circle((0, 0), 30, fill=side.colour, stroke=INK, width=1.5),
        Circle((0, 0), 22, stroke=cut, width=1.5),
        Path(side.mark, stroke=cut, width=2.5),
    )
    return Group(shapes, at, radius / 30)
