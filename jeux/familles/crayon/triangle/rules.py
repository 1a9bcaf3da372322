"""Triangle, or Sim: join two points in your colour, and never close a triangle of your own."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from jeux.engine.french import listed
from jeux.engine.game import Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.engine.typed import END
from jeux.familles.crayon.triangle.segments import Segments, between, closers, pattern, spelt, triangles
from jeux.game import Game

BLACK, RED = 0, 1
LETTERS = "ABCDEFG"
THINK_AGAIN = "renoncer"  # the other answer to the warning; no part of a move


class Position(NamedTuple):
    turn: int
    drawn: tuple[Segments, Segments]
    closed: bool = False  # whether the last segment made a triangle


def segment_of(move: Move) -> str:
    return spelt(move[:2])


class Rules(Game[Position]):
    points: int = option("Nombre de points", 6, between=(4, 7))
    closing_wins: bool = option("Fermer un triangle fait gagner", False)
    warn: bool = option("Prévenir avant un segment qui fait perdre", False, in_rule=False)

    @property
    def letters(self) -> str:
        return LETTERS[: self.points]

    @cached_property
    def segments(self) -> list[str]:
        return between(self.letters)

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "last_letter": self.letters[-1]}

    def side(self, seat: int) -> Side:
        return SIDES[other(seat)]

    def start(self) -> Position:
        return Position(BLACK, (frozenset(), frozenset()))

    def free(self, s: Position) -> list[str]:
        black, red = s.drawn
        return [segment for segment in self.segments if segment not in black and segment not in red]

    def closing(self, s: Position, seat: int) -> Segments:
        """The free segments that would give this seat a triangle."""
        return closers(s.drawn[seat]).difference(*s.drawn)

    def moves(self, s: Position) -> list[Move]:
        """A segment that calls for a warning is confirmed by END."""
        if s.closed:
            return []
        warned = self.closing(s, s.turn) if self.warn and not self.closing_wins else ()
        return [(*segment, END) if segment in warned else tuple(segment) for segment in self.free(s)]

    def play(self, s: Position, move: Move) -> Position:
        segment, mine, (black, red) = segment_of(move), s.drawn[s.turn], s.drawn
        drawn = (black, mine | {segment}) if s.turn else (mine | {segment}, red)
        return Position(other(s.turn), drawn, segment in closers(mine))

    def is_over(self, s: Position) -> bool:
        return s.closed or sum(map(len, s.drawn)) == len(self.segments)

    def outcome(self, s: Position) -> Outcome:
        if not s.closed:
            return Outcome((), "Tous les segments sont tracés, et aucun triangle n'est d'une seule couleur.")
        last = other(s.turn)
        names = triangles(s.drawn[last])
        reason = f"{self.side(last).name} a fermé {'les triangles' if names[1:] else 'le triangle'} {listed(names)}."
        return Outcome((last if self.closing_wins else s.turn,), reason)

    def tidy(self, s: Position, picks: Move) -> Move:
        if THINK_AGAIN in picks:
            return ()
        return (*sorted(picks[:2]), *picks[2:]) if set(picks[:2]) <= set(self.letters) else picks

    def allows(self, s: Position, move: Move) -> bool:
        return self.tidy(s, move) in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        if len(picks) == 1:
            return any(picks[0] in move[:2] for move in self.moves(s))
        return len(picks) == 2 and self.allows(s, (*picks, END))

    def why_not(self, s: Position, picks: Move) -> Refusal:
        ends, segment = picks[:2], segment_of(picks)
        if not set(ends) <= set(self.letters):
            return Refusal(f"Touche un des points, de A à {self.letters[-1]}.")
        if self.awaits_more(s, picks):
            warning = f"Le segment [{segment}] fait perdre : confirme-le par « Je trace » ({END})."
            return Refusal(warning if ends[1:] else "Un segment relie deux points : il en manque un.")
        if len(ends) == 1:
            return Refusal(f"Tous les segments qui partent de {segment} sont déjà tracés.", ends)
        if ends[0] == ends[1]:
            return Refusal("Un segment relie deux points différents. Choisis à nouveau.", firm=True, keep=0)
        if segment not in self.free(s):
            colour = self.side(RED if segment in s.drawn[RED] else BLACK).name.lower()
            return Refusal(f"Le segment [{segment}] est déjà tracé en {colour}.", ends, firm=True, keep=0)
        if self.awaits_more(s, ends):
            return Refusal("Réponds d'abord : « Je trace » ou « Je change ».")
        return Refusal("Un segment relie deux points, pas plus.")

    def advise(self, s: Position, move: Move) -> str:
        return f"trace le segment [{segment_of(move)}]"

    def essence(self, s: Position) -> tuple[int, ...]:
        return () if s.closed else pattern(*s.drawn)
