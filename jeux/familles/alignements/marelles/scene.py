"""The square with its lines, and the pawns on it."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.networks import Layout, plank
from jeux.drawing.stones import SIDE, Stones
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, WHITE, WIDTH
from jeux.engine.french import listed
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Line, Plane, Scene, Shape, Text
from jeux.familles.alignements.marelles.rules import PAWNS, Position, Rules
from jeux.geometry.vectors import along

RADIUS = 38


def _stones(game: Rules, s: Position, left: float) -> Stones:
    layout = Layout(game.board, Plane((left + 85, SIDE - 85), 155), RADIUS)
    return Stones(layout, (game.side(0), game.side(1)), s.pawns, PAWNS)


def _board(layout: Layout, left: float) -> Iterator[Shape]:
    yield from plank(Box(left, 0, SIDE, SIDE))
    yield from layout.draw()
    for index, letter in enumerate("abc"):
        x, y = layout.plane.place(index, index)
        yield Text(letter, (x, SIDE - 28), 24, DARK_WOOD, bold=True)
        yield Text(str(index + 1), (left + 26, y), 24, DARK_WOOD, bold=True)


def _described(game: Rules, stones: Stones) -> str:
    paths = "ses deux médianes et ses deux diagonales" if game.diagonals else "ses deux médianes"
    return f"Un carré avec {paths} ; a1 est en bas à gauche.\n{stones.description}"


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    stones = _stones(game, s, 0)
    layout = stones.layout
    return Scene(SIDE, SIDE, description=_described(game, stones)).plus(
        _board(layout, 0),
        _winning_line(game, s, layout),
        layout.ringed(ringed),
        layout.pieces(stones.pieces),
        layout.targets(stones.labels, 96) if touchable else (),
    )


def with_axis(game: Rules, point: str, axis: tuple[str, ...]) -> Scene:
    """The empty board, with a point ringed."""
    scene, at = picture(game, game.start(), [point]), _stones(game, game.start(), 0).layout.at
    ends = tuple(along(at(axis[1]), at(axis[2]), reach) for reach in (-1.22, 1.22))
    return replace(scene, description=f"{scene.description} Une droite en pointillés passe par {listed(axis)}.").plus(
        Line(ends, stroke=WHITE, width=13), Line(ends, stroke=BLUE, width=6, dashed=True)
    )


def _winning_line(game: Rules, s: Position, layout: Layout) -> Iterator[Shape]:
    if game.is_aligned(s, other(s.turn)):
        row = tuple(map(layout.at, sorted(s.pawns[other(s.turn)])))
        yield Line(row, stroke=GOLD, width=26)
        yield from (Circle(at, RADIUS + 8, fill=GOLD) for at in row)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    left = (WIDTH - SIDE) / 2
    stones = _stones(game, s, left)
    return Scene(WIDTH, HEIGHT, prompt=_prompt(game, s, view), description=_described(game, stones)).plus(
        _board(stones.layout, left),
        stones.marks(view),
        _winning_line(game, s, stones.layout),
        stones.in_play(s.turn, view, 110, over=game.is_over(s)),
    )


def _prompt(game: Rules, s: Position, view: View[Position]) -> str:
    if s.is_placing or not view.picks:
        return "pose un pion." if s.is_placing else "fais glisser un de tes pions."
    free = game.board.exits(view.picks[0], s.taken)
    return "touche un point voisin." if free else "ce pion est bloqué, prends-en un autre."
