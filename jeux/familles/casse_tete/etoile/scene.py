"""The star on the left; on the right, the pawns still in hand and the score."""

import math
from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.theme import BLUE, DARK_WOOD, HEIGHT, RED, SAND, SOFT_INK, WHITE, WIDTH
from jeux.engine.french import count
from jeux.engine.game import RESERVE, View
from jeux.engine.scene import Box, Circle, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.casse_tete.etoile.drawing import SIDE, Sky, described, pawn
from jeux.familles.casse_tete.etoile.rules import Position, Rules

PANEL = Box(SIDE + 8, 0, WIDTH - SIDE - 8, HEIGHT)
TRAY = PANEL._replace(height=400)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    sky, starts = Sky(game.star), [node for node in game.free(s) if game.landings(s, node)]
    return Scene(
        WIDTH,
        HEIGHT,
        prompt="compte 1, 2, 3 et touche le point d'arrivée." if view.picks else "touche un point libre pour partir.",
        description=described(game.star, s.pawns),
    ).plus(
        sky.backdrop(),
        _panel(game, s),
        _choosing(game, s, sky, int(view.picks[0])) if view.picks else _waiting(game, s, sky, view),
        sky.targets(s.pawns, starts),
    )


def _choosing(game: Rules, s: Position, sky: Sky, start: int) -> Iterator[Shape]:
    """The start is chosen, and its free landings light up."""
    landings = game.landings(s, start)
    yield from map(sky.ring, landings)
    yield from sky.hollows()
    yield Circle(sky.places[start], 27, fill=WHITE)
    yield sky.hollow(start, BLUE, WHITE)
    yield from _pawns(game, s, sky)
    yield from sky.counting((start,))


def _waiting(game: Rules, s: Position, sky: Sky, view: View[Position]) -> Iterator[Shape]:
    """The last count stays drawn until the next one begins."""
    last = game.star.between(*map(int, view.since[0])) if view.since else ()
    if last:
        yield from sky.beam(last)
        yield sky.ring(last[-1])
    yield from sky.hollows()
    yield from _pawns(game, s, sky, last[-1] if last else None)
    yield from sky.counting(last)


def _pawns(game: Rules, s: Position, sky: Sky, newest: int | None = None) -> Iterator[Shape]:
    given, hand = game.start().pawns, _slots(game)
    for node in sorted(s.pawns):
        piece = pawn(sky.places[node], str(node), SOFT_INK if node in given else RED)
        yield replace(piece, key=str(node), source=hand[game.target - len(s.pawns)] if node == newest else None)


def _slots(game: Rules) -> list[Point]:
    """Two columns, with an odd pawn in the middle."""
    pawns, x = game.target - game.given, TRAY.centre[0]
    pitch = min(68, (TRAY.height - 60) / math.ceil(pawns / 2))
    sideways = [(-36, 36)[n % 2] for n in range(pawns - pawns % 2)] + [0] * (pawns % 2)
    return [(x + dx, 54 + pitch * (n // 2 + 0.5)) for n, dx in enumerate(sideways)]


def _panel(game: Rules, s: Position) -> Iterator[Item]:
    slots, held, x = _slots(game), game.target - len(s.pawns), PANEL.centre[0]
    scale = 1 if len(slots) <= 10 else 0.72
    yield Rect(TRAY, 14, fill=SAND)
    yield Text("À poser", (x, 28), 22, bold=True)
    yield from (Circle(slot, 23 * scale, stroke=DARK_WOOD + "60", dashed=True) for slot in slots)
    yield from (pawn(slot, scale=scale) for slot in slots[:held])
    label = f"{count(held, 'pion')} à poser"
    yield Target(RESERVE, label, TRAY, draggable=held > 0, takes_drops=False, ghost=pawn((0, 0)))
    yield Rect(PANEL._replace(y=TRAY.height + 8, height=HEIGHT - TRAY.height - 8), 14, fill=SAND)
    yield Text("Pions posés", (x, 436), 20)
    yield Text(f"{len(s.pawns)} sur {game.target}", (x, 476), 30, BLUE, bold=True)
