"""Complements, the exits of a point, and reasoning back from the trap."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from jeux.engine.french import count, listed
from jeux.engine.game import Move
from jeux.engine.kinds import about_history, about_position, about_rules
from jeux.engine.question import CE1, CE2, CM2, NumberQuestion, PickQuestion, Question
from jeux.familles.blocage.hunt import questions as hunt
from jeux.familles.blocage.hunt.rules import HUNTERS, Position
from jeux.search.exact import solver

if TYPE_CHECKING:
    from jeux.familles.blocage.nains_et_geant import NainsEtGeant

CORNERS = ("1", "8")  # the only points with three exits

FORESEEABLE = range(2, 5)  # the dwarfs' moves that a pupil is asked to see ahead

_RULE = (
    "Un nain, puis le géant, avancent chacun leur tour d'un pas, par un chemin, vers un point voisin et libre. "
    "Le géant est obligé de bouger ; s'il ne le peut plus, il est enfermé."
)


def _reminder(game: NainsEtGeant) -> str:
    return "" if game.retreat else "Ils n'ont pas le droit de redescendre. "


@about_history(CE1, "complements", when=lambda game: game.move_limit > 1)
def moves_left(game: NainsEtGeant, past: Sequence[Move], rng: Random) -> Question | None:
    return hunt.moves_left(game.stage, past)


@about_position(CE1, "denombrer", own=False, slate=True)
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


@about_position(CE1, "deplacements")
def giant_moves(game: NainsEtGeant, s: Position, rng: Random) -> Question | None:
    near, free = game.board.neighbours[s.prey], game.steps(s, s.prey)
    if not 0 < len(free) < len(near):
        return None
    barred = len(near) - len(free)
    return NumberQuestion(
        f"Le géant est en {s.prey}. Si c'est à lui de jouer, sur combien de points différents peut-il aller ?",
        value=len(free),
        nudge="Il ne fait qu'un pas, vers un point libre. Il ne saute pas par-dessus un nain.",
        explanation=f"Le point {s.prey} a {len(near)} voisins, dont {count(barred, 'est occupé', 'sont occupés')} : "
        f"{len(near)} − {barred} = {len(free)}. "
        f"Le géant peut aller {listed((f'en {point}' for point in free), 'ou')}.",
        picture=game.stage.picture(s),
    )


def _routes(game: NainsEtGeant, steps: int, rng: Random) -> Question | None:
    start, end = rng.sample(list(game.board.points), 2)
    walks: list[tuple[str, ...]] = [(start,)]
    for _ in range(steps):
        walks = [(*walk, near) for walk in walks for near in game.board.exits(walk[-1], walk)]
    routes = ["-".join(walk) for walk in walks if walk[-1] == end]
    if not steps - 1 <= len(routes) <= 6:
        return None
    once = ", sans passer deux fois par le même point" if steps > 2 else ""
    return NumberQuestion(
        f"À chaque pas, le géant suit un chemin jusqu'au point voisin. Il va du point {start} au point {end} en "
        f"{steps} pas exactement{once}. Combien de trajets différents peut-il faire ?",
        value=len(routes),
        nudge=f"Essaie chaque voisin du point {start}, et écris les trajets. On ne tourne pas sur le pont.",
        explanation=f"On essaie chaque premier pas : vers {listed(game.board.neighbours[start], 'ou')}. "
        f"On trouve {count(len(routes), 'trajet')} : {listed(routes)}.",
        picture=game.stage.picture(Position(HUNTERS, frozenset(), start), [end]),
    )


@about_rules(CE2, "denombrement", slate=True)
def routes_of_two_steps(game: NainsEtGeant, rng: Random) -> Question | None:
    return _routes(game, 2, rng)


@about_history(CE2, "justifier", when=lambda game: game.move_limit > 1)
def trap_in_one(game: NainsEtGeant, past: Sequence[Move], rng: Random) -> Question | None:
    return hunt.trap_in_one(game.stage, past, _reminder(game))


@about_position(CE2, "problemes-atypiques", own=False, fixed=True)
def trap_points(game: NainsEtGeant, s: Position, rng: Random) -> Question:
    traps = (f"{point} (nains en {listed(game.board.neighbours[point])})" for point in CORNERS)
    return PickQuestion(
        "Touche tous les points où trois nains suffisent pour enfermer le géant.",
        right=[CORNERS],
        nudge="Il faut un nain sur chaque point voisin. Compte les voisins de chaque point.",
        explanation=f"Seuls deux points n'ont que 3 voisins : {listed(traps)}. Les autres en ont 4 ou 6.",
        picture=game.stage.picture(touchable=True),
    )


@about_rules(CM2, "toutes-solutions", slate=True)
def routes_of_three_steps(game: NainsEtGeant, rng: Random) -> Question | None:
    return _routes(game, 3, rng)


@about_history(CM2, "justifier", when=lambda game: game.move_limit > 1, debate=_RULE)
def trap_in_two(game: NainsEtGeant, past: Sequence[Move], rng: Random) -> Question | None:
    return hunt.trap_in_two(game.stage, past, _reminder(game))


@about_history(CM2, "optimisation", when=lambda game: game.move_limit > 1)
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


KINDS = (
    moves_left,
    paths_leaving,
    giant_moves,
    routes_of_two_steps,
    trap_in_one,
    trap_points,
    routes_of_three_steps,
    trap_in_two,
    moves_needed,
)
