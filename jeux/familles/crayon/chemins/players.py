"""The hint's clue, and what the solver may attempt."""

from typing import ClassVar

from jeux.engine.french import listed
from jeux.engine.game import Hint
from jeux.familles.crayon.chemins.rules import Position, Rules
from jeux.familles.crayon.chemins.shape import most_positions, reach, shape

MOST_TABLED = 24  # segments
MOST_OWN_POSITIONS = 150_000
ENDING = 15  # segments within reach


class Player(Rules):
    speed = 15_000
    foresight: ClassVar = {1: (1, 1, 2), 2: (5,)}

    def clue(self, s: Position) -> Hint | None:
        if not s.end:
            return None
        if dead_ends := tuple(node for node in self.exits(s, s.end) if len(self.exits(s, node)) == 1):
            text = f"En allant en {listed(dead_ends, 'ou')}, tu colories le dernier segment du chemin."
            return Hint(text, dead_ends, proved=True)
        stops = tuple(self.stops(s))
        text = f"Le chemin ne peut se bloquer qu'en {listed(stops, 'ou')}. Compte les segments qui y mènent."
        return Hint(text, stops, proved=True)

    # The solver

    def essence(self, s: Position) -> int | tuple[int, ...]:
        """A teacher's network may have a hub, so it keeps its names and only drops what is out of reach."""
        if not s.end:
            return 0
        end = self.board.rank[s.end]
        return (end, *(s.free[node] for node in reach(s.free, end))) if self.nodes else shape(s.free, end)

    @property
    def tabled(self) -> bool:
        is_tangled = bool(self.nodes) and most_positions(self.board.links) > MOST_OWN_POSITIONS
        return len(self.board.edges) <= MOST_TABLED and not is_tangled

    def is_ending(self, s: Position) -> bool:
        return self.usable(s) <= ENDING
