"""Every position that can be reached in a game for two, and the moves between them."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Sequence
from enum import IntEnum, auto
from typing import Any, NamedTuple, Protocol

from jeux.engine.errors import JeuxError
from jeux.engine.game import Limit, Move, Outcome, S, State

Key = tuple[int, Hashable]  # the seat to play, and the position's essence


class Playable(Protocol[S]):
    """All that the exact searches ask of a game."""

    @property
    def limit(self) -> Limit[S] | None: ...
    def moves(self, s: S) -> Sequence[Move]: ...
    def play(self, s: S, move: Move) -> S: ...
    def outcome(self, s: S) -> Outcome: ...
    def essence(self, s: S) -> Hashable: ...


class OutOfReachError(JeuxError):
    def __init__(self) -> None:
        super().__init__("Ce jeu est trop grand pour être résolu exactement.")


class Tally(IntEnum):
    """What a move does to the count of the game's limit."""

    NOTHING = auto()
    COUNTS = auto()
    RESETS = auto()


class Bundle(NamedTuple):
    """The moves from one position that have the same effect on the counts."""

    ends_turn: bool
    tally: Tally
    children: tuple[int, ...]


class Graph(NamedTuple):
    """Positions are numbered in the order of `keys`."""

    keys: list[Key]
    bundles: list[tuple[Bundle, ...]]  # none for a final position
    winners: dict[int, int | None]  # of the final positions
    unstoppable: set[int]  # where the match goes on even at its limit


def key_of(game: Playable[S], s: S) -> Key:
    return s.turn, game.essence(s)


def winner_of(outcome: Outcome) -> int | None:
    return outcome.winners[0] if len(outcome.winners) == 1 else None


def explore(game: Playable[Any], roots: Iterable[State], most_moves: float) -> Graph:
    """Positions with one essence are one node, and only the first to be met is played from."""
    firsts = {key_of(game, s): s for s in roots}
    numbers, waiting = {key: number for number, key in enumerate(firsts)}, deque(firsts.values())
    graph, limit = Graph([], [], {}, set()), game.limit
    verdicts: set[int | None] = set()  # a table holds the wins on the board, and needs one verdict for all the rest
    while waiting:
        s, number = waiting.popleft(), len(graph.bundles)
        moves = game.moves(s)
        if not moves:
            graph.winners[number] = winner_of(game.outcome(s))
            if graph.winners[number] is None:
                verdicts.add(None)
        elif limit and limit.may_stop(s):
            verdicts.add(winner_of(limit.verdict(s)))
        elif limit:
            graph.unstoppable.add(number)
        most_moves -= len(moves)
        if most_moves < 0 or len(verdicts) > 1:
            raise OutOfReachError
        children: dict[tuple[bool, Tally], set[int]] = defaultdict(set)
        for move in moves:
            after = game.play(s, move)
            known = len(numbers)
            child = numbers.setdefault(key_of(game, after), known)
            if child == known:
                waiting.append(after)
            children[after.turn != s.turn or not game.moves(after), _tally(limit, s, move, after)].add(child)
        graph.bundles.append(tuple(Bundle(*effect, tuple(reached)) for effect, reached in children.items()))
    graph.keys.extend(numbers)
    return graph


def _tally(limit: Limit[S] | None, s: S, move: Move, after: S) -> Tally:
    if limit and limit.resets(s, move, after):
        return Tally.RESETS
    return Tally.COUNTS if limit and limit.counts(s, move, after) else Tally.NOTHING
