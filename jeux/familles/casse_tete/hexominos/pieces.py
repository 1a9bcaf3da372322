"""The twelve pieces, a piece held in the hand, and every place where one can lie on a grid."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, reduce
from operator import and_, or_
from typing import NamedTuple

from jeux.engine.game import Move
from jeux.geometry.bits import ranks
from jeux.geometry.grid import Square
from jeux.geometry.polyominoes import Polyomino, cornered, flipped, marked, middle, shifted, turned

AREA = 6
PIECES = {
    "A": marked(".#../####/.#.."),
    "B": marked("#.../####/#..."),
    "C": marked("#.../###./..##"),
    "D": marked("##../.###/.#.."),
    "E": marked("##../.##./..##"),
    "F": marked("#.../####/..#."),
    "G": marked("###/###"),
    "H": marked("####/##.."),
    "I": marked("###/##./#.."),
    "J": marked("##./###/#.."),
    "K": marked("#####/..#.."),
    "L": marked("######"),
}
TURN, FLIP, LAY, TAKE_BACK = "tourner", "retourner", "poser", "reprendre"


class Placement(NamedTuple):
    piece: str
    squares: Polyomino


Layout = frozenset[Placement]


class Held(NamedTuple):
    """A piece in the hand: flipped or not, then turned, then aimed. Its middle square is the one that is aimed."""

    piece: str
    flip: bool = False
    turns: int = 0
    at: Square | None = None

    @property
    def shape(self) -> Polyomino:
        """Its squares round its middle one."""
        return _posed(self.piece, self.flip, self.turns)

    @property
    def shadow(self) -> Placement:
        """What it would cover, on the grid or off it."""
        return Placement(self.piece, shifted(self.shape, *self.at) if self.at else frozenset())

    @property
    def picks(self) -> Move:
        return (self.piece, *(FLIP,) * self.flip, *(TURN,) * self.turns, *([self.at.name] if self.at else []))

    def turned(self) -> Held:
        return self._replace(turns=(self.turns + 1) % 4)

    def flipped(self) -> Held:
        """Left and right are exchanged as it lies now, and a mirror reverses the turns already made."""
        return self._replace(flip=not self.flip, turns=-self.turns % 4)


@cache
def _posed(piece: str, flip: bool, turns: int) -> Polyomino:
    if turns:
        return turned(_posed(piece, flip, turns - 1))
    x, y = middle(PIECES[piece])
    shape = shifted(PIECES[piece], -x, -y)
    return flipped(shape) if flip else shape


def _poses(piece: str) -> Iterable[Held]:
    """One way of reaching each of its orientations, without a flip where turning will do."""
    found: dict[Polyomino, Held] = {}
    for held in (Held(piece, flip, turns) for flip in (False, True) for turns in range(4)):
        found.setdefault(cornered(held.shape), held)
    return found.values()


class Grid:
    """The placements on an empty grid, numbered, so that a set of them is the bits of one integer."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.named = {Square(x, y).name: Square(x, y) for y in range(rows) for x in range(columns)}
        self.squares = frozenset(self.named.values())
        aimed = (pose._replace(at=at) for piece in PIECES for pose in _poses(piece) for at in self.named.values())
        self.laid_by = {(*held.picks, LAY): lying for held in aimed if (lying := held.shadow).squares <= self.squares}
        self.moves, self.placements = list(self.laid_by), list(self.laid_by.values())
        self.number = {placement: n for n, placement in enumerate(self.placements)}
        self.covering = dict.fromkeys(self.squares, 0)
        self.using = dict.fromkeys(PIECES, 0)
        for n, (piece, squares) in enumerate(self.placements):
            self.using[piece] |= 1 << n
            for square in squares:
                self.covering[square] |= 1 << n
        self.everything = (1 << len(self.placements)) - 1
        self.spared_by = [
            self.everything ^ reduce(or_, map(self.covering.__getitem__, squares), self.using[piece])
            for piece, squares in self.placements
        ]

    def still_open(self, laid: Layout) -> int:
        """The placements that remain possible."""
        return reduce(and_, (self.spared_by[self.number[placement]] for placement in laid), self.everything)

    def fitting(self, laid: Layout) -> list[str]:
        """The pieces that can still be laid somewhere."""
        options = self.still_open(laid)
        return [piece for piece in PIECES if options & self.using[piece]]

    def empty(self, laid: Layout) -> frozenset[Square]:
        return self.squares.difference(*(placement.squares for placement in laid))

    def move(self, placement: Placement) -> Move:
        return self.moves[self.number[placement]]

    def moves_among(self, options: int) -> list[Move]:
        return [self.moves[n] for n in ranks(options)]

    def drawing(self, laid: Layout) -> str:
        """Row by row, such as `GGG./GGG.`; the inverse of `layout`."""
        letters = {square: piece for piece, squares in laid for square in squares}
        return "/".join("".join(letters.get(Square(x, y), ".") for x in range(self.columns)) for y in range(self.rows))


@cache
def grid_of(rows: int, columns: int) -> Grid:
    return Grid(rows, columns)


def layout(drawing: str) -> Layout:
    return frozenset(Placement(piece, marked(drawing, piece)) for piece in PIECES if piece in drawing)
