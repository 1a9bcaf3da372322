"""A grid of squares for an author's game: their names, their neighbours, and a picture to touch."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

from jeux.authoring.faults import shown
from jeux.drawing.squares import BORDER, RIM, Squares
from jeux.drawing.stones import stone
from jeux.drawing.theme import HEIGHT, LIGHT, SAND, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.scene import Box, Item, Scene, Target, Text
from jeux.engine.sides import Side
from jeux.geometry.network import DIAGONAL, STRAIGHT, Network, lattice

MOST_COLUMNS, MOST_ROWS = 14, 10  # beyond which a square is too small for a finger
LARGEST_SQUARE = 150


@dataclass(frozen=True)
class Grid:
    """Its squares are named as on a chessboard, from a1 at the bottom left."""

    columns: int
    rows: int

    def __post_init__(self) -> None:
        if self.columns not in range(1, MOST_COLUMNS + 1) or self.rows not in range(1, MOST_ROWS + 1):
            raise ValueError(f"une grille a de 1 à {MOST_COLUMNS} colonnes, et de 1 à {MOST_ROWS} lignes")

    @property
    def cells(self) -> tuple[str, ...]:
        """As one reads: from the top left, row by row."""
        return _cells(self)

    def neighbours(self, cell: str, *, diagonals: bool = False) -> tuple[str, ...]:
        return tuple(_board(self, diagonals).neighbours[cell])

    def step(self, cell: str, right: int, up: int) -> str | None:
        """The square so many columns and rows further on, if the grid goes that far."""
        x, y = _board(self).points[cell]
        is_inside = 0 <= x + right < self.columns and 0 <= y + up < self.rows
        return f"{chr(ord(cell[0]) + right)}{int(y) + up + 1}" if is_inside else None

    def lines(self, length: int, *, diagonals: bool = True) -> tuple[frozenset[str], ...]:
        """Every straight run of that many squares."""
        return _lines(self, length, diagonals)

    def draw(self, contents: Mapping[str, Side | str | int | None]) -> Scene:
        """A side stands for one of its pawns, and anything else is written in the square."""
        cell = min((WIDTH - BORDER - RIM) / self.columns, (HEIGHT - BORDER - RIM) / self.rows, LARGEST_SQUARE)
        room = Box(0, 0, self.columns * cell + BORDER + RIM, self.rows * cell + BORDER + RIM)
        squares = Squares.within(room, _board(self), cell)
        held = {name: content for name, content in contents.items() if content not in (None, "")}
        for name in held.keys() - set(self.cells):
            raise ValueError(f"la case {shown(name)} n'est pas dans la grille")
        return Scene(room.width, room.height, description=self._described(held)).plus(
            squares.draw((SAND, LIGHT)), *(_square(squares, name, held.get(name)) for name in self.cells)
        )

    def _described(self, held: Mapping[str, object]) -> str:
        size = (
            f"Une grille de {count(self.columns, 'colonne')} sur {count(self.rows, 'ligne')} ; a1 est en bas à gauche."
        )
        return f"{size}\n{listed(f'{name} : {_called(held[name])}' for name in sorted(held)) or 'Elle est vide'}."


@cache
def _board(grid: Grid, diagonals: bool = False) -> Network:
    cells = [(x, y) for x in range(grid.columns) for y in range(grid.rows)]
    return lattice(cells, STRAIGHT + DIAGONAL * diagonals)


@cache
def _cells(grid: Grid) -> tuple[str, ...]:
    points = _board(grid).points
    return tuple(sorted(points, key=lambda cell: -points[cell][1]))


@cache
def _lines(grid: Grid, length: int, diagonals: bool) -> tuple[frozenset[str], ...]:
    lines = _board(grid, diagonals).lines
    return tuple(frozenset(line[n : n + length]) for line in lines for n in range(len(line) - length + 1))


def _called(content: object) -> str:
    return f"pion {content.name.lower()}" if isinstance(content, Side) else "libre" if content is None else str(content)


def _square(squares: Squares, name: str, content: object) -> Iterator[Item]:
    box = squares.box(name)
    if isinstance(content, Side):
        yield replace(stone(content, box.centre, squares.layout.radius), key=name)
    elif content is not None:
        yield Text(str(content), box.centre, box.width * min(0.5, 1.4 / len(str(content))), bold=True)
    yield Target(name, f"{name}, {_called(content)}", box)
