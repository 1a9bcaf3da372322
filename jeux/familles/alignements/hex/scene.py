"""The board across the scene, and a bowl of pawns in each of the two corners that it leaves free."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.stones import stone
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, SEA, SHADOW, WHITE, WIDTH, WOOD, mixed
from jeux.engine.french import listed
from jeux.engine.game import RESERVE, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Path, Scene, Shape, Target, Text
from jeux.familles.alignements.hex.drawing import Honeycomb
from jeux.familles.alignements.hex.rules import BLACK, GOALS, RED, SWAP, Position, Rules
from jeux.geometry.bits import ranks

PICTURE = Box(0, 0, 560, 400)
BOWLS = ((54, 96), (WIDTH - 54, HEIGHT - 138))
BOWL = 45  # its radius

_HEAP = ((-19, -13), (3, -22), (22, -6), (16, 17), (-7, 22), (-23, 7), (0, -1))
_BOTH_WAYS = "M-14 0h28M-7-7l-7 7l7 7M7-7l7 7l-7 7"


def picture(game: Rules, s: Position, shown: Collection[int] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example. The cells `shown` are blue, in a dashed frame."""
    comb = Honeycomb.fitted(game.board, PICTURE)
    return Scene(PICTURE.width, PICTURE.height, description=_described(game, s)).plus(
        comb.draw(),
        comb.tinted(shown, SEA),
        _pawns(game, s, comb),
        *map(comb.framed, shown),
        _targets(game, s, comb) if touchable else (),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    comb = Honeycomb.fitted(game.board, Box(0, 18, WIDTH, 460))
    last = s.pawns[other(s.turn)] & ~view.before.pawns[other(s.turn)] if view.before else 0
    scene = Scene(WIDTH, HEIGHT, prompt=_prompt(game, s, view), description=_described(game, s))
    return replace(scene, remark=_reminder(game, s, view)).plus(
        comb.draw(),
        comb.tinted(ranks(last), GOLD),
        *(_bowl(game, seat, active=seat == s.turn and not game.is_over(s)) for seat in (RED, BLACK)),
        _pawns(game, s, comb),
        _targets(game, s, comb),
        () if game.is_over(s) or waits(view, s.turn) else _controls(game, s, view, comb),
    )


def _pawns(game: Rules, s: Position, comb: Honeycomb) -> Iterator[Shape]:
    mover = other(s.turn)
    chain = game.board.chain(s.pawns[mover], mover) if game.is_over(s) else []
    yield from comb.tinted(chain, GOLD)
    for seat, pawns in enumerate(s.pawns):
        yield from comb.bonds(pawns, seat)
        yield from comb.pawns(pawns, seat, BOWLS[seat])
    if chain:
        yield from comb.thread(chain, mover)


def _targets(game: Rules, s: Position, comb: Honeycomb) -> Iterator[Target]:
    labels = {cell: f"pion {game.side(seat).name.lower()}" for seat in (RED, BLACK) for cell in ranks(s.pawns[seat])}
    return (comb.target(cell, labels.get(cell, "libre")) for cell in game.board.places)


def _bowl(game: Rules, seat: int, *, active: bool) -> Iterator[Shape]:
    """With the side's name, and an arrow for the way that its chain must run."""
    side, (x, y) = game.side(seat), BOWLS[seat]
    yield Circle((x, y), BOWL + 7, fill=GOLD) if active else Circle((x + 1, y + 3), BOWL + 1, fill=SHADOW)
    yield Circle((x, y), BOWL, fill=WOOD, stroke=DARK_WOOD, width=3)
    yield Circle((x, y), BOWL - 7, fill=mixed(WOOD, DARK_WOOD, 0.45))
    yield from (stone(side, (x + dx, y + dy), 14) for dx, dy in _HEAP)
    left, line = (8, y - 69) if seat == RED else (WIDTH - 100, y + 68)
    yield Text(side.name, (left, line), 24, bold=True, align="start")
    arrow = Path(_BOTH_WAYS, stroke=side.colour, width=4)
    yield Group((arrow,), (left + (86 if seat == RED else 74), line), angle=90 if seat == RED else 0)


def _controls(game: Rules, s: Position, view: View[Position], comb: Honeycomb) -> Iterator[Item]:
    box = Box.around(BOWLS[s.turn], 2 * BOWL, 2 * BOWL)
    yield Target(RESERVE, "Pions à poser", box, draggable=True, ghost=comb.pawn(s.turn))
    if view.picks:
        yield Circle(box.centre, 20, fill=BLUE, stroke=WHITE)
        yield stone(game.side(s.turn), box.centre, 15)
    if game.may_swap(s):
        yield from button(Target(SWAP[0], "Je prends ce coup", Box(WIDTH - 194, HEIGHT - 49, 190, 44)), strong=True)


def _prompt(game: Rules, s: Position, view: View[Position]) -> str:
    if view.picks:
        return "touche une case libre."
    return "pose un pion, ou prends le coup de Rouge." if game.may_swap(s) else f"relie {GOALS[s.turn]}."


def _reminder(game: Rules, s: Position, view: View[Position]) -> str:
    """For a pupil whose latest pawn linked the other side's edges. It outlasts the reply, which may come at once."""
    board = game.board
    latest = sum(1 << board.numbers[move[0]] for move in set(view.past[-2:]) - {SWAP})
    for seat, pawns in enumerate(s.pawns):
        astray = board.links(pawns, other(seat)) and not board.links(pawns & ~latest, other(seat))
        if astray and view.is_here(seat) and not game.is_over(s):
            return f"{game.side(seat).name}, ces deux bords ne sont pas les tiens : relie {GOALS[seat]}."
    return ""


def _described(game: Rules, s: Position) -> str:
    red, black = (listed(game.board.named(pawns)) or "aucun pion" for pawns in s.pawns)
    return (
        f"Un losange de {game.size} cases sur {game.size}, penché vers la droite ; a1 est en bas à gauche. "
        f"Les bords du bas et du haut sont rouges, les deux autres sont noirs.\nRouge : {red}. Noir : {black}."
    )
