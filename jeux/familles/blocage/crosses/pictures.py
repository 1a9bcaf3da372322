"""A position on a rink, as shapes, targets and words; and the small scenes that questions are made of."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.theme import INK, WHITE, mixed
from jeux.engine.french import listed, sentence
from jeux.engine.game import other
from jeux.engine.scene import Group, Line, Scene, Shape, Target, Text
from jeux.engine.sides import SIDES
from jeux.familles.blocage.crosses.board import SIZE, SQUARES
from jeux.familles.blocage.crosses.drawing import MARGIN, PADLOCK, RIM, Rink
from jeux.familles.blocage.crosses.rules import STICKS, Position

PAWN_GRID = "pion-"  # begins the names of the second grid's cells, in the picture of a whole turn

_GRID = "Une grille de 4 cases sur 4 ; a1 est en bas à gauche."
_RINK = Rink(MARGIN, RIM, 90)


def side_of(rink: Rink) -> float:
    return MARGIN + SIZE * rink.cell + RIM


def tint(seat: int) -> str:
    """The colour of the cells under a stick."""
    return mixed(SIDES[seat].colour, WHITE, 0.75)


def described(s: Position) -> str:
    sticks = (f"{sentence(name)} : {listed(sorted(place))}." for name, place in zip(STICKS, s.sticks, strict=True))
    return f"{_GRID}\n{' '.join(sticks)} Pions : {listed(sorted(s.pawns))}."


def label(s: Position, cell: str) -> str:
    contents = zip((*STICKS, "pion"), (*s.sticks, s.pawns), strict=True)
    return f"{cell}, {next((name for name, cells in contents if cell in cells), 'vide')}"


def padlock(rink: Rink, s: Position) -> Group:
    """On the stick that cannot move."""
    stick = rink.stick(SIDES[s.turn], s.sticks[s.turn])
    return Group(PADLOCK, stick.at, stick.scale)


def _laid(rink: Rink, s: Position, seat: int) -> Iterator[Shape]:
    yield from rink.tiles(s.sticks[seat], tint(seat))
    yield rink.stick(SIDES[seat], s.sticks[seat])


def _board(rink: Rink, s: Position) -> Iterator[Shape]:
    yield from rink.framed()
    for seat in (0, 1):
        yield from _laid(rink, s, seat)
    yield from map(rink.puck, sorted(s.pawns))


def position(s: Position) -> Scene:
    return Scene(side_of(_RINK), side_of(_RINK), description=described(s)).plus(_board(_RINK, s))


def blocked(s: Position) -> Scene:
    return position(s).plus(padlock(_RINK, s))


def moved(before: Position, after: Position) -> Scene:
    """A stick on its new place, and the outline of the old one."""
    old, side = before.sticks[before.turn], side_of(_RINK)
    words = f"{described(after)} En pointillés : {listed(sorted(old))}."
    return Scene(side, side, description=words).plus(_board(_RINK, after), _RINK.footprint(SIDES[before.turn], old))


def unfinished(cells: Collection[str]) -> Scene:
    """Some coloured cells on an empty grid."""
    side = side_of(_RINK)
    return Scene(side, side, description=f"{_GRID} Cases rouges : {listed(sorted(cells))}.").plus(
        _RINK.framed(),
        _RINK.tiles(cells, SIDES[0].colour),
        (Target(cell, f"{cell}, {'rouge' if cell in cells else 'vide'}", _RINK.box(cell)) for cell in SQUARES),
    )


def alone(place: Collection[str]) -> Scene:
    side = side_of(_RINK)
    return Scene(side, side, description=f"{_GRID} Une seule crosse : {listed(sorted(place))}.").plus(
        _RINK.framed(), _RINK.tiles(place, tint(0)), _RINK.stick(SIDES[0], place)
    )


def joined(s: Position) -> Scene:
    """The cells of both sticks as one outlined figure."""
    side, cells = side_of(_RINK), s.sticks[0] | s.sticks[1]
    return Scene(side, side, description=f"{_GRID} Cases entourées : {listed(sorted(cells))}.").plus(
        _RINK.framed(),
        *(_laid(_RINK, s, seat) for seat in (0, 1)),
        Line(_RINK.contour(cells), closed=True, stroke=WHITE, width=11),
        Line(_RINK.contour(cells), closed=True, stroke=INK, width=6),
    )


def facing_an_axis(place: Collection[str], *, upright: bool) -> Scene:
    """A stick, a line through the middle of the grid, and cells to touch."""
    scene, half = alone(place), SIZE / 2
    ends = (_RINK.at(half, 0), _RINK.at(half, SIZE)) if upright else (_RINK.at(0, half), _RINK.at(SIZE, half))
    axis = f"Une droite {'verticale' if upright else 'horizontale'}, en pointillés, coupe la grille en son milieu."
    return replace(scene, description=f"{scene.description} {axis}").plus(
        Line(ends, stroke=INK, width=6, dashed=True),
        (Target(cell, f"{cell}, {'crosse' if cell in place else 'vide'}", _RINK.box(cell)) for cell in SQUARES),
    )


def whole_turn(s: Position) -> Scene:
    """The position twice, with the stick lifted: a grid on which to lay it, and a grid on which to move a pawn."""
    first = Rink(MARGIN, RIM + 34, 64)
    side = side_of(first)
    second = first._replace(x=MARGIN + side + 12)
    scene = Scene(2 * side + 12, side + 34, description=described(s))
    for rink, prefix, title in ((first, "", "1. La crosse"), (second, PAWN_GRID, "2. Le pion")):
        scene = scene.plus(
            Text(title, (rink.at(SIZE / 2, 0)[0], 15), 22, INK, bold=True),
            rink.framed(),
            _laid(rink, s, other(s.turn)),
            map(rink.puck, sorted(s.pawns)),
            rink.footprint(SIDES[s.turn], s.sticks[s.turn]),
            (Target(prefix + cell, f"{title} : {label(s, cell)}", rink.box(cell)) for cell in SQUARES),
        )
    return scene


def miniature(rink: Rink, s: Position, place: Collection[str]) -> Iterator[Shape]:
    """The stick to play on one of its new places, with all else faded."""
    rival = other(s.turn)
    yield from rink.ice()
    yield Line(rink.contour(s.sticks[rival]), closed=True, fill=mixed(SIDES[rival].colour, WHITE, 0.65))
    yield Line(rink.contour(place), closed=True, fill=SIDES[s.turn].colour)
    yield from map(rink.puck, sorted(s.pawns))
