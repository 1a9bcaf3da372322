"""Sets of cells as integers, with one bit for each cell."""

from collections.abc import Iterator


def lowest(cells: int) -> int:
    return cells & -cells


def each(cells: int) -> Iterator[int]:
    """Each cell by itself, lowest first."""
    while cells:
        yield (cell := cells & -cells)
        cells ^= cell


def ranks(cells: int) -> Iterator[int]:
    """The number of each cell's bit, lowest first."""
    while cells:
        yield (cells & -cells).bit_length() - 1
        cells &= cells - 1
