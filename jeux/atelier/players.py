"""An invented game's computer. It never has a stored table, since a class may invent hundreds."""

from collections import deque
from collections.abc import Collection
from contextlib import suppress
from math import comb
from random import Random

from jeux.atelier.recipe import BLACK, RED
from jeux.atelier.rules import Position, Rules
from jeux.engine.computer import Winners, never
from jeux.engine.game import Budget, Move, other
from jeux.search.duel import Duel, look_ahead
from jeux.search.graph import OutOfReachError, key_of
from jeux.search.proof import Prover
from jeux.search.retrograde import full_count, tabulate

SPEED = 70_000
LAST_PLACES = 9  # still to fill, in an ending
FEW_POSITIONS = 2000
SMALL_BOARD = 12  # places; on a larger one, judging a position takes longer in proportion
CARELESS = {1: 0.4, 2: 0.1}  # shares of moves made at random: on a tiny board, a glance is enough to be unbeatable
MOST_TABLED = 40_000  # moves
PROVED_BOARD = 16  # places; on a larger one a position weighs more, so a proof may meet fewer
PAWN = 10  # what one is worth, where they can be taken
FAR = 99  # steps, when there is no way


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if rng.random() < CARELESS.get(level, 0):
        moves = game.moves(s)
        return rng.choice([move for move in moves if game.has_won(game.play(s, move), s.turn)] or moves)
    share = min(SMALL_BOARD / len(game.board.points), 1)
    return look_ahead(game, s, level, rng, budget._replace(seconds=share * budget.seconds))


def evaluate(game: Rules, s: Position) -> float:
    """Whatever the pupil has chosen as the goal."""
    return _prospects(game, s, RED) - _prospects(game, s, BLACK)


def _prospects(game: Rules, s: Position, seat: int) -> float:
    mine, theirs = s.pawns[seat], s.pawns[other(seat)]
    worth = PAWN * (len(mine) + (s.hands[seat] or 0)) * (game.recipe.capture != "none")
    match game.recipe.goal:
        case "align":
            return worth + sum(3 ** len(row & mine) for row in game.rows if row.isdisjoint(theirs)) / 3
        case "connect":
            return worth - 4 * pawns_to_join(game, *game.recipe.board.edges[seat], mine, theirs)
        case "reach":
            return worth - 4 * pawns_to_join(game, mine, game.recipe.goals[seat], mine, ())
        case "block" | "last":
            return worth + len(game.moves(s._replace(turn=seat)))
        case "not_last":
            return -worth
    return worth


def pawns_to_join(
    game: Rules, starts: Collection[str], ends: Collection[str], held: Collection[str], barred: Collection[str]
) -> int:
    """The fewest places to fill, beside those `held`, for a chain from one of the starts to one of the ends."""
    costs = {place: int(place not in held) for place in starts if place not in barred}
    waiting = deque(sorted(costs, key=costs.__getitem__))
    while waiting:
        if (place := waiting.popleft()) in ends:
            return costs[place]
        for near in game.board.neighbours[place]:
            if near not in costs and near not in barred:
                costs[near] = costs[place] + (near not in held)
                (waiting.appendleft if near in held else waiting.append)(near)
    return FAR


# The solver


def is_ending(game: Rules, s: Position) -> bool:
    """A small game is one from its start."""
    places = len(game.board.points)
    if not game.recipe.may_go_round:
        return places - len(s.taken) <= LAST_PLACES
    red, black = (len(pawns) + (places if held is None else held) for pawns, held in zip(s.pawns, s.hands, strict=True))
    return 0 < comb(places, red) * comb(max(places - red, 0), black) <= FEW_POSITIONS


def own_proof(game: Rules, seconds: float) -> Winners:
    """A table first, since a proof meets each position again for every count of the limit."""
    start, left, share = game.start(), full_count(game), min(PROVED_BOARD / len(game.board.points), 1) ** 1.5
    with suppress(OutOfReachError):
        wins = tabulate(game, [start], share * MOST_TABLED)[key_of(game, start)]
        return tuple(win.winner for win in wins if win.fewest <= left <= win.most)[:1]
    winner = Prover(game, share * seconds * SPEED).winner(start)
    return () if winner is None else (winner,)


COMPUTER = Duel(
    search=search,
    evaluate=evaluate,
    tabled=never,
    is_ending=is_ending,
    own_proof=own_proof,
    speed=SPEED,
)
