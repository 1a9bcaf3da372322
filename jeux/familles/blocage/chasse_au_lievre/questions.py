"""Complements, neighbours, shortest paths, and counting edges by their ends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from jeux.engine.french import count, listed
from jeux.engine.game import Move
from jeux.engine.kinds import about_history, about_position
from jeux.engine.question import CE1, CE2, CM2, NumberQuestion, PickQuestion, Question
from jeux.familles.blocage.hunt import questions as hunt
from jeux.familles.blocage.hunt.rules import HUNTERS, Position

if TYPE_CHECKING:
    from jeux.familles.blocage.chasse_au_lievre import ChasseAuLievre

_RULE = (
    "Un chien, puis le lièvre, avancent chacun leur tour d'un pas, par un chemin, vers un point voisin et libre. "
    "Le lièvre est enfermé quand il ne peut plus bouger."
)


@about_history(CE1, "complements", when=lambda game: game.move_limit > 1)
def moves_left(game: ChasseAuLievre, past: Sequence[Move], rng: Random) -> Question | None:
    return hunt.moves_left(game.stage, past)


@about_position(CE1, "deplacements")
def escapes(game: ChasseAuLievre, s: Position, rng: Random) -> Question | None:
    if not s.prey:
        return None
    near, free = game.board.neighbours[s.prey], game.steps(s, s.prey)
    if not 1 < len(free) < len(near):
        return None
    return PickQuestion(
        "Touche tous les points où le lièvre peut aller en un seul pas.",
        right=[free],
        nudge="Suis chaque chemin qui part du lièvre, jusqu'au premier point. Ce point doit être libre.",
        explanation=f"Les voisins du point {s.prey} sont {listed(near)}. La route est barrée "
        f"{listed(f'en {point}' for point in near if point not in free)} : il reste les points {listed(free)}.",
        picture=game.stage.picture(s, touchable=True),
    )


@about_position(CE2, "denombrer", own=False)
def dogs_needed(game: ChasseAuLievre, s: Position, rng: Random) -> Question:
    point = rng.choice(list(game.board.points))
    near = game.board.neighbours[point]
    return NumberQuestion(
        f"Le lièvre est en {point}. Combien de chiens faut-il, au moins, pour l'enfermer à cet endroit ?",
        value=len(near),
        nudge="Un chien ne ferme qu'un seul chemin.",
        explanation=f"Il faut un chien sur chaque point voisin, en {listed(near)} : cela fait {len(near)} chiens.",
        picture=game.stage.picture(Position(HUNTERS, frozenset(), point)),
    )


@about_history(CE2, "justifier", debate=_RULE)
def trap_in_one(game: ChasseAuLievre, past: Sequence[Move], rng: Random) -> Question | None:
    return hunt.trap_in_one(game.stage, past)


@about_position(CM2, "optimisation", own=False, slate=True)
def fewest_steps(game: ChasseAuLievre, s: Position, rng: Random) -> Question | None:
    start, end = rng.sample(list(game.board.points), 2)
    route = game.board.route(start, end)
    if (steps := len(route) - 1) < 3:
        return None
    return NumberQuestion(
        f"Le chien est en {start}. À chaque pas, il suit un chemin jusqu'au point voisin. "
        f"Combien de pas lui faut-il, au moins, pour arriver en {end} ?",
        value=steps,
        nudge="Marque les points à 1 pas du chien, puis ceux à 2 pas, et ainsi de suite.",
        explanation=f"Il passe par {listed(route[1:-1])}, puis arrive en {end} : cela fait {steps} pas. "
        "Aucun trajet n'est plus court.",
        picture=game.stage.picture(Position(HUNTERS, frozenset({start}), ""), [end]),
    )


@about_history(CM2, "justifier", when=lambda game: game.move_limit > 1)
def trap_in_two(game: ChasseAuLievre, past: Sequence[Move], rng: Random) -> Question | None:
    return hunt.trap_in_two(game.stage, past)


def _census(game: ChasseAuLievre) -> list[tuple[int, int]]:
    """Each number of exits, after how many points have it."""
    degrees = Counter(map(len, game.board.neighbours.values()))
    return [(degrees[exits], exits) for exits in sorted(degrees)]


def _products(game: ChasseAuLievre) -> str:
    return f"{' + '.join(f'({points} × {exits})' for points, exits in _census(game))} = {2 * len(game.board.edges)}"


def _sorts(game: ChasseAuLievre) -> str:
    return listed(f"{count(points, 'point')} à {exits} sorties" for points, exits in _census(game))


@about_position(CM2, "problemes-multiplicatifs", own=False, fixed=True)
def all_exits(game: ChasseAuLievre, s: Position, rng: Random) -> Question:
    return NumberQuestion(
        "Pour chaque point du plateau, compte ses sorties : les chemins qui en partent. "
        "Quelle est la somme de tous ces nombres ?",
        value=2 * len(game.board.edges),
        nudge="Regroupe les points qui ont le même nombre de sorties. La symétrie du plateau peut t'aider.",
        explanation=f"Il y a {_sorts(game)} : {_products(game)}.",
        picture=game.stage.picture(),
    )


@about_position(CM2, "problemes-etapes", own=False, fixed=True)
def edges(game: ChasseAuLievre, s: Position, rng: Random) -> Question:
    total = len(game.board.edges)
    return NumberQuestion(
        f"Un chemin relie deux points voisins. Ce plateau a {_sorts(game)}. Combien a-t-il de chemins ?",
        value=total,
        nudge="Si tu additionnes toutes les sorties, combien de fois comptes-tu chaque chemin ?",
        explanation=f"{_products(game)} sorties. Chaque chemin a deux bouts, il est donc compté deux fois : "
        f"{2 * total} ÷ 2 = {total} chemins.",
        picture=game.stage.picture(),
    )


KINDS = (moves_left, escapes, dogs_needed, trap_in_one, fewest_steps, trap_in_two, all_exits, edges)
