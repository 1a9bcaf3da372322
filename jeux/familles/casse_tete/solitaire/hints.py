"""What the hints say. Where the search cannot tell, they lead back to a position that is known to be safe."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from jeux.engine.game import Budget, Hint, Move, Remark
from jeux.familles.casse_tete.solitaire.board import JUMPS, stranded
from jeux.familles.casse_tete.solitaire.rules import Position, Rules
from jeux.familles.casse_tete.solitaire.search import is_plainly_solvable, long_way, way_to_one
from jeux.search.backtracking import Effort
from jeux.search.graph import OutOfReachError
from jeux.search.puzzle import Puzzle, Slip

FEW = 7  # pawns: every way of playing them can be tried at once
LOOKING_BACK = 1.5  # times the budget, on top of what the search from the position itself has left


class Foothold(NamedTuple):
    """The latest position of a match from which a way to one pawn is known."""

    kept: int  # the moves that lead to it
    s: Position
    way: Sequence[Move]
    is_last: bool = False  # whether the pupil's next move is proved to have spoiled it


def aim(game: Rules) -> str:
    return "finir avec une seule bille"


def finish(game: Rules, s: Position, effort: Effort) -> list[Move] | None:
    return way_to_one(s.pawns, effort)


def salvage(game: Rules, s: Position) -> Move:
    return long_way(s.pawns)[0]


def clue(game: Rules, s: Position, move: Move) -> Remark:
    over = JUMPS[move].over
    return Remark(f"Cherche un saut qui retire la bille {over}.", (over,))


def advise(game: Rules, s: Position, move: Move) -> Remark:
    start, over, end = JUMPS[move]
    return Remark(f"Fais sauter la bille {start} par-dessus {over}, jusqu'en {end}.", move, joined=True)


def flaw(game: Rules, s: Position) -> Remark:
    if len(s.pawns) <= FEW and (lost := stranded(s.pawns)):
        return Remark(f"Quoi que tu fasses, la bille {lost[0]} restera là.", (lost[0],))
    return Remark("")


def retracing(game: Rules, s: Position, budget: Budget) -> Sequence[Hint] | None:
    if not budget.past:
        return None
    effort = COACH.effort(budget)
    spare = LOOKING_BACK * effort.left
    try:
        if way := finish(game, s, effort):
            return COACH.showing(game, s, way[0])
        is_lost = True
    except OutOfReachError:
        is_lost = False
    foothold = _foothold(game, budget.past, Effort(spare + max(effort.left, 0)))
    if foothold.s == s:
        return COACH.showing(game, s, foothold.way[0])
    return _leading_back(game, s, foothold, budget.past[foothold.kept], is_lost=is_lost or foothold.is_last)


def _leading_back(game: Rules, s: Position, foothold: Foothold, played: Move, *, is_lost: bool) -> list[Hint]:
    rank = foothold.kept + 1
    blame, order = COACH.going_back(game, Slip(rank, foothold.s, played, foothold.way[0]))
    safe = f"Avant ton coup n° {rank}, on pouvait {aim(game)}."
    if not is_lost:
        return [COACH.doubt(game), replace(blame, text=f"{safe} Tu peux y revenir, ou continuer."), order]
    if not foothold.is_last:
        blame = replace(blame, text=f"{safe} Ensuite, je ne sais pas quel coup a tout bloqué.")
    why = flaw(game, s)
    return [Hint(f"On ne peut plus {aim(game)}. {why.text}".strip(), why.spots, proved=True), blame, order]


def _foothold(game: Rules, past: Sequence[Move], effort: Effort) -> Foothold:
    """Halve the match with quick sweeps, then go forwards with full searches.

    A move that follows the known way needs no search, so a pupil who takes a hint is not sent back to it.
    """
    reached = list(accumulate(past, game.play, initial=game.start()))
    kept = bisect_left(reached[1:-1], True, key=lambda s: not is_plainly_solvable(s.pawns, effort))
    way = finish(game, reached[kept], effort)
    assert way, "every start can be finished"
    for move, after in zip(past[kept:], reached[kept + 1 :], strict=True):
        try:
            onward = way[1:] if move == way[0] else finish(game, after, effort)
        except OutOfReachError:
            break
        if onward is None:
            return Foothold(kept, reached[kept], way, is_last=True)
        kept, way = kept + 1, onward
    return Foothold(kept, reached[kept], way)


COACH: Puzzle[Rules, Position] = Puzzle(
    aim=aim,
    finish=finish,
    salvage=salvage,
    flaw=flaw,
    clue=clue,
    advise=advise,
    own_hints=retracing,
    speed=120_000,
)
