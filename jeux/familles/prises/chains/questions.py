"""The question that both games ask about a chain."""

from collections.abc import Callable

from jeux.engine.french import count, listed
from jeux.engine.question import NumberQuestion, Question
from jeux.engine.scene import Scene
from jeux.familles.prises.chains.moves import Position, route, victims
from jeux.familles.prises.chains.rules import Jumping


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
