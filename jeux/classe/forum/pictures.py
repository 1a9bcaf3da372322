"""Boards for the wall, with the teacher's arrows and rings, or the class's votes."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from jeux.classe.forum.exhibits import Stroke
from jeux.drawing.marks import arrow
from jeux.drawing.theme import WHITE
from jeux.engine.game import Move
from jeux.engine.scene import Circle, Group, Path, Point, Scene, Shape, Text, picked_point
from jeux.engine.typed import END
from jeux.table.timeline import Timeline

CHALK = "#C2007A"  # no side's colour
RING = 34


def for_display(timeline: Timeline, seat: int | None = None) -> Scene:
    """As an onlooker sees it, or else that seat; with nothing to press."""
    return _scene(timeline, seat, remote=frozenset(range(timeline.match.game.seats)))


def to_be_marked(timeline: Timeline) -> Scene:
    return _scene(timeline, None, studying=True)


def _scene(timeline: Timeline, seat: int | None, **looks: Any) -> Scene:
    match, game = timeline.match, timeline.match.game
    seat = seat if game.secretive else match.state.turn
    return game.scene(game.seen_by(match.state, seat), replace(match.view(seat), aids=False, **looks))


def drawn_on(scene: Scene, strokes: Iterable[Stroke]) -> Scene:
    return scene.plus(*(_stroke((x, y), (to_x, to_y)) for x, y, to_x, to_y in (stroke.ends for stroke in strokes)))


def _stroke(start: Point, end: Point) -> Iterator[Shape]:
    for colour, width in ((WHITE, 11), (CHALK, 7)):
        if math.dist(start, end) < RING:
            yield Circle(start, RING, stroke=colour, width=width)
        else:
            yield from arrow((start, end), colour, width, short=(11 - width) * 1.5)


def way_of(timeline: Timeline, move: Move) -> list[Point]:
    """The places that a move touches. One that ends on a keypad, or with a flick, is shown where it begins."""
    way: list[Point] = []
    for rank, pick in enumerate(move[:1] if END in move else move):
        scene = _scene(timeline, None, picks=move[:rank])
        if anchor := dict(scene.anchors).get(move):
            return [anchor]
        planes = [target.plane for target in scene.targets if target.role == "field" and target.plane]
        if target := scene.target(pick):
            way.append(target.box.centre)
        elif (point := picked_point(pick)) and planes:
            way.append(planes[0].place(*point))
    return way


def with_votes(scene: Scene, timeline: Timeline, votes: Mapping[Move, int]) -> Scene:
    """A number on the place where each move ends. Moves that end on the same one are counted together."""
    ways = {move: way for move in votes if (way := way_of(timeline, move))}
    totals = Counter[Point]()
    for move, way in ways.items():
        totals[way[-1]] += votes[move]
    arrows = (_pointer(way) for way in ways.values() if way[0] != way[-1])
    return scene.plus(*arrows, *(_bubble(at, f"{total}") for at, total in totals.items()))


def with_own_vote(scene: Scene, timeline: Timeline, move: Move) -> Scene:
    way = way_of(timeline, move)
    tick = Group(
        (Circle((0, 0), 21, fill=CHALK, stroke=WHITE, width=3), Path("M-10 0l7 8l13-15", stroke=WHITE, width=5))
    )
    return scene.plus(_pointer(way) if len(set(way)) > 1 else (), (replace(tick, at=at) for at in way[-1:]))


def _pointer(way: list[Point]) -> Iterator[Shape]:
    way = [point for rank, point in enumerate(way) if not rank or point != way[rank - 1]]
    yield from arrow(way, WHITE, 9, short=16)
    yield from arrow(way, CHALK, 6, short=20)


def _bubble(at: Point, words: str) -> Iterator[Shape]:
    yield Circle(at, 21, fill=CHALK, stroke=WHITE, width=3)
    yield Text(words, at, 26, WHITE, bold=True)
