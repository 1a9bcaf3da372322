"""The questions that both games ask about captures."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from jeux.engine.french import count, listed
from jeux.engine.kinds import Kind, about_position
from jeux.engine.question import CE1, NumberQuestion, Question
from jeux.engine.scene import Scene
from jeux.familles.prises.chains.moves import Position, route, victims
from jeux.familles.prises.chains.rules import Jumping

G = TypeVar("G", bound=Jumping)


def losses(picture: Callable[[G, Position], Scene]) -> Kind:
    """How many pawns the second seat has lost, on a game's own picture."""

    @about_position(CE1)
    def pawns_taken(game: G, s: Position, rng: Random) -> Question | None:
        if not (taken := game.lost(s, 1)):
            return None
        left, colour = len(s.pawns(1)), game.side(1).name.lower()
        pawn, pawns = f"pion {colour}", f"pions {colour}s"
        return NumberQuestion(
            f"Au départ, il y avait {game.each} {pawns}. Combien ont été pris ?",
            value=taken,
            nudge=f"Compte les {pawns} qui restent. Combien en manque-t-il pour faire {game.each} ?",
            explanation=f"Il reste {count(left, pawn)} : {game.each} − {left} = {taken}.",
            picture=picture(game, s),
        )

    return pawns_taken


def longest_chain(game: Jumping, s: Position, picture: Callable[[], Scene]) -> Question | None:
    """Asked only where there is a choice of captures."""
    captures = [] if s.in_hand or game.is_over(s) else game.captures(s)
    if len(captures) < 2:
        return None
    name, best = game.side(s.turn).name, max(captures, key=lambda move: len(victims(move)))
    start, *landings = route(best)
    return NumberQuestion(
        f"C'est à {name} de jouer. Combien de pions peut-il prendre, au plus, pendant ce tour ?",
        value=len(landings),
        nudge="Essaie chaque pion. Après un saut, regarde s'il peut sauter encore, même en changeant de direction.",
        explanation=f"Le pion {start} saute en {listed(landings, 'puis en')}. Il prend {listed(victims(best))}, "
        f"soit {count(len(landings), 'pion')}. Aucune autre suite de sauts n'en prend davantage.",
        picture=picture(),
    )
