"""The grid, and each side's tray of pieces."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.controls import aid
from jeux.drawing.marks import ring
from jeux.drawing.networks import plank
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, SAND, SHADOW, WHITE, WIDTH, mixed
from jeux.engine.french import count, listed
from jeux.engine.game import View
from jeux.engine.scene import Box, Group, Item, Line, Path, Plane, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.alignements.board import CELLS
from jeux.familles.alignements.tic_tac_toe.rules import CROSSES, NOUGHTS, PIECES, RESERVES, Position, Row, Rules
from jeux.geometry.polygon import bearing
from jeux.geometry.vectors import along, distance

AID = "menaces"
SIDE = 456
CELL = 130

_LEFT = (WIDTH - SIDE) / 2
_PLANE = Plane((109, SIDE - 109), CELL)
_STROKES = ("M-30-30L30 30M30-30L-30 30", "M-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0z")
_GLINTS = ("M-32-33l12 12M28-33l-8 8", "M-33-12a35 35 0 0 1 21-21")
STOCK = (5, 4)
_IN_HAND = 0.68  # the scale of a piece in its tray


def piece(game: Rules, seat: int) -> tuple[Shape, ...]:
    colour, stroke = game.side(seat).colour, _STROKES[seat]
    return (
        Group((Path(stroke, stroke=SHADOW, width=24),), (2, 4)),
        Path(stroke, stroke=mixed(colour, INK, 0.5), width=24),
        Path(stroke, stroke=colour, width=20),
        Path(_GLINTS[seat], stroke=mixed(colour, WHITE, 0.55), width=4),
    )


def _at(cell: str, left: float) -> Point:
    x, y = _PLANE.place(*CELLS[cell])
    return left + x, y


def _box(cell: str, left: float) -> Box:
    return Box.around(_at(cell, left), CELL, CELL)


def _grid(left: float, lit: Collection[str]) -> Iterator[Shape]:
    yield from plank(Box(left, 0, SIDE, SIDE))
    for cell in CELLS:
        fill = mixed(GOLD, PAPER, 0.45) if cell in lit else PAPER
        yield Rect(_box(cell, left).grown(-4), 14, fill=fill, stroke=DARK_WOOD, width=3)
    for cell in ("a1", "b2", "c3"):
        x, y = _at(cell, left)
        yield Text(cell[0], (x, SIDE - 29), 24, DARK_WOOD, bold=True)
        yield Text(cell[1], (left + 27, y), 24, DARK_WOOD, bold=True)


def _pieces(game: Rules, s: Position, left: float, last: Collection[str] = ()) -> Iterator[Shape]:
    for seat, cells in enumerate(s.cells):
        for cell in sorted(cells):
            source = _slot(seat, _in_hand(s, seat)) if cell in last else None
            yield Group(piece(game, seat), _at(cell, left), key=cell, source=source)


def _ends(row: Row, left: float, reach: float) -> tuple[Point, Point]:
    """A segment along a line, `reach` cells long on either side of its middle."""
    middle, end = _at(row[1], left), _at(row[2], left)
    return along(middle, end, -reach), along(middle, end, reach)


def _strikes(game: Rules, s: Position, left: float) -> Iterator[Shape]:
    for row in game.completed(s):
        yield Line(_ends(row, left, 1.36), stroke=WHITE, width=9)
        yield Line(_ends(row, left, 1.36), stroke=INK, width=6)


def _targets(s: Position, left: float) -> Iterator[Target]:
    contents = {cell: PIECES[seat] for seat, cells in enumerate(s.cells) for cell in cells}
    return (Target(cell, f"{cell}, {contents.get(cell, 'vide')}", _box(cell, left)) for cell in CELLS)


def _described(game: Rules, s: Position) -> str:
    sides = (f"{game.side(seat).name} : {listed(sorted(cells)) or 'rien'}." for seat, cells in enumerate(s.cells))
    return f"Une grille de 3 cases sur 3 ; a1 est en bas à gauche.\n{' '.join(sides)}"


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The grid alone, for a question or the example."""
    return Scene(SIDE, SIDE, description=_described(game, s)).plus(
        _grid(0, set(ringed).union(*game.completed(s))),
        *(ring(_box(cell, 0).grown(-4)) for cell in ringed),
        _pieces(game, s, 0),
        _strikes(game, s, 0),
        _targets(s, 0) if touchable else (),
    )


