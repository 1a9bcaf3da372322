"""What the questions show."""

from random import Random

from jeux.drawing.grids import Chequer, pawn
from jeux.drawing.theme import BLUE
from jeux.engine.scene import Box, Scene, Shape
from jeux.familles.casse_tete.huit_pions.rules import Pawns, solutions
from jeux.familles.casse_tete.huit_pions.scene import described, pawns_on, square_targets
from jeux.geometry.grid import Square

SIDE = 440
NO_PAWNS: Pawns = frozenset()
RULE = (
    "Il faut poser un pion sur chaque ligne. "
    "Deux pions sont en conflit s'ils sont sur la même ligne, la même colonne ou la même diagonale : c'est interdit."
)


def some_pawns(rng: Random, size: int, how_many: int) -> Pawns:
    """Part of a solution."""
    return frozenset(rng.sample(sorted(rng.choice(solutions(size))), how_many))


def picture(size: int, pawns: Pawns = NO_PAWNS, *, touchable: bool = False, numbered: bool = False) -> Scene:
    grid = grid_of(size)
    return Scene(SIDE, SIDE, description=described(pawns, size)).plus(
        grid.draw(numbered_columns=numbered),
        pawns_on(grid, pawns),
        square_targets(grid, pawns) if touchable else (),
    )


def grid_of(size: int) -> Chequer:
    return Chequer(size, 0, 0, SIDE)


def stamp(size: int) -> Shape:
    return pawn(BLUE, (0, 0), grid_of(size).cell)


def row_box(size: int, row: int) -> Box:
    return grid_of(size).box(Square(0, row))._replace(width=grid_of(size).cell * size)


def names(some: Pawns | list[Square]) -> list[str]:
    return [square.name for square in sorted(some)]
