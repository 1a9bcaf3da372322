"""The board in the middle, and on either side a player's pawns still in hand."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.marks import lines, tie
from jeux.drawing.networks import network, plank, stone
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, SAND, WHITE, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Item, Line, Plane, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.alignements.marelles.rules import PAWNS, RESERVE, Position, Rules

SIDE = 470
RADIUS = 38
_TRAY_WIDTH = (WIDTH - SIDE) / 2 - 8


def _plane(left: float) -> Plane:
    return Plane((left + 85, SIDE - 85), 155)


def _board(game: Rules, left: float) -> Iterator[Shape]:
    plane = _plane(left)
    yield from plank(Box(left, 0, SIDE, SIDE))
    yield from network(game.board, plane)
    for index, letter in enumerate("abc"):
        x, y = plane.place(index, index)
        yield Text(letter, (x, SIDE - 28), 24, DARK_WOOD, bold=True)
        yield Text(str(index + 1), (left + 26, y), 24, DARK_WOOD, bold=True)


def _label(game: Rules, s: Position, name: str) -> str:
    owners = [f"pion {game.side(seat).name.lower()}" for seat in (0, 1) if name in s.pawns[seat]]
    return f"{name}, {owners[0] if owners else 'libre'}"


def described(game: Rules, s: Position) -> str:
    paths = "ses deux médianes et ses deux diagonales" if game.diagonals else "ses deux médianes"
    sides = (f"{game.side(seat).name} : {listed(sorted(s.pawns[seat])) or 'aucun pion'}." for seat in (0, 1))
    return f"Un carré avec {paths} ; a1 est en bas à gauche.\n{' '.join(sides)}"


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    places = {name: _plane(0).place(*point) for name, point in game.board.points.items()}
    return Scene(SIDE, SIDE, description=described(game, s)).plus(
        _board(game, 0),
        _winning_line(game, s, places),
        (Circle(places[name], 28, stroke=BLUE, width=6) for name in ringed),
        (stone(game.side(seat), places[name], RADIUS) for seat in (0, 1) for name in sorted(s.pawns[seat])),
        (Target(name, _label(game, s, name), Box.around(at, 96, 96)) for name, at in places.items() if touchable),
    )


def _winning_line(game: Rules, s: Position, places: dict[str, Point]) -> Iterator[Shape]:
    if game.is_aligned(s, other(s.turn)):
        row = tuple(places[name] for name in sorted(s.pawns[other(s.turn)]))
        yield Line(row, stroke=GOLD, width=26)
        yield from (Circle(at, RADIUS + 8, fill=GOLD) for at in row)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    left = (WIDTH - SIDE) / 2
    places = {name: _plane(left).place(*point) for name, point in game.board.points.items()}
    slides = count(view.left or 0, "déplacement")
    playing = view.left and not game.is_over(s)
    scene = Scene(WIDTH, HEIGHT).plus(
        _board(game, left),
        _marks(game, s, view, places),
        _winning_line(game, s, places),
        *(_tray(game, s, seat) for seat in (0, 1)),
        _pawns(game, s, view, places),
        [Text(f"Encore {slides} avant le match nul", (WIDTH / 2, SIDE + 22), 20)] if playing else [],
    )
    prompt = "fais glisser un de tes pions."
    if view.picks:
        blocked = s.taken.issuperset(game.board.neighbours[view.picks[0]])
        prompt = "ce pion est bloqué, prends-en un autre." if blocked else "touche un point voisin."
    return replace(scene, prompt="pose un pion." if s.is_placing else prompt, description=described(game, s))


def _marks(game: Rules, s: Position, view: View[Position], places: dict[str, Point]) -> Iterator[Shape]:
    """The lifted pawn and where it may go; otherwise the last move."""
    if view.picks:
        yield Circle(places[view.picks[0]], RADIUS + 8, fill=BLUE)
        free = (name for name in game.board.neighbours[view.picks[0]] if name not in s.taken)
        yield from (Circle(places[name], 24, fill=BLUE, stroke=WHITE, width=5) for name in free)
    elif view.since:
        yield from tie((places[name] for name in view.since[0]), GOLD)
        yield Circle(places[view.since[0][-1]], RADIUS + 6, fill=GOLD)


def _pawns(game: Rules, s: Position, view: View[Position], places: dict[str, Point]) -> Iterator[Item]:
    last = view.since[0] if view.since else ()
    for seat in (0, 1):
        for name in sorted(s.pawns[seat]):
            came_from = places[last[0]] if len(last) == 2 else _slot(seat, PAWNS - len(s.pawns[seat]))
            yield stone(game.side(seat), places[name], RADIUS, name, came_from if last[-1:] == (name,) else None)
    ghost = stone(game.side(s.turn), (0, 0), RADIUS)
    for name, at in places.items():
        movable = name in s.pawns[s.turn] and not s.is_placing
        box = Box.around(at, 110, 110)
        yield Target(name, _label(game, s, name), box, draggable=movable, ghost=ghost if movable else None)


def _tray_box(seat: int) -> Box:
    return Box(seat * (WIDTH - _TRAY_WIDTH), 70, _TRAY_WIDTH, 330)


def _slot(seat: int, index: int) -> Point:
    return _tray_box(seat).centre[0], 166 + 90 * index


def _tray(game: Rules, s: Position, seat: int) -> Iterator[Item]:
    box, side, in_hand = _tray_box(seat), game.side(seat), PAWNS - len(s.pawns[seat])
    playing = seat == s.turn and not game.is_over(s)
    yield Rect(box.grown(-2), 14, fill=SAND, stroke=DARK_WOOD if playing else "", width=4)
    yield from lines([side.name], (box.centre[0], 98), 22)
    for index in range(PAWNS):
        yield Circle(_slot(seat, index), RADIUS - 4, stroke=DARK_WOOD + "60", dashed=True)
    yield from (stone(side, _slot(seat, index), RADIUS) for index in range(in_hand))
    if in_hand and playing:
        label = f"{count(in_hand, 'pion')} à poser"
        yield Target(RESERVE, label, box, draggable=True, ghost=stone(side, (0, 0), RADIUS))
