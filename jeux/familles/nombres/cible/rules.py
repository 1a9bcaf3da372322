"""La cible, or Wythoff's game: two players fly one rocket, and the first to land it on the target wins."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import count, quoted
from jeux.engine.game import Move, Outcome, Refusal, other, without_handle
from jeux.engine.options import option
from jeux.familles.nombres.cible.flight import gaps, heading, in_line, rays
from jeux.game import Game
from jeux.geometry.grid import Square, squares

LARGEST = 12
_AXES = ("colonne", "ligne")


class Position(NamedTuple):
    turn: int
    placed: tuple[Square, ...]  # the rocket, then the target; fewer while they are being chosen

    @property
    def is_set(self) -> bool:
        return len(self.placed) == 2

    @property
    def rocket(self) -> Square:
        return self.placed[0]

    @property
    def target(self) -> Square:
        return self.placed[1]

    @property
    def reach(self) -> list[Square]:
        return [square for ray in rays(*self.placed) for square in ray]


class Rules(Game[Position]):
    size: int = option("Taille de la grille", 7, between=(4, LARGEST))
    opening: str = option("Case de départ", "f7", like="f7", name="start")
    target: str = option("Case de la cible", "a1", like="a1")
    choose_cells: bool = option("Un joueur choisit le départ et la cible sur la grille", False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.opening not in squares(LARGEST):
            raise OptionError(f"Le départ {quoted(self.opening)} n'est pas une case : écris par exemple f7.")
        if self.target not in self.squares:
            corner = Square(self.size - 1, self.size - 1).name
            raise OptionError(f"La cible {quoted(self.target)} n'est pas dans la grille, qui va de a1 à {corner}.")
        if self.departure.name == self.target:
            raise OptionError(
                f"Le départ et la cible sont tous deux en {self.target} : il faut deux cases différentes."
            )

    @property
    def squares(self) -> dict[str, Square]:
        return squares(self.size)

    @property
    def departure(self) -> Square:
        """On a grid too small for the chosen start, the square just left of the top right corner."""
        return self.squares.get(self.opening, Square(self.size - 2, self.size - 1))

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "departure": self.departure.name}

    def start(self) -> Position:
        return Position(0, () if self.choose_cells else (self.departure, self.squares[self.target]))

    def moves(self, s: Position) -> list[Move]:
        if s.is_set:
            return [(square.name,) for square in s.reach]
        return [(name,) for name, square in self.squares.items() if square not in s.placed]

    def play(self, s: Position, move: Move) -> Position:
        """One seat places the rocket and the target, and the other flies first."""
        square = self.squares[move[-1]]
        if s.is_set:
            return Position(other(s.turn), (square, s.target))
        return Position(other(s.turn) if s.placed else s.turn, (*s.placed, square))

    def is_over(self, s: Position) -> bool:
        return s.is_set and s.rocket == s.target

    def outcome(self, s: Position) -> Outcome:
        winner = other(s.turn)
        return Outcome((winner,), f"{self.side(winner).name} a posé la fusée sur la cible.")

    # The rocket may be touched or dragged first, though its own square is no part of the move.

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return s.is_set and picks == (s.rocket.name,)

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, s.rocket.name) if s.is_set else picks

    def allows(self, s: Position, move: Move) -> bool:
        return self.tidy(s, move) in self.moves(s)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        picks = self.tidy(s, picks)
        if len(picks) != 1 or picks[0] not in self.squares:
            return Refusal("Touche une seule case de la grille.")
        if not s.is_set:
            return Refusal("La fusée est déjà là : place la cible sur une autre case.", picks)
        return Refusal(_why_no_flight(s, self.squares[picks[0]]), picks)

    def tell(self, s: Position, move: Move) -> str:
        name = self.side(s.turn).name
        if not s.is_set:
            return f"{name} {self.advise(s, move)}."
        length = max(gaps(s.rocket, self.squares[move[-1]]))
        return f"{name} avance la fusée de {count(length, 'case')}, de {s.rocket.name} à {move[-1]}."

    def advise(self, s: Position, move: Move) -> str:
        return f"{('place la fusée', 'place la cible', 'amène la fusée')[len(s.placed)]} en {move[-1]}"

    def essence(self, s: Position) -> Hashable:
        """Only the gaps matter: to the target or, until there is one, to the farthest edges."""
        if s.is_set:
            return tuple(sorted(gaps(*s.placed)))
        return "edges", *sorted(max(n, self.size - 1 - n) for square in s.placed for n in square)


def _why_no_flight(s: Position, goal: Square) -> str:
    if goal == s.rocket:
        return "La fusée doit avancer d'au moins une case."
    if not in_line(s.rocket, goal):
        columns, rows = gaps(s.rocket, goal)
        return (
            f"Ce n'est ni tout droit ni en diagonale : {count(columns, 'colonne')} et {count(rows, 'ligne')} d'écart."
        )
    flown, wanted, left = heading(s.rocket, goal), heading(*s.placed), heading(goal, s.target)
    for axis, word in enumerate(_AXES):
        if flown[axis] not in (0, wanted[axis]):
            return f"Par là, la fusée s'éloigne de la {word} de la cible."
    passed = next(word for axis, word in enumerate(_AXES) if flown[axis] * left[axis] < 0)
    return f"C'est trop loin : la fusée dépasserait la {passed} de la cible."
