"""From taps to a move. The same few rules serve every game."""

from typing import Any

from jeux.engine.game import Move, Refusal
from jeux.engine.typed import ERASE
from jeux.game import Game


def extended(game: Game[Any], s: Any, picks: Move, pick: str) -> Move | Refusal:
    """The picks after one more tap, which may make a whole move; or why the tap is refused."""
    if pick == ERASE:
        return picks[:-1]
    longer = game.tidy(s, (*picks, pick))
    if not longer or _leads_somewhere(game, s, longer):
        return longer
    refusal = game.why_not(s, longer)
    if refusal.firm or not picks:
        return refusal
    if picks[0] == pick:
        return ()  # tapping the selection again lets go of it
    return (pick,) if _leads_somewhere(game, s, (pick,)) else refusal  # a change of mind


def _leads_somewhere(game: Game[Any], s: Any, picks: Move) -> bool:
    return game.allows(s, picks) or game.awaits_more(s, picks)
