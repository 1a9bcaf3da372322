"""The ladder on the left; on the right a tree, or the cubes for whoever asks for them."""

from collections.abc import Collection, Iterator, Sequence

from jeux.drawing.controls import aid
from jeux.drawing.marks import arrow, badge
from jeux.drawing.theme import BLUE, FINGER, GOLD, HEIGHT, WHITE, WIDTH, mixed
from jeux.engine.french import count, listed
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Circle, Rect, Scene, Shape, Target
from jeux.engine.sides import Side
from jeux.familles.nombres.echelle.drawing import Ladder, cubes, garden, tree_house
from jeux.familles.nombres.echelle.rules import NAME, RUNG, Position, Rules, packets

CUBES = "cubes"
PICTURE_WIDTH = 350


def pawn_pick(rung: int) -> str:
    """In a question a pawn is not its cell, or going up would be the same answer as going down."""
    return f"pion-{rung}"


def described(length: int, rungs: Sequence[int]) -> str:
    places = listed(NAME[rung] for rung in sorted(rungs))
    return f"Une échelle : la case A en bas, puis les cases 1 à {length}.\n{count(len(rungs), 'pion')} : en {places}."


def picture(
    rungs: Sequence[int], length: int, *, came_from: int = 0, red: Collection[int] = (), touchable: bool = False
) -> Scene:
    """The ladder alone, for a question or the example. It is the first pawn that `came_from` higher up."""
    ladder = Ladder(length, len(rungs))
    width = PICTURE_WIDTH + 20 * ladder.is_tight  # for the plates on the right
    return Scene(width, HEIGHT, description=described(length, rungs)).plus(
        garden(width),
        ladder.draw(red),
        _descent(ladder, 0, came_from, rungs[0]) if came_from else (),
        (ladder.pawn(ladder.at(lane, rung)) for lane, rung in enumerate(rungs)),
        _question_targets(ladder, rungs) if touchable else (),
    )


def _question_targets(ladder: Ladder, rungs: Sequence[int]) -> Iterator[Target]:
    yield from (ladder.target(rung, f"Case {NAME[rung]}", on_plate=True) for rung in range(ladder.length + 1))
    for lane, rung in enumerate(rungs):
        box = Box.around(ladder.at(lane, rung), 56, max(FINGER, ladder.pitch))
        yield Target(pawn_pick(rung), f"Pion de la case {NAME[rung]}", box)


def _descent(ladder: Ladder, lane: int, high: int, low: int, side: Side | None = None) -> Iterator[Shape]:
    """Under the pawns: where one came from, and who moved it."""
    start, (x, y) = ladder.at(lane, high), ladder.at(lane, low)
    radius = min(ladder.pitch / 2, 28)
    yield Circle((x, y), radius, fill=GOLD)
    yield from arrow([start, (x, y)], side.colour if side else BLUE, 5, short=radius - 4)
    yield badge(side, start) if side else Circle(start, 9, fill=WHITE, stroke=BLUE, width=4)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    lanes, moved = _lanes(game, s, view)
    ladder, showing = Ladder(game.length, len(lanes)), view.shows(CUBES)
    return Scene(
        WIDTH,
        HEIGHT,
        prompt="touche une case plus bas." if view.picks else "touche un pion pour le faire descendre.",
        description=described(game.length, s.rungs) + _cubes_described(s) * showing,
        anchors=tuple((move, ladder.at(lanes.index(RUNG[move[0]]), RUNG[move[1]])) for move in game.moves(s))
        if view.studying
        else (),
    ).plus(
        garden(WIDTH),
        cubes(Box(366, 10, 306, 424), lanes) if showing else tree_house(),
        ladder.draw(game.starts),
        [Rect(ladder.cell(0).grown(-5), 6, fill=GOLD)] if game.is_over(s) else (),
        _lifted(ladder, lanes, RUNG[view.picks[0]]) if view.picks else (),
        _descent(ladder, moved, RUNG[view.since[0][0]], lanes[moved], game.side(other(s.turn)))
        if view.since and not view.picks
        else (),
        (ladder.pawn(ladder.at(lane, rung), f"pion-{lane}") for lane, rung in enumerate(lanes)),
        (
            ladder.target(rung, f"Case {NAME[rung]}, {count(lanes.count(rung), 'pion')}", draggable=rung in s.in_play)
            for rung in range(game.length + 1)
        ),
        aid(CUBES, "les cubes", Box(424, HEIGHT - 56, 196, 46), view),
    )


def _lanes(game: Rules, s: Position, view: View[Position]) -> tuple[list[int], int]:
    """The rung of each lane's pawn, and the lane of the last move. The pawns are alike, so only the past can tell."""
    lanes, moved = sorted(game.starts), 0
    for high, low in map(_rungs, view.past):
        moved = lanes.index(high)
        lanes[moved] = low
    if tuple(sorted(lanes)) == s.rungs:
        return lanes, moved
    return list(s.rungs), s.rungs.index(RUNG[view.since[0][1]]) if view.since else 0


def _rungs(move: Move) -> tuple[int, int]:
    return RUNG[move[0]], RUNG[move[1]]


def _lifted(ladder: Ladder, lanes: Sequence[int], high: int) -> Iterator[Shape]:
    """Under the pawns: the one in hand, and where it may go."""
    lane = lanes.index(high)
    yield Circle(
        ladder.at(lane, high), min(ladder.pitch / 2 + 4, 32), fill=mixed(BLUE, WHITE, 0.75), stroke=BLUE, width=4
    )
    yield from (Circle(ladder.at(lane, low), 8, fill=BLUE, stroke=WHITE) for low in range(high))


def _cubes_described(s: Position) -> str:
    return "".join(f"\nLes paquets de {rung} : {listed(packets(rung))}." for rung in s.in_play)
