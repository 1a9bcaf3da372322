"""The board on the left; on the right, the two counts and the tray where the removed marbles gather."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from jeux.drawing.theme import DARK_WOOD, GOLD, HEIGHT, INK, PAPER, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.game import View
from jeux.engine.scene import Box, Circle, Group, Plane, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.casse_tete.solitaire.board import HOLES, JUMPS, Jump, Pawns, landings
from jeux.familles.casse_tete.solitaire.drawing import (
    CARVED,
    GLASS,
    LAYOUT,
    MAPLE,
    PITCH,
    RADIUS,
    SIDE,
    hollow,
    inlay,
    marble,
    slab,
)
from jeux.familles.casse_tete.solitaire.rules import Position, Rules
from jeux.search.puzzle import is_solved

_PLAQUE = Box(514, 18, 148, 88)
_TRAY = Box(514, 122, 148, 368)
_ABREAST = 4  # marbles in a row of the tray
_SMALL = 16  # the radius of a marble there


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    last = JUMPS[view.since[0]] if view.since else None
    removed = game.removed(s)
    prompt = "touche un trou bleu." if view.picks else "touche une bille qui peut sauter."
    return Scene(WIDTH, HEIGHT, prompt=prompt, description=f"{described(s.pawns)} Retirées : {removed}.").plus(
        slab(Box(0, 0, WIDTH, HEIGHT)),
        inlay(),
        _plaque(len(s.pawns)),
        _tray(removed, LAYOUT.at(last.over) if last else None),
        _marks(game, s, view, last),
        _marbles(s.pawns, last),
        targets(s.pawns, movable=s.pawns),
    )


def picture(pawns: Pawns, under: Iterable[Shape] = ()) -> Scene:
    """The board alone, for a question or the example."""
    return Scene(SIDE, SIDE, description=described(pawns)).plus(
        slab(Box(0, 0, SIDE, SIDE)), inlay(), under, _marbles(pawns)
    )


def miniature(pawns: Pawns) -> Scene:
    plane = Plane((80 - 3 * 15, 60 + 3 * 15), 15)
    return Scene(160, 120, description=described(pawns)).plus(
        Circle((80, 60), 58, fill=MAPLE, stroke=DARK_WOOD, width=3),
        (Circle(plane.place(*at), 2.5, fill=CARVED) for hole, at in HOLES.items() if hole not in pawns),
        (replace(marble(GLASS, 6.5), at=plane.place(*at)) for hole, at in HOLES.items() if hole in pawns),
    )


def targets(pawns: Pawns, movable: Collection[str] = ()) -> Iterator[Target]:
    labels = {hole: "bille" if hole in pawns else "trou vide" for hole in HOLES}
    return LAYOUT.targets(labels, PITCH, movable, marble())


def described(pawns: Pawns) -> str:
    return (
        "Un plateau de 33 trous en forme de croix. Les colonnes vont de a à g, et les lignes de 1 à 7 en montant.\n"
        f"Billes : {listed(sorted(pawns))}."
    )


def _marbles(pawns: Pawns, last: Jump | None = None) -> Iterator[Group]:
    pieces = dict.fromkeys(pawns, marble())
    return LAYOUT.pieces(pieces, last.end, LAYOUT.at(last.start)) if last else LAYOUT.pieces(pieces)


def _marks(game: Rules, s: Position, view: View[Position], last: Jump | None) -> Iterator[Shape]:
    """Under the marbles: the one in hand and where it may land, or else the last jump, and the winner's halo."""
    if view.picks:
        yield from LAYOUT.lifted(view.picks[0], landings(s.pawns, view.picks[0]))
    elif last:
        yield from LAYOUT.trace(last)
        if is_solved(game, s):
            yield Circle(LAYOUT.at(last.end), RADIUS + 14, stroke=GOLD, width=5, dashed=True)


def _plaque(left: int) -> Iterator[Shape]:
    x = _PLAQUE.centre[0]
    yield from hollow(_PLAQUE)
    yield Rect(_PLAQUE.grown(-4), 16, fill=MAPLE)
    yield Text("Il reste", (x, _PLAQUE.y + 25), 20, INK)
    yield Text(count(left, "bille"), (x, _PLAQUE.y + 58), 30, INK, bold=True)


def _tray(removed: int, source: Point | None) -> Iterator[Shape]:
    """It fills from the bottom. The marble just removed glides there from `source`."""
    x = _TRAY.centre[0]
    yield from hollow(_TRAY)
    yield Text(count(removed, "retirée"), (x, _TRAY.y + 32), 24, PAPER, bold=True)
    for rank in range(removed):
        row, column = divmod(rank, _ABREAST)
        at = (x + 33 * (column - (_ABREAST - 1) / 2), _TRAY.y + _TRAY.height - 26 - 37 * row)
        yield replace(marble(GLASS, _SMALL), at=at, key=f"retirée {rank}", source=source)
