"""The mechanics, on bit masks. Pieces stand on *places*, and walls are built on *sites*."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from jeux.engine.game import Move, other
from jeux.geometry.bits import each, lowest


class Position(NamedTuple):
    turn: int
    pieces: tuple[int, int]  # each seat's places
    gaps: int  # the sites without a wall
    placing: bool = False  # the step is made, and the wall is due

    @property
    def taken(self) -> int:
        return self.pieces[0] | self.pieces[1]

    @property
    def vacant(self) -> int:
        """Where a wall may go."""
        return self.gaps & ~self.taken


@lru_cache(maxsize=8192)
def singles(mask: int) -> tuple[int, ...]:
    """Its bits, lowest first, kept since the searches ask for the same few again and again."""
    return tuple(each(mask))


class Terrain(ABC):
    race_limit: int  # the most sites that a side may have within reach, for its stamina to be quickly worked out

    def __init__(self, bits: Mapping[str, int], sites: Iterable[str], symmetries: Iterable[Mapping[str, str]]) -> None:
        self.bits = bits
        self.names = {bit: name for name, bit in bits.items()}
        self.sites = self.mask(sites)
        self.symmetries = [{bits[name]: bits[image] for name, image in twin.items()} for twin in symmetries]

    @abstractmethod
    def spread(self, places: int, gaps: int) -> int:
        """These places and all those one step away, were no piece in the way."""

    @abstractmethod
    def exits(self, places: int, gaps: int) -> int:
        """The gaps that steps from these places use."""

    def spelt(self, start: int, end: int) -> Move:
        return self.names[start], self.names[end]

    def mask(self, names: Iterable[str]) -> int:
        return sum(self.bits[name] for name in names)

    def named(self, mask: int) -> list[str]:
        return [self.names[bit] for bit in singles(mask)]

    def goals(self, s: Position, places: int) -> int:
        """Where the pieces on these places can step."""
        return self.spread(places, s.gaps) & ~s.taken

    def steps(self, s: Position) -> list[Move]:
        return [self.spelt(start, end) for start in singles(s.pieces[s.turn]) for end in singles(self.goals(s, start))]

    def walls(self, sites: int) -> list[Move]:
        return [(self.names[site],) for site in singles(sites)]

    def play(self, s: Position, move: Move) -> Position:
        turn, (first, second), gaps, placing = s
        end = self.bits[move[-1]]
        if placing:
            return Position(other(turn), s.pieces, gaps ^ end)
        start = self.bits[move[0]] if len(move) > 1 else s.pieces[turn]
        return Position(turn, (first, second ^ start ^ end) if turn else (first ^ start ^ end, second), gaps, True)

    def region(self, places: int, gaps: int) -> int:
        """All that the walls leave joined to these places."""
        while (wider := self.spread(places, gaps)) != places:
            places = wider
        return places

    def regions(self, places: int, gaps: int) -> Iterator[int]:
        """The separate regions in which these places lie."""
        while places:
            yield (region := self.region(lowest(places), gaps))
            places &= ~region
