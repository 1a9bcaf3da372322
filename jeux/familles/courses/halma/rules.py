"""Halma: step and leap across the board, until all your pawns stand where the other's began."""

from functools import cached_property
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import count, listed
from jeux.engine.game import Limit, Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.familles.courses.halma.board import CAMP_SIDE, Board, board_of
from jeux.game import Game
from jeux.geometry.bits import each

TURNS_EACH = 100


class Position(NamedTuple):
    turn: int
    pawns: tuple[int, int]  # each seat's squares; none for seat 1 in a game for one

    @property
    def taken(self) -> int:
        return self.pawns[0] | self.pawns[1]


class Rules(Game[Position]):
    size: int = option("Cases par côté (partie courte : 6)", 8, between=(4, 10))
    pawns: int = option("Pions par joueur", 10, among={3: "3", 6: "6 (partie courte)", 10: "10"})
    players: int = option("Nombre de joueurs", 2, between=(1, 2))
    anti_block: bool = option("Un camp plein compte, même s'il y reste des pions adverses", False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.size < (least := CAMP_SIDE[self.pawns] + 2):
            raise OptionError(f"Avec {self.pawns} pions, il faut au moins {least} cases par côté.")

    @cached_property
    def board(self) -> Board:
        return board_of(self.size, self.pawns)

    @property
    def seats(self) -> int:
        return self.players

    def side(self, seat: int) -> Side:
        return SIDES[other(seat)]

    def start(self) -> Position:
        far, near = self.board.goals
        return Position(0, (near, far if self.players == 2 else 0))

    def moves(self, s: Position) -> list[Move]:
        """Nobody ever has to pass: it would take more pawns than a side has to wall the other in."""
        if self.is_over(s):
            return []
        name = self.board.name
        return [(name[start], name[end]) for start, end in self.board.moves(s.pawns[s.turn], s.taken)]

    def play(self, s: Position, move: Move) -> Position:
        change, (black, red) = self.board.bit[move[0]] | self.board.bit[move[1]], s.pawns
        return Position((s.turn + 1) % self.players, (black, red ^ change) if s.turn else (black ^ change, red))

    def has_won(self, s: Position, seat: int) -> bool:
        goal = self.board.goals[seat]
        if self.anti_block:
            return s.taken & goal == goal and s.pawns[seat] & goal != 0
        return s.pawns[seat] == goal

    def is_over(self, s: Position) -> bool:
        return self.has_won(s, 0) or self.has_won(s, 1)

    def arrived(self, s: Position, seat: int) -> int:
        return (s.pawns[seat] & self.board.goals[seat]).bit_count()

    def outcome(self, s: Position) -> Outcome:
        winner = other(s.turn) if self.has_won(s, other(s.turn)) else s.turn
        name, arrived = self.side(winner).name, self.arrived(s, winner)
        if self.players == 1:
            return Outcome((0,), f"Tes {self.pawns} pions ont traversé le plateau.")
        if arrived < self.pawns:
            return Outcome((winner,), f"Le camp d'arrivée de {name} est plein, et {name} y a {count(arrived, 'pion')}.")
        return Outcome((winner,), f"Les {self.pawns} pions de {name} sont arrivés dans le camp d'en face.")

    def distance(self, s: Position, seat: int) -> int:
        """The columns and rows between each pawn and the far corner, all added up."""
        return sum(self.board.distance(square, seat) for square in each(s.pawns[seat]))

    @cached_property
    def limit(self) -> Limit[Position] | None:
        return Limit(2 * TURNS_EACH, lambda s, move, after: True, self._verdict) if self.players == 2 else None

    def _verdict(self, s: Position) -> Outcome:
        black, red = self.distance(s, 0), self.distance(s, 1)
        reason = f"Après {TURNS_EACH} tours, la plus petite distance gagne : {black} pour Noir, {red} pour Rouge."
        return Outcome(() if black == red else (int(red < black),), reason)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A pawn that is hemmed in may be lifted too, and the prompt says so."""
        return len(picks) == 1 and picks[0] in self.board.names(s.pawns[s.turn])

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if not picks or any(pick not in self.board.bit for pick in picks):
            return Refusal("Touche une case du plateau.")
        start, end, mine = picks[0], picks[-1], self.board.names(s.pawns[s.turn])
        if start not in mine:
            return Refusal(f"Touche d'abord un de tes pions, les {self.side(s.turn).name.lower()}s.", mine)
        if len(picks) != 2 or start == end:
            return Refusal("Touche ton pion, puis seulement la case où il s'arrête.", (start,))
        if self.board.bit[end] & s.taken:
            return Refusal(f"La case {end} est déjà prise.", (end,))
        return self._why_no_jump(s, start, end)

    def _why_no_jump(self, s: Position, start: str, end: str) -> Refusal:
        board, passed = self.board, tuple[str, ...]()
        for line in board.network.lines_through(start, end):
            low, high = sorted((line.index(start), line.index(end)))
            passed = line[low + 1 : high]
        if len(passed) == 1:
            return Refusal(f"Il n'y a pas de pion à sauter en {passed[0]}. Sans saut, on ne fait qu'un pas.", passed)
        if len(passed) == 2 and all(board.bit[name] & s.taken for name in passed):
            return Refusal(f"On ne saute pas deux pions à la fois, comme ceux de {listed(passed)}.", passed)
        if sorted(board.gaps(board.bit[start], board.bit[end])) == [1, 2]:
            return Refusal("Un saut va tout droit : en ligne, en colonne ou en diagonale.", (start, end))
        return Refusal(f"Aucune suite de sauts ne mène de {start} à {end}. Sans saut, on ne fait qu'un pas.", (end,))

    def way(self, s: Position, move: Move) -> tuple[str, ...]:
        return self.board.way(move[0], move[1], s.taken)

    def is_step(self, move: Move) -> bool:
        return move[1] in self.board.network.neighbours[move[0]]

    def advise(self, s: Position, move: Move) -> str:
        start, *stops, end = self.way(s, move)
        through = f", en passant par {listed(stops)}" if stops else ""
        return f"{'va' if self.is_step(move) else 'saute'} de {start} à {end}{through}"
