"""Les bûcherons: two pawns walk towards each other, and bounce back with whatever is left of the roll.

A turn is a touch on the die, chance's face, then the pupil's count: the place where the pawn lands.
"""

from functools import cached_property
from typing import NamedTuple

from jeux.engine.chances import FACES
from jeux.engine.french import count
from jeux.engine.game import CHANCE, Limit, Move, Outcome, other, with_item
from jeux.engine.options import option
from jeux.game import Game

DIE = "de"
FORESTS = ("foret-gauche", "foret-droite")  # behind each seat
HEADINGS = (1, -1)  # of each seat, along the numbers

_ROLLS: list[Move] = [(str(face),) for face in FACES]


class Walk(NamedTuple):
    """What a roll does to a pawn."""

    start: int
    heading: int
    forward: int
    back: int

    @property
    def roll(self) -> int:
        return self.forward + self.back

    @property
    def end(self) -> int:
        """It may lie well off the path."""
        return self.start + self.heading * (self.forward - self.back)

    @property
    def told(self) -> str:
        if self.forward and self.back:
            return f"{count(self.forward, 'case')} en avant, puis {self.back} en arrière"
        return f"{count(self.roll, 'case')} en {'arrière' if self.back else 'avant'}"


class Position(NamedTuple):
    turn: int
    mover: int  # the seat whose turn it is, even while the die rolls
    pawns: tuple[int, ...]  # by seat; the forests are 0 and the number after the last square
    roll: int = 0  # while it waits to be counted

    @property
    def gap(self) -> int:
        return self.pawns[1] - self.pawns[0] - 1

    def walk(self, roll: int) -> Walk:
        forward = min(roll, self.gap)
        return Walk(self.pawns[self.mover], HEADINGS[self.mover], forward, roll - forward)


class Rules(Game[Position]):
    squares: int = option("Nombre de cases", 20, between=(10, 30))
    predict: bool = option("L'élève montre la case d'arrivée", True, in_rule=False)
    numbered: bool = option("Cases numérotées", True, cosmetic=True)
    max_rolls: int = option("Lancers avant le match nul", 200, between=(50, 500))

    @cached_property
    def places(self) -> tuple[str, ...]:
        """The pick for each number that a pawn can have."""
        return FORESTS[0], *map(str, range(1, self.squares + 1)), FORESTS[1]

    def is_square(self, place: int) -> bool:
        return 1 <= place <= self.squares

    def landing(self, walk: Walk) -> int:
        return min(max(walk.end, 0), self.squares + 1)

    def steps(self, walk: Walk) -> list[int]:
        """Each place that the pawn hops to. It stops counting once it is in the forest."""
        turning = walk.start + walk.heading * walk.forward
        there = range(walk.start, turning, walk.heading)
        back = range(turning, self.landing(walk), -walk.heading)
        return [place + walk.heading for place in there] + [place - walk.heading for place in back]

    def start(self) -> Position:
        return Position(0, 0, (1, self.squares))

    def is_over(self, s: Position) -> bool:
        return not all(map(self.is_square, s.pawns))

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            return _ROLLS
        if s.roll:
            return [(self.places[self.landing(s.walk(s.roll))],)]
        return [] if self.is_over(s) else [(DIE,)]

    def play(self, s: Position, move: Move) -> Position:
        if move == (DIE,):
            return Position(CHANCE, s.mover, s.pawns)
        if s.turn == CHANCE and self.predict:
            return Position(s.mover, s.mover, s.pawns, int(move[0]))
        return self.walked(s, s.roll or int(move[0]))

    def walked(self, s: Position, roll: int) -> Position:
        following = other(s.mover)
        return Position(following, following, with_item(s.pawns, s.mover, self.landing(s.walk(roll))))

    def outcome(self, s: Position) -> Outcome:
        return Outcome((s.mover,), f"{self.side(other(s.mover)).name} a reculé jusque dans la forêt.")

    @cached_property
    def limit(self) -> Limit[Position]:
        draw = Outcome((), f"Après {self.max_rolls} lancers, personne n'est sorti du chemin.")
        return Limit(self.max_rolls, counts=lambda s, move, after: after.mover != s.mover, verdict=lambda s: draw)

    def reveals(self, s: Position, move: Move) -> bool:
        return s.turn == CHANCE

    def tell(self, s: Position, move: Move) -> str:
        name = self.side(s.mover).name
        return f"{name} fait {s.roll} : {s.walk(s.roll).told}." if s.roll else f"{name} lance le dé."
