"""The hare game: the dogs, then the hare, are placed freely before the hunt begins."""

from dataclasses import dataclass
from math import cos, radians, sin

from jeux.engine.options import option
from jeux.engine.sides import WHITE_AND_BLACK, Side
from jeux.familles.blocage.hunt.rules import HUNTERS, Hunt, Position
from jeux.geometry.network import Network

_CROSS = {"O": (0, 0), "A": (0, 2), "B": (2, 0), "C": (0, -2), "D": (-2, 0)}
_GATES = {"E": (0, 4), "F": (4, 0), "G": (0, -4), "H": (-4, 0)}
_CLOCK = {str(hour): (6 * sin(radians(30 * hour)), 6 * cos(radians(30 * hour))) for hour in range(1, 13)}
_GRID = {f"{column}{row}": (x, 1.5 * (row - 2)) for x, column in enumerate("abc", -1) for row in (1, 2, 3)}
_BOARDS = {
    "round": Network(
        {**_CROSS, **_GATES, **_CLOCK},
        "12-E-A-O-C-G-6 9-H-D-O-B-F-3 A-B-C-D-A 11-E-1 2-F-4 5-G-7 8-H-10 1-2-3-4-5-6-7-8-9-10-11-12-1",
    ),
    "small": Network(
        {"L": (-2, 0), **_GRID, "R": (2, 0)},
        "L-a2-b2-c2-R a1-b1-c1 a3-b3-c3 a1-a2-a3 b1-b2-b3 c1-c2-c3 a1-b2-c3 a3-b2-c1 L-a1 L-a3 R-c1 R-c3",
    ),
}

_PAW = "M0-1Q5-1 8 6Q8 11 0 9Q-8 11-8 6Q-5-1 0-1z" + "".join(
    f"M{x - 2.6:g} {y}a2.6 3.3 0 1 0 5.2 0a2.6 3.3 0 1 0-5.2 0z" for x, y in ((-9, -2), (-3.4, -7), (3.4, -7), (9, -2))
)
_EARS = "M-5 0Q-11-11-6-12Q-1-11 0-2Q1-11 6-12Q11-11 5 0Q11 11 0 11Q-11 11-5 0z"


@dataclass(frozen=True)
class Rules(Hunt):
    dogs: int = option("Nombre de chiens", 4, between=(3, 4))
    ground: str = option(
        "Plateau", "round", among={"round": "rond (21 points)", "small": "petit (11 points)"}, name="board"
    )

    hunter = "chien"
    sides = (
        Side("Chiens", WHITE_AND_BLACK[0].colour, _PAW, noun="les chiens"),
        Side("Lièvre", WHITE_AND_BLACK[1].colour, _EARS, noun="le lièvre"),
    )

    @property
    def board(self) -> Network:
        return _BOARDS[self.ground]

    @property
    def pack(self) -> int:
        return self.dogs

    def start(self) -> Position:
        return Position(HUNTERS, frozenset(), "")
