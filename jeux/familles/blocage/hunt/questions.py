"""The questions that both hunts ask, each on its own stage."""

from collections.abc import Sequence

from jeux.engine.french import count, listed, sentence
from jeux.engine.game import Move
from jeux.engine.question import NumberQuestion, PickQuestion, Question
from jeux.familles.blocage.hunt.rules import HUNTERS, Hunt, Position
from jeux.familles.blocage.hunt.scene import Stage


def standing(game: Hunt, past: Sequence[Move]) -> tuple[Position, int]:
    """The position, and the steps that the prey still needs. A trap is no use unless it shuts before the last."""
    s, left = game.start(), game.move_limit
    for move in past:
        after = game.play(s, move)
        s, left = after, game.limit.left_after(left, s, move, after)
    return s, left


def _forces_trap(game: Hunt, s: Position, move: Move) -> bool:
    after = game.play(s, move)
    return all(game.traps(game.play(after, reply)) for reply in game.moves(after))


def _how(game: Hunt) -> str:
    return f"Touche le {game.hunter}, puis son point d'arrivée."


def moves_left(stage: Stage, past: Sequence[Move]) -> Question | None:
    game, goal = stage.game, stage.game.move_limit
    made = goal - standing(game, past)[1]
    if not 0 < made < goal:
        return None
    return NumberQuestion(
        f"Pour gagner, {game.quarry} doit faire {goal} déplacements. Il en a déjà fait {made}. "
        "Combien lui en reste-t-il à faire ?",
        value=goal - made,
        nudge=f"Cherche ce qu'il faut ajouter à {made} pour arriver à {goal}.",
        explanation=f"{made} + {goal - made} = {goal} : il lui reste {count(goal - made, 'déplacement')} à faire.",
        picture=stage.tally(made),
    )


def trap_in_one(stage: Stage, past: Sequence[Move], reminder: str = "") -> Question | None:
    game = stage.game
    s, left = standing(game, past)
    if not left or not (moves := game.traps(s)) or not game.steps(s, s.prey):
        return None
    start, end = moves[0]
    return PickQuestion(
        f"{sentence(game.side(HUNTERS).called)} peuvent enfermer {game.quarry} en un seul coup. {reminder}{_how(game)}",
        right=moves,
        needs=2,
        ordered=True,
        nudge=f"Ferme sa dernière sortie, avec un {game.hunter} qui n'en garde pas déjà une autre.",
        explanation=f"La seule sortie est le point {end}. Un {game.hunter} va de {start} à {end}. Les points "
        f"{listed(game.board.neighbours[s.prey])} sont alors occupés : {game.quarry} ne peut plus bouger.",
        picture=stage.picture(s, touchable=True),
    )


def trap_in_two(stage: Stage, past: Sequence[Move], reminder: str = "") -> Question | None:
    game = stage.game
    s, left = standing(game, past)
    if left < 2 or s.turn != HUNTERS or not s.prey or game.traps(s):
        return None
    moves = [move for move in game.moves(s) if _forces_trap(game, s, move)]
    if not 0 < 2 * len(moves) <= len(game.moves(s)):
        return None
    first = moves[0]
    after = game.play(s, first)
    finishes = {flight: game.traps(game.play(after, (flight,)))[0] for flight in game.steps(after, s.prey)}
    cases = (
        f"Si {game.quarry} va en {flight}, un {game.hunter} l'enferme en allant de {start} à {end}."
        for flight, (start, end) in finishes.items()
    )
    return PickQuestion(
        f"{sentence(game.side(HUNTERS).addressed)} de jouer. {reminder}"
        f"Ils peuvent enfermer {game.quarry} en deux coups, quoi qu'il fasse. "
        f"Quel est leur premier coup ? {_how(game)}",
        right=moves,
        needs=2,
        ordered=True,
        nudge=f"{sentence(game.quarry)} est obligé de bouger. Ne lui laisse que des sorties qui mènent à un piège.",
        explanation=f"Un {game.hunter} va de {first[0]} à {first[1]}, "
        f"ce qui laisse {count(len(finishes), 'sortie')}. {' '.join(cases)}",
        picture=stage.picture(s, touchable=True),
    )
