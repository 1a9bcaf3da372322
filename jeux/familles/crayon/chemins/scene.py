"""A page of an exercise book: the network in pencil, the trail in felt pen."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from jeux.drawing.marks import badge
from jeux.drawing.scenery import exercise_page
from jeux.drawing.theme import BLUE, FINGER, GOLD, HEIGHT, INK, SHADOW, SOFT_INK, WHITE, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.sides import SIDES, Side
from jeux.familles.crayon.chemins.boards import Board, Segment, extent
from jeux.familles.crayon.chemins.rules import Position, Rules
from jeux.geometry.vectors import along, band, clearance

RADIUS = 22  # of a node
MARGIN = 55
LONGEST_STEP = 280
PENCIL = "#8A8178"
ANYONE = SIDES[4]


class Page(NamedTuple):
    """Where a network lies in a scene."""

    board: Board
    width: float
    height: float
    at: dict[str, Point]

    def along(self, start: str, end: str, share: float) -> Point:
        return along(self.at[start], self.at[end], share)

    def middle(self, *ends: str) -> Point:
        """Or a little aside, where another segment crosses there."""
        others = [(self.at[a], self.at[b]) for a, b in self.board.edges if {a, b} != set(ends)]
        spots = [self.along(min(ends), max(ends), share) for share in (0.5, 0.35, 0.65, 0.25, 0.75)]
        return next((p for p in spots if all(clearance(*line, [p]) > RADIUS for line in others)), spots[0])


def _page(board: Board, width: float, height: float, *, trimmed: bool = False) -> Page:
    (x, y), across, down = extent(board.points.values())
    unit = min(LONGEST_STEP, (width - 2 * MARGIN) / (across or 1), (height - 2 * MARGIN) / (down or 1))
    if trimmed:
        width, height = across * unit + 2 * MARGIN, down * unit + 2 * MARGIN
    plane = Plane((width / 2 - x * unit, height / 2 + y * unit), unit)
    return Page(board, width, height, {name: plane.place(*point) for name, point in board.points.items()})


def _small_page(board: Board) -> Page:
    _, across, down = extent(board.points.values())
    return _page(board, *((WIDTH, HEIGHT) if across > 4 or down > 3 else (500, 420)), trimmed=True)


def trail_of(past: Sequence[Move]) -> list[str]:
    """The nodes passed, in order."""
    return [past[0][0], *(move[-1] for move in past)] if past else []


def _pencil(page: Page) -> Iterator[Shape]:
    return (Line((page.at[a], page.at[b]), stroke=PENCIL, width=4) for a, b in page.board.edges)


def _nodes(page: Page, ringed: str = "", ring: str = BLUE) -> Iterator[Shape]:
    for name, at in page.at.items():
        if name == ringed:
            yield Circle(at, RADIUS + 9, fill=WHITE, stroke=ring, width=7)
        yield Circle(at, RADIUS, fill=WHITE, stroke=SOFT_INK, width=3)
        yield Text(name, at, 22, bold=True)


def _felt(page: Page, strokes: dict[Segment, Side]) -> Iterator[Shape]:
    yield from (Line((page.at[a], page.at[b]), stroke=side.colour, width=14) for (a, b), side in strokes.items())
    yield from (badge(side, page.middle(*ends), 1.3) for ends, side in strokes.items())


def _glow(page: Page, start: str, end: str) -> Shape:
    return Line((page.at[start], page.at[end]), stroke=GOLD, width=32)


def _strokes(game: Rules, trail: Sequence[str]) -> dict[Segment, Side]:
    return {ends: game.side(rank % 2) for rank, ends in enumerate(pairwise(trail))}


def _pen(side: Side, at: Point = (0, 0), key: str = "") -> Group:
    """A felt pen whose tip is on the origin."""
    shapes = (
        Rect(Box(-12, -58, 19, 44), 5, fill=SHADOW),
        Path("M0 0L-4-9H4z", fill=side.colour, stroke=side.colour, width=2),
        Path("M-4-9L-8-18H8L4-9z", fill=WHITE, stroke=INK, width=1.5),
        Rect(Box(-9, -60, 18, 42), 4, fill=side.colour, stroke=WHITE, width=1.5),
        Group((Path(side.mark, fill=WHITE),), (0, -45), 0.5),
        Line(((-8, -28), (8, -28)), stroke=WHITE, width=2),
    )
    return Group(shapes, at, 0.85, -45, key=key)


def _node_targets(page: Page, end: str = "", pen: Shape | None = None) -> Iterator[Target]:
    """A pen may be dragged from the end of the trail, or from anywhere if there is none."""
    for name, at in page.at.items():
        label, ghost = f"Nœud {name}{', au bout du chemin' * (name == end)}", pen if end in ("", name) else None
        yield Target(name, label, Box.around(at, 56, 56), draggable=ghost is not None, ghost=ghost)


def described(board: Board, trail: Sequence[str] = ()) -> str:
    network = f"Les segments du réseau : {listed(board.segments)}."
    return f"{network}\nLe chemin colorié : {', '.join(trail)}." if trail else network


def figure(board: Board, *, touchable: bool = False) -> Scene:
    """A network that nobody has played on."""
    page = _small_page(board)
    return Scene(page.width, page.height, description=described(board)).plus(
        exercise_page(page.width, page.height), _pencil(page), _nodes(page), _node_targets(page) if touchable else ()
    )


def picture(game: Rules, past: Sequence[Move], ringed: str = "", *, touchable: bool = False) -> Scene:
    """A match so far, for a question or the example."""
    page, trail = _small_page(game.board), trail_of(past)
    return Scene(page.width, page.height, description=described(game.board, trail)).plus(
        exercise_page(page.width, page.height),
        _pencil(page),
        _felt(page, _strokes(game, trail)),
        _nodes(page, ringed),
        _node_targets(page) if touchable else (),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    page, trail, over = _page(game.board, WIDTH, HEIGHT), trail_of(view.past), game.is_over(s)
    ringed, holder = s.end or "".join(view.picks), game.side(other(s.turn) if over else s.turn)
    strokes = _coloured(game, s, trail)
    return Scene(
        WIDTH,
        HEIGHT,
        prompt=_prompt(s, view),
        remark=f"Il y a {count(len(strokes), 'segment colorié')}." if over else "",
        description=described(game.board, trail),
        anchors=tuple((move, _anchor(page, s, move)) for move in game.moves(s)) if view.studying else (),
    ).plus(
        exercise_page(page.width, page.height),
        [_glow(page, view.before.end or view.since[0][0], s.end)] if view.before and view.since else (),
        _pencil(page),
        _felt(page, strokes),
        _nodes(page, ringed, GOLD if over else BLUE),
        [_pen(holder, (page.at[ringed][0] - 13, page.at[ringed][1] - 13), "feutre")] if ringed else (),
        _node_targets(page, s.end, _pen(holder)),
        _segment_targets(game, s, page),
    )


def _prompt(s: Position, view: View[Position]) -> str:
    if view.picks:
        return f"touche maintenant un voisin de {view.picks[0]}."
    return f"continue le chemin depuis {s.end}." if s.end else "touche le nœud d'où tu veux partir."


def _coloured(game: Rules, s: Position, trail: Sequence[str]) -> dict[Segment, Side]:
    """The position says which segments are coloured. Only the past says by whom."""
    sides = {frozenset(ends): side for ends, side in _strokes(game, trail).items()}
    return {(a, b): sides.get(frozenset((a, b)), ANYONE) for a, b in game.board.edges if b not in game.exits(s, a)}


def _anchor(page: Page, s: Position, move: Move) -> Point:
    """A first segment has two, each near the node that the move leaves."""
    return page.middle(s.end, move[0]) if s.end else page.along(move[0], move[1], 0.34)


def _segment_targets(game: Rules, s: Position, page: Page) -> Iterator[Target]:
    for name, (a, b) in game.board.segments.items():
        label = f"Segment entre {a} et {b}, {'libre' if b in game.exits(s, a) else 'colorié'}"
        yield Target(name, label, Box.around(page.middle(a, b), FINGER, FINGER), area=band(page.at[a], page.at[b], 16))
