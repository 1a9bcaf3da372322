"""Chemins: two players lengthen one trail on a network, and the one who is stuck wins."""

from functools import cached_property
from typing import NamedTuple

from jeux.engine.game import Move, Outcome, Refusal, other, without_handle
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.familles.crayon.chemins.boards import ENVELOPPE, MAISON, Board, Links, lattice, ranks
from jeux.familles.crayon.chemins.custom import notation, own_board
from jeux.familles.crayon.chemins.shape import reach, shape
from jeux.game import Game

NETWORKS = {"triangles": "Triangles", "grid": "Quadrillage", "maison": "Maison", "enveloppe": "Enveloppe"}


class Position(NamedTuple):
    turn: int
    end: str  # of the trail; empty until the first segment is coloured
    free: Links


class Rules(Game[Position]):
    network: str = option("Réseau", "triangles", among=NETWORKS, in_rule=False)
    rows: int = option("Rangées de nœuds (triangles, quadrillage)", 3, between=(2, 5), in_rule=False)
    columns: int = option("Colonnes de nœuds (triangles, quadrillage)", 4, between=(2, 5), in_rule=False)
    last_loses: bool = option("Celui qui colorie le dernier segment perd", True)
    nodes: tuple[str, ...] = notation("Ou un réseau personnel : ses nœuds", like="A(0;0) B(2;0) C(1;2)")
    segments: tuple[str, ...] = notation("Et ses segments", like="AB BC CA")

    def __post_init__(self) -> None:
        super().__post_init__()
        _ = self.board  # a faulty network is refused at once

    @cached_property
    def board(self) -> Board:
        if self.nodes or self.segments:
            return own_board(self.nodes, self.segments)
        figure = {"maison": MAISON, "enveloppe": ENVELOPPE}.get(self.network)
        return figure or lattice(self.columns, self.rows, diagonals=self.network == "triangles")

    def side(self, seat: int) -> Side:
        return SIDES[other(seat)]

    def start(self) -> Position:
        return Position(0, "", self.board.links)

    def exits(self, s: Position, node: str) -> list[str]:
        """The nodes that a free segment joins to this one."""
        names = self.board.names
        return [names[near] for near in ranks(s.free[self.board.rank[node]])]

    def moves(self, s: Position) -> list[Move]:
        if s.end:
            return [(near,) for near in self.exits(s, s.end)]
        return [(node, near) for node in self.board.names for near in self.exits(s, node)]

    def play(self, s: Position, move: Move) -> Position:
        rank, free = self.board.rank, list(s.free)
        a, b = rank[s.end or move[0]], rank[move[-1]]
        free[a] ^= 1 << b
        free[b] ^= 1 << a
        return Position(other(s.turn), move[-1], tuple(free))

    def outcome(self, s: Position) -> Outcome:
        last = other(s.turn)
        return Outcome(
            (s.turn if self.last_loses else last,),
            f"{self.side(last).name} a colorié le dernier segment du chemin : plus aucun ne part de {s.end}.",
        )

    # Taps

    def allows(self, s: Position, move: Move) -> bool:
        """A move may also name the end of the trail first."""
        return (move[1:] if s.end and move[:1] == (s.end,) else move) in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return len(picks) == 1 and picks[0] in ((s.end,) if s.end else self.board.names)

    def tidy(self, s: Position, picks: Move) -> Move:
        """Touching a segment that leaves the pen is touching its far node."""
        pen, ends = s.end or picks[0], self.board.segments.get(picks[-1])
        if ends and pen in ends:
            picks = (*picks[:-1], ends[ends[0] == pen])
        return without_handle(picks, s.end)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if ends := self.board.segments.get(picks[-1]):
            return self._why_not_segment(s, *ends)
        if len(picks) > 2 or any(pick not in self.board.rank for pick in picks):
            return Refusal("Touche un nœud du réseau.")
        start, goal = picks[0] if picks[1:] or not s.end else s.end, picks[-1]
        if s.end and start != s.end:
            return self._go_on(s)
        if start == goal:
            return Refusal(f"Touche ensuite un nœud voisin de {start}.", (start,))
        if goal in self.board.neighbours[start]:
            return _already_coloured(start, goal)
        advice = "Repars du nœud entouré, vers un de ses voisins." if s.end else "Choisis deux nœuds voisins."
        return Refusal(f"Aucun segment ne relie {start} et {goal}. {advice}", (start, goal), firm=True, keep=0)

    def _why_not_segment(self, s: Position, a: str, b: str) -> Refusal:
        if not s.end:
            return Refusal(f"Dans quel sens ? Touche d'abord ton nœud de départ, {a} ou {b}.", (a, b), keep=0)
        if b not in self.exits(s, a):
            return _already_coloured(a, b)
        return self._go_on(s)

    def _go_on(self, s: Position) -> Refusal:
        return Refusal(f"Il faut repartir du nœud entouré, {s.end}, et toucher un de ses voisins.", (s.end,))

    def advise(self, s: Position, move: Move) -> str:
        return f"colorie le segment de {s.end or move[0]} à {move[-1]}"

    def within_reach(self, s: Position) -> dict[str, int]:
        """The nodes that a begun trail can still get to, and the number of free segments at each."""
        nodes = reach(s.free, self.board.rank[s.end])
        return {self.board.names[node]: s.free[node].bit_count() for node in nodes}

    def usable(self, s: Position) -> int:
        """How many free segments are within reach."""
        return sum(self.within_reach(s).values()) // 2 if s.end else len(self.board.edges)

    def stops(self, s: Position) -> list[str]:
        """The only nodes where a begun trail may get stuck, since passing through one takes two of its segments."""
        return [node for node, free in self.within_reach(s).items() if free % 2 != (node == s.end)]

    def essence(self, s: Position) -> int | tuple[int, ...]:
        """A teacher's network may have a hub, so it keeps its names and only drops what is out of reach."""
        if not s.end:
            return 0
        end = self.board.rank[s.end]
        return (end, *(s.free[node] for node in reach(s.free, end))) if self.nodes else shape(s.free, end)


def _already_coloured(a: str, b: str) -> Refusal:
    return Refusal(f"Le segment entre {a} et {b} est déjà colorié.", (a, b))
