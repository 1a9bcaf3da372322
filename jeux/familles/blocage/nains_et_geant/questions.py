"""Complements, the exits of a point, and reasoning back from the trap."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from jeux.engine.french import count, listed
from jeux.engine.game import Move
from jeux.engine.kinds import about_history, about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.familles.blocage.hunt import questions as hunt
from jeux.familles.blocage.hunt.rules import HUNTERS, Position
from jeux.search.exact import solver

if TYPE_CHECKING:
    from jeux.familles.blocage.nains_et_geant import NainsEtGeant

CORNERS = ("1", "8")  # the only points with three exits

FORESEEABLE = range(2, 5)  # the dwarfs' moves that a pupil is asked to see ahead


def _reminder(game: NainsEtGeant) -> str:
    return "" if game.retreat else "Ils n'ont pas le droit de redescendre. "


@about_history(CE1, when=lambda game: game.move_limit > 1)
def moves_left(game: NainsEtGeant, past: Sequence[Move], rng: Random) -> Question | None:
    return hunt.moves_left(game.stage, past)


@about_position(CE2, own=False)
def paths_leaving(game: NainsEtGeant, s: Position, rng: Random) -> Question:
    point = rng.choice(list(game.board.points))
    near = game.board.neighbours[point]
    return NumberQuestion(
        f"Combien de chemins partent du point {point} ?",
        value=len(near),
        nudge="Fais le tour du point avec ton doigt, et compte chaque chemin que tu croises.",
        explanation=f"Ils mènent aux points {listed(near)} : cela fait {len(near)} chemins.",
        picture=game.stage.picture(ringed=[point]),
    )


@about_position(CE2)
def giant_moves(game: NainsEtGeant, s: Position, rng: Random) -> Question | None:
    near, free = game.board.neighbours[s.prey], game.steps(s, s.prey)
    if not 0 < len(free) < len(near):
        return None
    barred = len(near) - len(free)
    return NumberQuestion(
        "Si c'est au géant de jouer, sur combien de points différents peut-il aller ?",
        value=len(free),
        nudge="Il ne fait qu'un pas, vers un point libre. Il ne saute pas par-dessus un nain.",
        explanation=f"Le point {s.prey} a {len(near)} voisins, dont {count(barred, 'est occupé', 'sont occupés')} : "
        f"{len(near)} − {barred} = {len(free)}. "
        f"Le géant peut aller {listed((f'en {point}' for point in free), 'ou')}.",
        picture=game.stage.picture(s),
    )


@about_position(CM1, own=False, fixed=True)
def trap_points(game: NainsEtGeant, s: Position, rng: Random) -> Question:
    traps = (f"{point} (nains en {listed(game.board.neighbours[point])})" for point in CORNERS)
    return PickQuestion(
        "Touche tous les points où trois nains suffisent pour enfermer le géant.",
        right=[CORNERS],
        nudge="Il faut un nain sur chaque point voisin. Compte les voisins de chaque point.",
        explanation=f"Seuls deux points n'ont que 3 voisins : {listed(traps)}. Les autres en ont 4 ou 6.",
        picture=game.stage.picture(touchable=True),
    )


@about_history(CM2, when=lambda game: game.move_limit > 1)
def trap_in_two(game: NainsEtGeant, past: Sequence[Move], rng: Random) -> Question | None:
    return hunt.trap_in_two(game.stage, past, _reminder(game))


@about_history(SIXIEME, when=lambda game: game.move_limit > 1)
def moves_needed(game: NainsEtGeant, past: Sequence[Move], rng: Random) -> Question | None:
    s, left = hunt.standing(game, past)
    if s.turn != HUNTERS or left < FORESEEABLE.start:
        return None
    value = solver(game).value(s, left)
    if value.winner != HUNTERS or (needed := value.winning_turns(HUNTERS)) not in FORESEEABLE:
        return None
    line = (
        f"nain de {move[0]} à {move[1]}" if len(move) == 2 else f"géant en {move[0]}"
        for move in solver(game).line(s, left)
    )
    return NumberQuestion(
        f"Aux nains de jouer. {_reminder(game)}Ils veulent enfermer le géant au plus vite, "
        "et lui résiste de son mieux. Combien de coups les nains vont-ils jouer ?",
        value=needed,
        nudge="Pars de la fin : le géant sera enfermé en 1 ou en 8. Où doivent être les nains, un coup plus tôt ?",
        explanation=f"Voici une suite où chacun joue au mieux : {' ; '.join(line)}. Les nains ont joué {needed} coups.",
        picture=game.stage.picture(s),
    )


KINDS = (moves_left, paths_leaving, giant_moves, trap_points, trap_in_two, moves_needed)