def with_axis(game: Rules, s: Position, axis: Row) -> Scene:
    scene, ends = picture(game, s), _ends(axis, 0, 1.48)
    return replace(scene, description=f"{scene.description} Une droite en pointillés passe par {listed(axis)}.").plus(
        Line(ends, stroke=WHITE, width=9), Line(ends, stroke=INK, width=5, dashed=True)
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    last, aided = view.since[0] if view.since else (), view.shows(AID) and not game.is_over(s)
    prompt = f"pose {PIECES[s.turn]}{', sans faire de ligne' if game.misere else ' dans une case vide'}."
    remark = _threats_in_words(game, s) if aided else ""
    return Scene(WIDTH, HEIGHT, prompt=prompt, remark=remark, description=_described(game, s)).plus(
        _grid(_LEFT, set(last).union(*game.completed(s))),
        _threat_outlines(game, s) if aided else (),
        *(_tray(game, s, seat, view) for seat in (CROSSES, NOUGHTS)),
        _pieces(game, s, _LEFT, last),
        _strikes(game, s, _LEFT),
        _targets(s, _LEFT),
        _footer(game, s, view),
    )


def _threat_outlines(game: Rules, s: Position) -> Iterator[Shape]:
    for seat in (CROSSES, NOUGHTS):
        colour = game.side(seat).colour
        for row in game.threats(s, seat):
            ends = _ends(row, _LEFT, 1)
            loop = Rect(Box(-54, -54, distance(*ends) + 108, 108), 54, fill=colour + "22", stroke=colour, width=4)
            yield Group((loop,), ends[0], angle=bearing(*ends))


def _threats_in_words(game: Rules, s: Position) -> str:
    gaps = (sorted(set(game.threats(s, seat).values())) for seat in (CROSSES, NOUGHTS))
    lacks = [f"{name} en {listed(cells, 'ou')}" for name, cells in zip(PIECES, gaps, strict=True) if cells]
    return f"Pour finir une ligne, il manque {' ; '.join(lacks)}." if lacks else "Aucune menace pour l'instant."


def _footer(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    """The aid's switch, between reminders of the unusual rules."""
    box = Box.around((WIDTH / 2, HEIGHT - 26), 250, 44)
    if not game.is_over(s):
        yield from aid(AID, "les menaces", box, view)
    if not game.diagonals:
        yield Text("Sans les diagonales", (box.x / 2, box.centre[1]), 19, bold=True)
    if game.misere:
        yield Text("Qui aligne a perdu !", (WIDTH - box.x / 2, box.centre[1]), 19, bold=True)


def _in_hand(s: Position, seat: int) -> int:
    return STOCK[seat] - len(s.cells[seat])


def _tray_box(seat: int) -> Box:
    width = _LEFT - 10
    return Box(seat * (WIDTH - width), 0, width, SIDE)


def _slot(seat: int, index: int) -> Point:
    return _tray_box(seat).centre[0], 96 + 77 * index


def _tray(game: Rules, s: Position, seat: int, view: View[Position]) -> Iterator[Item]:
    box, in_hand, shapes = _tray_box(seat), _in_hand(s, seat), piece(game, seat)
    playing = seat == s.turn and not game.is_over(s)
    yield Rect(box.grown(-2), 14, fill=SAND, stroke=DARK_WOOD if playing else "", width=4)
    yield Text(game.side(seat).name, (box.centre[0], 30), 22, bold=playing)
    if playing and view.picks:
        yield Rect(Box.around(_slot(seat, in_hand - 1), 76, 76), 12, fill=WHITE, stroke=BLUE, width=5)
    yield from (Group(shapes, _slot(seat, index), _IN_HAND) for index in range(in_hand))
    label = f"{game.side(seat).name} : {count(in_hand, 'pièce')} à poser"
    yield Target(RESERVES[seat], label, box, draggable=True, takes_drops=False, ghost=Group(shapes))
