"""The board, and beside it the tray into which the pawns are removed."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import badge
from jeux.drawing.theme import BLUE, DARK_WOOD, FINGER, GOLD, HEIGHT, SAND, WIDTH
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Circle, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.typed import END
from jeux.familles.nombres.enneagramme.drawing import CENTRE, RADIUS, SIDE, Layout, described, pawn
from jeux.familles.nombres.enneagramme.rules import Position, Rules, taken
from jeux.geometry.polygon import clear_spots

UNFOLD = "deplier"
_TRAY = Box(SIDE + 10, 0, WIDTH - SIDE - 10, 440)
_SWITCH = Box(_TRAY.x + 2, HEIGHT - 58, _TRAY.width - 4, 54)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    star, unfolded = game.star, UNFOLD in view.marks
    layout = Layout.unfolded(star) if unfolded else Layout.folded(star)
    may_unfold = star.step > 1 and (not waits(view, s.turn) or game.is_over(s))
    partners = [tip for held in view.picks for tip in star.joined_to(held) if tip in s.pawns]
    return Scene(
        WIDTH,
        HEIGHT,
        prompt=_prompt(game, view, partners),
        description=described(star, s.pawns),
        anchors=tuple(_anchors(game, s, layout, inward=unfolded)) if view.studying else (),
    ).plus(
        layout.board(s.pawns),
        _last_move(game, s, view, layout),
        layout.lines([(*view.picks, tip) for tip in partners], BLUE, 9),
        map(layout.ring, partners),
        (Circle(layout.places[tip], RADIUS + 11, fill=BLUE) for tip in view.picks),
        layout.hollows(),
        _tray(game, s, view),
        layout.pawns(s.pawns),
        layout.targets(s.pawns, s.pawns),
        Target(
            "plateau",
            "Plateau",
            Box.around(CENTRE, FINGER, FINGER),
            area=Box(0, 0, SIDE, SIDE).corners,
            takes_drops=False,
        ),
        button(Target(UNFOLD, "Replier" if unfolded else "Déplier", _SWITCH, role="note")) if may_unfold else (),
    )


def _prompt(game: Rules, view: View[Position], partners: list[str]) -> str:
    if view.picks:
        return "touche un pion relié, ou « J'enlève »." if partners else "ce pion est isolé, touche « J'enlève »."
    return "touche un pion. Le dernier fait perdre !" if game.misere else "touche un pion à enlever."


def _last_move(game: Rules, s: Position, view: View[Position], layout: Layout) -> Iterator[Shape]:
    """The emptied tips, with the badge of the side that emptied them."""
    tips = taken(view.since[0]) if view.since else ()
    yield from layout.lines([tips] if len(tips) == 2 else [], GOLD, 8)
    for tip in tips:
        x, y = layout.places[tip]
        yield Circle((x, y), RADIUS + 3, fill=GOLD, stroke=DARK_WOOD, width=1.5)
        yield badge(game.side(other(s.turn)), (x - 24, y - 24), 1.1)


def _tray(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    """Its button takes taps and drops from all over it."""
    middle, pitch = _TRAY.centre[0], 318 / ((game.points + 1) // 2)
    yield Rect(_TRAY.grown(-1), 14, fill=SAND)
    yield Text("Pions enlevés", (middle, 28), 20)
    for n, tip in enumerate(game.star.tips):
        slot = middle + (66 * (n % 2) - 33), 48 + pitch * (n // 2 + 0.5)
        yield Circle(slot, 20, stroke=DARK_WOOD + "60", dashed=True) if tip in s.pawns else pawn(tip, slot, 0.85)
    if game.is_over(s) or waits(view, s.turn):
        return
    remove = Target(END, "J'enlève", Box.around((middle, _TRAY.height - 36), 144, 52), area=_TRAY.corners)
    for part in button(remove, strong=bool(view.picks), size=22):
        yield replace(part, takes_drops=True) if isinstance(part, Target) else part


def _anchors(game: Rules, s: Position, layout: Layout, *, inward: bool) -> Iterator[tuple[Move, Point]]:
    """A lone pawn's mark is on its edge, where no line passes: outside a star, inside a ring."""
    star, offset = game.star, (RADIUS + 4) * (-1 if inward else 1)
    for stroke in star.strokes:
        middle = sum(complex(*layout.places[tip]) for tip in stroke) / len(stroke)
        for tip in filter(s.pawns.__contains__, stroke):
            ray = complex(*layout.places[tip]) - middle
            spot = middle + ray * (1 + offset / abs(ray))
            yield (tip, END), (spot.real, spot.imag)
    spots = dict(zip(star.lines, clear_spots(tuple(map(layout.chord, star.lines)), RADIUS), strict=True))
    yield from ((pair, spots[pair]) for pair in game.pairs(s))
