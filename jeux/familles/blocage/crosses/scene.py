"""The rink, and beside it the two steps of a turn or, for study, a miniature of each place open to the stick."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import lines, tie
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, SAND, SOFT_INK, WHITE, WIDTH, mixed
from jeux.engine.french import count, listed
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Path, Rect, Scene, Shape, Target, Text
from jeux.engine.typed import END
from jeux.familles.blocage.crosses.board import LENGTH, SIZE, SQUARES, name_of
from jeux.familles.blocage.crosses.drawing import MARGIN, PADLOCK, PUCK, RIM, Rink
from jeux.familles.blocage.crosses.pictures import described, label, miniature, padlock, tint
from jeux.familles.blocage.crosses.rules import CLEAR, NO_PAWN, STICKS, Position, Rules

_RINK = Rink(MARGIN, RIM, 108)
_SIDE = MARGIN + SIZE * _RINK.cell + RIM
_PANEL = Box(_SIDE + 10, 0, WIDTH - _SIDE - 10, _SIDE)
_MIDDLE = _PANEL.centre[0]
_GLOW = mixed(GOLD, WHITE, 0.3)
_BADGE_ROOM = 30  # under a miniature


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    scene = Scene(WIDTH, HEIGHT, prompt=_prompt(s, view), description=described(s)).plus(
        _RINK.framed(), _cells(s, view), _sticks(game, s, view), _pawns(s, view), _targets(s)
    )
    if game.is_over(s):
        return scene.plus(padlock(_RINK, s), _verdict(game, s))
    if view.left == 0:
        return scene.plus(_draw(game))
    if view.left:
        scene = scene.plus(Text(f"Encore {count(view.left, 'tour')} avant le match nul", (_SIDE / 2, _SIDE + 20), 20))
    if view.studying and not s.stick_moved:
        return _with_miniatures(scene, s, game.moves(s))
    return scene.plus(_stick_step(game, s, view), _pawn_step(game, s, view))


def _prompt(s: Position, view: View[Position]) -> str:
    if s.stick_moved:
        return "touche une case vide pour ce pion." if view.picks else "déplace un pion, si tu veux."
    if view.picks:
        return f"touche encore {count(LENGTH - len(view.picks), 'case')}."
    return "touche les 4 cases où poser ta crosse."


# The rink


def _cells(s: Position, view: View[Position]) -> Iterator[Shape]:
    """Under the pieces: gold for the stick that moved last, and for the way that a pawn then took."""
    latest = s.turn if s.stick_moved else other(s.turn)
    for seat, place in enumerate(s.sticks):
        yield from _RINK.tiles(place, _GLOW if view.since and seat == latest else tint(seat))
    if _pawn_move(s, view):
        yield from _RINK.tiles(view.since[0][1:], _GLOW)
        yield from tie(map(_RINK.centre, view.since[0]), GOLD)
        yield Circle(_RINK.centre(view.since[0][0]), 13, fill=GOLD, stroke=WHITE)


def _pawn_move(s: Position, view: View[Position]) -> Move:
    """The last move, if it was a pawn's."""
    return view.since[0] if view.since and not s.stick_moved and view.since[0] != (END,) else ()


def _sticks(game: Rules, s: Position, view: View[Position]) -> Iterator[Shape]:
    for seat, place in enumerate(s.sticks):
        side = game.side(seat)
        if seat == s.turn and view.picks and not s.stick_moved:
            yield from _RINK.tiles(view.picks, side.colour)
            yield from (Group((Path(side.mark, fill=PAPER),), _RINK.centre(cell), 1.5) for cell in view.picks)
            yield from _RINK.footprint(side, place)
        elif seat == s.turn and view.before and s.stick_moved:
            old = view.before.sticks[seat]
            yield from _RINK.footprint(side, old)
            yield replace(_RINK.stick(side, place), key=STICKS[seat], source=_RINK.stick(side, old).at)
        else:
            yield replace(_RINK.stick(side, place), key=STICKS[seat])


def _pawns(s: Position, view: View[Position]) -> Iterator[Shape]:
    if s.stick_moved and view.picks:
        yield Circle(_RINK.centre(view.picks[0]), 48, fill=WHITE, stroke=BLUE, width=6)
        yield from (Circle(_RINK.centre(cell), 16, fill=BLUE, stroke=WHITE, width=4) for cell in s.empty)
    last = _pawn_move(s, view)
    for pawn in sorted(s.pawns):
        yield replace(_RINK.puck(pawn), key=pawn, source=_RINK.centre(last[0]) if pawn in last else None)


