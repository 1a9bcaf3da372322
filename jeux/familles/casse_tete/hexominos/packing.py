"""The search for ways of fitting a given number of pieces on a grid."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from jeux.familles.casse_tete.hexominos.pieces import AREA, PIECES, Grid, Layout, layout
from jeux.geometry.bits import ranks
from jeux.search.backtracking import Effort, ways

# Every way of filling 8 × 9, up to symmetry. Finding them is too slow for a hint, so a test finds them again.
FILLINGS = (
    "BBBCHHHHK/LBFCCEHHK/LBFFCEEKK/LBFDCCEEK/LFFDDDAEK/LJDDAAAAI/LJJGGGAII/JJJGGGIII",
    "BBBCKKKKK/LBFCCEKHH/LBFFCEEHH/LBFDCCEEH/LFFDDDAEH/LJDDAAAAI/LJJGGGAII/JJJGGGIII",
    "BBBFGGJJJ/LBFFGGAJJ/LBDFGGAJK/LBDFFAAAK/LDDDCCAKK/LDEEICCCK/LEEIIHHCK/EEIIIHHHH",
    "BBBFIIIGG/LBFFEIIGG/LBAFEEIGG/LBAFFEECC/LAAAJJECH/LDAJJJCCH/LDDDKJCHH/DDKKKKKHH",
    "BBBGGGIII/LBFGGGAII/LBFFAAAAI/LBFJEEAHH/LFFJJEEHH/LDJJJCEEH/LDDDKCCCH/DDKKKKKCC",
    "BLLLLLLDH/BBBBCDDDH/BGGGCCDHH/FGGGACDHH/FFFFACCEE/JJFAAAEEI/JJJKAEEII/JKKKKKIII",
    "BLLLLLLEE/BBBBDDEEI/BADDDEEII/AAAADFIII/JAFFFFCGG/JJJFCCCGG/JJKCCHHGG/KKKKKHHHH",
    "BLLLLLLEE/BBBBDDEEI/BADDDEEII/AAAADFIII/JAFFFFCHH/JJJFCCCHH/JJKCCGGGH/KKKKKGGGH",
    "BLLLLLLEE/BBBBDDEEI/BFDDDEEII/FFFFDAIII/GGCFAAAAJ/GGCCCAJJJ/GGHHCCKJJ/HHHHKKKKK",
    "BLLLLLLEE/BBBBDDEEI/BFDDDEEII/FFFFDAIII/HHCFAAAAJ/HHCCCAJJJ/HGGGCCKJJ/HGGGKKKKK",
    "BLLLLLLJJ/BBBBCCJJJ/BGGDDCCCJ/HGGADDDCE/HGGADFFEE/HHAAAFEEI/HHKAFFEII/KKKKKFIII",
    "BLLLLLLJJ/BBBBCCJJJ/BGGDDCCCJ/KGGADDDCE/KGGADFFEE/KKAAAFEEI/KHHAFFEII/KHHHHFIII",
    "DKKKKKJGG/DDDKJJJGG/LDCCBJJGG/LDCABBBBE/LCCABFFEE/LCAAAFEEI/LHHAFFEII/LHHHHFIII",
    "EELLLLLLJ/IEEBBBJJJ/IIEEBDDJJ/IIIFBADDD/HCFFBADGG/HCCFAAAGG/HHCFFAKGG/HHCCKKKKK",
    "HLLLLLLJJ/HBBBCCJJJ/HHBDDCCCJ/HHBADDDCE/GGBADFFEE/GGAAAFEEI/GGKAFFEII/KKKKKFIII",
)


class _Packing(NamedTuple):
    options: int  # the placements still open, one bit each
    squares: list[int]  # for each square not yet given up, the placements that cover it
    missing: int  # pieces


def packings(grid: Grid, laid: Layout, goal: int, effort: Effort) -> Iterator[Layout]:
    """Every layout of `goal` pieces that extends `laid`.

    The first square that can be covered is either covered or given up, as long as there are squares to spare.
    The squares are always taken in the same order, so laying a piece of the first packing found never makes
    that packing harder to find again: a pupil who follows the hints is not left half way.
    """

    def steps(node: _Packing) -> Iterator[tuple[int | None, _Packing]]:
        options, squares, missing = node
        effort.spend(len(squares))
        squares = [covering for covering in squares if covering & options]
        if len(squares) < AREA * missing:
            return
        first, rest = squares[0], squares[1:]
        for n in ranks(options & first):
            yield n, _Packing(options & grid.spared_by[n], rest, missing - 1)
        if len(rest) >= AREA * missing:
            yield None, _Packing(options & ~first, rest, missing)

    across_the_short_side = sorted(grid.empty(laid), key=lambda at: at if grid.rows <= grid.columns else at[::-1])
    start = _Packing(grid.still_open(laid), [grid.covering[at] for at in across_the_short_side], goal - len(laid))
    for numbers in ways(start, steps, lambda node: not node.missing):
        yield laid | {grid.placements[n] for n in numbers if n is not None}


def is_full_size(grid: Grid) -> bool:
    return len(grid.squares) == AREA * len(PIECES)


@cache
def known_solutions(grid: Grid) -> tuple[Layout, ...]:
    """Layouts with as many pieces as the grid can take: all of them on the full grid, and a few on the others."""
    rows = [drawing.split("/") for drawing in (FILLINGS if is_full_size(grid) else [grid.drawing(_fullest(grid))])]
    ways = (1, -1)
    return tuple(layout("/".join(row[::x] for row in drawn[::y])) for drawn in rows for x in ways for y in ways)


def _fullest(grid: Grid) -> Layout:
    """Try the number of pieces that the area allows, then one fewer, and so on."""
    goals = range(len(grid.squares) // AREA, 0, -1)
    return next(found for goal in goals for found in packings(grid, frozenset(), goal, Effort()))


def most_pieces(grid: Grid) -> int:
    return len(known_solutions(grid)[0])


def completion(grid: Grid, laid: Layout, effort: Effort) -> Layout | None:
    """A solution that keeps every laid piece, or None if there is none."""
    known = next((solution for solution in known_solutions(grid) if laid <= solution), None)
    if known or is_full_size(grid):
        return known
    return next(packings(grid, laid, most_pieces(grid), effort), None)
