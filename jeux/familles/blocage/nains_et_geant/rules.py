"""Fred Schuh's game of dwarfs: three of them, from a fixed start, against a giant."""

from dataclasses import dataclass

from jeux.engine.game import Refusal
from jeux.engine.options import option
from jeux.engine.sides import WHITE_AND_BLACK, Side
from jeux.familles.blocage.hunt.rules import HUNTERS, Hunt, Position
from jeux.geometry.network import Network

HOME = frozenset("123")
STARTS = "5678"  # of the giant
CORNERS = ("1", "8")  # the only points with three exits

_W = 1.8  # half the board's width
_BOARD = Network(
    {"1": (0, 0), "2": (-_W, 1), "3": (_W, 1), "4": (0, 2), "5": (-_W, 3), "6": (0, 3), "7": (_W, 3), "8": (0, 4)},
    "1-4-6-8 2-4-7 3-4-5 5-6-7 1-2 2-5 5-8 1-3 3-7 7-8 2-3",
)

_HAT = "M2-11L8 6H10V10H-10V6H-8z"
_BOOT = "M-8-10H3V1Q11 2 11 10H-8z"


@dataclass(frozen=True)
class Rules(Hunt):
    giant_start: int = option("Point de départ du géant", 8, between=(5, 8))
    retreat: bool = option("Les nains peuvent reculer", True)

    hunter = "nain"
    sides = (
        Side("Nains", WHITE_AND_BLACK[0].colour, _HAT, noun="les nains"),
        Side("Géant", WHITE_AND_BLACK[1].colour, _BOOT, noun="le géant"),
    )

    @property
    def board(self) -> Network:
        return _BOARD

    @property
    def pack(self) -> int:
        return len(HOME)

    def start(self) -> Position:
        return Position(HUNTERS, HOME, str(self.giant_start))

    def steps(self, s: Position, start: str) -> list[str]:
        ends = super().steps(s, start)
        if self.retreat or start == s.prey:
            return ends
        return [end for end in ends if _BOARD.points[end][1] >= _BOARD.points[start][1]]

    def why_no_step(self, s: Position, start: str, end: str) -> Refusal:
        if end in _BOARD.exits(start, s.taken):
            return Refusal("Dans cette partie, un nain ne recule pas : il monte ou il va sur le côté.", (start, end))
        return super().why_no_step(s, start, end)
