"""What the hints say. Every solution is known, so they are never in doubt."""

from typing import NamedTuple

from jeux.engine.french import count, sentence
from jeux.engine.game import Move, Remark
from jeux.familles.casse_tete.huit_pions.rules import (
    IMPOSSIBLE,
    Pawns,
    Position,
    Rules,
    clashes,
    free_squares,
    shared_line,
)
from jeux.geometry.grid import Square
from jeux.search.backtracking import Effort
from jeux.search.puzzle import Puzzle


class Lane(NamedTuple):
    """A row or a column that has no pawn yet."""

    name: str
    squares: list[Square]
    free: list[Square]


def empty_lanes(pawns: Pawns, size: int) -> list[Lane]:
    """Rows then columns, those with the fewest free squares first."""
    rows = {f"la ligne {y + 1}": [Square(x, y) for x in range(size)] for y in range(size)}
    columns = {f"la colonne {Square(x, 0).letter}": [Square(x, y) for y in range(size)] for x in range(size)}
    free = set(free_squares(pawns, size))
    lanes = [
        Lane(name, squares, [square for square in squares if square in free])
        for name, squares in (rows | columns).items()
        if pawns.isdisjoint(squares)
    ]
    return sorted(lanes, key=lambda lane: len(lane.free))


def aim(game: Rules) -> str:
    return f"placer les {game.size} pions"


def finish(game: Rules, s: Position, effort: Effort) -> list[Move] | None:
    """The pawns of a solution that are missing, starting in the lane with the least choice."""
    goal = next((solution for solution in game.goals if s.pawns <= solution), None)
    if goal is None:
        return None
    lanes = empty_lanes(s.pawns, game.size)
    return [(square.name,) for square in dict.fromkeys(at for lane in lanes for at in lane.squares if at in goal)]


def salvage(game: Rules, s: Position) -> Move:
    """Take off a pawn that strays from the nearest solution."""
    if not game.goals:
        return (IMPOSSIBLE,)
    nearest = max(game.goals, key=lambda solution: len(solution & s.pawns))
    return (min(s.pawns - nearest).name,)


def advise(game: Rules, s: Position, move: Move) -> Remark:
    if move == (IMPOSSIBLE,):
        return Remark("Aucun essai ne réussit sur cette grille : touche « C'est impossible ».", move)
    return Remark(
        f"Enlève le pion {move[0]}." if game.squares[move[0]] in s.pawns else f"Pose un pion en {move[0]}.", move
    )


def clue(game: Rules, s: Position, move: Move) -> Remark:
    return _tightest(empty_lanes(s.pawns, game.size)[0], s)


def flaw(game: Rules, s: Position) -> Remark:
    if pairs := clashes(s.pawns):
        a, b = pairs[0]
        return Remark(f"Les pions {a.name} et {b.name} sont sur {shared_line(a, b)}.", (a.name, b.name), joined=True)
    lane = empty_lanes(s.pawns, game.size)[0]
    return Remark("") if lane.free else _tightest(lane, s)


def _tightest(lane: Lane, s: Position) -> Remark:
    if not s.pawns:
        text = f"Il faut un pion par ligne. Commence par {lane.name}."
    elif lane.free:
        text = f"Regarde {lane.name} : il y reste {count(len(lane.free), 'case libre')}."
    else:
        text = f"{sentence(lane.name)} n'a plus aucune case libre."
    return Remark(text, tuple(square.name for square in lane.squares))


COACH = Puzzle(
    aim=aim,
    finish=finish,
    salvage=salvage,
    flaw=flaw,
    clue=clue,
    advise=advise,
)
