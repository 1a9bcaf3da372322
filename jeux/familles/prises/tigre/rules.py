"""Tigre, or Len Choa: the elephants try to hem the tiger in before it has jumped over too many of them."""

from typing import NamedTuple

from jeux.engine.french import count
from jeux.engine.game import RESERVE, Limit, Move, Outcome, Refusal, without_handle
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.familles.prises.tigre.board import BOARD, JUMPS, why_no_leap, why_no_walk
from jeux.game import Game

TIGER, ELEPHANTS = 0, 1

_TIGER_HEAD = "M-9-3Q-13-12-4-8Q0-9 4-8Q13-12 9-3Q13 9 0 10Q-13 9-9-3z"
_ELEPHANT_HEAD = "M-4-7Q0-10 4-7Q12-12 12-2Q11 6 4 3L2 6V11H-2V6L-4 3Q-11 6-12-2Q-12-12-4-7z"
_SIDES = (
    Side("Tigre", SIDES[1].colour, _TIGER_HEAD, noun="le tigre"),
    Side("Éléphants", SIDES[0].colour, _ELEPHANT_HEAD, noun="les éléphants"),
)


class Position(NamedTuple):
    turn: int
    tiger: str  # empty until it is placed
    herd: frozenset[str]  # the elephants on the board
    in_hand: int

    @property
    def is_placing(self) -> bool:
        return not self.tiger if self.turn == TIGER else self.in_hand > 0

    @property
    def taken(self) -> frozenset[str]:
        return self.herd | {self.tiger}

    @property
    def free(self) -> list[str]:
        return [point for point in BOARD.points if point != self.tiger and point not in self.herd]

    @property
    def prey(self) -> dict[str, str]:
        """Each elephant that the tiger could take, by the point where it would land."""
        return {end: over for end, over in JUMPS[self.tiger].items() if over in self.herd and end not in self.herd}

    @property
    def escapes(self) -> list[str]:
        """Where the tiger could step or jump."""
        return [*BOARD.exits(self.tiger, self.herd), *self.prey]


class Rules(Game[Position]):
    """The tiger's move is its arrival point alone. Touching the tiger or the reserve first is allowed, and needless."""

    elephants: int = option("Nombre d'éléphants", 6, between=(4, 7))
    captures: int = option("Prises pour que le tigre gagne", 3, between=(1, 3))
    quiet_limit: int = option("Coups sans prise avant le match nul", 40, between=(10, 100))

    def side(self, seat: int) -> Side:
        return _SIDES[seat]

    def start(self) -> Position:
        return Position(TIGER, "", frozenset(), self.elephants)

    def captured(self, s: Position) -> int:
        return self.elephants - s.in_hand - len(s.herd)

    def moves(self, s: Position) -> list[Move]:
        if self.captured(s) == self.captures:
            return []
        if s.is_placing:
            return [(point,) for point in s.free]
        if s.turn == TIGER:
            return [(point,) for point in s.escapes]
        taken = s.taken
        return [(elephant, goal) for elephant in sorted(s.herd) for goal in BOARD.exits(elephant, taken)]

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == ELEPHANTS:
            return Position(TIGER, s.tiger, s.herd.symmetric_difference(move), s.in_hand - s.is_placing)
        return Position(ELEPHANTS, move[-1], s.herd - {jumped(s, move)}, s.in_hand)

    def outcome(self, s: Position) -> Outcome:
        """The elephants always have a move: no single point cuts the triangle in two."""
        if s.turn == TIGER:
            return Outcome((ELEPHANTS,), f"Le tigre est bloqué en {s.tiger} : il ne peut ni avancer ni sauter.")
        return Outcome((TIGER,), f"Le tigre a pris {count(self.captures, 'éléphant')}.")

    @property
    def limit(self) -> Limit[Position]:
        draw = Outcome((), f"Après {self.quiet_limit} coups sans pose ni prise, le tigre court toujours.")
        return Limit(
            self.quiet_limit,
            counts=lambda s, move, after: True,
            resets=lambda s, move, after: s.is_placing or len(after.herd) < len(s.herd),
            verdict=lambda s: draw,
        )

    # Taps

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, _handle(s))

    def allows(self, s: Position, move: Move) -> bool:
        from_tiger = s.turn == TIGER and move[:-1] == (s.tiger,) and not s.is_placing
        return (move[1:] if from_tiger else move) in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A blocked elephant may be lifted too: the pupil finds out by trying, and the refusal says why."""
        return len(picks) == 1 and picks[0] in ({handle} if (handle := _handle(s)) else s.herd)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if len(picks) > 2 or any(pick not in BOARD.points for pick in picks):
            return Refusal("Touche un point du triangle.")
        start, end = picks[0], picks[-1]
        if s.turn == TIGER:
            if s.is_placing or picks[:-1] not in ((), (s.tiger,)) or end == s.tiger:
                return Refusal("Touche seulement le point où le tigre doit aller.")
            return why_no_leap(s.tiger, end, s.herd)
        if s.is_placing:
            if start in s.herd or len(picks) > 1:
                return Refusal(f"Pose d'abord tous tes éléphants, sur des points libres : il en reste {s.in_hand}.")
            return Refusal(f"Le point {end} est déjà pris par le tigre.", picks)
        if start not in s.herd:
            return Refusal("Touche d'abord un de tes éléphants.", tuple(sorted(s.herd)))
        return why_no_walk(start, end, s.taken)

    # Words and advice

    def tell(self, s: Position, move: Move) -> str:
        if s.turn == ELEPHANTS:
            return f"Un éléphant {'entre en' if s.is_placing else f'va de {move[0]} à'} {move[-1]}."
        if over := jumped(s, move):
            return f"Le tigre saute de {s.tiger} à {move[-1]} et prend l'éléphant en {over}."
        return f"Le tigre {'entre en' if s.is_placing else f'va de {s.tiger} à'} {move[-1]}."

    def advise(self, s: Position, move: Move) -> str:
        if s.is_placing:
            return f"pose {'le tigre' if s.turn == TIGER else 'un éléphant'} en {move[0]}"
        if s.turn == ELEPHANTS:
            return f"déplace l'éléphant de {move[0]} à {move[1]}"
        return f"{'saute' if jumped(s, move) else 'va'} en {move[-1]}"

    def essence(self, s: Position) -> tuple[int, ...]:
        return s.in_hand, *BOARD.symmetries.least(s.herd, frozenset(s.tiger.split()))


def jumped(s: Position, move: Move) -> str:
    """The point of the elephant that this move takes, if it takes one."""
    return JUMPS[s.tiger].get(move[-1], "") if s.turn == TIGER and s.tiger else ""


def _handle(s: Position) -> str:
    """What may be touched or dragged ahead of a move of one pick."""
    return RESERVE if s.is_placing else s.tiger if s.turn == TIGER else ""
