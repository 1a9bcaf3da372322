"""The stick in hand. It is carried and let go, or else lifted by a tap and steered with two arrows."""

from itertools import pairwise

from jeux.engine.game import Move
from jeux.engine.scene import Point, picked_point, point_pick

STICK, HEAP, TOWER, BOTTLE = "buchette", "tas", "tour", "bouteille"
LEFT, RIGHT, DROP = "gauche", "droite", "lacher"
WAYS = {LEFT: -1, RIGHT: 1}
STRIDES = (20, 8, 3)  # each change of direction takes the next
FARTHEST = 230
CLEARANCE = 45  # between the axis and the end of a stick that has just been lifted
HOVER = 262  # heights are above the bottle's mouth, and only say where the drop is seen to start
HIGHEST = 280


def release(x: int, height: int = HOVER) -> Move:
    return STICK, point_pick(x, height)


def released(move: Move) -> tuple[int, int]:
    """The inverse of `release`."""
    x, height = map(int, move[1].split(","))
    return x, height


def is_release(picks: Move) -> bool:
    point = picked_point(picks[1]) if len(picks) == 2 else None
    return point is not None and picks == _nearest_release(point)


def _nearest_release(point: Point) -> Move:
    return release(round(point[0]), min(max(round(point[1]), 0), HIGHEST))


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
        return _nearest_release(point)
    return {DROP: release(hovering(length, held)), STICK: (STICK,), HEAP: ()}.get(last, picks)
