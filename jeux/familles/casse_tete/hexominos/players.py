"""The computer and the hints."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from jeux.engine.computer import Strategy, Winners
from jeux.engine.french import count, listed
from jeux.engine.game import Budget, Hint, Move, Remark
from jeux.familles.casse_tete.hexominos.duel import Duel, finishers
from jeux.familles.casse_tete.hexominos.packing import completion, known_solutions
from jeux.familles.casse_tete.hexominos.pieces import FLIP, TAKE_BACK, Grid, Layout, Placement
from jeux.familles.casse_tete.hexominos.rules import Position, Rules, names
from jeux.geometry.bits import ranks
from jeux.geometry.polyominoes import Polyomino, neighbours
from jeux.search.backtracking import Effort
from jeux.search.graph import OutOfReachError
from jeux.search.puzzle import Puzzle

STEPS_A_SECOND = 1_100_000
LARGEST_SOLVED = 45  # squares
GLANCES = 4  # the placements that level 1 compares


class Plan(NamedTuple):
    number: int  # of the placement to make
    wins: bool | None  # None when the search could not tell


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if level == 1:
        return game.grid.move(casual(game.grid, s.laid, rng))
    options = game.grid.still_open(s.laid)
    if level == 2:
        return game.grid.moves[_careful(game.grid, options, _shuffled(options, rng))]
    return game.grid.moves[_planned(game.grid, options, rng, budget).number]


def casual(grid: Grid, laid: Layout, rng: Random) -> Placement:
    """The snuggest of a few placements, with no thought for what follows."""
    numbers, empty = list(ranks(grid.still_open(laid))), grid.empty(laid)
    glimpsed = (grid.placements[n] for n in rng.choices(numbers, k=GLANCES))
    return max(glimpsed, key=lambda placement: _snugness(placement.squares, empty))


def _snugness(squares: Polyomino, empty: Polyomino) -> int:
    """How many of its sides would lie against the frame or another piece."""
    return sum(beside not in empty for square in squares for beside in neighbours(square))


def _shuffled(options: int, rng: Random) -> list[int]:
    return rng.sample(list(ranks(options)), options.bit_count())


def _careful(grid: Grid, options: int, numbers: list[int]) -> int:
    """A placement that ends the match; else the first after which the opponent cannot end it."""
    if last := finishers(grid, options):
        return min(last, key=numbers.index)
    return next((n for n in numbers if not finishers(grid, options & grid.spared_by[n])), numbers[0])


def _planned(grid: Grid, options: int, rng: Random, budget: Budget) -> Plan:
    """A proved win, looked for among the simplest positions first; else the hardest position for the opponent."""
    numbers = sorted(_shuffled(options, rng), key=lambda n: (options & grid.spared_by[n]).bit_count())
    duel, refuted = Duel(grid, _effort(budget)), 0
    with suppress(OutOfReachError):
        for n in numbers:
            if not duel.wins(options & grid.spared_by[n]):
                return Plan(n, wins=True)
            refuted += 1
    return Plan(_careful(grid, options, numbers[::-1]), wins=False if refuted == len(numbers) else None)


def _effort(budget: Budget) -> Effort:
    return Effort(budget.seconds * STEPS_A_SECOND)


def duel_hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    grid, options = game.grid, game.grid.still_open(s.laid)
    number, wins = _planned(grid, options, rng, budget)
    piece = grid.placements[number].piece
    if wins:
        at_once = not options & grid.spared_by[number]
        outlook = "Tu peux poser la toute dernière pièce dès maintenant." if at_once else "Tu as un coup gagnant."
    elif wins is None:
        outlook = "Il est trop tôt pour tout prévoir. Laisse beaucoup de place libre."
    else:
        outlook = "Si ton adversaire ne se trompe pas, il gagnera. Laisse-lui un choix difficile."
    return [
        Hint(outlook, proved=wins is not None),
        Hint(f"Cherche une place pour la pièce {piece}.", (piece,), proved=bool(wins)),
        Hint.of(advice(game, s, grid.moves[number]), proved=bool(wins), move=grid.moves[number]),
    ]


def duel_winner(game: Rules) -> Winners:
    if len(game.grid.squares) > LARGEST_SOLVED:
        raise OutOfReachError
    return (0,) if Duel(game.grid, Effort()).wins(game.grid.everything) else (1,)


def aim(game: Rules) -> str:
    return f"arriver à {count(game.goal, 'pièce')}"


def finish(game: Rules, s: Position, effort: Effort) -> list[Move] | None:
    """The pieces that complete a solution, snuggest first."""
    solution, empty = completion(game.grid, s.laid, effort), game.grid.empty(s.laid)
    if solution is None:
        return None
    missing = sorted(solution - s.laid, key=lambda placement: (_snugness(placement.squares, empty), placement.piece))
    return [game.grid.move(placement) for placement in reversed(missing)]


def clue(game: Rules, s: Position, move: Move) -> Remark:
    piece, squares = game.grid.laid_by[move]
    corner = min(squares).name
    return Remark(f"Dans une solution, la pièce {piece} recouvre la case {corner}.", (piece, corner))


def advice(game: Rules, s: Position, move: Move) -> Remark:
    if laid := s.placement_of(move[0]):
        return Remark(f"Reprends la pièce {laid.piece}.", names(laid.squares))
    piece, squares = game.grid.laid_by[move]
    text = f"Pose la pièce {piece}{', retournée,' * (FLIP in move)} sur {listed(names(squares))}."
    return Remark(text, (piece, *names(squares)))


def salvage(game: Rules, s: Position) -> Move:
    """Take back, of the pieces that stray from the nearest known solution, the one that is most in the way."""
    grid = game.grid
    given = {placement for placement in s.laid if placement.piece in s.fixed}
    solutions = (solution for solution in known_solutions(grid) if given <= solution)
    nearest = max(solutions, key=lambda solution: len(solution & s.laid))
    piece, _ = max(s.laid - nearest, key=lambda stray: (grid.still_open(s.laid - {stray}).bit_count(), stray))
    return piece, TAKE_BACK


RIVAL = Strategy(reply, duel_hints, solved=duel_winner)
COACH = Puzzle(aim=aim, finish=finish, salvage=salvage, clue=clue, advise=advice, speed=STEPS_A_SECOND)
