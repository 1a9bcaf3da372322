"""The sums that were thrown, kept from match to match for the chart."""

from jeux.engine.game import View
from jeux.familles.des.assiette_au_beurre.rules import SUMS, Position, Rules

_WRITTEN = {str(total): total for total in SUMS}


def throws(view: View[Position]) -> list[tuple[int, ...]]:
    return [tuple(map(int, move)) for move in view.past if len(move) == 2]


def code(game: Rules, s: Position, view: View[Position]) -> str:
    return " ".join([f"{view.seed}:", *(str(sum(throw)) for throw in throws(view))])


def earlier(view: View[Position]) -> list[int]:
    """A match with this one's seed has this one's throws, which must not count twice."""
    others = (find for find in view.finds if not find.startswith(f"{view.seed}:"))
    return [_WRITTEN[word] for find in others for word in find.split() if word in _WRITTEN]
