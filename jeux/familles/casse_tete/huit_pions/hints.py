"""A hint in three stages: whether the position can be finished, where to look, and one move."""

from typing import NamedTuple

from jeux.engine.french import count, sentence
from jeux.engine.game import Hint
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


def hints(game: Rules, s: Position) -> list[Hint]:
    if not game.goals:
        return [
            Hint("Avec cette position, on ne peut pas finir.", proved=True),
            _where_to_look(game, s),
            Hint("Aucun essai ne réussit sur cette grille.", (IMPOSSIBLE,), proved=True, move=(IMPOSSIBLE,)),
        ]
    goal = max(game.goals, key=lambda solution: len(solution & s.pawns))
    if wrong := sorted(s.pawns - goal):
        verdict, square = "Avec cette position, on ne peut pas finir.", wrong[0]
        advice = f"Enlève le pion {square.name}."
    else:
        (square,) = goal.intersection(empty_lanes(s.pawns, game.size)[0].squares)
        verdict = "On peut finir sans enlever de pion." if s.pawns else "Cette grille a une solution."
        advice = f"Pose un pion en {square.name}."
    return [
        Hint(verdict, proved=True),
        _where_to_look(game, s),
        Hint(advice, (square.name,), proved=True, move=(square.name,)),
    ]


def _where_to_look(game: Rules, s: Position) -> Hint:
    if pairs := clashes(s.pawns):
        a, b = pairs[0]
        text = f"Les pions {a.name} et {b.name} sont sur {shared_line(a, b)}."
        return Hint(text, (a.name, b.name), joined=True, proved=True)
    lane = empty_lanes(s.pawns, game.size)[0]
    if not s.pawns:
        text = f"Il faut un pion par ligne. Commence par {lane.name}."
    elif lane.free:
        text = f"Regarde {lane.name} : il y reste {count(len(lane.free), 'case libre', 'cases libres')}."
    else:
        text = f"{sentence(lane.name)} n'a plus aucune case libre."
    return Hint(text, tuple(square.name for square in lane.squares), proved=True)
