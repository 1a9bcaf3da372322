"""The computer's judgement, the hint's clue, and what the solver may attempt."""

from math import comb, prod
from random import Random

from jeux.engine.computer import never
from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.nombres.targui.rules import PASS, Position, Rules, pit_of
from jeux.familles.nombres.targui.sowing import sowings
from jeux.search.duel import Duel, look_ahead

SMALL_ENDING = 1200  # pairs of layouts


def clue(game: Rules, s: Position) -> Hint | None:
    if most := max(game.gain(s, move) for move in game.moves(s)):
        return Hint(f"Tu peux prendre {count(most, 'pion')}. Surveille aussi tes cases grises.", proved=True)
    return Hint("Tu ne peux rien prendre. Cherche à mettre tes pions à l'abri, hors des cases grises.", proved=True)


def evaluate(game: Rules, s: Position) -> float:
    """The share of the pawns, so that the side that leads is glad to trade."""
    black, red = sum(s.pits[0]), sum(s.pits[1])
    return (black - red) / (black + red)


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Level 1 does as a beginner does: it tries two pits, and follows only their first handfuls."""
    moves = game.moves(s)
    if level > 1 or moves == [PASS]:
        return look_ahead(game, s, max(level, 2), rng, budget)
    tried = rng.sample(moves, min(len(moves), 2))
    return min(tried, key=lambda move: sum(game.raided(s.theirs, [next(sowings(s.mine, pit_of(move))).end])))


# The solver


def tabled(game: Rules) -> bool:
    return game.pawns <= 6


def is_ending(game: Rules, s: Position) -> bool:
    return prod(comb(pawns + game.circuit, pawns) - 1 for pawns in game.scores(s)) <= SMALL_ENDING


COMPUTER = Duel(
    clue=clue,
    search=search,
    evaluate=evaluate,
    tabled=tabled,
    is_ending=is_ending,
    is_provable=never,
    speed=60_000,
    foresight={2: (1, 2)},
)
