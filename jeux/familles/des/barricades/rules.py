"""Les barricades: a race with a die, in which nothing can be overtaken and the obstacles change places.

Chance rolls before each turn, and the table hides the face until the die is touched. That touch is the first pick
of the move, so a turn is one move, or two when it takes a barricade.
"""

from functools import cached_property
from typing import NamedTuple

from jeux.engine.chances import FACES
from jeux.engine.errors import OptionError
from jeux.engine.french import count, quoted
from jeux.engine.game import CHANCE, RESERVE, Limit, Move, Outcome, with_item
from jeux.engine.options import AUTOMATIC, option
from jeux.engine.verdicts import leaders, subject
from jeux.familles.des.barricades.board import ENTRANCES, GOAL, SITES, STARTS, STEPS, WAYS, Way
from jeux.game import Game

DIE, PASS = "de", "passe"
TURNS_EACH = 150

_ROLLS: list[Move] = [(str(face),) for face in FACES]
_USUAL_ENTRIES = {2: "AC", 3: "ABC", 4: "ABCD"}


class Position(NamedTuple):
    turn: int
    mover: int  # the seat whose turn it is, even while the die rolls
    roll: int  # 0 before the die falls, and once the pawn has moved
    pawns: tuple[tuple[str, ...], ...]  # by seat, sorted; a pawn at home is its home's letter
    barricades: frozenset[str]

    @property
    def is_placing(self) -> bool:
        return self.turn != CHANCE and not self.roll and GOAL not in self.pawns[self.mover]

    @property
    def taken(self) -> frozenset[str]:
        return self.barricades.union(*self.pawns)

    @property
    def free_sites(self) -> list[str]:
        taken = self.taken
        return [point for point in SITES if point not in taken]

    def owner(self, point: str) -> int | None:
        return next((seat for seat, pawns in enumerate(self.pawns) if point in pawns), None)

    def walks(self, roll: int) -> list[tuple[str, Way]]:
        """Each pawn of the mover's that can use this roll, with each way that is open to it."""
        mine, taken = self.pawns[self.mover], self.taken
        return [
            (pawn, way)
            for pawn in dict.fromkeys(mine)
            for way in WAYS[pawn, roll]
            if taken.isdisjoint(way[:-1]) and way[-1] not in mine
        ]

    def steps_left(self, seat: int) -> int:
        return min(STEPS[pawn] for pawn in self.pawns[seat])


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(2, 4), in_rule=False)
    entries: str = option("Entrées, une lettre par joueur", AUTOMATIC, like="AC", in_rule=False)
    pawns: int = option("Pions par joueur", 5, between=(1, 5))
    barricades: int = option("Barricades", 15, among={3: "3, autour de l'étoile (partie courte)", 15: "15"})

    def __post_init__(self) -> None:
        super().__post_init__()
        if not len(self.homes) == len(set(self.homes) & set(ENTRANCES)) == self.players:
            raise OptionError(
                f"Les entrées ne peuvent pas être {quoted(self.entries)} : à {self.players} joueurs, il faut "
                f"{self.players} lettres différentes parmi A, B, C et D, comme {_USUAL_ENTRIES[self.players]}, "
                f"ou bien {AUTOMATIC}."
            )

    @property
    def seats(self) -> int:
        return self.players

    @cached_property
    def homes(self) -> str:
        """By seat: whichever colour starts takes the first."""
        return _USUAL_ENTRIES[self.players] if self.entries == AUTOMATIC else self.entries.upper()

    def start(self) -> Position:
        return Position(CHANCE, 0, 0, tuple((home,) * self.pawns for home in self.homes), STARTS[self.barricades])

    def is_over(self, s: Position) -> bool:
        return GOAL in s.pawns[s.mover]

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            return _ROLLS
        if s.roll:
            return [(DIE, pawn, way[-1]) for pawn, way in s.walks(s.roll)] or [(DIE, PASS)]
        return [(point,) for point in s.free_sites] if s.is_placing else []

    def play(self, s: Position, move: Move) -> Position:
        end = move[-1]
        if s.turn == CHANCE:
            return Position(s.mover, s.mover, int(end), s.pawns, s.barricades)
        pawns, barricades = s.pawns, s.barricades
        if not s.roll:
            barricades |= {end}
        elif end != PASS:
            if (victim := s.owner(end)) is not None:
                pawns = with_item(pawns, victim, _moved(pawns[victim], end, self.homes[victim]))
            pawns = with_item(pawns, s.mover, _moved(pawns[s.mover], move[-2], end))
            if end in barricades or end == GOAL:
                return Position(s.mover, s.mover, 0, pawns, barricades - {end})
        return Position(CHANCE, (s.mover + 1) % self.players, 0, pawns, barricades)

    def outcome(self, s: Position) -> Outcome:
        return Outcome((s.mover,), f"Un pion de {self.side(s.mover).name} est arrivé pile sur l'étoile.")

    @cached_property
    def limit(self) -> Limit[Position]:
        return Limit(
            TURNS_EACH * self.players, counts=lambda s, move, after: after.turn == CHANCE, verdict=self._nearest
        )

    def _nearest(self, s: Position) -> Outcome:
        left = [s.steps_left(seat) for seat in range(self.players)]
        winners = leaders(left, min)
        who, steps = subject(self, winners, "est le", "sont les"), count(min(left), "pas")
        return Outcome(winners, f"Après {TURNS_EACH} tours chacun, {who} plus près de l'étoile : à {steps}.")

    def allows(self, s: Position, move: Move) -> bool:
        """The touch on the die may be left out."""
        moves = self.moves(s)
        return move in moves or (DIE, *move) in moves

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A blocked pawn may be lifted too: the pupil finds out by trying, and the refusal says why."""
        if s.is_placing:
            return picks == (RESERVE,)
        return picks == (DIE,) or picks in [(DIE, pawn) for pawn in s.pawns[s.mover]]

    def tidy(self, s: Position, picks: Move) -> Move:
        """Touching a pawn rolls the die as well. Touching another lifts it instead, unless the roll leads there."""
        if s.is_placing:
            return picks[-1:] if picks[0] == RESERVE and len(picks) == 2 else picks
        picks = (DIE, *picks) if picks[0] in s.pawns[s.mover] else picks
        if len(picks) == 3 and self.awaits_more(s, picks[:2]):
            _, held, touched = picks
            is_goal = any(way[-1] == touched for way in WAYS[held, s.roll])
            if touched == PASS or (touched in s.pawns[s.mover] and not is_goal):
                return DIE, touched
        return picks

    def tell(self, s: Position, move: Move) -> str:
        name, end = self.side(s.mover).name, move[-1]
        if s.is_placing:
            return f"{name} pose la barricade."
        if end == PASS:
            deed = "ne peut pas bouger"
        elif end == GOAL:
            deed = "arrive sur l'étoile"
        elif end in s.barricades:
            deed = "prend une barricade"
        elif (victim := s.owner(end)) is not None:
            deed = f"renvoie un pion {self.side(victim).name.lower()} à la maison"
        else:
            deed = "sort un pion" if move[-2] in ENTRANCES else "déplace un pion"
        return f"{name} fait {s.roll} et {deed}."


def _moved(pawns: tuple[str, ...], start: str, end: str) -> tuple[str, ...]:
    return tuple(sorted(with_item(pawns, pawns.index(start), end)))
