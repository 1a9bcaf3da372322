"""The grid above its buttons, and the tray beside them."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.icons import flip, padlock, turn
from jeux.drawing.marks import badge, ring
from jeux.drawing.theme import BLUE, GOLD, HEIGHT, INK, WHITE, WIDTH
from jeux.engine.french import count
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Circle, Item, Line, Scene, Shape, Target, Text
from jeux.familles.casse_tete.hexominos.drawing import (
    COLOURS,
    GREY,
    Board,
    Tray,
    described,
    dot,
    shadow,
    shape_in_words,
)
from jeux.familles.casse_tete.hexominos.pieces import FLIP, LAY, PIECES, TAKE_BACK, TURN, Held, Placement
from jeux.familles.casse_tete.hexominos.rules import Position, Rules
from jeux.geometry.polyominoes import Polyomino

ROOM = Box(0, 0, 466, 432)
TRAY = Tray(Box(472, 0, WIDTH - 472, HEIGHT - 2))
BUTTONS = Box(1, 442, 143, 62), Box(152, 442, 164, 62), Box(324, 442, 142, 62)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    board, chosen = Board.within(ROOM, game.grid), game.held(view.picks)
    held = chosen if chosen and not s.placement_of(chosen.piece) else None
    lifted = game.pointed_at(s, chosen)
    last = s.placement_of(view.since[0][0]) if view.since else None
    ghost = shadow(held.shape, COLOURS[held.piece], board.cell) if held else None
    scene = Scene(WIDTH, HEIGHT).plus(
        board.draw(s.laid),
        _owners(game, s, board, view.past),
        _outlined(board, last.squares, GOLD) if last else (),
        _outlined(board, lifted.squares, BLUE) if lifted else (),
        _tray(game, s, board, held),
        _squares(s, board, ghost),
        () if game.is_over(s) else _busy(game, s) if waits(view, s.turn) else _buttons(held, lifted),
    )
    if held and held.at and ghost:
        centre, faulty = board.box(held.at).centre, held.shadow.squares - game.grid.empty(s.laid)
        scene = scene.plus(replace(ghost, at=centre), board.hatched(faulty), dot(centre, board.cell))
    return replace(
        scene,
        prompt=f"reprends {lifted.piece}, ou choisis une autre pièce."
        if lifted and not held
        else _prompt(game, s, held),
        remark=_progress(game, s),
        description=described(game.grid, s.laid) + (_in_hand(held) if held else ""),
    )


def _prompt(game: Rules, s: Position, held: Held | None) -> str:
    if not held:
        return "choisis une pièce." if game.grid.fitting(s.laid) else "touche une pièce pour la reprendre."
    if not held.at:
        return f"place la pièce {held.piece} sur la grille."
    return "touche « Poser »." if held.shadow.squares <= game.grid.empty(s.laid) else "tourne ou déplace ta pièce."


def _progress(game: Rules, s: Position) -> str:
    if not game.solo or game.is_over(s):
        return ""
    return f"Sur la grille : {count(len(s.laid), 'pièce')}. Ton objectif : {game.goal}."


def _in_hand(held: Held) -> str:
    where = f", avec son point en {held.at.name}" if held.at else ""
    return f"\nTu tiens la pièce {held.piece}{where}. Dans le coin, elle couvrirait {shape_in_words(held.shape)}."


def _owners(game: Rules, s: Position, board: Board, past: tuple[Move, ...]) -> Iterator[Shape]:
    """A padlock on each given piece; with two players, the badge of whoever laid it."""
    seats = {} if game.solo else {move[0]: n % 2 for n, move in enumerate(past)}
    for placement in sorted(s.laid):
        at = board.badge_place(placement)
        if placement.piece in s.fixed:
            yield padlock(at, 22)
        elif placement.piece in seats:
            yield Circle(at, board.cell * 0.34, fill=WHITE)
            yield badge(game.side(seats[placement.piece]), at, board.cell / 46)


def _outlined(board: Board, squares: Polyomino, colour: str) -> Iterator[Shape]:
    yield Line(board.edge(squares), closed=True, stroke=INK if colour == GOLD else WHITE, width=8)
    yield Line(board.edge(squares), closed=True, stroke=colour, width=4.5)


def _tray(game: Rules, s: Position, board: Board, held: Held | None) -> Iterator[Item]:
    fitting = game.grid.fitting(s.laid)
    for piece in PIECES:
        slot = TRAY.slot(piece)
        if s.placement_of(piece):
            yield from TRAY.vacant(piece)
            yield Target(piece, f"Pièce {piece}, déjà posée", slot)
        elif piece not in fitting:
            yield from TRAY.draw(piece, GREY)
            yield Target(piece, f"Pièce {piece}, qui n'entre plus", slot)
        else:
            in_hand = held.shape if held and held.piece == piece else None
            shape = in_hand or Held(piece).shape
            yield from TRAY.draw(piece, COLOURS[piece], in_hand)
            label = f"Pièce {piece}{', choisie' * bool(in_hand)}, de la forme {shape_in_words(shape)}"
            yield Target(piece, label, slot, draggable=True, ghost=shadow(shape, COLOURS[piece], board.cell))
    if held:
        yield from ring(TRAY.slot(held.piece).grown(-1))


def _squares(s: Position, board: Board, ghost: Shape | None) -> Iterator[Target]:
    covers = {square: f"pièce {piece}" for piece, squares in s.laid for square in squares}
    for name, square in board.grid.named.items():
        label = f"{name}, {covers.get(square, 'case vide')}"
        yield Target(name, label, board.box(square), draggable=bool(ghost), ghost=ghost)


def _busy(game: Rules, s: Position) -> Iterator[Shape]:
    if not game.solo:
        yield Text(f"{game.side(s.turn).name} choisit une pièce…", BUTTONS[1].centre, 22)


def _buttons(held: Held | None, lifted: Placement | None) -> Iterator[Item]:
    for name, icon, box in zip((TURN, FLIP), (turn, flip), BUTTONS, strict=False):
        yield from button(Target(name, name.capitalize(), box, key=name[0]), text="")
        yield icon((box.x + 27, box.centre[1]))
        yield Text(name.capitalize(), (box.centre[0] + 19, box.centre[1]), 21, bold=True)
    if lifted:
        yield from button(Target(TAKE_BACK, f"Reprendre {lifted.piece}", BUTTONS[2]), strong=not held, size=20)
    else:
        yield from button(Target(LAY, "Poser", BUTTONS[2], key="p"), strong=bool(held and held.at), size=24)
