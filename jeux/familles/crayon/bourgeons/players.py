"""The computer, the hint's clue, and what the solver may attempt."""

from itertools import combinations_with_replacement
from random import Random

from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.crayon.bourgeons.regions import Position
from jeux.familles.crayon.bourgeons.rules import ANOTHER, DRAW, Rules, named
from jeux.familles.crayon.bourgeons.sketches import Sketched, Sketching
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


class Player(Rules):
    speed = 10_000

    def places_in_play(self, s: Position) -> int:
        return sum(free for point, free in enumerate(s.lives) if self.reach(s, point))

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Looking a few lines ahead tells nothing here, so a level plays offhand until it can see the end."""
        if self.places_in_play(s) > FORESIGHT.get(level, 0):
            return offhand(self, s, rng)
        return rng.choice(solver(self).best(s))

    def clue(self, s: Position) -> Hint:
        parity = "impair" if self.last_wins else "pair"
        return Hint(
            f"Il reste {count(sum(s.lives), 'bourgeon')}. Pour gagner, il te faut encore un nombre {parity} de traits, "
            "en comptant le tien.",
            proved=True,
        )

    # The solver

    @property
    def tabled(self) -> bool:
        return self.spots <= MOST_SPOTS_TABLED

    def is_ending(self, s: Position) -> bool:
        return self.places_in_play(s) <= ENDING

    def simplified(self, s: Position) -> tuple[Sketching, Sketched]:
        sketching = Sketching(self.loops, self.last_wins)
        return sketching, sketching.of(s)

    def spellings(self, move: Move) -> list[Move]:
        return [move, (move[1], move[0], *move[2:])]

    def preferred(self, moves: list[Move]) -> list[Move]:
        """The simplest ways enclose least, and leave the drawing most room."""
        fewest = min(move.count(ANOTHER) for move in moves)
        return [move for move in moves if move.count(ANOTHER) == fewest]
