"""The board in the middle; in its corners the two counts, the turn and the buttons."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import badge, lines, tie
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, FINGER, GOLD, HEIGHT, INK, SAND, WHITE, WIDTH, mixed
from jeux.engine.french import count, listed
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Group, Item, Line, Rect, Scene, Shape, Target, Text
from jeux.engine.typed import END
from jeux.familles.courses.agon.board import BIT, CENTRE, COURT, captors, names, within
from jeux.familles.courses.agon.drawing import Rings
from jeux.familles.courses.agon.rules import PASS, QUIET_LIMIT, THINK_AGAIN, Position, Rules

NAMES = "noms"
EMPTY = Position(0, (0, 0), 0)
PICTURE_WIDTH = 590
WARNING = 20  # moves before the stop
CORNER = 128  # the width of what fits beside the board
_NAMING = "Les anneaux a, b, c… partent du centre. Chacun est numéroté depuis la gauche, dans le sens horaire."


def rings_of(rings: int, width: float = PICTURE_WIDTH) -> Rings:
    return Rings(rings, (width / 2, HEIGHT / 2), HEIGHT)


def _described(game: Rules, s: Position, rings: int) -> str:
    armies = (
        f"{game.side(seat).name} : reine en {listed(names(s.queen(seat)))}, gardes en {listed(names(s.guards(seat)))}."
        for seat in (0, 1)
        if s.pieces[seat]
    )
    return "\n".join((f"Une case centrale et {rings} anneaux d'hexagones. {_NAMING}", *armies))


def _pieces(game: Rules, s: Position, rings: Rings, last: tuple[str, ...] = ()) -> Iterator[Group]:
    for seat in (0, 1):
        for name in names(s.pieces[seat]):
            piece = rings.piece(game.side(seat), queen=bool(BIT[name] & s.queens))
            yield replace(piece, at=rings.at(name), key=name, source=rings.at(last[0]) if name in last[1:] else None)


def _targets(game: Rules, s: Position, rings: Rings, movable: Collection[str] = ()) -> Iterator[Target]:
    size = max(FINGER, 0.85 * rings.unit)
    for name in within(rings.outermost):
        seat, queen = int(bool(BIT[name] & s.pieces[1])), bool(BIT[name] & s.queens)
        content = f"{'reine' if queen else 'garde'} de {game.side(seat).name}" if BIT[name] & s.taken else "libre"
        target = Target(name, f"{name}, {content}", Box.around(rings.at(name), size, size), area=rings.outline(name))
        ghost = rings.piece(game.side(seat), queen=queen) if name in movable else None
        yield replace(target, draggable=name in movable, ghost=ghost)


def _lunettes(s: Position, rings: Rings) -> Iterator[Shape]:
    """Under the pieces: a pair of spectacles joins the two captors, across the piece that they hold."""
    for seat in (0, 1):
        for name in names(s.caught(seat)):
            lenses = [rings.at(captor) for captor in captors(name, s.pieces[other(seat)])]
            yield rings.painted(name, GOLD, DARK_RED)
            yield Line(tuple(lenses), stroke=DARK_RED, width=14)
            yield from (Circle(at, 0.53 * rings.unit, fill=WHITE, stroke=DARK_RED, width=4) for at in lenses)


def _bars(s: Position, rings: Rings) -> Iterator[Shape]:
    """Over the pieces: the bridges of the spectacles."""
    for seat in (0, 1):
        for name in names(s.caught(seat)):
            x, y = rings.at(name)
            for a, b in map(rings.at, captors(name, s.pieces[other(seat)])):
                yield from tie(((x + share * (a - x), y + share * (b - y)) for share in (0.33, 0.67)), DARK_RED)


def picture(
    game: Rules, s: Position, framed: Collection[str] = (), *, touchable: bool = False, lunettes: bool = False
) -> Scene:
    """The board alone, for a question or the example."""
    rings = rings_of(game.rings)
    return Scene(PICTURE_WIDTH, HEIGHT, description=_described(game, s, game.rings)).plus(
        rings.draw(),
        _lunettes(s, rings) if lunettes else (),
        (rings.painted(name, WHITE) for name in framed),
        _pieces(game, s, rings),
        _bars(s, rings) if lunettes else (),
        *(_frame(rings, name) for name in framed),
        _targets(game, s, rings) if touchable else (),
    )


def _frame(rings: Rings, name: str) -> Iterator[Shape]:
    """Larger than a cell and edged with white, so that it needs no colour."""
    yield Line(rings.outline(name, 1.3), closed=True, stroke=WHITE, width=12)
    yield Line(rings.outline(name, 1.3), closed=True, stroke=mixed(BLUE, INK, 0.4), width=6)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    rings, over = rings_of(game.rings, WIDTH), game.is_over(s) or view.left == 0
    last = view.since[0][:2] if view.since and view.since[0] != PASS else ()
    lettered = within(game.rings)[1:] if NAMES in view.marks else ()
    prompt, remark = ("", "") if over else _words(game, s, view)
    return Scene(WIDTH, HEIGHT, prompt=prompt, remark=remark, description=_described(game, s, game.rings)).plus(
        rings.draw(),
        _marks(game, s, rings, view, last),
        () if game.is_over(s) else _lunettes(s, rings),
        _pieces(game, s, rings, last),
        () if game.is_over(s) else _bars(s, rings),
        *(rings.lettered(name, occupied=bool(BIT[name] & s.taken)) for name in lettered),
        _targets(game, s, rings, () if over else game.movable(s)),
        *(_count(game, s, seat, active=seat == s.turn and not over) for seat in (0, 1)),
        _corners(game, s, view, over=over),
    )


def _marks(game: Rules, s: Position, rings: Rings, view: View[Position], last: tuple[str, ...]) -> Iterator[Shape]:
    """Under the pieces: the closed ring of guards, the piece in hand and where it may go, or the last move."""
    if game.is_over(s):
        crowned = s.queen(other(s.turn)) == CENTRE
        cells = names(COURT | s.queen(other(s.turn)))
        yield from (rings.painted(name, GOLD if crowned else DARK_RED) for name in cells)
    if view.picks:
        yield rings.painted(view.picks[0], BLUE, BLUE)
        for end in view.picks[1:] or game.ends(s, view.picks[0]):
            yield rings.painted(end, mixed(BLUE, WHITE, 0.7))
            yield Circle(rings.at(end), rings.unit / 5, fill=BLUE, stroke=WHITE, width=3)
    elif last:
        yield rings.painted(last[1], GOLD)
        yield Line(tuple(map(rings.at, last)), stroke=DARK_WOOD, width=9)
        yield Line(tuple(map(rings.at, last)), stroke=GOLD, width=6)
        yield Circle(rings.at(last[0]), rings.unit / 6, fill=GOLD, stroke=DARK_WOOD, width=1.5)


def _words(game: Rules, s: Position, view: View[Position]) -> tuple[str, str]:
    """The prompt and the remark."""
    if view.picks[1:]:
        return "veux-tu vraiment jouer ce coup ?", "Tes six gardes fermeraient le centre sans ta reine : tu perdrais."
    if game.allows(s, PASS):
        return "passe ton tour.", "Aucune pièce ne peut bouger."
    if s.to_replace() & s.queens:
        return "replace ta reine, sauf au centre." if view.picks else "touche ta reine, prise en lunette.", ""
    if s.to_replace():
        return "replace ce garde sur le bord." if view.picks else "touche un garde pris en lunette.", ""
    if view.picks:
        return "touche une case bleue." if game.ends(s, view.picks[0]) else "cette pièce ne peut pas bouger.", ""
    return "touche une de tes pièces.", ""


def _count(game: Rules, s: Position, seat: int, *, active: bool) -> Iterator[Shape]:
    """Each on the side where its queen starts."""
    box, side = Box(2 if seat else WIDTH - CORNER - 2, 2, CORNER, 98), game.side(seat)
    x = box.centre[0]
    yield Rect(box, 14, fill=SAND, stroke=DARK_WOOD if active else "", width=4)
    yield badge(side, (x - 39, 24))
    yield Text(side.name, (x - 22, 24), 22, bold=True, align="start")
    yield Text("encore", (x, 52), 18)
    yield Text(count(s.steps_left(seat), "pas"), (x, 78), 26, bold=True)


def _corners(game: Rules, s: Position, view: View[Position], *, over: bool) -> Iterator[Item]:
    left, right = (Box(x, HEIGHT - 56, CORNER, 50) for x in (2, WIDTH - CORNER - 2))
    if view.picks[1:]:
        yield from button(Target(THINK_AGAIN, "Je change", left), strong=True)
        yield from button(Target(END, "Je le joue", right))
        return
    yield from _clock(game, view, left.centre[0], over=over)
    if not over and waits(view, s.turn):
        return
    if not over and game.allows(s, PASS):
        yield from button(Target(PASS[0], "Je passe", right), strong=True)
    else:
        shown = NAMES in view.marks
        label = f"{'Cacher' if shown else 'Voir'} les noms des cases"
        yield from button(Target(NAMES, label, right, role="note"), text="Sans noms" if shown else "Noms")


def _clock(game: Rules, view: View[Position], x: float, *, over: bool) -> Iterator[Shape]:
    """The turn, and the count of moves without progress once it runs low."""
    played = len(view.past)
    yield Text(f"Tour {(played - over) // 2 + 1} sur {game.turn_limit}", (2, HEIGHT - 18), 18, INK, align="start")
    if view.left is None or view.left > WARNING or view.left == 2 * game.turn_limit - played:
        return
    if view.left == 0:
        yield from lines((f"{QUIET_LIMIT} coups", "sans progrès"), (x, HEIGHT - 72), 18, DARK_RED)
    elif not over:
        yield from lines(("Sans progrès,", "arrêt dans", count(view.left, "coup")), (x, HEIGHT - 96), 18, DARK_RED)
