"""The computer's reflexes, and the practice throws that measure the pupil's."""

from random import Random

from jeux.engine.game import Budget, Move
from jeux.engine.race import FASTEST, STILL, USUAL_REFLEX, Race
from jeux.familles.adresse.bouchon.rules import SHAKES, THROW, Position, Rules

LAG = {1: 100, 2: 0, 3: -60}  # of the computer behind the pupil, by level, in milliseconds
SPREAD = 60
QUICKEST_SUM = 1200  # the computer takes at least that long to read a card, whatever the pupil did with a die
CARD_SCALE = 4  # times vary that much more with a card
SLIPS = 0.05  # the share of quiet throws on which the computer moves


def reaction(game: Rules, s: Position, level: int, rng: Random, reflex: int = USUAL_REFLEX) -> str:
    if not game.is_signal(s.dice) and rng.random() >= SLIPS:
        return STILL
    reflex, scale = (max(reflex, QUICKEST_SUM), CARD_SCALE) if game.deck else (reflex, 1)
    time = max(round(rng.gauss(reflex + scale * LAG[level], scale * SPREAD)), FASTEST)
    return str(time) if time <= game.window else STILL


def rehearsal(game: Rules, s: Position, rng: Random) -> tuple[Position, bool]:
    """One practice throw in three is a trap, so that the pupil has to read the die, as in the game."""
    genuine = rng.randrange(3) > 0
    dice = rng.choice([dice for dice in game.rolls if game.is_signal(dice) == genuine])
    return s._replace(dice=dice, shake=rng.choice(SHAKES[:11])), genuine


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """With no pupil to time, every seat reacts as the computer would."""
    return tuple(reaction(game, s, level, rng) for _ in s.purses) if s.dice else (THROW,)


COMPUTER = Race(is_racing=Rules.is_racing, reply=reply, reaction=reaction, rehearsal=rehearsal)
