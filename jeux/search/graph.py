"""Every position that can be reached in a game for two, and the moves between them."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from jeux.engine.errors import JeuxError
from jeux.engine.game import Limit, Move, Outcome, S, State
from jeux.search.halting import halt_if_unwanted

Key = tuple[int, Hashable]  # the seat to play, and the position's essence

FREE, COUNTS, RESETS = range(3)  # what a move does to the count of the game's limit
# Whether some moves end the turn, what they do to the count, and where they lead.
Bundle = tuple[bool, int, tuple[int, ...]]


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


class Graph(NamedTuple):
    """Positions are numbered in the order of `keys`."""

    keys: list[Key]
    bundles: list[list[Bundle]]  # none for a final position
    parents: list[list[int]]
    same_turn: dict[int, list[int]]  # the parents whose move does not end the turn
    winners: dict[int, int | None]  # of a final position, and of any other should the limit fall there
    unstoppable: set[int]  # where the match goes on even at its limit


def key_of(game: Playable[S], s: S) -> Key:
    return s.turn, game.essence(s)


def winner_of(outcome: Outcome) -> int | None:
    return outcome.winners[0] if len(outcome.winners) == 1 else None


def explore(game: Playable[Any], roots: Iterable[State], most_moves: float) -> Graph:
    """Positions with one essence are one node, and only the first to be met is played from."""
    firsts = {key_of(game, s): s for s in roots}
    numbers, waiting = {key: number for number, key in enumerate(firsts)}, deque(firsts.values())
    graph, limit = Graph([], [], [[] for _ in firsts], defaultdict(list), {}, set()), game.limit
    while waiting:
        halt_if_unwanted()
        s, node = waiting.popleft(), len(graph.bundles)
        moves = game.moves(s)
        if not moves:
            graph.winners[node] = winner_of(game.outcome(s))
        elif limit and limit.may_stop(s):
            graph.winners[node] = winner_of(limit.verdict(s))
        elif limit:
            graph.unstoppable.add(node)
        most_moves -= len(moves)
        if most_moves < 0:
            raise OutOfReachError
        children: dict[tuple[bool, int], set[int]] = defaultdict(set)
        for move in moves:
            after = game.play(s, move)
            known = len(numbers)
            child = numbers.setdefault((after.turn, game.essence(after)), known)
            if child == known:
                waiting.append(after)
                graph.parents.append([])
            graph.parents[child].append(node)
            if not (ends_turn := after.turn != s.turn):
                graph.same_turn[child].append(node)
            children[ends_turn, _tally(limit, s, move, after) if limit else FREE].add(child)
        graph.bundles.append([(*effect, tuple(reached)) for effect, reached in children.items()])
    graph.keys.extend(numbers)
    return graph


def _tally(limit: Limit[S], s: S, move: Move, after: S) -> int:
    return RESETS if limit.resets(s, move, after) else COUNTS if limit.counts(s, move, after) else FREE
