"""A `lattice` drawn as squares in a wooden frame, lettered along the bottom and numbered up the side."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jeux.drawing.networks import Layout
from jeux.drawing.theme import DARK_WOOD, GOLD, LIGHT, PAPER, WOOD
from jeux.engine.scene import Box, Group, Path, Plane, Rect, Shape, Text
from jeux.geometry.network import Network

BORDER, RIM = 26, 8  # of the frame, where it is written on and where it is not


class Squares(NamedTuple):
    layout: Layout  # for the pieces, their marks and their targets
    frame: Box

    @classmethod
    def within(cls, room: Box, board: Network, largest: float = 130) -> "Squares":
        """As large as fits, in the middle of the room."""
        columns, rows = (max(point[axis] for point in board.points.values()) + 1 for axis in (0, 1))
        cell = min((room.width - BORDER - RIM) / columns, (room.height - BORDER - RIM) / rows, largest)
        frame = Box.around(room.centre, columns * cell + BORDER + RIM, rows * cell + BORDER + RIM)
        origin = frame.x + BORDER + cell / 2, frame.y + frame.height - BORDER - cell / 2
        return cls(Layout(board, Plane(origin, cell), 0.38 * cell), frame)

    @property
    def cell(self) -> float:
        return self.layout.plane.unit

    def box(self, square: str) -> Box:
        return Box.around(self.layout.at(square), self.cell, self.cell)

    def draw(self, colours: tuple[str, str] = (WOOD, LIGHT), *, numbered_columns: bool = False) -> Iterator[Shape]:
        """Chequered, with a1 in the first colour."""
        points, frame = self.layout.board.points, self.frame
        yield Rect(frame, 12, fill=DARK_WOOD)
        for parity, colour in enumerate(colours):
            yield self.painted((name for name, (x, y) in points.items() if (x + y) % 2 == parity), colour)
        columns = {
            f"{x + 1:g}" if numbered_columns else name[0]: self.layout.at(name)[0] for name, (x, _) in points.items()
        }
        rows = {name[1:]: self.layout.at(name)[1] for name in points}
        bottom = frame.y + frame.height - BORDER / 2 - 1
        yield from (Text(heading, (x, bottom), 19, PAPER, bold=True) for heading, x in columns.items())
        yield from (Text(number, (frame.x + BORDER / 2, y), 19, PAPER, bold=True) for number, y in rows.items())

    def painted(self, squares: Iterable[str], colour: str = GOLD) -> Shape:
        """Many squares as one path. Each distinct path is kept by the browser, so use `box` for what changes."""
        points = (self.layout.board.points[name] for name in squares)
        path = "".join(f"M{x - 0.5:g} {-y - 0.5:g}h1v1h-1z" for x, y in points)
        return Group((Path(path, fill=colour),), self.layout.plane.origin, self.cell)
