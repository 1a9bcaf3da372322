"""Fer à cheval, or Pong Hau K'i: place two pawns, then slide them until one side is shut in."""

from typing import NamedTuple

from jeux.engine.french import listed
from jeux.engine.game import RESERVE, Limit, Move, Outcome, Refusal, other, with_item, without_handle
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.game import Game
from jeux.geometry.network import Network

PAWNS = 2
BLACK, RED = 0, 1

BOARD = Network({"A": (0, 2), "B": (2, 2), "O": (1, 1), "C": (0, 0), "D": (2, 0)}, "A-C C-D D-B A-O-D B-O-C")
_GAP = frozenset("AB")
_OPENINGS = {"free": "Chacun pose ses pions", "crossed": "Pions déjà posés, en croix"}


class Position(NamedTuple):
    turn: int
    pawns: tuple[frozenset[str], ...]  # by seat

    @property
    def taken(self) -> frozenset[str]:
        return self.pawns[BLACK] | self.pawns[RED]

    @property
    def is_placing(self) -> bool:
        return len(self.pawns[self.turn]) < PAWNS


EMPTY = Position(BLACK, (frozenset(), frozenset()))


class Rules(Game[Position]):
    quiet_limit: int = option("Déplacements avant le match nul", 30, between=(10, 100))
    opening: str = option("Départ", "free", among=_OPENINGS, name="start")

    def side(self, seat: int) -> Side:
        return SIDES[other(seat)]

    def start(self) -> Position:
        return EMPTY if self.opening == "free" else Position(BLACK, (frozenset("AD"), frozenset("BC")))

    def moves(self, s: Position) -> list[Move]:
        if s.is_placing:
            return [(point,) for point in BOARD.points if point not in s.taken]
        return [(pawn, goal) for pawn in sorted(s.pawns[s.turn]) for goal in BOARD.exits(pawn, s.taken)]

    def play(self, s: Position, move: Move) -> Position:
        return Position(other(s.turn), with_item(s.pawns, s.turn, s.pawns[s.turn].symmetric_difference(move)))

    def outcome(self, s: Position) -> Outcome:
        trapped = listed(sorted(s.pawns[s.turn]))
        return Outcome(
            (other(s.turn),), f"{self.side(s.turn).name} est bloqué : ses pions {trapped} n'ont plus de sortie."
        )

    @property
    def limit(self) -> Limit[Position]:
        draw = Outcome((), f"Après {self.quiet_limit} déplacements, personne n'est bloqué.")
        return Limit(self.quiet_limit, counts=lambda s, move, after: not s.is_placing, verdict=lambda s: draw)

    def blocking(self, s: Position) -> list[Move]:
        """The moves that win at once."""
        return [move for move in self.moves(s) if self.is_over(self.play(s, move))]

    def losing(self, s: Position) -> list[Move]:
        """The moves that can be answered by a block."""
        return [move for move in self.moves(s) if self.blocking(self.play(s, move))]

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, RESERVE) if s.is_placing else picks

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A blocked pawn may be lifted too: the pupil finds out by trying, and the refusal says why."""
        return len(picks) == 1 and picks[0] in ({RESERVE} if s.is_placing else s.pawns[s.turn])

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if len(picks) > 2 or any(pick not in BOARD.points for pick in picks):
            return Refusal("Touche un des cinq points du plateau.")
        start, end, mine = picks[0], picks[-1], tuple(sorted(s.pawns[s.turn]))
        if s.is_placing:
            if start in mine or len(picks) > 1:
                return Refusal("Pose d'abord tes deux pions, sur des points libres. Ensuite, tu pourras les déplacer.")
            return Refusal(f"Le point {end} est déjà pris.", picks)
        if start in s.pawns[other(s.turn)]:
            return Refusal(f"Ce pion est à {self.side(other(s.turn)).name}. Touche un des tiens.", mine)
        if start not in mine:
            return Refusal("Touche d'abord un de tes pions, puis le point libre.", mine)
        if {start, end} == _GAP and end not in s.taken:
            return Refusal("Le fer est ouvert en haut : aucun trait ne relie A et B.", picks)
        return BOARD.why_no_step(start, end, s.taken)

    def advise(self, s: Position, move: Move) -> str:
        return f"pose un pion en {move[0]}" if s.is_placing else f"va de {move[0]} à {move[1]}"
