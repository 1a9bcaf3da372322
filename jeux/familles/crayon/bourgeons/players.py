"""What the computer and the hints add to those of every duel."""

from random import Random

from jeux.engine.french import count
from jeux.engine.game import Hint, Move
from jeux.familles.crayon.bourgeons.regions import Position
from jeux.familles.crayon.bourgeons.rules import ANOTHER, Rules
from jeux.search.exact import solver

FORESIGHT = {1: 3, 2: 5}  # the free places still in play at which a level starts to think


def search(game: Rules, s: Position, level: int, rng: Random) -> Move:
    """Looking a few lines ahead tells nothing here, so a level plays offhand until it can see the end."""
    if game.places_in_play(s) > FORESIGHT.get(level, 0):
        return offhand(game, s, rng)
    return rng.choice(solver(game).best(s))


def offhand(game: Rules, s: Position, rng: Random) -> Move:
    """Any two points, by the simplest way."""
    return rng.choice([move for move in game.moves(s) if ANOTHER not in move])


def clue(game: Rules, s: Position) -> Hint:
    parity = "impair" if game.last_wins else "pair"
    return Hint(
        f"Il reste {count(sum(s.lives), 'bourgeon')}. Pour gagner, il te faut encore un nombre {parity} de traits, "
        "en comptant le tien.",
        proved=True,
    )
