"""The board in the middle, and on either side a player's pawns still in hand."""

from collections.abc import Collection, Iterator

from jeux.drawing.marks import lines
from jeux.drawing.networks import Layout, plank, stone
from jeux.drawing.theme import DARK_WOOD, GOLD, HEIGHT, SAND, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Group, Item, Line, Plane, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.alignements.marelles.rules import PAWNS, RESERVE, Position, Rules

SIDE = 470
RADIUS = 38
_TRAY_WIDTH = (WIDTH - SIDE) / 2 - 8


def _layout(game: Rules, left: float) -> Layout:
    return Layout(game.board, Plane((left + 85, SIDE - 85), 155), RADIUS)


def _board(layout: Layout, left: float) -> Iterator[Shape]:
    yield from plank(Box(left, 0, SIDE, SIDE))
    yield from layout.draw()
    for index, letter in enumerate("abc"):
        x, y = layout.plane.place(index, index)
        yield Text(letter, (x, SIDE - 28), 24, DARK_WOOD, bold=True)
        yield Text(str(index + 1), (left + 26, y), 24, DARK_WOOD, bold=True)


def _labels(game: Rules, s: Position) -> dict[str, str]:
    return {point: f"pion {game.side(seat).name.lower()}" for seat in (0, 1) for point in s.pawns[seat]}


def _pawns(game: Rules, s: Position) -> dict[str, Group]:
    return {point: stone(game.side(seat), (0, 0), RADIUS) for seat in (0, 1) for point in s.pawns[seat]}


def described(game: Rules, s: Position) -> str:
    paths = "ses deux médianes et ses deux diagonales" if game.diagonals else "ses deux médianes"
    sides = (f"{game.side(seat).name} : {listed(sorted(s.pawns[seat])) or 'aucun pion'}." for seat in (0, 1))
    return f"Un carré avec {paths} ; a1 est en bas à gauche.\n{' '.join(sides)}"


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    layout = _layout(game, 0)
    return Scene(SIDE, SIDE, description=described(game, s)).plus(
        _board(layout, 0),
        _winning_line(game, s, layout),
        layout.ringed(ringed),
        layout.pieces(_pawns(game, s)),
        layout.targets(_labels(game, s), 96) if touchable else (),
    )


def _winning_line(game: Rules, s: Position, layout: Layout) -> Iterator[Shape]:
    if game.is_aligned(s, other(s.turn)):
        row = tuple(map(layout.at, sorted(s.pawns[other(s.turn)])))
        yield Line(row, stroke=GOLD, width=26)
        yield from (Circle(at, RADIUS + 8, fill=GOLD) for at in row)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    left = (WIDTH - SIDE) / 2
    layout, slides = _layout(game, left), count(view.left or 0, "déplacement")
    playing, movable = view.left and not game.is_over(s), () if s.is_placing else s.pawns[s.turn]
    return Scene(WIDTH, HEIGHT, prompt=_prompt(game, s, view), description=described(game, s)).plus(
        _board(layout, left),
        _marks(s, view, layout),
        _winning_line(game, s, layout),
        *(_tray(game, s, seat) for seat in (0, 1)),
        layout.pieces(_pawns(game, s), *_arrival(s, view, layout)),
        layout.targets(_labels(game, s), 110, movable, stone(game.side(s.turn), (0, 0), RADIUS)),
        [Text(f"Encore {slides} avant le match nul", (WIDTH / 2, SIDE + 22), 20)] if playing else [],
    )


def _prompt(game: Rules, s: Position, view: View[Position]) -> str:
    if not view.picks:
        return "pose un pion." if s.is_placing else "fais glisser un de tes pions."
    free = game.board.exits(view.picks[0], s.taken)
    return "touche un point voisin." if free else "ce pion est bloqué, prends-en un autre."


def _marks(s: Position, view: View[Position], layout: Layout) -> Iterator[Shape]:
    if view.picks:
        yield from layout.lifted(view.picks[0], layout.board.exits(view.picks[0], s.taken))
    elif view.since:
        yield from layout.trace(view.since[0])


def _arrival(s: Position, view: View[Position], layout: Layout) -> tuple[str, Point | None]:
    """Where the last pawn to move stands, and where it came from."""
    if not view.since:
        return "", None
    last, seat = view.since[0], other(s.turn)
    return last[-1], layout.at(last[0]) if len(last) == 2 else _slot(seat, PAWNS - len(s.pawns[seat]))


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
