"""L'assiette au beurre: the sum of two dice says where a counter goes, or which counters are won.

A turn is a touch on the dice, chance's two faces, then the pupil's sum.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import product
from typing import NamedTuple

from jeux.engine.chances import FACES
from jeux.engine.french import count
from jeux.engine.game import CHANCE, RESERVE, Limit, Move, Outcome, with_item
from jeux.engine.options import option
from jeux.engine.question import YEARS
from jeux.engine.verdicts import leaders, subject
from jeux.familles.des.assiette_au_beurre.scales import SCALES, USUAL, Scale
from jeux.game import Game

DICE = "des"
SQUARES, DISH = range(2, 12), 12
SUMS = (*SQUARES, DISH)
PLACES = 5  # on a square
THROWS = tuple(product(FACES, repeat=2))
WAYS = Counter(map(sum, THROWS))

_ROLLS: list[Move] = [tuple(map(str, throw)) for throw in THROWS]
_EMPTY = (0,) * len(SQUARES)


class Position(NamedTuple):
    turn: int
    mover: int  # the seat whose turn it is, even while the dice roll
    stocks: tuple[int, ...]
    grid: tuple[int, ...] = _EMPTY  # from square 2
    dice: tuple[int, ...] = ()  # while they wait to be added

    def on(self, square: int) -> int:
        return self.grid[SQUARES.index(square)]

    @property
    def full(self) -> list[int]:
        return [square for square in SQUARES if self.on(square) == PLACES]


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(2, 6), in_rule=False)
    counters: int = option("Jetons par joueur", 20, between=(10, 30))
    seven: bool = option("Jouer avec la case 7", True)
    max_rounds: int = option("Tours de table au plus", 100, between=(10, 200))
    show_sum: bool = option("Afficher la somme des dés", False, cosmetic=True, aid=True)
    tally: bool = option("Afficher le diagramme des sommes", True, cosmetic=True)
    amounts: str = option("Nombres", USUAL, among={name: scale.label for name, scale in SCALES.items()})

    @property
    def scale(self) -> Scale:
        return SCALES[self.amounts]

    def written(self, pips: int) -> str:
        return self.scale.written(pips)

    def suits(self, year: str) -> bool:
        """Whether that year has met the numbers on these dice."""
        return YEARS.index(year) >= YEARS.index(self.scale.year)

    @property
    def figures(self) -> Mapping[str, object]:
        amounts = {"lowest": FACES[0], "highest": FACES[-1], "middle": 7, "dish": DISH}
        written = {name: self.written(pips) for name, pips in amounts.items()}
        return {**super().figures, **written, "scaled": self.amounts != USUAL}

    @property
    def seats(self) -> int:
        return self.players

    def is_closed(self, total: int) -> bool:
        return total == 7 and not self.seven

    def gain(self, s: Position, total: int) -> int:
        """What this sum adds to the mover's stock: −1 when she lays a counter."""
        if total == DISH:
            return sum(s.grid)
        if self.is_closed(total):
            return 0
        return PLACES if s.on(total) == PLACES else -1

    def start(self) -> Position:
        return Position(0, 0, (self.counters,) * self.players)

    def is_over(self, s: Position) -> bool:
        return 0 in s.stocks

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            return _ROLLS
        if s.dice:
            return [(str(sum(s.dice)),)]
        return [] if self.is_over(s) else [(DICE,)]

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            return Position(s.mover, s.mover, s.stocks, s.grid, tuple(map(int, move)))
        if not s.dice:
            return Position(CHANCE, s.mover, s.stocks, s.grid)
        total, following = sum(s.dice), (s.mover + 1) % self.players
        gain = self.gain(s, total)
        grid = _EMPTY if total == DISH else with_item(s.grid, SQUARES.index(total), s.on(total) - gain)
        return Position(following, following, with_item(s.stocks, s.mover, s.stocks[s.mover] + gain), grid)

    def outcome(self, s: Position) -> Outcome:
        return self._richest(s, f"{self.side(s.stocks.index(0)).name} a posé son dernier jeton.")

    @cached_property
    def limit(self) -> Limit[Position]:
        return Limit(
            self.max_rounds * self.players,
            counts=lambda s, move, after: after.mover != s.mover,
            verdict=lambda s: self._richest(s, f"Les {self.max_rounds} tours de table sont joués."),
        )

    def _richest(self, s: Position, ending: str) -> Outcome:
        winners, most = leaders(s.stocks), count(max(s.stocks), "jeton")
        return Outcome(winners, f"{ending} {subject(self, winners)} la plus grosse réserve : {most}.")

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A pupil may pick a counter up first, as she would on a real table."""
        return bool(s.dice) and picks == (RESERVE,)

    def tidy(self, s: Position, picks: Move) -> Move:
        return picks[-1:]

    def scores(self, s: Position) -> tuple[int, ...]:
        return s.stocks

    def reveals(self, s: Position, move: Move) -> bool:
        return s.turn == CHANCE

    def tell(self, s: Position, move: Move) -> str:
        name, total = self.side(s.mover).name, sum(s.dice)
        if not s.dice:
            return f"{name} lance les dés."
        if gain := self.gain(s, total):
            deed = "pose un jeton." if gain < 0 else f"ramasse {count(gain, 'jeton')} !"
        else:
            deed = "ne trouve rien à ramasser." if total == DISH else "passe son tour."
        return f"{name} fait {self.written(total)} et {deed}"
