"""The computer and the hints. Level 1 plays phase by phase, level 2 plans its turn, level 3 foresees the reply."""

from collections.abc import Iterator, Sequence
from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.french import listed
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.prises.damier_foot import pitch
from jeux.familles.prises.damier_foot.pitch import AREA, RANK
from jeux.familles.prises.damier_foot.position import KEEPING, Phase, Position, captures, open_lines
from jeux.familles.prises.damier_foot.rules import AIMED_AT, STAY, Rules, handed_over
from jeux.search.alphabeta import AlphaBeta

NODES_A_SECOND = 40_000
FORESIGHT = {2: 1, 3: 6}  # the most turns that a level looks at
FIDGETING = 0.25  # how often level 1 thinks of its keeper

# What the search values.
GOAL = 1000
SURE_GOAL = 900  # a side is about to shoot past the keeper
PIECE = 40
LIBERO = 30
KEEPER = 60
COVER = 2  # for each shot that crosses the keeper's square
BALL = 100
BALL_RANK = 8
ADVANCE = 1
STRIKER = 60  # a piece with a clear line to the goal, in the side that has the ball
IDLE_STRIKER = 15  # the same in the other side

_SHOOTING_SQUARES = [{square for square in pitch.DARK if pitch.shooting_lines(square, seat)} for seat in pitch.SEATS]


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    moves = game.moves(s)
    if len(moves) == 1:
        return moves[0]
    if level == 1:
        return rng.choice(_natural(s, moves, rng))
    if s.phase is Phase.LINE_UP:
        return max(moves, key=lambda move: (pitch.shots_across(move[0], s.turn), rng.random()))

    def candidates(ahead: Position, depth: int) -> Sequence[Move]:
        """Look no further than a goal, and leave a keeper alone when no shot can follow."""
        if ahead.score != s.score:
            return ()
        return [(STAY,)] if depth == 1 and ahead.phase in KEEPING else game.moves(ahead)

    search = AlphaBeta(game, evaluate, candidates)
    nodes = round(budget.seconds * NODES_A_SECOND)
    return search.choose(s, rng, nodes, budget.left, deepest=FORESIGHT[level]).move


def _natural(s: Position, moves: list[Move], rng: Random) -> list[Move]:
    """What a beginner would consider: aim beside the keeper, keep one's own at home, and never pass backwards."""
    if s.phase in KEEPING:
        return moves if rng.random() < FIDGETING else [(STAY,)]
    if s.phase is Phase.PASS:
        return [move for move in moves if RANK[s.turn][move[0]] >= RANK[s.turn][s.ball]] or moves
    goals = [move for move in moves if move[0] in AIMED_AT and open_lines(s, s.ball)[AIMED_AT[move[0]]]]
    return goals or [move for move in moves if move[0] != s.keeper] or moves


def evaluate(s: Position) -> float:
    """How much better seat 0 stands."""
    return _worth(s, 0) - _worth(s, 1)


def _worth(s: Position, seat: int) -> float:
    team, keeper, rank, occupied = s.teams[seat], s.keepers[seat], RANK[seat], s.occupied
    worth = GOAL * s.score[seat] + PIECE * len(team) + LIBERO * len(team & s.liberos)
    worth += ADVANCE * sum(map(rank.__getitem__, team))
    if keeper:
        worth += KEEPER + COVER * pitch.shots_across(keeper, seat)
    strikers = [
        square
        for square in team & _SHOOTING_SQUARES[seat]
        for line in pitch.shooting_lines(square, seat)
        if occupied.isdisjoint(line) or line == (square,)
    ]
    if s.ball not in team:
        return worth + IDLE_STRIKER * len(strikers)
    if s.turn == seat and s.ball in strikers:
        return worth + SURE_GOAL
    return worth + BALL + BALL_RANK * rank[s.ball] + STRIKER * len(strikers)


def scoring_turns(game: Rules, s: Position) -> Iterator[tuple[Move, ...]]:
    """Every way of finishing this turn with a goal."""
    for move in game.moves(s):
        after = game.play(s, move)
        if after.score != s.score:
            yield (move,)
        elif after.turn == s.turn:
            yield from ((move, *rest) for rest in scoring_turns(game, after))


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if turn := min(scoring_turns(game, s), key=len, default=None):
        return _goal_hints(game, s, turn)
    moves, move = game.moves(s), reply(game, s, 3, rng, budget)
    if len(moves) == 1:
        return [Hint(f"Tu n'as pas le choix. {_advice(s, move)}", move, proved=True, move=move, joined=True)]
    return [_nudge(game, s, move), Hint(_advice(s, move), move, proved=False, move=move, joined=True)]


def _goal_hints(game: Rules, s: Position, turn: tuple[Move, ...]) -> list[Hint]:
    first, shooting = turn[0], s
    for move in turn[:-1]:
        shooting = game.play(shooting, move)
    sequel = f"Tu marqueras ensuite depuis {shooting.ball}." if len(turn) > 1 else "Le gardien ne l'arrêtera pas."
    return [
        Hint("Tu peux marquer pendant ce tour ! Cherche une ligne libre jusqu'au but.", proved=True),
        Hint(f"{_advice(s, first)} {sequel}", first, proved=True, move=first, joined=True),
    ]


def _nudge(game: Rules, s: Position, move: Move) -> Hint:
    if s.phase is Phase.LINE_UP or s.phase in KEEPING:
        text = "Par quelles cases de ta surface les tirs adverses peuvent-ils passer ?"
        return Hint(text, AREA[s.turn], proved=False)
    if s.phase is not Phase.MAIN_MOVE:
        return Hint("Qui aura le ballon ensuite ? Regarde si un adversaire pourra le tacler.", proved=False)
    if move == (STAY,):
        return Hint("S'il sort de sa surface, ton gardien ne pourra plus arrêter les tirs.", proved=True)
    if captures(s):
        return Hint("Tu as le choix entre plusieurs prises. Compare leurs cases d'arrivée.", proved=True)
    danger = not s.has_ball and any(scoring_turns(game, handed_over(s)))
    return Hint(f"{'Ton but est menacé ! ' * danger}Regarde ton joueur en {move[0]}.", move[:1], proved=False)


def _advice(s: Position, move: Move) -> str:
    pick = move[0]
    if pick in AIMED_AT:
        return f"Tire vers {AIMED_AT[pick]}."
    if pick == STAY:
        return "Laisse ton gardien où il est." if s.phase in KEEPING else "Ne déplace personne."
    if s.phase is Phase.MAIN_MOVE:
        return f"Va de {pick} à {listed(move[1:], 'puis')}."
    if s.phase is Phase.LINE_UP or s.phase in KEEPING:
        return f"Mets ton gardien en {pick}."
    return f"Donne le ballon à ton joueur en {pick}."


COMPUTER = Strategy(reply, hints)