def _targets(s: Position) -> Iterator[Target]:
    for cell in SQUARES:
        target = Target(cell, label(s, cell), _RINK.box(cell))
        yield replace(target, draggable=True, ghost=Group(PUCK)) if cell in s.pawns else target


# The panel


def _card(top: float, bottom: float, title: str, *, active: bool) -> Iterator[Shape]:
    box = _PANEL._replace(y=top, height=bottom - top).grown(-2)
    yield Rect(box, 14, fill=SAND, stroke=DARK_WOOD if active else "", width=4)
    yield Text(title, (_MIDDLE, top + 28), 22, INK if active else SOFT_INK, bold=active)


def _model(game: Rules, seat: int, top: float) -> Iterator[Shape]:
    """A stick on its four cells, to show the shape."""
    rink, place = Rink(_MIDDLE - 66, top, 44), ("a4", "b4", "c4", "c3")
    yield from rink.tiles(place, WHITE)
    yield rink.stick(game.side(seat), place)


def _stick_step(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    yield from _card(0, 244, "1. La crosse", active=not s.stick_moved)
    yield from _model(game, s.turn, 60)
    if s.stick_moved:
        yield Text("Elle est posée.", (_MIDDLE, 196), 19, SOFT_INK)
    elif view.picks:
        yield from button(Target(CLEAR, "Recommencer", Box.around((_MIDDLE, 198), 166, 52)))
    else:
        yield from lines(
            ["Elle doit garder", "au moins une case."] if game.overlap else ["Elle doit", "changer de place."],
            (_MIDDLE, 184),
        )


def _pawn_step(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    yield from _card(252, _SIDE, "2. Un pion", active=s.stick_moved)
    yield Group(PUCK, (_MIDDLE, 334), 0.85)
    if waits(view, s.turn):
        words = [f"{game.side(s.turn).name} peut", "en déplacer un."] if s.stick_moved else ["Ensuite,", "peut-être."]
        yield from lines(words, (_MIDDLE, 404), colour=SOFT_INK)
    elif s.stick_moved:
        yield from button(Target(END, NO_PAWN, Box.around((_MIDDLE, 418), 166, 72)), text="", strong=True)
        yield Text("Je ne bouge", (_MIDDLE, 405), 20, WHITE, bold=True)
        yield Text("pas de pion", (_MIDDLE, 431), 20, WHITE, bold=True)
    else:
        yield from lines(["Ensuite,", "si tu veux."], (_MIDDLE, 404), colour=SOFT_INK)


def _verdict(game: Rules, s: Position) -> Iterator[Shape]:
    yield from _card(0, 244, f"{game.side(other(s.turn)).name} gagne !", active=True)
    yield from _model(game, other(s.turn), 96)
    yield from _card(252, _SIDE, "Bloquée !", active=False)
    yield from _model(game, s.turn, 338)
    yield Group(PADLOCK, (_MIDDLE, 360), 0.7)


def _draw(game: Rules) -> Iterator[Shape]:
    yield from _card(0, _SIDE, "Match nul", active=True)
    for seat in (0, 1):
        yield from _model(game, seat, 116 + 160 * seat)


def _with_miniatures(scene: Scene, s: Position, places: list[Move]) -> Scene:
    """There are 17 places at most, which leaves each miniature large enough for a finger."""
    columns = 2 if len(places) <= 8 else 3
    width, top = _PANEL.width / columns, 34
    height = min(width + _BADGE_ROOM, (HEIGHT - top) / -(-len(places) // columns))
    side = min(width - 6, height - _BADGE_ROOM - 2)
    scene = scene.plus(Text(count(len(places), "place possible"), (_MIDDLE, 14), 19, bold=True))
    for index, place in enumerate(places):
        row, column = divmod(index, columns)
        box = Box(_PANEL.x + (column + 0.5) * width - side / 2, top + row * height, side, side)
        scene = replace(scene, anchors=(*scene.anchors, (place, (box.centre[0], box.y + side + 12)))).plus(
            miniature(Rink(box.x, box.y, side / SIZE), s, place),
            Rect(box, 3, stroke=DARK_WOOD),
            Target(name_of(place), f"Poser la crosse sur {listed(place)}", box, takes_drops=False),
        )
    return scene
