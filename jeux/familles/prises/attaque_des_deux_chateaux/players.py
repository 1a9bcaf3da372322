"""The computer's judgement, the hint's clue, and what the solver may attempt."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from jeux.engine.computer import never
from jeux.engine.french import listed
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.prises.attaque_des_deux_chateaux.land import IDLE_TURNS, PAWN, is_progress
from jeux.familles.prises.chains.moves import Position, route
from jeux.search.alphabeta import AlphaBeta
from jeux.search.duel import FORESIGHT, Duel, look_ahead

if TYPE_CHECKING:
    from jeux.familles.prises.attaque_des_deux_chateaux import Chateaux


def evaluate(game: Chateaux, s: Position) -> float:
    worth = game.land.worth
    lead = sum(map(worth[s.turn].__getitem__, s.mine)) - sum(map(worth[1 - s.turn].__getitem__, s.theirs))
    return -lead if s.turn else lead


def reluctance(game: Chateaux, s: Position, move: Move, budget: Budget) -> float:
    """It grows with each idle turn, but never to the price of a pawn."""
    idle = IDLE_TURNS - (budget.left or IDLE_TURNS)
    return 0 if is_progress(s, move, game.play(s, move)) else PAWN * min(idle / 8, 0.7)


def search(game: Chateaux, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Level 1 brings its pawns forward in any order: a dash for the castle would be too sharp for a beginner."""
    if level > 1:
        return look_ahead(game, s, level, rng, budget)
    moves, depth = int(budget.seconds * COMPUTER.speed), rng.choice(COMPUTER.foresight[level])
    return AlphaBeta(game, partial(_ground_gained, game)).choose(s, rng, moves, budget.left, depth).move


def _ground_gained(game: Chateaux, s: Position) -> float:
    black, red = (sum(PAWN - game.land.distances[seat][pawn] for pawn in s.pawns(seat)) for seat in (0, 1))
    return black - red


def entries(game: Chateaux, s: Position) -> list[Move]:
    """The moves that enter the other castle."""
    return [move for move in game.moves(s) if not game.goals(s.turn).isdisjoint(route(move))]


def clue(game: Chateaux, s: Position) -> Hint | None:
    if moves := entries(game, s):
        return Hint("Ce pion peut entrer dans le château !", moves[0][:1], proved=True)
    if raiders := sorted({move[0] for move in entries(game, s.passed)}):
        warning = f"Attention : ton château est menacé depuis {listed(raiders)}."
        return Hint(warning, tuple(raiders), proved=True)
    advice = "Avance en groupe : on ne peut pas sauter un pion si la case derrière lui est occupée."
    return game.clue(s) or Hint(advice, proved=False)


# The solver


def tabled(game: Chateaux) -> bool:
    return game.size == "mini"


def is_ending(game: Chateaux, s: Position) -> bool:
    return len(s.mine) + len(s.theirs) == 2


COMPUTER: Duel[Chateaux, Position] = Duel(
    clue=clue,
    search=search,
    evaluate=evaluate,
    reluctance=reluctance,
    tabled=tabled,
    is_ending=is_ending,
    is_provable=never,
    speed=70_000,
    foresight={**FORESIGHT, 1: (1, 1, 2), 2: (2,)},
)
