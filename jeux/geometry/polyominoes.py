"""Shapes made of squares joined edge to edge: their turns and flips, their measures, and how they fold."""

from collections.abc import Iterable, Iterator
from functools import cache

from jeux.geometry.grid import Square

Polyomino = frozenset[Square]
Corner = tuple[int, int]  # a square's top left corner has the square's own coordinates

_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # up, right, down, left
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))  # where the side facing each step begins, going clockwise


def marked(drawing: str, mark: str = "#") -> Polyomino:
    """The squares that bear `mark` in a drawing such as `##./.##`, top row first."""
    rows = enumerate(drawing.split("/"))
    return frozenset(Square(x, y) for y, row in rows for x, char in enumerate(row) if char == mark)


def shifted(shape: Polyomino, right: int, down: int) -> Polyomino:
    return frozenset(Square(x + right, y + down) for x, y in shape)


def turned(shape: Polyomino) -> Polyomino:
    """After a clockwise quarter turn about the square (0, 0)."""
    return frozenset(Square(-y, x) for x, y in shape)


def flipped(shape: Polyomino) -> Polyomino:
    """With left and right exchanged about the square (0, 0)."""
    return frozenset(Square(-x, y) for x, y in shape)


def cornered(shape: Polyomino) -> Polyomino:
    """Pushed into the top left corner, where two shapes that lie the same way are equal."""
    return shifted(shape, -min(x for x, _ in shape), -min(y for _, y in shape))


def middle(shape: Polyomino) -> Square:
    """Its square nearest to its centre of gravity; the leftmost, then the highest, if several are."""
    return min(
        sorted(shape), key=lambda square: sum((square.column - x) ** 2 + (square.row - y) ** 2 for x, y in shape)
    )


def extent(shape: Polyomino) -> tuple[int, int]:
    """Its width and height."""
    return len({x for x, _ in shape}), len({y for _, y in shape})


def rotations(shape: Polyomino) -> list[Polyomino]:
    """The shape, cornered, after 0, 1, 2 and 3 quarter turns."""
    images = [cornered(shape)]
    for _ in range(3):
        images.append(cornered(turned(images[-1])))
    return images


def orientations(shape: Polyomino) -> list[Polyomino]:
    """The different ways in which it can lie, either face up."""
    return list(dict.fromkeys(rotations(shape) + rotations(flipped(shape))))


def axes(shape: Polyomino) -> list[int]:
    """Its axes of symmetry, each as its clockwise angle from the vertical: 0, 45, 90 or 135 degrees."""
    return [45 * turns for turns, image in enumerate(rotations(flipped(shape))) if image == cornered(shape)]


def neighbours(square: Square) -> list[Square]:
    return [Square(square.column + dx, square.row + dy) for dx, dy in _STEPS]


def perimeter(shape: Polyomino) -> int:
    return sum(beside not in shape for square in shape for beside in neighbours(square))


def outline(shape: Polyomino) -> list[Corner]:
    """The corners of its outer edge, clockwise from the top of its leftmost column."""
    start = square = min(shape)
    side, corners = 0, list[Corner]()
    while not corners or (square, side) != (start, 0):
        ahead = neighbours(square)[(side + 1) % 4]
        round_the_bend = neighbours(ahead)[side]
        dx, dy = _CORNERS[(side + 1) % 4]
        end = square.column + dx, square.row + dy
        if ahead not in shape:
            corners.append(end)
            side = (side + 1) % 4
        elif round_the_bend in shape:
            corners.append(end)
            square, side = round_the_bend, (side - 1) % 4
        else:
            square = ahead
    return [corners[-1], *corners[:-1]]


def regions(squares: Iterable[Square]) -> Iterator[Polyomino]:
    """The connected parts of a set of squares, from left to right."""
    left = set(squares)
    while left:
        region, fringe = set[Square](), {min(left)}
        while fringe:
            region |= fringe
            left -= fringe
            fringe = {beside for square in fringe for beside in neighbours(square)} & left
        yield frozenset(region)


@cache
def polyominoes(size: int) -> tuple[Polyomino, ...]:
    """Every shape of `size` squares, in one orientation each."""
    if size == 1:
        return (marked("#"),)
    smaller = polyominoes(size - 1)
    grown = {shape | {new} for shape in smaller for square in shape for new in neighbours(square) if new not in shape}
    return tuple(sorted({min(orientations(shape), key=sorted) for shape in grown}, key=sorted))


def cube_faces(shape: Polyomino) -> dict[Square, int]:
    """The face of a die that lands on each square as it rolls over the shape. Opposite faces add up to 7."""
    faces: dict[Square, int] = {}

    def roll(square: Square, under: int, north: int, east: int) -> None:
        if square in shape and square not in faces:
            faces[square] = under
            above, right, below, left = neighbours(square)
            roll(above, north, 7 - under, east)
            roll(right, east, north, 7 - under)
            roll(below, 7 - north, under, east)
            roll(left, 7 - east, north, under)

    roll(min(shape), 1, 2, 3)
    return faces


def folds_into_cube(shape: Polyomino) -> bool:
    return sorted(cube_faces(shape).values()) == [1, 2, 3, 4, 5, 6]
