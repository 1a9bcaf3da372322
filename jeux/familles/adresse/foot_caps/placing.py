"""Setting a cap down by hand: the ball in control, the keeper before a penalty, a player in the line-up."""

from itertools import takewhile

from jeux.engine.scene import Point
from jeux.familles.adresse.foot_caps.pitch import (
    BALL,
    CONTROL,
    KEEPER_RANGE,
    SLACK,
    SPACING,
    Phase,
    Position,
    forward,
    has_room,
    home,
    is_out,
    keeper,
    nearest_room,
)
from jeux.geometry.discs import outwards
from jeux.geometry.vectors import distance, moved, rounded, towards

LEEWAY = 2.5  # a touch this far from the ring, or from the keeper's line, still means it
NUDGE = 1  # how far a cap may then slide to find a proper place


def objection(s: Position, cap: str, point: Point) -> str:
    """Why `cap` may not be set down there; nothing if it may."""
    if s.phase is Phase.GUARD:
        on_line = point[0] == home(s.turn)[0] and abs(point[1]) <= KEEPER_RANGE
        return "" if on_line else "Place ton gardien sur sa ligne, entre les poteaux."
    if s.phase is Phase.CONTROL and _out_of_reach(s, point):
        return "Pose le ballon à une capsule au plus."
    if is_out(point):
        return "Il faut rester sur le terrain."
    if s.phase is Phase.LINE_UP:
        if not s.holder and point[0] * forward(s.turn) > 0:
            return "Au coup d'envoi, chaque équipe reste dans sa moitié de terrain."
        if any(distance(point, spot) < SPACING - SLACK for name, spot in s.caps if name not in (cap, BALL)):
            return "Il faut 3 capsules entre deux joueurs."
    return "" if has_room(s.spots, cap, point) else "Cette place est déjà prise."


def _out_of_reach(s: Position, point: Point) -> bool:
    """A holder who is hemmed in may still use the nearest room, however far it is."""
    holder = s.spots[s.holder]
    return distance(point, holder) > CONTROL + SLACK and point != nearest_room(s.spots, BALL, holder)


def meant(s: Position, cap: str, touch: Point) -> Point:
    """The proper place that a finger was after, or the touch itself if there is none nearby."""
    if not objection(s, cap, touch):
        return touch
    if cap == keeper(s.turn):
        spot = home(s.turn)[0], min(max(touch[1], -KEEPER_RANGE), KEEPER_RANGE)
        return spot if distance(touch, spot) <= LEEWAY else touch
    if cap == BALL:
        return beside_holder(s, touch) if distance(touch, s.spots[s.holder]) <= CONTROL + LEEWAY else touch
    return _nudged(s, cap, touch) or touch


def beside_holder(s: Position, aim: Point) -> Point:
    """A proper place for the ball, as far towards `aim` as the holder can reach."""
    holder = s.spots[s.holder]
    wish = rounded(moved(holder, towards(holder, aim, CONTROL)))
    spots = s.spots
    near = takewhile(lambda spot: distance(spot, wish) <= NUDGE, outwards(wish))
    proper = (spot for spot in near if distance(spot, holder) <= CONTROL + SLACK and has_room(spots, BALL, spot))
    return next(proper, None) or nearest_room(spots, BALL, holder)


def _nudged(s: Position, cap: str, wish: Point) -> Point | None:
    near = takewhile(lambda spot: distance(spot, wish) <= NUDGE, outwards(wish))
    return next((spot for spot in near if not objection(s, cap, spot)), None)
