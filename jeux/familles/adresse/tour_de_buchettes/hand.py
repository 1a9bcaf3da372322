"""The stick in hand. It is carried and let go, or else lifted by a tap and steered with two arrows."""

from itertools import pairwise

from jeux.engine.game import Move
from jeux.engine.scene import picked_point, point_pick

STICK, HEAP, TOWER = "buchette", "tas", "tour"
LEFT, RIGHT, DROP = "gauche", "droite", "lacher"
WAYS = {LEFT: -1, RIGHT: 1}
STRIDES = (20, 8, 3)  # each change of direction takes the next
FARTHEST = 230
CLEARANCE = 45  # between the axis and the end of a stick that has just been lifted
HOVER = 262  # heights are above the bottle's mouth, and only say where the drop is seen to start
HIGHEST = 280


def release(x: int, height: int = HOVER) -> Move:
    return STICK, point_pick(x, height)


def released(move: Move) -> tuple[int, int] | None:
    """The place of the stick's middle and its height, if that is what the move gives, in whole units."""
    if len(move) != 2 or (point := picked_point(move[1])) is None:
        return None
    x, height = map(round, point)
    return (x, height) if move == release(x, height) and 0 <= height <= HIGHEST else None


def is_lifted(picks: Move) -> bool:
    return picks[:1] == (STICK,) and all(pick in WAYS for pick in picks[1:])


def hovering(length: int, picks: Move) -> int:
    """Where a lifted stick is. The start depends on its length, so that counting taps cannot replace looking."""
    x, reversals = -CLEARANCE - length // 2, 0
    for last, pick in pairwise(picks):
        reversals += last not in (STICK, pick)
        x += WAYS[pick] * STRIDES[min(reversals, len(STRIDES) - 1)]
        x = min(max(x, -FARTHEST), FARTHEST)
    return x


def tidied(length: int, picks: Move) -> Move:
    held, last = picks[:-1], picks[-1]
    if not is_lifted(held):
        return picks
    if point := picked_point(last):
        return release(round(point[0]), min(max(round(point[1]), 0), HIGHEST))
    return {DROP: release(hovering(length, held)), STICK: (STICK,), HEAP: ()}.get(last, picks)
