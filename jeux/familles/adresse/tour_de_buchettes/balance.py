"""When a tower stands. It is given as the middles of its sticks, from the bottom up, measured from the bottle's axis.

Joint k lies under stick k, so joint 0 is the bottle's mouth, and a tower that gives way at joint k keeps k sticks.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Strain(NamedTuple):
    joint: int
    lean: int  # positive to the right

    @property
    def sign(self) -> int:
        return 1 if self.lean > 0 else -1

    @property
    def side(self) -> str:
        return "droite" if self.lean > 0 else "gauche"


def leans(middles: Sequence[int]) -> list[int]:
    """At each joint, how far the sticks above it lie from the middle of what bears them, all added up."""
    bearers = (0, *middles)
    return [sum(middles[joint:]) - (len(middles) - joint) * bearers[joint] for joint in range(len(middles))]


def collapse(middles: Sequence[int], grip: int) -> Strain | None:
    """The lowest overloaded joint. What lies under it needs no second test: it stood before the rest was added."""
    return next((Strain(joint, lean) for joint, lean in enumerate(leans(middles)) if abs(lean) > grip), None)


def wobble(middles: Sequence[int], grip: int) -> Strain | None:
    """The most loaded joint, if it has used up two thirds of its grip."""
    strained = [Strain(joint, lean) for joint, lean in enumerate(leans(middles)) if 3 * abs(lean) >= 2 * grip]
    return max(strained, key=lambda strain: abs(strain.lean), default=None)


def best_places(middles: Sequence[int], grip: int, among: range) -> range:
    """Where one more stick is safe or, if it is safe nowhere, where it brings down the fewest."""
    for bearer, lean in zip((0, *middles), (*leans(middles), 0), strict=True):
        level = bearer - lean
        holding = range(max(among.start, level - grip), min(among.stop, level + grip + 1))
        if not holding:
            break
        among = holding
    return among
