"""The card table: the row of piles, and below it the pack and the reason for the last jump."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing import controls
from jeux.drawing.cards import CARD_HEIGHT, CARD_WIDTH, bold_face, face
from jeux.drawing.controls import waits
from jeux.drawing.seats import felt
from jeux.drawing.theme import BLUE, DARK_FELT, GOLD, HEIGHT, PAPER, WHITE, WIDTH
from jeux.engine.cards import Cards, spoken
from jeux.engine.french import count
from jeux.engine.game import HIDDEN, View
from jeux.engine.scene import Box, Circle, Group, Item, Path, Rect, Scene, Shape, Target, Text
from jeux.familles.cartes.reussites.row import Row, described
from jeux.familles.cartes.reussites.rules import DRAW, STOP, Position, Rules, jumpers, shared

_ROOM = Box(34, 12, WIDTH - 58, 390)
ROWS = (Row(_ROOM, 7, 3, 0.9), Row(_ROOM, 9, 4, 0.66), Row(_ROOM, 11, 5, 0.52))
TRAY = Box(12, 404, WIDTH - 24, 94)
STOCK = Box.around((62, TRAY.centre[1] + 1), 0.74 * CARD_WIDTH, 0.74 * CARD_HEIGHT)
BUTTON = Box(552, 422, 106, 56)
_SKY = "#56B4E9"
_LEFTWARDS = (Circle((0, 0), 11, fill=BLUE, stroke=WHITE), Path("M6 0H-6M-1-5L-6 0L-1 5", stroke=WHITE, width=2.5))


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    row = next(row for row in ROWS if row.capacity >= len(s.piles))
    jump, moves = _last_jump(view), game.moves(s)
    ready = [row.box(index) for index in jumpers(s.tops) if game.show_jumps and moves]
    scene = felt(WIDTH, HEIGHT).plus(Rect(TRAY, 12, fill=DARK_FELT), _stock(game, s))
    if s.piles:
        places = range(len(s.piles), min(len(s.piles) + game.in_stock(s), row.capacity))
        scene = scene.plus(Rect(row.box(place), 8 * row.scale, fill=DARK_FELT) for place in places)
    elif not waits(view, 0):
        scene = scene.plus(Text("Touche la pioche pour commencer.", _ROOM.centre, 28, WHITE, bold=True))
    scene = scene.plus(
        _glow(s, row, jump) if s.piles and moves else (),
        (Rect(box.grown(4), 9, fill=_SKY) for box in ready),
        row.draw(s.piles, source=STOCK.centre),
        (Group(_LEFTWARDS, (box.x - 3, box.y + 3)) for box in ready),
        _reason(jump, 282, TRAY.centre[1]) if jump else (),
    )
    if moves and not game.forced_jumps and not game.in_stock(s) and not waits(view, 0):
        scene = scene.plus(controls.button(Target(STOP, "J'ai fini", BUTTON), strong=True))
    elif game.deal:
        x, y = BUTTON.centre
        scene = scene.plus(Text("Donne", (x, y - 13), 18, PAPER), Text(f"n° {game.deal}", (x, y + 13), 18, PAPER))
    just_turned = view.since[:1] == ((DRAW,),) and moves
    return replace(
        scene,
        prompt=_prompt(game, s),
        remark=f"Tu retournes {spoken(s.tops[-1])}." if just_turned else "",
        description=f"{described(s.piles)}\nPioche : {count(game.in_stock(s), 'carte')}.",
    )


def _reason(jump: Cards, x: float, y: float) -> Iterator[Shape]:
    """The three cards of a jump, the outer two lit up, with what they share."""
    for index, card in enumerate(jump):
        at = (x + 52 * index, y)
        yield Group(bold_face(card), at, 0.46 if index == 1 else 0.56)
        if index != 1:
            yield Rect(Box.around(at, 0.56 * CARD_WIDTH + 4, 0.56 * CARD_HEIGHT + 4), 6, stroke=GOLD, width=4)
    for word, rise in (("même", 13), (shared(jump[0], jump[2]), -13)):
        yield Text(word, (x + 142, y - rise), 22, GOLD, bold=True, align="start")


def _last_jump(view: View[Position]) -> Cards:
    """The pile that has just jumped, between the neighbours that it had."""
    if not view.before or (card := view.since[0][0]) in (DRAW, STOP):
        return ()
    tops = view.before.tops
    return tops[tops.index(card) - 1 :][:3]


def _glow(s: Position, row: Row, jump: Cards) -> Shape:
    """Under the pile that moved last."""
    return Rect(row.box(s.tops.index(jump[1]) if jump else len(s.piles) - 1).grown(7), 12, fill=GOLD)


def _stock(game: Rules, s: Position) -> Iterator[Item]:
    left, (x, y) = game.in_stock(s), STOCK.centre
    yield Rect(STOCK.grown(-2), 6, stroke=PAPER, dashed=True)
    for depth in range(min(left, 3)):
        yield Group(face(HIDDEN), (x - 2 * depth, y - depth), STOCK.width / CARD_WIDTH)
    yield Text(f"Pioche : {left}", (106, y - 18), 21, WHITE, align="start")
    yield Text(count(len(s.piles), "paquet"), (106, y + 16), 21, WHITE, bold=True, align="start")
    yield Target(DRAW, f"Pioche, {count(left, 'carte')}", Box.around((x, y - 1), 96, TRAY.height))


def _prompt(game: Rules, s: Position) -> str:
    """It never says whether there is a jump: finding that out is the game."""
    if len(s.piles) < 3 and game.in_stock(s):
        return "touche la pioche pour retourner une carte."
    if game.in_stock(s):
        return "fais sauter un paquet, ou retourne une carte."
    return "fais sauter un paquet." if game.forced_jumps else "fais sauter un paquet, ou touche « J'ai fini »."
