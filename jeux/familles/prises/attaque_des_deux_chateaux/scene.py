"""The field on the left. On the right, each side's prisoners, level with its castle, and the buttons between them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import lines
from jeux.drawing.networks import Layout
from jeux.drawing.scenery import CLOUD
from jeux.drawing.squares import BORDER, RIM, Squares
from jeux.drawing.theme import GOLD, HEIGHT, INK, SEA, WIDTH
from jeux.drawing.trays import Tray
from jeux.engine.french import count, listed
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Group, Item, Path, Plane, Point, Rect, Scene, Shape, Target
from jeux.familles.prises.attaque_des_deux_chateaux.drawing import (
    BRIDGE,
    GRASS,
    SHADES,
    SKYLINE,
    castle,
    river,
    soldier,
)
from jeux.familles.prises.attaque_des_deux_chateaux.land import IDLE_TURNS
from jeux.familles.prises.chains.moves import PASS, Position, midway
from jeux.familles.prises.chains.scene import Pawns, is_jumping, prompt, remark
from jeux.geometry.vectors import along

if TYPE_CHECKING:
    from jeux.familles.prises.attaque_des_deux_chateaux import Chateaux

WARNING = 6  # idle turns, after which the count is shown

_PANEL = Box(WIDTH - 226, 0, 226, HEIGHT)
_BUTTON = Box.around(_PANEL.centre, 190, 60)
_CAPTIVE = 21  # the radius of a prisoner
_BURST = Path("M0-58L11-40L29-50L29-29L50-29L40-11L58 0L40 11L50 29L29 29L29 50L11 40L0 58L-11 40L-29 50L-29 29"
              "L-50 29L-40 11L-58 0L-40-11L-50-29L-29-29L-29-50L-11-40z", fill=GOLD, stroke=INK)  # fmt: skip


def square_side(game: Chateaux) -> float:
    """The field is as tall as the scene, with a strip of sky for the upper castle's towers."""
    return (HEIGHT - BORDER - RIM) / (game.land.rows + SKYLINE / 100)


def _squares(game: Chateaux, *, centred: bool) -> Squares:
    cell = square_side(game)
    width = game.land.columns * cell + BORDER + RIM
    frame = Box((_PANEL.x - 8 - width) / 2 if centred else 0, 0, width, HEIGHT)
    plane = Plane((frame.x + BORDER + cell / 2, HEIGHT - BORDER - cell / 2), cell)
    return Squares(Layout(game.land.grid, plane, 0.385 * cell), frame)


def _pawns(game: Chateaux, layout: Layout) -> Pawns:
    return Pawns(game, layout, [soldier(game.side(seat), layout.radius) for seat in (0, 1)])


