"""A paved courtyard, with the two halves of a turn beside it."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.marks import tie
from jeux.drawing.squares import Squares
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, HEIGHT, LIGHT, WHITE, WIDTH, WOOD, mixed
from jeux.engine.french import count, listed
from jeux.engine.game import View, other
from jeux.engine.scene import Circle, Group, Rect, Scene, Shape, Target, Text
from jeux.familles.blocage.roi_prisonnier.board import grid
from jeux.familles.blocage.roi_prisonnier.drawing import BARS, CELL, HEAP, KINGS, pebble
from jeux.familles.blocage.roi_prisonnier.rules import Rules
from jeux.familles.blocage.walling.panel import AID, ROOM, STOCK, Panel, last_turn
from jeux.familles.blocage.walling.terrain import Position

_PAVING = (mixed(WOOD, LIGHT, 0.45), LIGHT)
_LIT = mixed(BLUE, WHITE, 0.75)
_PANEL = Panel(
    ("Déplace", "ton roi"),
    ("Pose un", "caillou"),
    "les sorties",
    [replace(k, scale=1.5) for k in KINGS],
    HEAP,
    (("Déplacer", "son roi"), ("Poser un", "caillou")),
)


def picture(game: Rules, s: Position, *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    scene, squares = paving(game)
    return replace(scene, description=_described(game, s)).plus(
        _pieces(game, s, squares), _targets(game, s, squares) if touchable else ()
    )


def paving(game: Rules) -> tuple[Scene, Squares]:
    """The empty board. Its cells are outlined, since a photocopy loses their tints."""
    board = grid(game.rows, game.columns)
    frame = Squares.within(ROOM, board, 100).frame
    squares = Squares.within(frame._replace(x=0, y=0), board)
    joints = (Rect(squares.box(cell), stroke=DARK_WOOD, width=1.2) for cell in board.points)
    return Scene(frame.width, frame.height, description=_size(game)).plus(squares.draw(_PAVING), joints), squares


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    squares = Squares.within(ROOM, grid(game.rows, game.columns), 160)
    prompt = "pose un caillou sur une case vide." if s.placing else "déplace ton roi sur une case bleue."
    return Scene(WIDTH, HEIGHT, prompt=prompt, description=_described(game, s)).plus(
        squares.draw(_PAVING),
        starts(game, squares),
        _choices(game, s, view, squares),
        _last_turn(game, s, view, squares),
        _pieces(game, s, squares, dropped=last_turn(s, view)[1]),
        _exits(game, s, squares) if view.shows(AID) else (),
        _targets(game, s, squares, held="" if s.placing else game.king(s, s.turn)),
        _PANEL.draw(s, view, _sized(pebble(0), squares), over=game.is_over(s)),
    )


def _sized(piece: Group, squares: Squares) -> Group:
    return replace(piece, scale=squares.cell / CELL)


def starts(game: Rules, squares: Squares, colour: str = WOOD) -> Iterator[Shape]:
    for seat in (0, 1):
        yield Text("D", squares.layout.at(game.king(game.start(), seat)), 0.45 * squares.cell, colour, bold=True)


def _choices(game: Rules, s: Position, view: View[Position], squares: Squares) -> Iterator[Shape]:
    if not s.placing and view.is_here(s.turn):
        for cell in game.ways_out(s, s.turn):
            yield Rect(squares.box(cell).grown(-4), 8, fill=_LIT, stroke=BLUE, width=2)
        if view.picks:
            yield Rect(squares.box(game.king(s, s.turn)).grown(-1), 8, fill=BLUE)


def _last_turn(game: Rules, s: Position, view: View[Position], squares: Squares) -> Iterator[Shape]:
    step, dropped = last_turn(s, view)
    if step:
        seat = s.turn if s.placing else other(s.turn)
        route = [game.king(game.start(), seat), *(move[-1] for move in view.past[2 * seat :: 4])]
        yield from tie(squares.layout.way(route[-2:]), GOLD)
        yield from (Rect(squares.box(cell).grown(-2), 8, fill=GOLD) for cell in (step[-1], dropped) if cell)


def _pieces(game: Rules, s: Position, squares: Squares, dropped: str = "") -> Iterator[Shape]:
    at = squares.layout.at
    for cell in game.pebbles(s):
        stone = _sized(pebble(game.terrain.bits[cell].bit_length() * 7 // 2), squares)
        yield replace(stone, at=at(cell), key=cell, source=STOCK if cell == dropped else None)
    if over := game.is_over(s):
        yield Rect(squares.box(game.king(s, s.turn)), fill=mixed(DARK_RED, WHITE, 0.6))
    for seat, king in enumerate(KINGS):
        jailed = Group((king, BARS)) if over and seat == s.turn else king
        yield replace(_sized(jailed, squares), at=at(game.king(s, seat)), key=game.called(seat))


def _exits(game: Rules, s: Position, squares: Squares) -> Iterator[Shape]:
    for seat in (0, 1):
        box = squares.box(game.king(s, seat))
        corner = box.x + box.width - 13, box.y + box.height - 13
        yield Circle(corner, 13, fill=WHITE, stroke=DARK_WOOD)
        yield Text(str(len(game.ways_out(s, seat))), corner, 20, bold=True)


def _targets(game: Rules, s: Position, squares: Squares, held: str = "") -> Iterator[Target]:
    labels = dict.fromkeys(game.pebbles(s), "caillou") | {game.king(s, seat): game.called(seat) for seat in (0, 1)}
    return squares.layout.targets(labels, squares.cell, [held], _sized(KINGS[s.turn], squares))


def _size(game: Rules) -> str:
    return f"{count(game.rows, 'ligne')} de {game.columns} cases ; a1 est en bas à gauche."


def _described(game: Rules, s: Position) -> str:
    kings = " ".join(f"Le {game.called(seat)} est en {game.king(s, seat)}." for seat in (0, 1))
    pebbles = f"Cailloux : {listed(game.pebbles(s)) or 'aucun'}."
    return f"{_size(game)}\n{kings} {pebbles}"
