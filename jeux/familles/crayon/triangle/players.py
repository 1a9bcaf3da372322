"""The computer's judgement, which comes down to counting the segments that each side can still afford."""

from random import Random

from jeux.engine.french import listed
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.crayon.triangle.rules import BLACK, RED, Position, Rules, segment_of
from jeux.familles.crayon.triangle.segments import written
from jeux.search.duel import Duel, look_ahead

CARELESS = 0.25  # the share of its moves that level 1 makes without looking for triangles
ENDING = 8  # segments still worth drawing


def evaluate(game: Rules, s: Position) -> float:
    return 0 if game.closing_wins else len(game.closing(s, RED)) - len(game.closing(s, BLACK))


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Where triangles lose, counting is so strong a guide that the first two levels must look less far."""
    if level == 3 or game.closing_wins:
        return look_ahead(game, s, level, rng, budget)
    if level == 2:
        return look_ahead(game, s, 1, rng, budget)
    avoided = () if rng.random() < CARELESS else game.closing(s, s.turn)
    return rng.choice([move for move in game.moves(s) if segment_of(move) not in avoided] or game.moves(s))


def clue(game: Rules, s: Position) -> Hint:
    mine, theirs = game.closing(s, s.turn), game.closing(s, other(s.turn))
    if not game.closing_wins:
        if len(mine) == len(game.free(s)):
            return Hint("Chaque segment libre ferme un de tes triangles.", proved=True)
        if mine:
            return Hint(f"Tu fermerais un triangle avec {listed(written(mine), 'ou')}.", proved=True)
        return Hint("Deux de tes segments qui partent du même point t'en interdisent un troisième.", proved=False)
    if mine:
        return Hint("Un de tes triangles n'attend plus que son troisième côté.", proved=True)
    if theirs:
        return Hint(f"L'adversaire menace de tracer {listed(written(theirs), 'ou')}.", proved=True)
    return Hint("Trace plusieurs segments depuis le même point, pour menacer deux fois.", proved=False)


# The solver


def tabled(game: Rules) -> bool:
    return game.points <= 6


def is_ending(game: Rules, s: Position) -> bool:
    return len(game.free(s)) - len(game.closing(s, BLACK) & game.closing(s, RED)) <= ENDING


COMPUTER = Duel(
    clue=clue,
    search=search,
    evaluate=evaluate,
    tabled=tabled,
    is_ending=is_ending,
    speed=40_000,
)
