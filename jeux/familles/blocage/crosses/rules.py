"""Les crosses, after Edward de Bono's L game: move your stick, then perhaps a pawn, until one stick is blocked."""

from functools import cached_property
from typing import NamedTuple

from jeux.engine.french import listed
from jeux.engine.game import Limit, Move, Outcome, Refusal, other, with_item
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.engine.typed import END
from jeux.familles.blocage.crosses.board import LENGTH, PLACES, SQUARES, SYMMETRIES, Cells, name_of
from jeux.game import Game

STICKS = ("crosse rouge", "crosse noire")
NO_PAWN = "Je ne bouge pas de pion"  # the button that sends END
CLEAR = "recommencer"  # lets go of the cells chosen so far

_BY_NAME = {name_of(place): move for place, move in PLACES.items()}


class Position(NamedTuple):
    turn: int
    sticks: tuple[Cells, ...]
    pawns: Cells
    stick_moved: bool = False  # the turn is half played

    @property
    def empty(self) -> list[str]:
        taken = self.pawns.union(*self.sticks)
        return [cell for cell in SQUARES if cell not in taken]


class Rules(Game[Position]):
    overlap: bool = option("La crosse doit garder au moins une de ses cases", True)
    quiet_limit: int = option("Tours avant le match nul", 40, between=(10, 100))

    def side(self, seat: int) -> Side:
        return SIDES[seat]

    def start(self) -> Position:
        red, black = frozenset({"b4", "c4", "c3", "c2"}), frozenset({"b3", "b2", "b1", "c1"})
        return Position(0, (red, black), frozenset({"a4", "d1"}))

    @cached_property
    def _reach(self) -> dict[Cells, list[Cells]]:
        """Where a stick could go from each place, were it alone on the board."""
        return {old: [new for new in PLACES if new != old and (new & old or not self.overlap)] for old in PLACES}

    def places(self, s: Position, seat: int) -> list[Move]:
        """The new places open to a seat's stick."""
        obstacles = s.pawns | s.sticks[other(seat)]
        return [PLACES[new] for new in self._reach[s.sticks[seat]] if obstacles.isdisjoint(new)]

    def moves(self, s: Position) -> list[Move]:
        if not s.stick_moved:
            return self.places(s, s.turn)
        empty = s.empty
        return [(END,), *((pawn, cell) for pawn in sorted(s.pawns) for cell in empty)]

    def play(self, s: Position, move: Move) -> Position:
        if not s.stick_moved:
            return Position(s.turn, with_item(s.sticks, s.turn, frozenset(move)), s.pawns, stick_moved=True)
        return Position(other(s.turn), s.sticks, s.pawns if move == (END,) else s.pawns.symmetric_difference(move))

    def outcome(self, s: Position) -> Outcome:
        proviso = " qui garde une de ses cases" * self.overlap
        return Outcome((other(s.turn),), f"La {STICKS[s.turn]} est bloquée : elle n'a aucune nouvelle place{proviso}.")

    @property
    def limit(self) -> Limit[Position]:
        draw = Outcome((), f"Après {self.quiet_limit} tours, aucune crosse n'est bloquée.")
        return Limit(self.quiet_limit, counts=lambda s, move, after: s.stick_moved, verdict=lambda s: draw)

    # Taps and words

    def allows(self, s: Position, move: Move) -> bool:
        return (move if s.stick_moved else tuple(sorted(move))) in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """Any free cells may be chosen, since it is for the pupil to see whether they make an L."""
        if s.stick_moved:
            return len(picks) == 1 and picks[0] in s.pawns
        return len(picks) < LENGTH and s.sticks[s.turn].union(s.empty).issuperset(picks)

    def tidy(self, s: Position, picks: Move) -> Move:
        """A second touch lets go of a cell. A miniature stands for its four cells."""
        if s.stick_moved or not picks:
            return picks
        if picks[-1] == CLEAR:
            return ()
        return _BY_NAME.get(picks[-1]) or tuple(sorted(pick for pick in picks if picks.count(pick) == 1))

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return _why_no_pawn_move(s, picks) if s.stick_moved else _why_no_place(s, picks)

    def tell(self, s: Position, move: Move) -> str:
        name = self.side(s.turn).name
        if not s.stick_moved:
            return f"{name} pose sa crosse sur {listed(sorted(move))}."
        return f"{name} ne bouge pas de pion." if move == (END,) else f"{name} {self.advise(s, move)}."

    def advise(self, s: Position, move: Move) -> str:
        if not s.stick_moved:
            return f"pose ta crosse sur {listed(move)}"
        return "ne bouge pas de pion" if move == (END,) else f"déplace le pion de {move[0]} à {move[1]}"

    def essence(self, s: Position) -> tuple[int, ...]:
        return s.stick_moved, *SYMMETRIES.least(*s.sticks, s.pawns)


def _why_no_place(s: Position, picks: Move) -> Refusal:
    old, new = s.sticks[s.turn], frozenset(picks)
    if new == {END}:
        return Refusal("Déplace d'abord ta crosse : on ne passe pas son tour.")
    if pawns := tuple(new & s.pawns):
        return Refusal(f"Un pion occupe {min(pawns)}. Déplace d'abord ta crosse ; le pion, c'est après.", pawns)
    if taken := tuple(new & s.sticks[other(s.turn)]):
        return Refusal(f"La case {min(taken)} est prise par la {STICKS[other(s.turn)]}.", taken)
    if len(picks) != LENGTH or not new <= SQUARES.keys():
        return Refusal("Touche les 4 cases où tu veux poser ta crosse.")
    if new not in PLACES:
        return Refusal("Ces 4 cases ne forment pas un L. Touche une case choisie pour l'enlever.", picks, firm=True)
    if new == old:
        return Refusal("Ta crosse n'a pas bougé : il lui faut au moins une nouvelle case.", picks, firm=True)
    return Refusal("Ta crosse doit garder au moins une de ses anciennes cases.", tuple(old), firm=True, keep=0)


def _why_no_pawn_move(s: Position, picks: Move) -> Refusal:
    if picks[0] not in s.pawns:
        return Refusal(f"Ta crosse est posée. Touche un pion, ou « {NO_PAWN} ».", (*sorted(s.pawns), END))
    if len(picks) == 2 and picks[1] in s.pawns.union(*s.sticks):
        return Refusal(f"La case {picks[1]} est déjà prise.", picks[1:])
    return Refusal("Touche un pion, puis une case vide.")
