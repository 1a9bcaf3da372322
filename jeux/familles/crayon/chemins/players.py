"""The hint's clue, and what the solver may attempt."""

from jeux.engine.french import listed
from jeux.engine.game import Hint
from jeux.familles.crayon.chemins.rules import Position, Rules
from jeux.familles.crayon.chemins.shape import most_positions
from jeux.search.duel import Duel

MOST_TABLED = 24  # segments
MOST_OWN_POSITIONS = 150_000
ENDING = 15  # segments within reach


def clue(game: Rules, s: Position) -> Hint | None:
    if not s.end:
        return None
    if dead_ends := tuple(node for node in game.exits(s, s.end) if len(game.exits(s, node)) == 1):
        text = f"En allant en {listed(dead_ends, 'ou')}, tu colories le dernier segment du chemin."
        return Hint(text, dead_ends, proved=True)
    stops = tuple(game.stops(s))
    text = f"Le chemin ne peut se bloquer qu'en {listed(stops, 'ou')}. Compte les segments qui y mènent."
    return Hint(text, stops, proved=True)


def tabled(game: Rules) -> bool:
    is_tangled = bool(game.nodes) and most_positions(game.board.links) > MOST_OWN_POSITIONS
    return len(game.board.edges) <= MOST_TABLED and not is_tangled


def is_ending(game: Rules, s: Position) -> bool:
    return game.usable(s) <= ENDING


COMPUTER = Duel(
    clue=clue,
    tabled=tabled,
    is_ending=is_ending,
    speed=15_000,
    foresight={1: (1, 1, 2), 2: (5,)},
)
