"""Tiles on a wooden board, between two trays: first of pawns to place, then of pawns taken."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from jeux.drawing.icons import padlock
from jeux.drawing.networks import Layout, plank
from jeux.drawing.stones import stone
from jeux.drawing.theme import DARK_WOOD, GOLD, HEIGHT, LIGHT, SHADOW, WHITE, WIDTH, WOOD, mixed
from jeux.drawing.trays import Tray
from jeux.engine.french import count
from jeux.engine.game import RESERVE, Move, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Path, Plane, Point, Rect, Scene, Shape, Text
from jeux.familles.prises.chains.moves import Position, midway
from jeux.familles.prises.chains.scene import Pawns, is_jumping, prompt, remark

if TYPE_CHECKING:
    from jeux.familles.prises.derrou import Derrou

_GREEN = "#C5D8A4"
_SUN = "M0-30L7-17L21-21L17-7L30 0L17 7L21 21L7 17L0 30L-7 17L-21 21L-17 7L-30 0L-17-7L-21-21L-7-17z"
_FOOTER = Box.around((WIDTH / 2, HEIGHT - 26), 220, 44)
_HELD = 27  # the radius of a pawn in a tray


class Plan(NamedTuple):
    """Where one of the boards lies in the scene."""

    plank: Box
    origin: Point  # of a1, from the plank's top left corner
    cell: float
    description: str


_PLANS = {
    "diamond": Plan(Box(111, 0, 458, 458), (70, 386), 83, "Un losange de 13 cases, de centre c3"),
    "small": Plan(Box(111, 0, 458, 458), (105, 351), 130, "Un carré de 9 cases, de centre b2"),
    "row": Plan(Box(0, 160, WIDTH, 138), (40, 58), 50, "Une ligne de 13 cases, de a1 à m1"),
}


def _pawns(game: Derrou, box: Box) -> Pawns:
    _, (x, y), cell, _ = _PLANS[game.shape]
    layout = Layout(game.board, Plane((box.x + x, box.y + y), cell), 0.38 * cell)
    return Pawns(game, layout, [stone(game.side(seat), (0, 0), layout.radius) for seat in (0, 1)])


def _board(game: Derrou, s: Position, layout: Layout, box: Box) -> Iterator[Shape]:
    cell, points = layout.plane.unit, game.board.points
    tiles = {name: Box.around(layout.at(name), cell, cell) for name in points}
    yield from plank(box)
    if game.shape == "diamond":
        yield from (_rosette(layout.plane.place(x, y)) for x in (0.03, 3.97) for y in (0.03, 3.97))
    yield from (Rect(tile, fill=WHITE, stroke=DARK_WOOD) for tile in tiles.values())  # all that paper shows of them
    joints = (Rect(tile.grown(3), 10, fill=DARK_WOOD) for tile in tiles.values())
    glaze = (Rect(tile.grown(-2), 7, fill=LIGHT if name == game.centre else _GREEN) for name, tile in tiles.items())
    yield Group((*joints, *glaze), paper="omitted")
    sun = Path(_SUN, fill=mixed(GOLD, LIGHT, 0.55), stroke=WOOD, width=1.5)
    yield Group((sun, padlock((0, 2), 26)) if s.in_hand else (sun,), layout.at(game.centre), cell / 72)
    for letter, x in {name[0]: layout.at(name)[0] for name in points}.items():
        yield Text(letter, (x, box.y + box.height - (19 if box.width == box.height else 32)), 20, DARK_WOOD, bold=True)
    if game.shape != "row":
        for number, y in {name[1:]: layout.at(name)[1] for name in points}.items():
            yield Text(number, (box.x + 16, y), 20, DARK_WOOD, bold=True)


def _rosette(at: Point) -> Shape:
    """Carved into a corner that the diamond leaves bare."""
    petals = (Group((Path("M0-7Q13-21 0-36Q-13-21 0-7z", fill=SHADOW),), angle=45 * n) for n in range(8))
    return Group((*petals, Circle((0, 0), 4, fill=SHADOW)), at)


def _described(pawns: Pawns, game: Derrou, s: Position) -> str:
    return f"{_PLANS[game.shape].description}.\n{pawns.described(s)}"


def picture(game: Derrou, s: Position, *, touchable: bool = False, shown: Move = ()) -> Scene:
    """The board alone, for a question or the example."""
    box = _PLANS[game.shape].plank._replace(x=0, y=0)
    pawns = _pawns(game, box)
    return Scene(box.width, box.height, description=_described(pawns, game, s)).plus(
        _board(game, s, pawns.layout, box),
        pawns.still(s, shown=shown),
        pawns.layout.targets(pawns.labels(s), pawns.layout.plane.unit) if touchable else (),
    )


def bare(game: Derrou, *, touchable: bool = False) -> Scene:
    """Without pawns or padlock."""
    return picture(game, game.start()._replace(in_hand=0), touchable=touchable)


def table(game: Derrou, s: Position, view: View[Position]) -> Scene:
    box, now, mover = _PLANS[game.shape].plank, midway(s, view.picks), other(s.turn)
    pawns, trays = _pawns(game, box), [_tray(game, seat) for seat in (0, 1)]
    prisons = [[stone(game.side(seat), slot, _HELD) for slot in trays[other(seat)].slots] for seat in (0, 1)]
    return Scene(
        WIDTH,
        HEIGHT,
        prompt=_placing(view) if s.in_hand else prompt(game, s, view.picks),
        remark=remark(game, view.picks),
        description=_described(pawns, game, now),
    ).plus(
        _board(game, s, pawns.layout, box),
        *(_holdings(game, now, view, seat) for seat in (0, 1)),
        pawns.marks(s, view),
        pawns.in_play(s, view, prisons, hand=trays[mover].slots[_in_hand(s, mover) % game.each]),
        pawns.layout.barred(s.mine) if game.is_over(s) else (),
        pawns.targets(s, view.picks),
        pawns.stop_button(view.picks, _FOOTER),
        () if is_jumping(view.picks) else Text(_progress(game, s, view), _FOOTER.centre, 20),
    )


def _placing(view: View[Position]) -> str:
    return "touche une case libre." if view.picks else "pose un pion."


def _in_hand(s: Position, seat: int) -> int:
    return (s.in_hand + seat) // 2


def _tray(game: Derrou, seat: int) -> Tray:
    if game.shape == "row":
        box = Box(110, 6 + 302 * seat, 460, 144)
        return Tray(box, [(box.centre[0] + 68 * (n - 2.5), box.y + 102) for n in range(game.each)], _HELD)
    box = Box(seat * (WIDTH - 104), 0, 104, 458)
    return Tray(box, [(box.centre[0], 78 + 372 * (n + 0.5) / game.each) for n in range(game.each)], _HELD)


def _holdings(game: Derrou, s: Position, view: View[Position], seat: int) -> Iterator[Item]:
    tray, side, held = _tray(game, seat), game.side(seat), _in_hand(s, seat)
    active = seat == s.turn and not game.is_over(s) and view.left != 0
    detail = f"à poser : {held}" if s.in_hand else f"a pris : {game.lost(s, other(seat))}"
    yield from tray.draw(side.name, [stone(side, (0, 0), _HELD)] * held, active=active)
    yield Text(detail, (tray.box.centre[0], tray.box.y + 54), 18)
    if active and held:
        yield tray.target(RESERVE, f"{count(held, 'pion')} à poser", stone(side, (0, 0), _HELD))
        if view.picks:
            yield tray.lifted(held - 1)


def _progress(game: Derrou, s: Position, view: View[Position]) -> str:
    if s.in_hand:
        return "Pendant la pose, la case du centre reste vide"
    if view.left and not game.is_over(s):
        return f"Encore {count(view.left, 'coup')} sans prise, puis on compte les pions"
    return f"Il reste {count(len(s.pawns(0)), 'pion')} à Rouge, et {len(s.pawns(1))} à Noir"
