"""Choosing a move with no idea of what makes a position good: by playing matches out at random."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic

from jeux.engine.game import CHANCE, GameLike, Move, S

LONGEST = 150  # moves of a play-out, after which it counts as a draw
CURIOSITY = 0.8


@dataclass(slots=True)
class _Node(Generic[S]):
    s: S
    untried: list[Move]
    children: dict[Move, _Node[S]] = field(default_factory=dict)
    visits: int = 0
    points: float = 0  # of the seat that chose it


def most_promising(game: GameLike[S], s: S, rng: Random, moves: int) -> Move:
    """A win at once, or else the move that fares best over about so many `moves` of play-outs (UCT) and gives no win
    away. With none to spend, any move."""
    root = _node(game, s, rng)
    choices = list(root.untried)
    if (winning := _winning(game, s, choices)) or len(choices) == 1 or not moves:
        return winning or choices[0]
    while moves > 0:
        moves -= _walk(game, root, rng)
    merits = {move: child.points for move, child in root.children.items()}
    return _first_safe(game, s, sorted(choices, key=lambda move: -merits.get(move, 0.5)))


def _node(game: GameLike[S], s: S, rng: Random) -> _Node[S]:
    moves = game.moves(s)
    return _Node(s, rng.sample(moves, len(moves)))


def _walk(game: GameLike[S], root: _Node[S], rng: Random) -> int:
    """Down to a new node, then on to the end. Gives the number of moves that this took."""
    path = [root]
    while (node := path[-1]).children and not node.untried:
        path.append(_next(node, rng))
    if node.untried:
        move = node.untried.pop()
        node.children[move] = _node(game, game.play(node.s, move), rng)
        path.append(node.children[move])
    s, played = path[-1].s, 1
    while (moves := game.moves(s)) and played < LONGEST:
        s, played = game.play(s, rng.choice(moves)), played + 1
    winners = () if moves else game.outcome(s).winners
    shared = winners or range(game.seats if game.seats > 1 else 0)  # a lone player has nobody to draw with
    for parent, child in zip([root, *path], path, strict=False):
        child.visits += 1
        child.points += 1 / len(shared) if parent.s.turn in shared else 0
    return played


def _next(node: _Node[S], rng: Random) -> _Node[S]:
    children = list(node.children.values())
    if node.s.turn == CHANCE:
        return rng.choice(children)
    doubt = CURIOSITY * math.sqrt(math.log(node.visits))
    return max(children, key=lambda child: child.points / child.visits + doubt / math.sqrt(child.visits))


def _winning(game: GameLike[S], s: S, moves: Sequence[Move]) -> Move | None:
    ends = ((move, game.play(s, move)) for move in moves)
    return next((move for move, end in ends if game.is_over(end) and game.outcome(end).winners == (s.turn,)), None)


def _first_safe(game: GameLike[S], s: S, moves: Sequence[Move]) -> Move:
    """The reply that punished one move is tried first against the next."""
    threat = None
    for move in moves:
        after = game.play(s, move)
        if game.is_over(after):
            if (winners := game.outcome(after).winners) and s.turn not in winners:
                continue
            return move
        replies = sorted(game.moves(after), key=lambda reply: reply != threat)
        if after.turn in (s.turn, CHANCE) or not (threat := _winning(game, after, replies)):
            return move
    return moves[0]