def _field(game: Chateaux, s: Position, squares: Squares) -> Iterator[Shape]:
    """A castle that has fallen flies the winner's flags."""
    land, layout, scale = game.land, squares.layout, squares.cell / 100
    sky = Box(squares.frame.x + BORDER, RIM, land.columns * squares.cell, SKYLINE * scale)
    clouds = (Group(CLOUD, (sky.x + share * sky.width, sky.centre[1]), 0.8 * scale) for share in (0.11, 0.5, 0.9))
    frame, *chequer = squares.draw(SHADES)
    meadow = squares.painted(land.grid.points, GRASS)
    yield from (frame, Group((meadow, Rect(sky, fill=SEA), *clouds), paper="omitted"), *chequer)
    yield Group(tuple(river(land.columns)), _middle(layout, land.water | land.bridges), scale)
    yield from (Group(BRIDGE, layout.at(bridge), scale) for bridge in sorted(land.bridges))
    for seat, walls in enumerate(land.castles):
        columns, holder = len({square[0] for square in walls}), other(seat) if s.pawns(other(seat)) & walls else seat
        shapes = castle(columns, len(walls) // columns, game.side(seat), game.side(holder))
        yield Group(tuple(shapes), _middle(layout, walls), scale)


def _middle(layout: Layout, block: frozenset[str]) -> Point:
    return along(layout.at(min(block)), layout.at(max(block)), 0.5)


def _terrain(game: Chateaux) -> dict[str, str]:
    land = game.land
    castles = {square: f"château {game.side(seat).name.lower()}" for seat in (0, 1) for square in land.castles[seat]}
    return castles | dict.fromkeys(land.water, "rivière") | dict.fromkeys(land.bridges, "pont")


def _described(game: Chateaux, pawns: Pawns, s: Position) -> str:
    land = game.land
    black, red = (f"de {min(walls)} à {max(walls)}" for walls in land.castles)
    return (
        f"{land.columns} colonnes et {land.rows} rangées. Le château noir va {black}, le rouge {red}. "
        f"Les ponts sont en {listed(sorted(land.bridges))}.\n{pawns.described(s)}"
    )


def picture(game: Chateaux, s: Position, lifted: str = "", *, touchable: bool = False, shown: Move = ()) -> Scene:
    """The field alone, for a question or the example."""
    squares = _squares(game, centred=False)
    pawns = _pawns(game, squares.layout)
    return Scene(squares.frame.width, HEIGHT, description=_described(game, pawns, s)).plus(
        _field(game, s, squares),
        pawns.still(s, lifted, shown),
        squares.layout.targets(pawns.labels(s, _terrain(game)), squares.cell) if touchable else (),
    )


def table(game: Chateaux, s: Position, view: View[Position]) -> Scene:
    squares, now, stuck = _squares(game, centred=True), midway(s, view.picks), game.moves(s) == [(PASS,)]
    must_pass = stuck and not waits(view, s.turn)
    pawns, trays = _pawns(game, squares.layout), [_tray(game, seat) for seat in (0, 1)]
    prisons = [
        [replace(soldier(game.side(seat), _CAPTIVE), at=slot) for slot in trays[other(seat)].slots] for seat in (0, 1)
    ]
    return Scene(
        WIDTH,
        HEIGHT,
        prompt="tu ne peux pas bouger, passe." if stuck else prompt(game, s, view.picks),
        remark=remark(game, view.picks),
        description=_described(game, pawns, now),
    ).plus(
        _field(game, s, squares),
        *(_prison(game, now, view, seat) for seat in (0, 1)),
        pawns.marks(s, view),
        (Group((_BURST,), squares.layout.at(gate), squares.cell / 90) for gate in s.theirs & game.land.castles[s.turn]),
        pawns.in_play(s, view, prisons),
        pawns.targets(s, view.picks, _terrain(game)),
        pawns.stop_button(view.picks, _BUTTON),
        button(Target(PASS, "Je passe", _BUTTON), strong=True, size=22) if must_pass and view.left != 0 else (),
        () if must_pass or is_jumping(view.picks) else _reminder(game, s, view),
    )


def _tray(game: Chateaux, seat: int) -> Tray:
    box, across = Box(_PANEL.x, (HEIGHT - 170) * other(seat), _PANEL.width, 170), min(game.each, 4)
    top = box.y + (80 if game.each > across else 102)
    slots = [(box.centre[0] + 50 * (n % across - (across - 1) / 2), top + 52 * (n // across)) for n in range(game.each)]
    return Tray(box, slots, _CAPTIVE)


def _prison(game: Chateaux, s: Position, view: View[Position], seat: int) -> Iterator[Item]:
    title = f"{game.side(seat).name} a pris : {game.lost(s, other(seat))}"
    return _tray(game, seat).draw(title, (), active=seat == s.turn and not game.is_over(s) and view.left != 0)


def _reminder(game: Chateaux, s: Position, view: View[Position]) -> Iterator[Shape]:
    x, y = _PANEL.centre
    if game.is_over(s):
        rows = ["Victoire", f"de {game.side(other(s.turn)).name} !"]
    elif view.left == 0:
        rows = ["Personne n'avance :", "match nul."]
    elif view.left and view.left <= IDLE_TURNS - WARNING:
        warning = (
            ["Si rien n'avance,", "match nul"] if waits(view, s.turn) else ["Avance ou prends !", "Sinon, match nul"]
        )
        rows = [*warning, f"dans {count(view.left, 'coup')}."]
    else:
        name, target = game.side(s.turn).name, game.side(other(s.turn)).name.lower()
        rows = [f"{name} attaque", f"le château {target},", "en bas." if s.turn else "en haut."]
    return lines(rows, (x, y - 13 * (len(rows) - 1)), 20)
