"""L'étoile, or Pentalpha: each pawn is laid on the third node of a straight count that starts on a free one."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from jeux.engine.french import count, listed
from jeux.engine.game import RESERVE, Move, Outcome, Refusal
from jeux.engine.options import option
from jeux.familles.casse_tete.etoile.star import Nodes, Star
from jeux.game import Game


class Position(NamedTuple):
    turn: int
    pawns: frozenset[int]


class Rules(Game[Position]):
    branches: int = option("Nombre de branches", 5, between=(5, 8))
    given: int = option("Pions déjà posés", 0, between=(0, 6), head_start=True)

    seats = 1

    @cached_property
    def star(self) -> Star:
        return Star(self.branches)

    @cached_property
    def winning_order(self) -> Nodes:
        """Each pawn lands where the count before it started."""
        return tuple(node for ring in self.star.rings for node in ring[:-1])

    @property
    def target(self) -> int:
        return len(self.winning_order)

    @property
    def figures(self) -> Mapping[str, object]:
        return {
            **super().figures,
            "points": len(self.star.nodes),
            "pawns": self.target,
            "left": self.target - self.given,
        }

    def free(self, s: Position) -> list[int]:
        return [node for node in self.star.nodes if node not in s.pawns]

    def landings(self, s: Position, start: int) -> list[int]:
        return [node for node in self.star.thirds(start) if node not in s.pawns]

    def start(self) -> Position:
        return Position(0, frozenset(self.winning_order[: self.given]))

    def moves(self, s: Position) -> list[Move]:
        return [(str(start), str(end)) for start in self.free(s) for end in self.landings(s, start)]

    def play(self, s: Position, move: Move) -> Position:
        return Position(0, s.pawns | {int(move[1])})

    def is_solved(self, s: Position) -> bool:
        return len(s.pawns) == self.target

    def outcome(self, s: Position) -> Outcome:
        if self.is_solved(s):
            return Outcome((0,), f"Les {self.target} pions sont posés : on ne peut pas faire mieux !")
        return Outcome(
            (),
            f"Il te reste {count(self.target - len(s.pawns), 'pion')}, mais tous les comptages finissent sur un "
            "point déjà pris. Annule quelques coups, ou demande un indice.",
            headline=f"{len(s.pawns)} pions sur {self.target}. Essaie encore !",
        )

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if RESERVE in picks:
            return Refusal("Le pion viendra tout seul : touche un point libre, puis le troisième point de la ligne.")
        if len(picks) not in (1, 2) or not set(picks) <= set(names(self.star.nodes)):
            return Refusal("Touche deux points de l'étoile : le départ, puis l'arrivée.")
        start = int(picks[0])
        if start in s.pawns:
            return Refusal(f"Il y a un pion sur le point {start}. Il faut partir d'un point libre.", picks[:1])
        if not self.landings(s, start):
            thirds = self.star.thirds(start)
            return Refusal(f"Ce départ ne mène qu'aux points {listed(thirds)}, qui sont déjà pris.", names(thirds))
        if picks[-1] == picks[0]:
            return Refusal(f"Le point {start} est ton départ. Il faut aussi une arrivée, deux points plus loin.")
        return self._miscount(start, int(picks[1]))

    def _miscount(self, start: int, end: int) -> Refusal:
        """Firm, or the table would take most wrong counts for a change of start."""
        match len(self.star.between(start, end)):
            case 0:
                fault = f"Pour aller du point {start} au point {end}, il faut tourner. Compte en ligne droite."
            case 2:
                fault = "1, 2… Ce point n'est que le deuxième. Va jusqu'au troisième."
            case 3:
                fault = f"Tu as bien compté, mais le point {end} a déjà un pion."
            case _:
                fault = "1, 2, 3, 4 : ce point est le quatrième. Le départ compte pour 1."
        return Refusal(f"{fault} Pour changer de départ, touche encore le point {start}.", names([end]), firm=True)

    def tell(self, s: Position, move: Move) -> str:
        return f"Tu pars du point {move[0]} et tu poses un pion sur le point {move[1]}."

    def can_finish(self, s: Position) -> bool:
        return self.star.fewest_free(s.pawns) == len(self.star.rings)


def names(nodes: Sequence[int]) -> tuple[str, ...]:
    return tuple(map(str, nodes))
