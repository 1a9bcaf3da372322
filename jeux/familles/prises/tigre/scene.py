"""The triangle in its clearing. The top corners hold the tiger's captures and the elephants in hand."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.networks import Layout, barrier
from jeux.drawing.stones import countdown
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, PAPER, WHITE, WIDTH
from jeux.drawing.trays import Tray
from jeux.engine.french import count, listed
from jeux.engine.game import RESERVE, Move, View
from jeux.engine.scene import Box, Circle, Group, Item, Path, Plane, Rect, Scene, Shape, Text
from jeux.familles.prises.tigre.board import BOARD, cage
from jeux.familles.prises.tigre.drawing import ELEPHANT_FACE, TIGER_FACE, clearing, pawn
from jeux.familles.prises.tigre.rules import ELEPHANTS, TIGER, Position, Rules, jumped
from jeux.geometry.network import Network

RADIUS = 37
_FIELD = Box(0, 0, WIDTH, 476)
_REACH = 92  # of a point's target
_STRETCH = 1.26  # upwards, so that the triangle fills the scene
_LAYOUT = Layout(
    Network({name: (x, _STRETCH * y) for name, (x, y) in BOARD.points.items()}, " ".join(map("-".join, BOARD.lines))),
    Plane((WIDTH / 2, 412), 93),
    RADIUS,
)
_FERNS = (((74, 262), -8), ((606, 262), 8), ((125, 120), 0), ((555, 120), 0))
_LEFT, _RIGHT = Box(10, 10, 196, 140), Box(WIDTH - 206, 10, 196, 140)
_TIGER_TRAY = Tray(_LEFT, [(_LEFT.centre[0], 98)], RADIUS)
_SMALL = 21  # the radius of an elephant in hand
_HAND = [(_RIGHT.x + 32 + 44 * (n % 4), 76 + 44 * (n // 4)) for n in range(8)]  # one more than can be held


def piece(game: Rules, seat: int, radius: float = RADIUS) -> Group:
    return pawn(game.side(seat), TIGER_FACE if seat == TIGER else ELEPHANT_FACE, radius)


def _pieces(game: Rules, s: Position) -> dict[str, Group]:
    return {point: piece(game, TIGER if point == s.tiger else ELEPHANTS) for point in _labels(s)}


def _labels(s: Position) -> dict[str, str]:
    return dict.fromkeys(s.herd, "éléphant") | ({s.tiger: "tigre"} if s.tiger else {})


def _described(s: Position) -> str:
    return (
        "Un triangle de sommet S. Trois lignes a, b et c en descendent, et croisent trois rangées 1, 2 et 3.\n"
        f"Tigre : {s.tiger or 'pas encore posé'}. Éléphants : {listed(sorted(s.herd)) or 'aucun'}."
    )


def _ground() -> Iterator[Shape]:
    yield from clearing(_FIELD, _LAYOUT.way(("S", "a3", "c3")), _FERNS)
    yield from _LAYOUT.draw()


def _names(s: Position, lit: Collection[str] = ()) -> Iterator[Shape]:
    """In the middle of a free point, and on a tag at the foot of a piece."""
    for point in BOARD.points:
        x, y = _LAYOUT.at(point)
        if point in s.taken:
            yield Rect(Box.around((x + 26, y + 34), 32, 24), 10, fill=PAPER, stroke=DARK_WOOD, width=1.5)
            yield Text(point, (x + 26, y + 34), 18, DARK_WOOD, bold=True)
        elif point in lit:
            yield Text(point, (x, y), 20, WHITE, bold=True)
        else:
            yield Circle((x, y), 22, fill=PAPER, stroke=DARK_WOOD, width=5)
            yield Text(point, (x, y), 20, DARK_WOOD, bold=True)


def _leap(start: str, end: str) -> Iterator[Shape]:
    (x1, y1), (x2, y2) = _LAYOUT.way((start, end))
    yield Path(
        f"M{x1:g} {y1:g}Q{(x1 + x2) / 2:g} {min(y1, y2) - 120:g} {x2:g} {y2:g}", stroke=BLUE, width=7, dashed=True
    )
    yield from _LAYOUT.lifted(start, [end])


def picture(game: Rules, s: Position, *, touchable: bool = False, jump: str = "") -> Scene:
    """The board alone, for a question or the example. `jump` is where to show the tiger landing."""
    return Scene(_FIELD.width, _FIELD.height, description=_described(s)).plus(
        _ground(),
        _leap(s.tiger, jump) if jump else (),
        _LAYOUT.pieces(_pieces(game, s)),
        _names(s, [jump]),
        _LAYOUT.targets(_labels(s), _REACH) if touchable else (),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    route = _route(view)
    movable = () if s.is_placing else (s.tiger,) if s.turn == TIGER else s.herd
    description = f"{_described(s)} À poser : {s.in_hand}. Pris : {game.captured(s)} sur {game.captures}."
    return Scene(WIDTH, HEIGHT, prompt=_prompt(s, view), description=description).plus(
        _ground(),
        _captures(game, s, route) if s.tiger else _in_hand(game, s, view, TIGER, _TIGER_TRAY),
        _in_hand(game, s, view, ELEPHANTS, Tray(_RIGHT, _HAND[: game.elephants], _SMALL)),
        _hunt(game, s, view.picks, route),
        _LAYOUT.targets(_labels(s), _REACH, movable, piece(game, s.turn)),
        _footer(game, s, view),
    )


def _hunt(game: Rules, s: Position, picks: Move, route: Move) -> Iterator[Shape]:
    """The animals, with the one picked or else the last move, and the cage once it is shut."""
    goals, caged = list[str](), s.turn == TIGER and game.is_over(s)
    if picks and not s.is_placing:
        goals = s.escapes if s.turn == TIGER else BOARD.exits(picks[0], s.taken)
        yield from _LAYOUT.lifted(picks[0], goals)
    elif route:
        yield from _LAYOUT.trace(route)
    if caged:
        yield from (Circle(_LAYOUT.at(point), RADIUS + 6, fill=GOLD) for point in cage(s.tiger))
    hand = _TIGER_TRAY.slots[0] if s.turn == ELEPHANTS else _HAND[s.in_hand]
    yield from _LAYOUT.after(route, _pieces(game, s), hand)
    yield from _names(s, goals)
    if caged:
        yield from _LAYOUT.barred([s.tiger])
    if len(route) == 3 and not goals:
        yield from barrier(_LAYOUT.at(route[1]))


def _prompt(s: Position, view: View[Position]) -> str:
    if s.is_placing and view.picks:
        return "touche un point libre."
    if s.is_placing:
        return "pose un éléphant." if s.tiger else "choisis ton point de départ."
    if s.turn == TIGER:
        return "touche le point d'arrivée."
    if not view.picks:
        return "déplace un éléphant."
    return "touche un point bleu." if BOARD.exits(view.picks[0], s.taken) else "celui-ci ne peut pas bouger."


def _route(view: View[Position]) -> Move:
    """Every point of the last move, the one jumped over included."""
    if not view.before:
        return ()
    before, move = view.before, view.since[0]
    if before.turn == ELEPHANTS:
        return move
    return tuple(filter(None, (before.tiger, jumped(before, move), move[-1])))


def _in_hand(game: Rules, s: Position, view: View[Position], seat: int, tray: Tray) -> Iterator[Item]:
    held, title = (1, "Le tigre") if seat == TIGER else (s.in_hand, f"À poser : {s.in_hand}")
    active = seat == s.turn and s.is_placing and not game.is_over(s)
    yield from tray.draw(title, [piece(game, seat, tray.radius)] * held, active=active)
    if active:
        yield tray.target(
            RESERVE, f"{count(held, 'tigre' if seat == TIGER else 'éléphant')} à poser", piece(game, seat)
        )
        if view.picks:
            yield tray.lifted(held - 1)


def _captures(game: Rules, s: Position, route: Move) -> Iterator[Shape]:
    """An elephant that has just been taken glides here."""
    x, y = _TIGER_TRAY.slots[0]
    tray = Tray(_LEFT, [(x + 59 * (n - (game.captures - 1) / 2), y) for n in range(game.captures)], 27)
    lost = _LAYOUT.at(route[1]) if len(route) == 3 else None
    pieces = [
        replace(piece(game, ELEPHANTS, tray.radius), key=f"prise {n}", source=lost) for n in range(game.captured(s))
    ]
    yield from tray.draw(f"Pris : {len(pieces)} sur {game.captures}", pieces)


def _footer(game: Rules, s: Position, view: View[Position]) -> Iterator[Shape]:
    yield Text(f"Éléphants sur le plateau : {len(s.herd)}", (6, HEIGHT - 18), 20, align="start")
    if view.left and not s.in_hand and not game.is_over(s):
        yield replace(countdown(view.left, "coup"), at=(WIDTH - 6, HEIGHT - 18), align="end")
