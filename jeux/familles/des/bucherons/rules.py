"""Les bûcherons: two pawns walk towards each other, and bounce back with whatever is left of the roll.

A turn is a touch on the die, chance's face, then the pupil's count: the place where the pawn lands.
Under « Nombres », few squares bear their number, and she types the one that she has worked out.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from jeux.engine.chances import FACES
from jeux.engine.french import count
from jeux.engine.game import CHANCE, Limit, Move, Outcome, other, with_item
from jeux.engine.options import option
from jeux.engine.question import CE2, CM1, YEARS
from jeux.familles.des.bucherons.scales import SCALES, USUAL, Scale
from jeux.game import Game

DIE = "de"
FORESTS = ("foret-gauche", "foret-droite")  # behind each seat
HEADINGS = (1, -1)  # of each seat, along the numbers

_LARGEST_AT_CE2 = 10_000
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
    amounts: str = option("Nombres", USUAL, among={name: scale.label for name, scale in SCALES.items()})

    @property
    def scale(self) -> Scale:
        return SCALES[self.amounts]

    @property
    def is_scaled(self) -> bool:
        return self.amounts != USUAL

    @property
    def year(self) -> str:
        """The first that has met all the numbers on this path."""
        is_too_long = self.scale.year == CE2 and self.squares * self.scale.step > _LARGEST_AT_CE2
        return CM1 if is_too_long else self.scale.year

    def suits(self, year: str) -> bool:
        return YEARS.index(year) >= YEARS.index(self.year)

    def written(self, steps: int) -> str:
        return self.scale.written(steps)

    def told(self, walk: Walk) -> str:
        first = walk.forward or walk.back
        length = self.written(first) if self.is_scaled else count(first, "case")
        if walk.forward and walk.back:
            return f"{length} en avant, puis {self.written(walk.back)} en arrière"
        return f"{length} en {'arrière' if walk.back else 'avant'}"

    def calculation(self, walk: Walk) -> str:
        """5 + 2 − 3"""
        legs = zip("+−" if walk.heading > 0 else "−+", (walk.forward, walk.back), strict=True)
        return self.written(walk.start) + "".join(f" {sign} {self.written(steps)}" for sign, steps in legs if steps)

    @property
    def figures(self) -> Mapping[str, object]:
        amounts = {"step": self.written(1), "last": self.written(self.squares), "six": self.written(FACES[-1])}
        return {**super().figures, **amounts, "scaled": self.is_scaled}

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
            place = self.landing(s.walk(s.roll))
            is_typed = self.is_scaled and self.is_square(place)
            return [self.scale.notation.spelled(place * self.scale.step) if is_typed else (self.places[place],)]
        return [] if self.is_over(s) else [(DIE,)]

    def is_typing(self, s: Position) -> bool:
        return self.is_scaled and bool(s.roll)

    def allows(self, s: Position, move: Move) -> bool:
        """A number may be written in any of its ways: 0,50 for 0,5, or 1/2 for 2/4."""
        if self.is_typing(s) and self.is_square(end := s.walk(s.roll).end):
            return self.scale.notation.confirmed(move) == end * self.scale.step
        return move in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return self.scale.notation.still_typing(picks) if self.is_typing(s) else super().awaits_more(s, picks)

    def tidy(self, s: Position, picks: Move) -> Move:
        """A touch on a forest drops what was typed."""
        return picks[-1:] if self.is_typing(s) and picks[-1] in FORESTS else picks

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
        if not s.roll:
            return f"{name} lance le dé."
        return f"{name} fait {self.written(s.roll)} : {self.told(s.walk(s.roll))}."
