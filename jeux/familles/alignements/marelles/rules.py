"""Marelles, or three men's morris: place three pawns, then slide them until they stand in line."""

from functools import cached_property
from typing import NamedTuple

from jeux.engine.game import RESERVE, Limit, Move, Outcome, Refusal, other, without_handle
from jeux.engine.options import option
from jeux.engine.sides import WHITE_AND_BLACK, Side
from jeux.familles.alignements.board import BOARDS
from jeux.game import Game
from jeux.geometry.network import Network

PAWNS = 3
CENTRE = "b2"


class Position(NamedTuple):
    turn: int
    pawns: tuple[frozenset[str], frozenset[str]]

    @property
    def taken(self) -> frozenset[str]:
        return self.pawns[0] | self.pawns[1]

    @property
    def is_placing(self) -> bool:
        return len(self.pawns[self.turn]) < PAWNS


class Rules(Game[Position]):
    quiet_limit: int = option("Déplacements avant le match nul", 30, between=(10, 100))
    centre_opening: bool = option("Le premier pion peut aller au centre", True)
    diagonals: bool = option("Avec les diagonales", True)

    @property
    def board(self) -> Network:
        return BOARDS[self.diagonals]

    @cached_property
    def _rows(self) -> set[frozenset[str]]:
        return set(map(frozenset, self.board.lines))

    def side(self, seat: int) -> Side:
        return WHITE_AND_BLACK[seat]

    def start(self) -> Position:
        return Position(0, (frozenset(), frozenset()))

    def is_aligned(self, s: Position, seat: int) -> bool:
        return s.pawns[seat] in self._rows

    def moves(self, s: Position) -> list[Move]:
        if self.is_aligned(s, other(s.turn)):
            return []
        taken = s.taken
        if s.is_placing:
            closed = taken if taken or self.centre_opening else {CENTRE}
            return [(point,) for point in self.board.points if point not in closed]
        return [(a, b) for a in sorted(s.pawns[s.turn]) for b in self.board.exits(a, taken)]

    def play(self, s: Position, move: Move) -> Position:
        mine, (white, black) = s.pawns[s.turn].symmetric_difference(move), s.pawns
        return Position(other(s.turn), (white, mine) if s.turn else (mine, black))

    def outcome(self, s: Position) -> Outcome:
        winner = other(s.turn)
        if self.is_aligned(s, winner):
            return Outcome((winner,), f"{self.side(winner).name} a aligné ses trois pions.")
        return Outcome((winner,), f"{self.side(s.turn).name} ne peut plus bouger aucun pion.")

    @property
    def limit(self) -> Limit[Position]:
        draw = Outcome((), f"Après {self.quiet_limit} déplacements, personne n'a aligné ses trois pions.")
        return Limit(self.quiet_limit, counts=lambda s, move, after: not s.is_placing, verdict=lambda s: draw)

    def essence(self, s: Position) -> tuple[int, ...]:
        return self.board.symmetries.least(*s.pawns)

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, RESERVE) if s.is_placing else picks

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if len(picks) > 2 or any(pick not in self.board.points for pick in picks):
            return Refusal("Touche un point du plateau.")
        start, end = picks[0], picks[-1]
        if s.is_placing:
            if start in s.pawns[s.turn] or len(picks) > 1:
                return Refusal("Pose d'abord tes trois pions. Ensuite, tu pourras les déplacer.")
            if end in s.taken:
                return Refusal(f"Le point {end} est déjà pris.", picks)
            return Refusal("Le centre est interdit pour le tout premier pion.", picks)
        if start not in s.pawns[s.turn]:
            return Refusal("Touche d'abord un de tes pions.", tuple(sorted(s.pawns[s.turn])))
        return self.board.why_no_step(start, end, s.taken)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A blocked pawn may be lifted too: the pupil finds out by trying, and the refusal says why."""
        return len(picks) == 1 and picks[0] in ({RESERVE} if s.is_placing else s.pawns[s.turn])

    def advise(self, s: Position, move: Move) -> str:
        return f"pose un pion en {move[0]}" if s.is_placing else f"va de {move[0]} à {move[1]}"
