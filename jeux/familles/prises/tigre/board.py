"""The triangle: its steps, its jumps, and why a piece cannot get from one point to another."""

from collections.abc import Collection

from jeux.engine.game import Refusal
from jeux.geometry.network import Network

BOARD = Network(
    {"S": (0, 3)} | {f"{ray}{row}": (x * row, 3 - row) for row in (1, 2, 3) for x, ray in enumerate("abc", -1)},
    "S-a1-a2-a3 S-b1-b2-b3 S-c1-c2-c3 a1-b1-c1 a2-b2-c2 a3-b3-c3",
)

# From each point: where a jump lands, and the point that it passes over.
JUMPS = {point: {end: over for over, end in jumps} for point, jumps in BOARD.jumps.items()}


def cage(tiger: str) -> list[str]:
    """The points that the elephants must hold to block a tiger: its neighbours, then its landings."""
    return [*BOARD.neighbours[tiger], *JUMPS[tiger]]


def why_no_leap(tiger: str, end: str, herd: Collection[str]) -> Refusal:
    """Why the tiger can neither step nor jump to `end`."""
    behind = dict(BOARD.jumps[tiger])
    if end in BOARD.neighbours[tiger]:
        if end not in behind:
            return Refusal(f"Le point {end} est déjà pris, et il n'y a aucun point derrière pour sauter.", (end,))
        if behind[end] not in herd:
            return Refusal(
                f"Pour prendre cet éléphant, touche le point libre derrière lui : {behind[end]}.", (behind[end],)
            )
        end = behind[end]
    if JUMPS[tiger].get(end) in herd:
        return Refusal(f"Le tigre ne peut pas sauter : derrière l'éléphant, le point {end} n'est pas libre.", (end,))
    if end in JUMPS[tiger] and end not in herd:
        over = JUMPS[tiger][end]
        return Refusal(f"Il n'y a pas d'éléphant à sauter en {over} : le tigre avance d'un seul pas.", (over,))
    if end not in herd:
        if BOARD.lines_through(tiger, end):
            return Refusal("C'est trop loin : le tigre fait un pas, ou il saute un seul éléphant.", (tiger, end))
        if corners := [near for near in BOARD.neighbours[tiger] if near in herd and near in BOARD.neighbours[end]]:
            return Refusal("Un saut se fait tout droit : le tigre ne tourne pas en l'air.", (tiger, corners[0], end))
    return BOARD.why_no_step(tiger, end, herd)


def why_no_walk(start: str, end: str, taken: Collection[str]) -> Refusal:
    """Why an elephant cannot go from one point to the other."""
    if (over := JUMPS[start].get(end, "")) in taken and end not in taken:
        return Refusal("Les éléphants ne sautent pas : ils avancent d'un seul pas.", (over,))
    return BOARD.why_no_step(start, end, taken)
