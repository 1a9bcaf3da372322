"""The computer, the hint's clue, and what the solver may attempt."""

from itertools import combinations_with_replacement
from random import Random

from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.crayon.bourgeons.regions import Position
from jeux.familles.crayon.bourgeons.rules import ANOTHER, DRAW, Rules, named
from jeux.familles.crayon.bourgeons.sketches import Sketched, Sketching
from jeux.search.duel import Duel
from jeux.search.exact import solver

FORESIGHT = {1: 3, 2: 5}  # the free places still in play at which a level starts to think
MOST_SPOTS_TABLED = 4
ENDING = 8  # free places still in play


def offhand(game: Rules, s: Position, rng: Random) -> Move:
    """Any two points, by the simplest way."""
    return rng.choice([move for move in game.moves(s) if ANOTHER not in move])


def first_found(game: Rules, s: Position, rng: Random) -> Move | None:
    """As `offhand`, without working out the strokes of every pair."""
    pairs = list(combinations_with_replacement([point for point, free in enumerate(s.lives) if free], 2))
    rng.shuffle(pairs)
    return next(((*named(pair), DRAW) for pair in pairs if game.ways(s, *pair)), None)


def places_in_play(game: Rules, s: Position) -> int:
    return sum(free for point, free in enumerate(s.lives) if game.reach(s, point))


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Looking a few lines ahead tells nothing here, so a level plays offhand until it can see the end."""
    if places_in_play(game, s) > FORESIGHT.get(level, 0):
        return offhand(game, s, rng)
    return rng.choice(solver(game).best(s))


def clue(game: Rules, s: Position) -> Hint:
    parity = "impair" if game.last_wins else "pair"
    return Hint(
        f"Il reste {count(sum(s.lives), 'bourgeon')}. Pour gagner, il te faut encore un nombre {parity} de traits, "
        "en comptant le tien.",
        proved=True,
    )


# The solver


def tabled(game: Rules) -> bool:
    return game.spots <= MOST_SPOTS_TABLED


def is_ending(game: Rules, s: Position) -> bool:
    return places_in_play(game, s) <= ENDING


def simplified(game: Rules, s: Position) -> tuple[Sketching, Sketched]:
    sketching = Sketching(game.loops, game.last_wins)
    return sketching, sketching.of(s)


def spellings(move: Move) -> list[Move]:
    return [move, (move[1], move[0], *move[2:])]


def preferred(moves: list[Move]) -> list[Move]:
    """The simplest ways enclose least, and leave the drawing most room."""
    fewest = min(move.count(ANOTHER) for move in moves)
    return [move for move in moves if move.count(ANOTHER) == fewest]


COMPUTER = Duel(
    clue=clue,
    search=search,
    tabled=tabled,
    is_ending=is_ending,
    simplified=simplified,
    preferred=preferred,
    spellings=spellings,
    speed=10_000,
)
