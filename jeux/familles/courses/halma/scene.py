"""The board with its two tinted camps, and beside it how far each side has got."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from jeux.drawing.grids import pawn
from jeux.drawing.icons import star
from jeux.drawing.marks import badge, lines, ring
from jeux.drawing.motion import hops
from jeux.drawing.squares import Squares
from jeux.drawing.theme import (
    BLUE,
    DARK_WOOD,
    GOLD,
    HEIGHT,
    INK,
    LIGHT,
    PAPER,
    SAND,
    SOFT_INK,
    WHITE,
    WIDTH,
    WOOD,
    mixed,
)
from jeux.engine.french import count, listed
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.familles.courses.halma.board import CAMP_SIDE
from jeux.familles.courses.halma.rules import TURNS_EACH, Position, Rules
from jeux.geometry.bits import each

PANEL = Box(HEIGHT + 8, 2, WIDTH - HEIGHT - 10, 214)
HOP_FRAMES, MOST_FRAMES = 9, 45


def squares_of(game: Rules) -> Squares:
    return Squares.within(Box(0, 0, HEIGHT, HEIGHT), game.board.network)


def figure_of(side: Side, room: float) -> Group:
    figure = pawn(side.colour, (0, 0), 56)
    return Group((figure, Group((Path(side.mark, fill=WHITE),), (0, 12), 0.45)), scale=room / 54)


def _board(game: Rules, squares: Squares, *, camps: bool = True, numbered: bool = False) -> Iterator[Shape]:
    """Each camp has the colour of the side that must fill it."""
    yield from squares.draw((mixed(WOOD, LIGHT, 0.3), LIGHT), numbered_columns=numbered)
    for seat in range(game.seats if camps else 0):
        side, goal = game.side(seat), game.board.names(game.board.goals[seat])
        yield squares.painted(goal, side.colour + "40")
        mark = Path(side.mark, stroke=side.colour + "70", width=2)
        yield from (Group((mark,), squares.layout.at(name), squares.cell / 55) for name in goal)
        yield Line(_fence(game, squares, seat), stroke=side.colour, width=4)


def _fence(game: Rules, squares: Squares, seat: int) -> tuple[Point, ...]:
    """The staircase that closes a camp."""
    side = CAMP_SIDE[game.pawns]
    stairs = [(n // 2 + n % 2 - 0.5, side - n // 2 - 0.5) for n in range(2 * side + 1)]
    last = game.size - 1
    return tuple(squares.layout.plane.place(*((x, y) if seat else (last - x, last - y))) for x, y in stairs)


def _pawns(
    game: Rules, s: Position, squares: Squares, past: Iterable[Move] = (), way: tuple[str, ...] = ()
) -> Iterator[Group]:
    """A pawn is known by the square it started on. The one that has just come along `way` may have hopped."""
    origins: dict[str, str] = {}
    for start, end in past:
        origins[end] = origins.pop(start, start)
    for seat in (0, 1):
        figure = figure_of(game.side(seat), squares.cell)
        for name in game.board.names(s.pawns[seat]):
            trail = _hops(squares, way) if way and name == way[-1] and not game.is_step(way) else ()
            yield replace(figure, at=squares.layout.at(name), key=origins.get(name, name), trail=trail)


def _hops(squares: Squares, way: tuple[str, ...]) -> tuple[Point, ...]:
    frames = max(4, min(HOP_FRAMES, MOST_FRAMES // (len(way) - 1)))
    return hops(squares.layout.way(way), frames, 0.55 * squares.cell)


def _trace(squares: Squares, way: tuple[str, ...]) -> Iterator[Shape]:
    yield Rect(squares.box(way[-1]).grown(-2), 8, fill=GOLD)
    yield Line(squares.layout.way(way), stroke=DARK_WOOD, width=9)
    yield Line(squares.layout.way(way), stroke=GOLD, width=6)
    yield from (
        Circle(at, squares.cell / 7, fill=GOLD, stroke=DARK_WOOD, width=1.5) for at in squares.layout.way(way[:-1])
    )


def _lifted(squares: Squares, start: str, ends: Iterable[str]) -> Iterator[Shape]:
    yield Rect(squares.box(start).grown(-2), 8, fill=mixed(BLUE, WHITE, 0.65), stroke=BLUE, width=4)
    yield from (Circle(squares.layout.at(end), squares.cell / 4.5, fill=BLUE, stroke=WHITE, width=4) for end in ends)


def _targets(game: Rules, s: Position, squares: Squares, *, movable: bool = False) -> Iterator[Target]:
    labels = {
        name: f"pion {game.side(seat).name.lower()}" for seat in (0, 1) for name in game.board.names(s.pawns[seat])
    }
    mine = game.board.names(s.pawns[s.turn]) if movable else ()
    return squares.layout.targets(labels, squares.cell, mine, figure_of(game.side(s.turn), squares.cell))


def _described(game: Rules, s: Position) -> str:
    armies = (
        f"{game.side(seat).name} : {listed(game.board.names(s.pawns[seat]))}." for seat in (0, 1) if s.pawns[seat]
    )
    return f"Un plateau de {game.size} cases sur {game.size} ; a1 est en bas à gauche.\n{' '.join(armies)}"


def picture(
    game: Rules,
    s: Position,
    *,
    way: tuple[str, ...] = (),
    touchable: bool = False,
    camps: bool = True,
    numbered: bool = False,
) -> Scene:
    """The board alone, for a question or the example."""
    squares = squares_of(game)
    return Scene(HEIGHT, HEIGHT, description=_described(game, s)).plus(
        _board(game, squares, camps=camps, numbered=numbered),
        _trace(squares, way) if way else (),
        _pawns(game, s, squares),
        _targets(game, s, squares) if touchable else (),
    )


def framed(game: Rules, name: str) -> Iterator[Shape]:
    return ring(squares_of(game).box(name).grown(-1))


def starred(game: Rules, name: str) -> Shape:
    squares = squares_of(game)
    return star(squares.layout.at(name), 0.39 * squares.cell)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    squares, board, over = squares_of(game), game.board, game.is_over(s) or view.left == 0
    way = game.way(view.before, view.since[0]) if view.before and not view.picks else ()
    ends = [board.name[end] for start in view.picks for end in board.ends(board.bit[start], s.taken)]
    prompt = "touche un de tes pions."
    if view.picks:
        prompt = "touche sa case d'arrivée." if ends else "ce pion est bloqué, prends-en un autre."
    winners = [seat for seat in range(game.seats) if game.is_over(s) and seat in game.outcome(s).winners]
    return Scene(WIDTH, HEIGHT, prompt=prompt, description=_described(game, s)).plus(
        _board(game, squares),
        (
            Rect(squares.box(name).grown(-3), 8, fill=GOLD)
            for seat in winners
            for name in board.names(board.goals[seat])
        ),
        _trace(squares, way) if way else (),
        _lifted(squares, view.picks[0], ends) if view.picks else (),
        _pawns(game, s, squares, view.past, way),
        _targets(game, s, squares, movable=not over),
        *(_progress(game, s, seat, active=seat == s.turn and not over) for seat in range(game.seats)),
        _moves_made(len(view.past)) if game.players == 1 else _turn(view.left),
    )


def _progress(game: Rules, s: Position, seat: int, *, active: bool) -> Iterator[Shape]:
    """A small copy of the camp fills as the pawns arrive."""
    box, side, board = PANEL._replace(y=HEIGHT - PANEL.height - 2) if seat else PANEL, game.side(seat), game.board
    x, cell = box.centre[0], 96 / CAMP_SIDE[game.pawns]
    yield Rect(box, 14, fill=SAND, stroke=DARK_WOOD if active else "", width=4)
    yield badge(side, (x - 42, box.y + 26))
    yield Text(side.name, (x - 24, box.y + 26), 23, bold=True, align="start")
    for square in each(board.goals[seat]):
        columns, rows = board.gaps(square, board.corners[seat])
        towards = 1 if seat else -1
        at = x + towards * ((columns + 0.5) * cell - 48), box.y + 98 - towards * ((rows + 0.5) * cell - 48)
        yield Rect(Box.around(at, cell - 2, cell - 2), 4, fill=PAPER, stroke=WOOD, width=1.5)
        if square & s.pawns[seat]:
            yield badge(side, at, cell / 28)
    yield Text(count(game.arrived(s, seat), "pion arrivé"), (x, box.y + 167), 18, INK)
    if game.players == 2:
        yield Text(f"Distance : {game.distance(s, seat)}", (x, box.y + 193), 18, SOFT_INK)


def _turn(left: int | None) -> Iterator[Shape]:
    if left is not None:
        turn = min(TURNS_EACH, TURNS_EACH + 1 - math.ceil(left / 2))
        yield from lines((f"Tour {turn}", f"sur {TURNS_EACH} au plus"), (PANEL.centre[0], HEIGHT / 2 - 12))


def _moves_made(moves: int) -> Iterator[Shape]:
    box = Box(PANEL.x, PANEL.height + 12, PANEL.width, HEIGHT - PANEL.height - 14)
    x = box.centre[0]
    yield Rect(box, 14, fill=SAND)
    yield Text(count(moves, "coup"), (x, box.y + 70), 32, bold=True)
    yield from lines(("Traverse", "en jouant", "le moins de", "coups possible."), (x, box.y + 140), 19)
