"""A network burnt into a wooden board, and the pieces that stand and slide on it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from jeux.drawing.marks import cross, tie
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, HEIGHT, INK, SAND, SHADOW, WHITE, WIDTH, WOOD, mixed
from jeux.engine.french import count, listed
from jeux.engine.game import RESERVE, Move, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Line, Path, Plane, Point, Rect, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.geometry.network import Network

BOARD = mixed(WOOD, WHITE, 0.3)
SIDE = 470  # of a square board that leaves room for a tray on either side, and for the count
TRAY_WIDTH = (WIDTH - SIDE) / 2 - 8


class Layout(NamedTuple):
    """Where a network lies in a scene."""

    board: Network
    plane: Plane
    radius: float  # of a piece

    def at(self, point: str) -> Point:
        return self.plane.place(*self.board.points[point])

    def way(self, points: Sequence[str]) -> tuple[Point, ...]:
        """The track through these points. A board whose lines bend overrides it."""
        return tuple(map(self.at, points))

    def draw(self) -> Iterator[Shape]:
        for line in self.board.lines:
            yield Line(self.way(line), stroke=DARK_WOOD, width=7)
        for point in self.board.points:
            yield Circle(self.at(point), 15, fill=BOARD, stroke=DARK_WOOD, width=6)

    def ringed(self, points: Iterable[str]) -> Iterator[Shape]:
        """The points that a question is about."""
        return (Circle(self.at(point), 0.75 * self.radius, stroke=BLUE, width=6) for point in points)

    def lifted(self, point: str, goals: Iterable[str]) -> Iterator[Shape]:
        """Under the pieces: the one in hand, and where it may go."""
        yield Circle(self.at(point), self.radius + 8, fill=BLUE)
        yield from (Circle(self.at(goal), 0.63 * self.radius, fill=BLUE, stroke=WHITE, width=5) for goal in goals)

    def trace(self, points: Move) -> Iterator[Shape]:
        """Under the pieces: the way that the last move took."""
        yield from tie(self.way(points), GOLD)
        yield Circle(self.at(points[-1]), self.radius + 6, fill=GOLD)

    def barred(self, trapped: Collection[str]) -> Iterator[Shape]:
        """A cross on each line that leads away from blocked pieces."""
        for point in sorted(trapped):
            for near in self.board.exits(point, trapped):
                way = self.way((point, near))
                (x1, y1), (x2, y2) = way[(len(way) - 1) // 2], way[len(way) // 2]
                yield from barrier(((x1 + x2) / 2, (y1 + y2) / 2))

    def pieces(self, pieces: Mapping[str, Group], arrival: str = "", source: Point | None = None) -> Iterator[Group]:
        """Each piece on its point. The one on `arrival` glides there from `source`."""
        for point, piece in sorted(pieces.items()):
            yield replace(piece, at=self.at(point), key=point, source=source if point == arrival else None)

    def after(self, last: Move, pieces: Mapping[str, Group], hand: Point) -> Iterator[Group]:
        """The pieces once a move has taken one from end to end of `last`, or from `hand` to its only point."""
        if not last:
            return self.pieces(pieces)
        return self.pieces(pieces, last[-1], self.at(last[0]) if len(last) > 1 else hand)

    def targets(
        self, labels: Mapping[str, str], size: float, movable: Collection[str] = (), ghost: Shape | None = None
    ) -> Iterator[Target]:
        """`labels` says what stands on the points that are not free."""
        for point in self.board.points:
            label, box = f"{point}, {labels.get(point, 'libre')}", Box.around(self.at(point), size, size)
            yield Target(point, label, box, draggable=point in movable, ghost=ghost if point in movable else None)


class Tray(NamedTuple):
    """Pieces kept off the board, in hand or captured."""

    box: Box
    slots: Sequence[Point]
    radius: float  # of a piece

    def draw(self, title: str, pieces: Iterable[Group], *, active: bool = False) -> Iterator[Shape]:
        yield Rect(self.box.grown(-2), 14, fill=SAND, stroke=DARK_WOOD if active else "", width=4)
        yield Text(title, (self.box.centre[0], self.box.y + 28), 22)
        yield from (Circle(slot, self.radius - 4, stroke=DARK_WOOD + "60", dashed=True) for slot in self.slots)
        yield from (replace(piece, at=slot) for piece, slot in zip(pieces, self.slots, strict=False))

    def lifted(self, index: int) -> Shape:
        """Over the pieces: the one about to be placed."""
        return Circle(self.slots[index], self.radius + 3, stroke=BLUE, width=6)

    def target(self, name: str, label: str, ghost: Shape) -> Target:
        return Target(name, label, self.box, draggable=True, ghost=ghost)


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


def barrier(at: Point) -> Iterator[Shape]:
    yield Circle(at, 15, fill=DARK_RED, stroke=WHITE)
    yield from cross(at, 6, WHITE, 4)


def countdown(left: int, noun: str) -> Text:
    """Under the board: how many turns are left before the draw."""
    return Text(f"Encore {count(left, noun)} avant le match nul", (WIDTH / 2, HEIGHT - 18), 20)


def plank(box: Box) -> Iterator[Shape]:
    yield Rect(box, 18, fill=DARK_WOOD)
    yield Rect(box.grown(-7), 12, fill=BOARD)
    rows = range(int(box.y) + 34, int(box.y + box.height) - 20, 41)
    span = (box.width - 40) / 2
    grain = "".join(f"M{box.x + 20:g} {y}q{span / 2:g} {y % 3 * 6 - 7} {span:g} 0t{span:g} 0" for y in rows)
    yield Group((Path(grain, stroke=WOOD, width=1.5),), paper="omitted")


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
