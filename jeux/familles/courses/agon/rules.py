"""Agon, or the queen's guard: bring your queen to the centre, then close her six guards round her."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from jeux.engine.french import count, listed
from jeux.engine.game import Limit, Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.engine.typed import END
from jeux.familles.courses.agon.board import (
    AROUND,
    BIT,
    CENTRE,
    COURT,
    ONWARDS,
    RING,
    RINGS,
    between,
    bit_at,
    captors,
    names,
    within,
)
from jeux.game import Game

GUARDS = 6
QUIET_LIMIT = 30  # moves running that change neither count
PASS = ("passe",)
THINK_AGAIN = "changer"

_BLACK = {  # by number of rings: the queen, then her guards
    5: ((5, 0), (1, 4), (-4, 5), (-5, 2), (-3, -2), (1, -5), (5, -4)),
    4: ((4, 0), (1, 3), (-3, 4), (-4, 2), (-2, -2), (1, -4), (4, -3)),
}


class Position(NamedTuple):
    turn: int
    pieces: tuple[int, int]  # each seat's cells, the queen's included
    queens: int

    @property
    def taken(self) -> int:
        return self.pieces[0] | self.pieces[1]

    def queen(self, seat: int) -> int:
        return self.pieces[seat] & self.queens

    def guards(self, seat: int) -> int:
        return self.pieces[seat] & ~self.queens

    def caught(self, seat: int) -> int:
        """The pieces « en lunette »."""
        return self.pieces[seat] & between(self.pieces[1 - seat])

    def to_replace(self) -> int:
        """The queen goes before the guards."""
        caught = self.caught(self.turn)
        return caught & self.queens or caught

    def steps_left(self, seat: int) -> int:
        return steps_left(self.pieces[seat])


@lru_cache(maxsize=1 << 14)
def steps_left(pieces: int) -> int:
    """The queen's ring, and each guard's less one."""
    return sum(ring * (pieces & cells).bit_count() for ring, cells in enumerate(RINGS)) - GUARDS


def changes_ring(move: Move) -> bool:
    return move != PASS and RING[move[0]] != RING[move[1]]


class Rules(Game[Position]):
    rings: int = option("Anneaux autour du centre", 5, among={4: "4 (partie courte)", 5: "5"})
    turn_limit: int = option("Tours par joueur (partie courte : 30)", 100, between=(30, 200))

    def side(self, seat: int) -> Side:
        return SIDES[other(seat)]

    def start(self) -> Position:
        black, red = ([bit_at(sign * q, sign * r) for q, r in _BLACK[self.rings]] for sign in (1, -1))
        return Position(0, (sum(black), sum(red)), black[0] | red[0])

    def ends(self, s: Position, start: str) -> list[str]:
        """Where a piece of the side to play may step or, if it is caught, be put back."""
        piece, traps = BIT[start], between(s.pieces[other(s.turn)])
        if not piece & traps:
            closed = s.taken | traps | (0 if piece & s.queens else CENTRE)
            return [end for end in ONWARDS[start] if not BIT[end] & closed]
        closed = s.taken | traps | (CENTRE if piece & s.queens else ~RINGS[self.rings])
        return [end for end in within(self.rings) if not BIT[end] & closed]

    def movable(self, s: Position) -> tuple[str, ...]:
        return names(s.to_replace() or s.pieces[s.turn])

    def shuts_out(self, s: Position, start: str, end: str) -> bool:
        """Whether the move closes the guards round a centre that their queen does not hold."""
        return s.guards(s.turn) ^ BIT[start] ^ BIT[end] == COURT and s.queen(s.turn) != CENTRE

    def moves(self, s: Position) -> list[Move]:
        """A move that shuts the queen out is confirmed by END."""
        if self.is_over(s):
            return []
        moves = ((start, end) for start in self.movable(s) for end in self.ends(s, start))
        return [(*move, END) if self.shuts_out(s, *move) else move for move in moves] or [PASS]

    def play(self, s: Position, move: Move) -> Position:
        if move == PASS:
            return s._replace(turn=other(s.turn))
        piece, (black, red) = BIT[move[0]], s.pieces
        change = piece | BIT[move[1]]
        pieces = (black, red ^ change) if s.turn else (black ^ change, red)
        return Position(other(s.turn), pieces, s.queens ^ change if piece & s.queens else s.queens)

    def is_over(self, s: Position) -> bool:
        return s.guards(other(s.turn)) == COURT

    def outcome(self, s: Position) -> Outcome:
        last = other(s.turn)
        name = self.side(last).name
        if s.queen(last) == CENTRE:
            return Outcome((last,), f"La reine de {name} est au centre, entourée de ses six gardes.")
        return Outcome((s.turn,), f"Les six gardes de {name} entourent le centre, mais leur reine est restée dehors.")

    @cached_property
    def limit(self) -> Limit[Position]:
        return Limit(
            QUIET_LIMIT,
            lambda s, move, after: True,
            self._verdict,
            resets=lambda s, move, after: changes_ring(move),
            at_most=2 * self.turn_limit,
        )

    def _verdict(self, s: Position) -> Outcome:
        black, red = s.steps_left(0), s.steps_left(1)
        reason = f"La partie s'arrête : il reste {count(black, 'pas')} à Noir, et {red} à Rouge."
        return Outcome(() if black == red else (int(red < black),), reason)

    def tidy(self, s: Position, picks: Move) -> Move:
        return () if THINK_AGAIN in picks else picks

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A piece that is hemmed in may be lifted too, and the prompt says so."""
        if len(picks) == 1:
            return picks[0] in self.movable(s) and not self.allows(s, PASS)
        return self.allows(s, (*picks, END))

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if self.allows(s, PASS):
            return Refusal("Aucune de tes pièces ne peut bouger : touche « Je passe ».", PASS)
        if not picks or any(pick not in within(self.rings) for pick in picks[:2]):
            return Refusal("Touche une de tes pièces, puis une case du plateau.")
        if picks[0] not in (movable := self.movable(s)):
            return Refusal(self._what_to_touch(s), movable)
        if len(picks) == 1 or picks[0] == picks[1]:
            return Refusal("Touche ensuite la case où va cette pièce.", picks[:1])
        start, end = picks[:2]
        if end not in self.ends(s, start):
            return self._why_not_there(s, start, end)
        if self.shuts_out(s, start, end):
            return Refusal(f"Ce coup laisse ta reine dehors : choisis « Je change » ou « Je le joue » ({END}).")
        return Refusal("On ne déplace qu'une pièce par tour, une seule fois.")

    def _what_to_touch(self, s: Position) -> str:
        if not (caught := s.to_replace()):
            return f"Touche d'abord une de tes pièces, les {('noires', 'rouges')[s.turn]}."
        if caught & s.queens:
            return "Une pièce ne reste pas en lunette : replace d'abord ta reine, avant tout garde."
        which = "un de tes gardes pris" if caught.bit_count() > 1 else "ton garde"
        return f"Une pièce ne reste pas en lunette : replace d'abord {which}."

    def _why_not_there(self, s: Position, start: str, end: str) -> Refusal:
        if BIT[end] & s.taken:
            return Refusal("Cette case est déjà prise.", (end,))
        if BIT[end] == CENTRE and not BIT[start] & s.queens:
            return Refusal("Le centre est réservé aux reines.", (end,))
        if s.to_replace():
            if BIT[end] == CENTRE:
                return Refusal("Une reine prise se replace où tu veux, sauf au centre.", (end,))
            if RING[end] != self.rings and not BIT[start] & s.queens:
                return Refusal("Un garde pris repart de l'anneau du bord.", (end,))
        elif RING[end] > RING[start]:
            return Refusal("On ne s'éloigne jamais du centre : reste sur ton anneau, ou avance.", (end,))
        elif end not in AROUND[start]:
            return Refusal("On ne fait qu'un pas, vers une case voisine.", (end,))
        enemies = captors(end, s.pieces[other(s.turn)])
        return Refusal("Ta pièce serait en lunette, entre deux pièces adverses.", enemies, joined=True)

    def catches(self, s: Position, move: Move) -> int:
        """The pieces that a move puts en lunette."""
        return self.play(s, move).caught(other(s.turn)) & ~s.caught(other(s.turn))

    def tell(self, s: Position, move: Move) -> str:
        caught = self.catches(s, move)
        guards = (caught & ~s.queens).bit_count()
        victims = ["la reine"] * bool(caught & s.queens) + [count(guards, "garde")] * bool(guards)
        catch = f", et prend {listed(victims)} en lunette" if caught else ""
        return f"{self.side(s.turn).name} {self._deed(s, move, 'sa', 'son')}{catch}."

    def advise(self, s: Position, move: Move) -> str:
        return self._deed(s, move, "ta", "ton")

    def _deed(self, s: Position, move: Move, feminine: str, masculine: str) -> str:
        if move == PASS:
            return f"passe {masculine} tour"
        start, end = move[:2]
        verb = "replace" if s.to_replace() else "avance" if changes_ring(move) else "décale"
        piece = f"{feminine} reine" if BIT[start] & s.queens else f"{masculine} garde"
        origin = "du centre" if BIT[start] == CENTRE else f"de {start}"
        return f"{verb} {piece} {origin} {'au' if BIT[end] == CENTRE else 'à'} {end}"
