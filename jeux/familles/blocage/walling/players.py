"""The computer's play, and what the solver may attempt, on any terrain."""

from collections.abc import Sequence
from random import Random

from jeux.engine.game import Budget, Move, other
from jeux.familles.blocage.walling.endings import Ending, Endings
from jeux.familles.blocage.walling.rules import Walling, exits_of
from jeux.familles.blocage.walling.terrain import Position
from jeux.geometry.bits import lowest
from jeux.search.duel import look_ahead

CRAMPED = 3  # with no more exits than this, a side may also be cut off one step further on
WEIGHTS = (3, 2, 1)  # of an exit 0, 1, 2… steps away from a side's pieces
LARGEST_PROOF = 3_000_000  # see `Endings.extent`
GLANCED_AT = 2  # moves, of which level 1 plays the better


def evaluate(game: Walling, s: Position) -> float:
    """Both sides spread step by step, neither entering what the other reached first, and count their exits."""
    spread, exits = game.terrain.spread, game.terrain.exits
    (red, black), gaps, vacant, lead = s.pieces, s.gaps, s.vacant, 0
    for distance, weight in enumerate(WEIGHTS):
        if distance:
            red, black = red | spread(red, gaps) & ~black, black | spread(black, gaps) & ~red
        lead += weight * ((exits(red, gaps) & vacant).bit_count() - (exits(black, gaps) & vacant).bit_count())
    return lead


def candidates(game: Walling, s: Position, depth: int) -> Sequence[Move]:
    """Only walls that hamper the other side, or any one wall if it has no exit left."""
    if not s.placing:
        return game.terrain.steps(s)
    sites = exits_of(game, s, other(s.turn))
    if depth > 1 and sites.bit_count() <= CRAMPED:
        sites = _surroundings(game, s, other(s.turn))
    return game.terrain.walls(sites or lowest(s.vacant))


def search(game: Walling, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    return _offhand(game, s, rng) if level == 1 else look_ahead(game, s, level, rng, budget)


def _offhand(game: Walling, s: Position, rng: Random) -> Move:
    """A beginner's move. It builds somewhere near the other side and sees a winning wall, but never a threat."""
    moves = candidates(game, s, 1)
    if s.placing:
        if winning := [move for move in moves if game.is_over(game.play(s, move))]:
            return rng.choice(winning)
        moves = game.terrain.walls(_surroundings(game, s, other(s.turn)) & ~exits_of(game, s, s.turn)) or moves
    better = min if s.turn else max
    return better(rng.choices(moves, k=GLANCED_AT), key=lambda move: evaluate(game, game.play(s, move)))


def _surroundings(game: Walling, s: Position, seat: int) -> int:
    """The sites that a side's next two steps could use."""
    return game.terrain.exits(game.terrain.spread(s.pieces[seat], s.gaps), s.gaps) & s.vacant


def simplified(game: Walling, s: Position) -> tuple[Endings, Ending]:
    return (endings := Endings(game.terrain)), endings.reduced(s)


def extent(game: Walling, s: Position) -> float:
    endings, ending = simplified(game, s)
    return endings.extent(ending)


def is_provable(game: Walling, s: Position) -> bool:
    return exits_of(game, s, other(s.turn)).bit_count() <= 1 or extent(game, s) <= LARGEST_PROOF
