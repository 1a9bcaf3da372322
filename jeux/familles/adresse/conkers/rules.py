"""Duels of alternate throws. Before each throw, chance says where the other nut hangs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.game import CHANCE, Move, other
from jeux.engine.notation import Notation
from jeux.engine.options import option
from jeux.engine.scene import Point, picked_point, point_pick
from jeux.familles.adresse.conkers.flight import HARDEST, SLOWEST, Throw, capped
from jeux.game import Game
from jeux.geometry.vectors import length

THROWN, HANGING = "marron", "cible"
RECOIL = 4  # the striker's nut takes one part in this many of its own blow
SLACK = 0.05  # a launch reaches the kernel rounded
HANGS = tuple((point_pick(distance, height),) for distance in range(300, 401, 5) for height in range(-80, 81, 5))
USUAL_STRENGTH = 100
AMOUNTS = {
    "carte": "Ceux de la règle",
    "mille": "10 fois plus grands, jusqu’à 1\u202f000 (CE1)",
    "dixmille": "100 fois plus grands, jusqu’à 10\u202f000 (CE2)",
    "dixiemes": "10 fois plus petits, en dixièmes (CM1)",
    "centiemes": "10 fois plus petits, en centièmes (CM2)",
}
_SCALES = {  # how many counts one point of the usual game is worth, and how they are written
    "carte": (1, Notation()),
    "mille": (10, Notation()),
    "dixmille": (100, Notation(longest=5)),
    "dixiemes": (1, Notation(10, longest=5)),
    "centiemes": (10, Notation(100, longest=5)),
}

Strengths = tuple[int, int]  # by seat


class Position(NamedTuple):
    turn: int
    striker: int
    strengths: Strengths
    target: Point = (350, 0)
    throws: int = 0  # in this duel, which a Limit cannot count: running out ends the duel, not the match
    results: tuple[Strengths, ...] = ()  # how each finished duel left the nuts
    blow: int = 0  # dealt, and waiting for the striker to subtract it


def mirrored(seat: int, vector: Point) -> Point:
    """From a seat's point of view to the screen's, and back: the second player throws leftwards."""
    return -vector[0] if seat else vector[0], vector[1]


def throwing(seat: int, launch: Point) -> Move:
    return THROWN, point_pick(*mirrored(seat, launch))


def launch_in(seat: int, move: Move) -> Point | None:
    vector = picked_point(move[1]) if len(move) == 2 and move[0] == THROWN else None
    return vector and capped(mirrored(seat, vector))


def throw_in(s: Position, move: Move) -> Throw:
    launch = launch_in(s.striker, move)
    assert launch
    return Throw(launch, s.target)


def struck(s: Position, blow: int) -> Strengths:
    """The striker's nut always survives, so the two never burst together."""
    own = max(s.strengths[s.striker] - blow // RECOIL, 1)
    rival = max(s.strengths[other(s.striker)] - blow, 0)
    return (rival, own) if s.striker else (own, rival)


def remainder(s: Position) -> int:
    """What the striker has to work out."""
    return struck(s, s.blow)[other(s.striker)]


def leader(figures: Sequence[int]) -> int | None:
    return None if figures[0] == figures[1] else figures.index(max(figures))


class Rules(Game[Position]):
    duels: int = option("Nombre de duels", 2, among=(1, 2, 4))
    amounts: str = option("Nombres", "carte", among=AMOUNTS)
    strength: int = option("Solidité d'un marron neuf", USUAL_STRENGTH, between=(50, 200))
    max_throws: int = option("Lancers par joueur dans un duel", 20, between=(5, 40))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.is_worked_out and self.strength > USUAL_STRENGTH:
            raise OptionError(
                f"Le réglage « Nombres » transforme déjà la solidité d'un marron neuf : laisse-la à {USUAL_STRENGTH}, "
                "ou moins."
            )

    @property
    def is_worked_out(self) -> bool:
        """Whether the players subtract each blow themselves."""
        return self.amounts != "carte"

    @property
    def fineness(self) -> int:
        return _SCALES[self.amounts][0]

    @property
    def notation(self) -> Notation:
        return _SCALES[self.amounts][1]

    @property
    def full(self) -> int:
        """The strength of a new nut."""
        return self.strength * self.fineness

    @property
    def hardest(self) -> int:
        return HARDEST * self.fineness

    @property
    def dice(self) -> int:
        """With real nuts, each digit of a blow is rolled."""
        return len(str(self.hardest))

    def written(self, count: int) -> str:
        return self.notation.written(count)

    @property
    def figures(self) -> Mapping[str, object]:
        counts = {"full": self.full, "hardest": self.hardest, "rolled": int("2456"[: self.dice])}
        written = {name: self.written(count) for name, count in counts.items()}
        return {**super().figures, **written, "worked_out": self.is_worked_out, "dice": self.dice}

    def blow(self, throw: Throw) -> int:
        return throw.blow_out_of(self.hardest)

    def start(self) -> Position:
        return self._new_duel(())

    def _new_duel(self, results: tuple[Strengths, ...]) -> Position:
        return Position(CHANCE, len(results) % 2, (self.full, self.full), results=results)

    def is_over(self, s: Position) -> bool:
        return len(s.results) == self.duels

    def moves(self, s: Position) -> Sequence[Move]:
        """A seat's are only a sample."""
        if self.is_over(s):
            return ()
        if s.turn == CHANCE:
            return HANGS
        if s.blow:
            return [self.notation.spelled(remainder(s))]
        return [throwing(s.turn, (vx, vy)) for vx in (110, 140) for vy in range(-20, 51, 10)]

    def allows(self, s: Position, move: Move) -> bool:
        if s.turn == CHANCE:
            return move in HANGS
        if s.blow:
            return self.notation.confirmed(move) == remainder(s)
        launch = launch_in(s.turn, move)
        return launch is not None and launch[0] > 0 and length(launch) >= SLOWEST - SLACK

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return self.notation.still_typing(picks) if s.blow else picks == (THROWN,)

    def reveals(self, s: Position, move: Move) -> bool:
        """A throw is never taken again."""
        return s.turn == CHANCE or (self.is_worked_out and not s.blow)

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            return s._replace(turn=s.striker, target=picked_point(move[0]) or s.target)
        blow = s.blow or self.blow(throw_in(s, move))
        if self.is_worked_out and blow and not s.blow:
            return s._replace(blow=blow)
        s = s._replace(strengths=struck(s, blow), throws=s.throws + 1, blow=0)
        if all(s.strengths) and s.throws < 2 * self.max_throws:
            return s._replace(turn=CHANCE, striker=other(s.striker))
        s = s._replace(results=(*s.results, s.strengths))
        return s if self.is_over(s) else self._new_duel(s.results)

    def scores(self, s: Position) -> list[int]:
        """Duels won."""
        return [sum(leader(result) == seat for result in s.results) for seat in (0, 1)]
