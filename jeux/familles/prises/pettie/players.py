"""The computer as a hunter. A careful player is never caught, so a search that expects the best defence sees no
point in attacking; level 3 plays for the opponent's mistakes, among the moves that a search finds safe."""

from functools import lru_cache, partial
from math import fsum
from random import Random
from statistics import fmean

from jeux.engine.computer import never
from jeux.engine.french import listed
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.prises.pettie.rules import Position, Rules
from jeux.geometry.network import Network
from jeux.search.alphabeta import AlphaBeta
from jeux.search.duel import Duel

ESCORT = 2  # steps that a friend at a pawn's side adds to its siege
FADING = 0.75  # what a siege keeps of its worth for each step still to be made
PAWN = 4  # against 1 for a siege that is complete
RESTLESSNESS = 0.01  # the most that chance adds to a move's promise, so that a stalled siege is tried another way
VIGILANCE = 0.7  # the share of its moves before which level 2 looks for a threat
FORETHOUGHT = 5  # turns, at most, over which a capture is seen coming


@lru_cache(maxsize=16384)
def siege(board: Network, hunters: frozenset[str], prey: str) -> float:
    """About how many steps the hunters need to stand all round a point."""
    posts = board.exits(prey, hunters)
    spare = [board.points[hunter] for hunter in sorted(hunters) if hunter not in board.neighbours[prey]]
    if len(spare) < len(posts):
        return len(board.points)
    steps = 0.0
    for x, y in map(board.points.__getitem__, posts):
        distance, nearest = min((abs(x - u) + abs(y - v), (u, v)) for u, v in spare)
        spare.remove(nearest)
        steps += distance
    return steps


def evaluate(game: Rules, s: Position) -> float:
    return len(s.pawns[0]) - len(s.pawns[1])


def pressure(game: Rules, s: Position, seat: int) -> float:
    """How near the seat is to surrounding the enemy's pawns."""
    board, hunters, herd = game.board, s.pawns[seat], s.pawns[other(seat)]
    steps = (siege(board, hunters, prey) + ESCORT * len(herd.intersection(board.neighbours[prey])) for prey in herd)
    return fsum(FADING**n for n in steps) - PAWN * len(herd)


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Levels 1 and 2 close in by the best of the few moves that they notice; level 2 sees most threats."""
    if level == 3:
        return _hunt(game, s, rng, budget)
    if blows := _blows(game, s):
        return rng.choice(blows)
    moves = game.moves(s)
    if level == 2 and rng.random() < VIGILANCE:
        moves = [move for move in moves if not _blows(game, game.play(s, move))] or moves
    moves = [move for move in moves if not budget.retraces(move)] or moves
    noticed = rng.sample(moves, min(len(moves), 2 if level == 1 else 6))
    return max(noticed, key=lambda move: pressure(game, game.play(s, move), s.turn))


def _blows(game: Rules, s: Position) -> list[Move]:
    """The moves that take a pawn, or leave the opponent without a move."""
    prey, results = other(s.turn), ((move, game.play(s, move)) for move in game.moves(s))
    return [move for move, after in results if after.pawns[prey] != s.pawns[prey] or game.is_over(after)]


def _hunt(game: Rules, s: Position, rng: Random, budget: Budget) -> Move:
    """A gain that can be forced; else the most promising move that gives nothing away."""
    nodes, lookout = int(budget.seconds * COMPUTER.speed), AlphaBeta(game, partial(evaluate, game))
    onward = [move for move in game.moves(s) if not budget.retraces(move)]
    among = {move: 0.5 * (move not in onward) for move in game.moves(s)}  # going back is the last resort
    lead = evaluate(game, s) * (-1) ** s.turn
    sure = lookout.choose(s, rng, nodes // 3, budget.left, FORETHOUGHT, among)
    if game.victims(s, sure.move) or sure.value != lead:
        return sure.move
    promises = {move: _promise(game, game.play(s, move)) + RESTLESSNESS * rng.random() for move in onward}
    for move in sorted(promises, key=promises.__getitem__, reverse=True)[:4]:
        after = game.play(s, move)
        left = game.left_after(budget.left, s, move, after)
        if game.is_over(after) or lookout.choose(after, rng, nodes // 8, left, FORETHOUGHT).value <= -lead:
            return move
    return sure.move


def _promise(game: Rules, s: Position) -> float:
    """The pressure that the side that has just moved can expect after any reply and its own next step."""
    hunter = other(s.turn)
    replied = [game.play(s, reply) for reply in game.moves(s)] or [s]
    return fmean(
        max((pressure(game, game.play(t, move), hunter) for move in game.moves(t)), default=-PAWN * game.size)
        for t in replied
    )


def clue(game: Rules, s: Position) -> Hint | None:
    if captures := game.captures(s):
        prey = game.victims(s, captures[0])[0]
        return Hint(f"Tu peux finir d'entourer le pion {prey}.", (prey,), proved=True)
    if cornered := game.cornered(s, s.turn):
        return Hint(f"Attention en {listed(cornered)} : il ne reste qu'une sortie.", tuple(cornered), proved=True)
    return Hint("Garde tes pions côte à côte, et vise un pion isolé près d'un bord.", proved=False)


# The solver


def tabled(game: Rules) -> bool:
    return game.size == 3


def is_ending(game: Rules, s: Position) -> bool:
    return len(s.taken) <= 3


COMPUTER = Duel(
    clue=clue,
    search=search,
    evaluate=evaluate,
    tabled=tabled,
    is_ending=is_ending,
    is_provable=never,
    speed=70_000,
)
