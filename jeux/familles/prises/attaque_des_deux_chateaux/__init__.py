"""24 · L'attaque des deux châteaux.

L'attaque des deux châteaux: cross the river, and get one pawn into the other castle.
"""

from collections.abc import Mapping

from jeux.engine.french import listed
from jeux.engine.game import Example, Limit, Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.familles.prises.attaque_des_deux_chateaux import learning, paper, players, questions, scene
from jeux.familles.prises.attaque_des_deux_chateaux.land import FORWARD, IDLE_TURNS, LANDS, Land, is_progress
from jeux.familles.prises.chains.moves import PASS, Position, jumped, offset, placed
from jeux.familles.prises.chains.rules import Jumping
from jeux.geometry.network import Network

_LABELS = {"standard": "Grand, 8 pions", "small": "Petit, 4 pions (partie courte)", "mini": "Mini, 2 pions"}
_EXAMPLES = {  # a position, and a double jump into the castle
    "standard": (placed("c4 f3 d2 e2 c1 f1", "c5 d7 g6 c8 f8 d9"), ("c4", "c6", "e8")),
    "small": (placed("b3 e2 c1", "b4 c6 e7 f5"), ("b3", "b5", "d7")),
    "mini": (placed("d1 b1", "d2 c4"), ("d1", "d3", "b5")),
}


class Chateaux(Jumping):
    size: str = option("Plateau", "standard", among=_LABELS, name="board")
    forced_capture: bool = option("Prise obligatoire", False)

    positions = questions.skirmishes
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    stop = "J'ai fini"

    @property
    def land(self) -> Land:
        return LANDS[self.size]

    @property
    def board(self) -> Network:
        return self.land.ground

    @property
    def each(self) -> int:
        return len(self.land.castles[0])

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "pawns": self.each}

    def side(self, seat: int) -> Side:
        return SIDES[other(seat)]

    def goals(self, seat: int) -> frozenset[str]:
        return self.land.castles[1 - seat]

    def start(self) -> Position:
        return Position(0, *self.land.castles)

    def is_over(self, s: Position) -> bool:
        return not s.mine or not s.theirs.isdisjoint(self.land.castles[s.turn])

    def moves(self, s: Position) -> list[Move]:
        if self.is_over(s):
            return []
        moves, taken, steps = self.captures(s), s.mine | s.theirs, self.land.steps[s.turn]
        if not (moves and self.forced_capture):
            moves += [(pawn, square) for pawn in sorted(s.mine) for square in steps[pawn] if square not in taken]
        return moves or [(PASS,)]

    def outcome(self, s: Position) -> Outcome:
        winner, loser = self.side(other(s.turn)).name, self.side(s.turn).name
        if entered := s.theirs & self.land.castles[s.turn]:
            return Outcome((other(s.turn),), f"{winner} est entré dans le château {loser.lower()}, en {min(entered)}.")
        return Outcome((other(s.turn),), f"{winner} a pris tous les pions de {loser}.")

    @property
    def limit(self) -> Limit[Position]:
        draw = Outcome((), f"Pendant {IDLE_TURNS} coups de suite, aucun pion n'a avancé ni été pris.")
        return Limit(IDLE_TURNS, counts=lambda s, move, after: True, resets=is_progress, verdict=lambda s: draw)

    # Taps

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if self.moves(s) == [(PASS,)]:
            return Refusal("Aucun de tes pions ne peut bouger : touche « Je passe ».", (PASS,))
        if picks[0] == PASS:
            return Refusal("On ne passe son tour que si aucun de ses pions ne peut bouger.")
        return super().why_not(s, picks)

    def why_no_way(self, s: Position, start: str, end: str) -> Refusal:
        if end in self.land.water or (end in self.board.points and jumped(start, end) in self.land.water):
            return Refusal("C'est la rivière ! Pour traverser, passe par un pont.", tuple(sorted(self.land.bridges)))
        if end not in self.board.exits(start, s.mine | s.theirs):
            return super().why_no_way(s, start, end)
        if offset(start, end)[1] == -FORWARD[s.turn]:
            return Refusal("Un pion ne recule jamais, sauf pour prendre en sautant.", (start, end))
        jumpers = sorted({move[0] for move in self.captures(s)})
        return Refusal(f"La prise est obligatoire : saute avec ton pion en {listed(jumpers, 'ou')}.", tuple(jumpers))

    def advise(self, s: Position, move: Move) -> str:
        return "passe ton tour" if move == (PASS,) else super().advise(s, move)

    def tell(self, s: Position, move: Move) -> str:
        return f"{self.side(s.turn).name} ne peut pas bouger, et passe." if move == (PASS,) else super().tell(s, move)

    def essence(self, s: Position) -> tuple[int, ...]:
        return self.land.mirror.least(s.mine, s.theirs)

    def example(self) -> Example:
        s, jumps = _EXAMPLES[self.size]
        return Example(
            scene.picture(self, s, shown=jumps),
            f"Noir saute de {jumps[0]} à {jumps[1]}, puis à {jumps[2]}. "
            "Il prend deux pions et entre dans le château rouge : il gagne.",
        )


GAME = Chateaux
