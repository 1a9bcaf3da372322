"""How good a position looks, whatever the pupil has chosen as the goal."""

from collections import deque
from collections.abc import Collection

from jeux.atelier.recipe import BLACK, RED
from jeux.atelier.rules import Position, Rules
from jeux.engine.game import other

PAWN = 10  # what one is worth, where they can be taken
FAR = 99  # steps, when there is no way


def evaluation(game: Rules, s: Position) -> float:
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
