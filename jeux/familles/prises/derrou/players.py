"""The computer's judgement, the hint's clue, and what the solver may attempt."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from jeux.engine.computer import Winners, never
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.prises.chains.moves import Position
from jeux.familles.prises.derrou.strategy import RED, Handicap
from jeux.search.duel import FORESIGHT, Duel, look_ahead
from jeux.search.graph import Playable
from jeux.search.proof import Prover

if TYPE_CHECKING:
    from jeux.familles.prises.derrou import Derrou

ENDING = 4  # pawns on the board
PROOF = 100_000  # moves


def evaluate(game: Derrou, s: Position) -> float:
    """Pawns first, then pawns that cannot be jumped."""
    lead = 10 * (len(s.mine) - len(s.theirs)) + len(s.mine & game.shelters) - len(s.theirs & game.shelters)
    return -lead if s.turn else lead


def search(game: Derrou, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Level 1 places its pawns as a beginner does, without knowing which cells are safe."""
    return rng.choice(game.moves(s)) if s.in_hand and level == 1 else look_ahead(game, s, level, rng, budget)


def clue(game: Derrou, s: Position) -> Hint | None:
    if not s.in_hand:
        return game.clue(s)
    if free := tuple(sorted(game.shelters - s.mine - s.theirs)):
        return Hint("Sur ces cases, personne ne pourra sauter par-dessus ton pion.", free, proved=True)
    return Hint("Le premier déplacement ira au centre : regarde qui pourra y sauter.", (game.centre,), proved=True)


# The solver


def tabled(game: Derrou) -> bool:
    return game.shape == "small"


def is_ending(game: Derrou, s: Position) -> bool:
    return not s.in_hand and len(s.mine) + len(s.theirs) <= ENDING


def own_proof(game: Derrou, seconds: float) -> Winners | None:
    if game.shape != "diamond":
        return None
    handicap: Playable[Position] = Handicap(game, partial(evaluate, game))
    return (RED,) if Prover(handicap, PROOF).winner(game.start()) == RED else None


COMPUTER: Duel[Derrou, Position] = Duel(
    clue=clue,
    search=search,
    evaluate=evaluate,
    tabled=tabled,
    is_ending=is_ending,
    is_provable=never,
    own_proof=own_proof,
    speed=90_000,
    foresight={**FORESIGHT, 1: (1, 1, 2), 2: (3,)},
)
