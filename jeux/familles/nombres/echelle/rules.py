"""L'échelle: Nim, with each pawn's distance to A as a heap."""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import xor
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import number, quoted
from jeux.engine.game import Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.game import Game

LONGEST, MOST_PAWNS = 15, 4
PACKETS = (8, 4, 2, 1)
NAME = ("A", *map(str, range(1, LONGEST + 1)))
RUNG = {name: rung for rung, name in enumerate(NAME)}


class Position(NamedTuple):
    turn: int
    rungs: tuple[int, ...]  # sorted, since the pawns are alike; A is 0

    @property
    def in_play(self) -> tuple[int, ...]:
        return self.rungs[self.rungs.count(0) :]


def packets(rung: int) -> list[int]:
    """7 is 4 + 2 + 1."""
    return [size for size in PACKETS if rung & size]


def unpaired(rungs: Iterable[int]) -> int:
    """The sum of the packets that occur an odd number of times. The player to move loses when it is 0."""
    return reduce(xor, rungs, 0)


class Rules(Game[Position]):
    length: int = option("Nombre de cases au-dessus de A", 10, between=(3, LONGEST), in_rule=False)
    starts: tuple[int, ...] = option("Cases de départ des pions", (3, 5, 7), like="3, 5, 7")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= len(self.starts) <= MOST_PAWNS:
            raise OptionError(f"Il faut de 1 à {MOST_PAWNS} cases de départ, pas {number(len(self.starts))}.")
        for rung in self.starts:
            if not 1 <= rung <= self.length:
                raise OptionError(
                    f"Les cases de départ vont de 1 à {self.length} sur cette échelle : "
                    f"aucun pion ne peut partir de {quoted(rung)}."
                )

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "pawns": len(self.starts), "rungs": tuple(sorted(self.starts))}

    def start(self) -> Position:
        return Position(0, tuple(sorted(self.starts)))

    def moves(self, s: Position) -> list[Move]:
        return [(NAME[high], low) for high in dict.fromkeys(s.rungs) for low in NAME[:high]]

    def play(self, s: Position, move: Move) -> Position:
        rungs = list(s.rungs)
        rungs[rungs.index(RUNG[move[0]])] = RUNG[move[1]]
        return Position(other(s.turn), tuple(sorted(rungs)))

    def is_over(self, s: Position) -> bool:
        return not s.rungs[-1]

    def outcome(self, s: Position) -> Outcome:
        winner = other(s.turn)
        return Outcome((winner,), f"{self.side(winner).name} a posé le dernier pion en A.")

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if len(picks) > 2 or any(pick not in NAME[: self.length + 1] for pick in picks):
            return Refusal("Touche un pion, puis une case plus bas sur l'échelle.")
        high, low, movable = RUNG[picks[0]], RUNG[picks[-1]], tuple(NAME[rung] for rung in s.in_play)
        if high not in s.rungs:
            return Refusal(f"Il n'y a pas de pion sur la case {picks[0]}. Touche d'abord un pion.", movable)
        if not high:
            return Refusal("Ce pion est déjà arrivé : il reste en A. Prends-en un autre.", movable)
        if low > high:
            return Refusal(f"Suis la flèche : un pion ne remonte jamais. Touche une case sous la case {high}.")
        return Refusal(
            "Un pion descend d'au moins une case. Touche un pion, puis une case plus bas.", firm=True, keep=0
        )

    def tell(self, s: Position, move: Move) -> str:
        return f"{self.side(s.turn).name} descend un pion de {move[0]} à {move[1]}."

    def advise(self, s: Position, move: Move) -> str:
        return f"descends un pion de {move[0]} à {move[1]}"

    def winning_moves(self, s: Position) -> list[Move]:
        odd = unpaired(s.rungs)
        return [(NAME[high], NAME[high ^ odd]) for high in dict.fromkeys(s.rungs) if high ^ odd < high]
