"""The computer. Every level gets on with the race: it never plays a move that gains nothing if another gains."""

from collections.abc import Iterator
from heapq import nsmallest
from random import Random

from jeux.engine.computer import Strategy, never
from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.courses.halma.course import course_of
from jeux.familles.courses.halma.rules import Position, Rules
from jeux.geometry.bits import each
from jeux.search.alphabeta import DEEPEST
from jeux.search.duel import Duel, best_of

NOTICED = 3  # moves that level 1 compares
SHORTLIST = 14  # and the other levels
REPLIES = 6  # examined in each later position
EXACT, ROUGH = 120_000, 12_000  # pawns lifted in a second by a course's two searches
CLEAR = 2  # diagonals between two armies that have nothing more to do with each other


def evaluate(game: Rules, s: Position) -> float:
    return course_of(game.board, 1).burden(s.pawns[1]) - course_of(game.board, 0).burden(s.pawns[0])


def candidates(game: Rules, s: Position, depth: int) -> list[Move]:
    if game.is_over(s):
        return []
    weight, name = course_of(game.board, s.turn).weight, game.board.name
    moves = sorted(game.board.moves(s.pawns[s.turn], s.taken), key=lambda move: weight[move[1]] - weight[move[0]])
    return [(name[start], name[end]) for start, end in moves[: REPLIES if depth > 1 else 2]]


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if winning := _winning(game, s):
        return winning[0]
    burden, now = course_of(game.board, s.turn).burden, s.pawns[s.turn]
    changes = {move: burden(game.play(s, move).pawns[s.turn]) - burden(now) for move in game.moves(s)}
    gaining = [move for move, change in changes.items() if change < 0]
    if (level == 3 or not gaining) and _is_clear(game, s) and (move := _alone(game, s, budget)[0]) in changes:
        return move
    if level == 1 and gaining:
        return min(rng.sample(gaining, min(NOTICED, len(gaining))), key=changes.__getitem__)
    return best_of(
        nsmallest(SHORTLIST, gaining or changes, key=changes.__getitem__), game, s, max(level, 2), rng, budget
    )


def positions(game: Rules, rng: Random) -> Iterator[Position]:
    """From the middle of brisk races, which cost less than level 1's."""
    while True:
        s, skipped = game.start(), rng.randrange(3 * game.pawns)
        for played in range(5 * max(game.pawns, game.size)):
            if not (moves := candidates(game, s, DEEPEST)):
                break
            if played >= skipped:
                yield s
            s = game.play(s, rng.choice(moves))


def _winning(game: Rules, s: Position) -> list[Move]:
    return [move for move in game.moves(s) if game.has_won(game.play(s, move), s.turn)]


def _is_clear(game: Rules, s: Position) -> bool:
    """Whether the armies have crossed."""
    mine, theirs = (
        [game.board.distance(pawn, s.turn) for pawn in each(s.pawns[seat])] for seat in (s.turn, other(s.turn))
    )
    return max(mine) + CLEAR <= min(theirs)


def _alone(game: Rules, s: Position, budget: Budget) -> tuple[Move, int | None]:
    """A move that ignores the other army and, where it is proved to be the best, the moves to the finish."""
    course, army = course_of(game.board, s.turn), s.pawns[s.turn]
    plan = course.shortest(army, EXACT * budget.seconds)
    after = plan.after if plan else course.promising(army, ROUGH * budget.seconds)
    return (game.board.name[army & ~after], game.board.name[after & ~army]), plan.length if plan else None


def solo_reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    return _alone(game, s, budget)[0]


def solo_hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    move, length = _alone(game, s, budget)
    if length is None:
        order = f"Je n'ai pas pu tout calculer : {game.advise(s, move)}."
        return [clue(game, s), Hint(order, move, proved=False, move=move)]
    return [
        Hint(f"Tu peux finir en {count(length, 'coup')}, mais pas en moins.", proved=True),
        Hint(f"Commence par le pion de {move[0]}.", move[:1], proved=True),
        Hint(f"Pour finir au plus vite, {game.advise(s, move)}.", move, proved=True, move=move),
    ]


def clue(game: Rules, s: Position) -> Hint:
    board, army = game.board, s.pawns[s.turn]
    gains = {
        move: board.distance(board.bit[move[0]], s.turn) - board.distance(board.bit[move[1]], s.turn)
        for move in game.moves(s)
    }
    longest = max(gains, key=gains.__getitem__)
    if gains[longest] > 2 and (jumps := len(game.way(s, longest)) - 1) > 1:
        return Hint(f"Le pion de {longest[0]} peut enchaîner {jumps} sauts.", longest[:1], proved=True)
    if game.pawns - game.arrived(s, s.turn) <= 2:
        free = board.names(board.goals[s.turn] & ~army)
        return Hint("Regarde ce qui reste à remplir. Un pion déjà arrivé peut se décaler.", free, proved=False)
    last = board.name[max(each(army), key=lambda pawn: board.distance(pawn, s.turn))]
    return Hint(f"N'oublie pas le pion de {last} : tout seul, il n'aurait plus rien à sauter.", (last,), proved=False)


# The solver


def is_provable(game: Rules, s: Position) -> bool:
    return bool(_winning(game, s))


SOLO = Strategy(solo_reply, solo_hints, solved=lambda game: (0,))
DUEL = Duel(
    clue=clue,
    search=search,
    unaided=search,
    evaluate=evaluate,
    candidates=candidates,
    tabled=never,
    is_provable=is_provable,
    studied=False,  # pawns may go back, so even an ending leads to every position
    speed=24_000,
    foresight={2: (1,)},
)
