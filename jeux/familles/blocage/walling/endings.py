"""The game as the solver sees it: the same winner in the same number of turns, from far fewer positions.

Sites that no piece can reach any more differ in nothing, so only their number is kept: they are spare placings.
Once no region holds both sides, even that number stops mattering, since a wall on the other side's ground is never
worse than a spare one. Each side then holds out for as long as its own ground allows, and the match is a countdown.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from math import comb
from typing import NamedTuple

from jeux.engine.game import Move, Outcome, other
from jeux.familles.blocage.walling.terrain import Position, Terrain, singles

SPARE = ("ailleurs",)
MIRRORED = 16  # sites; on a larger board, twins meet too seldom to be worth merging


class Remnant(NamedTuple):
    core: Position  # without the sites out of reach, or the pieces that can never move again
    spares: int

    @property
    def turn(self) -> int:
        return self.core.turn


class Countdown(NamedTuple):
    turn: int
    turns: int  # of both seats, before one of them is blocked


Ending = Remnant | Countdown


@dataclass(frozen=True)
class Endings:
    terrain: Terrain
    limit = None

    def reduced(self, s: Position, spares: int = 0) -> Ending:
        terrain, taken = self.terrain, s.taken
        first, red = _ground(terrain, s.pieces[0], taken, s.gaps)
        second, black = _ground(terrain, s.pieces[1], taken, s.gaps)
        core = Position(s.turn, (first, second), red | black, s.placing)
        if not red & black and (not red or not black or max(red.bit_count(), black.bit_count()) <= terrain.race_limit):
            return Countdown(s.turn, _race(terrain, core, (red, black)))
        return Remnant(core, spares + (s.gaps & ~taken & ~core.gaps).bit_count())

    def extent(self, s: Ending) -> int:
        """A rough count of the positions that can still arise."""
        if isinstance(s, Countdown):
            return s.turns
        core, positions = s.core, (s.spares + 1) << s.core.vacant.bit_count()
        for region in self.terrain.regions(core.taken, core.gaps):
            red, black = ((pieces & region).bit_count() for pieces in core.pieces)
            positions *= comb(region.bit_count(), red) * comb(region.bit_count() - red, black)
        return positions

    def moves(self, s: Ending) -> list[Move]:
        """The likeliest walls come first, for the sake of proofs."""
        if isinstance(s, Countdown):
            return [SPARE] * (s.turns > 0)
        terrain, core = self.terrain, s.core
        if not core.placing:
            return terrain.steps(core)
        near = terrain.exits(core.pieces[other(s.turn)], core.gaps) & core.vacant
        return terrain.walls(near) + [SPARE] * (s.spares > 0) + terrain.walls(core.vacant ^ near)

    def play(self, s: Ending, move: Move) -> Ending:
        if isinstance(s, Countdown):
            return Countdown(other(s.turn), s.turns - 1)
        if move == SPARE:
            return Remnant(Position(other(s.turn), s.core.pieces, s.core.gaps), s.spares - 1)
        after = self.terrain.play(s.core, move)
        return Remnant(after, s.spares) if after.placing else self.reduced(after, s.spares)

    def outcome(self, s: Ending) -> Outcome:
        return Outcome((other(s.turn),), "")

    def essence(self, s: Ending) -> Hashable:
        if isinstance(s, Countdown) or self.terrain.sites.bit_count() > MIRRORED:
            return s
        terrain, (_, (red, black), gaps, placing) = self.terrain, s.core
        twins = zip(_images(terrain, red), _images(terrain, black), _images(terrain, gaps), strict=True)
        return min(twins), placing, s.spares


def _ground(terrain: Terrain, pieces: int, taken: int, gaps: int) -> tuple[int, int]:
    """Those of a side's pieces that may yet move, and the gaps that they could use."""
    ground = 0
    for piece in singles(pieces):
        if not piece & ground and (region := _region(terrain, piece, gaps)) & ~taken:
            ground |= region
    return pieces & ground, terrain.exits(ground, gaps)


_region = lru_cache(maxsize=32768)(Terrain.region)


@lru_cache(maxsize=8192)
def _images(terrain: Terrain, mask: int) -> tuple[int, ...]:
    return tuple(sum(twin[bit] for bit in singles(mask)) for twin in terrain.symmetries)


def _race(terrain: Terrain, s: Position, gaps: tuple[int, int]) -> int:
    """The turns that two sides walled apart will play, each on its own `gaps`."""

    def is_played(turns: int) -> bool:
        seat, steps = (s.turn + turns) % 2, (turns - s.placing) // 2 + 1
        holds_out = _can_step if seat == s.turn and not s.placing else _withstands
        return holds_out(terrain, s.pieces[seat], gaps[seat], steps)

    return next(turns for turns in count(int(s.placing)) if not is_played(turns))


@lru_cache(maxsize=32768)
def _can_step(terrain: Terrain, pieces: int, gaps: int, steps: int) -> bool:
    """Whether a side alone on its ground can make so many steps, with a hostile wall after each."""
    return any(
        steps == 1 or _withstands(terrain, pieces ^ start ^ end, gaps, steps - 1)
        for start in singles(pieces)
        for end in singles(terrain.spread(start, gaps) & ~pieces)
    )


@lru_cache(maxsize=32768)
def _withstands(terrain: Terrain, pieces: int, gaps: int, steps: int) -> bool:
    """The same, when a wall comes first."""
    reach = pieces
    for _ in range(steps - 1):
        reach = terrain.spread(reach, gaps)
    gaps = terrain.exits(reach, gaps)
    sites, near = gaps & ~pieces, terrain.exits(pieces, gaps) & ~pieces
    if sites.bit_count() <= steps:
        return False
    return all(_can_step(terrain, pieces, gaps ^ site, steps) for site in singles(near) + singles(sites ^ near))
