"""Hex: link your two edges with a chain of pawns."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from jeux.engine.game import RESERVE, Move, Outcome, Refusal, other, without_handle
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.familles.alignements.hex.board import Board, board_of
from jeux.game import Game

RED, BLACK = 0, 1
SWAP = ("echange",)
GOALS = ("le bas et le haut", "la gauche et la droite")

_SIZES = {n: f"{n} × {n}" for n in range(2, 12)} | {5: "5 × 5 (partie courte)"}


class Position(NamedTuple):
    turn: int
    pawns: tuple[int, int]  # by seat, as sets of the board's cells

    def with_pawn(self, cell: int) -> "Position":
        red, black = self.pawns
        return Position(RED, (red, black | 1 << cell)) if self.turn else Position(BLACK, (red | 1 << cell, black))


class Rules(Game[Position]):
    size: int = option("Taille du plateau", 7, among=_SIZES)
    swap: bool = option("Noir peut prendre le premier coup", False)

    @cached_property
    def board(self) -> Board:
        return board_of(self.size)

    def side(self, seat: int) -> Side:
        return SIDES[seat]

    def start(self) -> Position:
        return Position(RED, (0, 0))

    def free(self, s: Position) -> int:
        return self.board.whole ^ s.pawns[RED] ^ s.pawns[BLACK]

    def may_swap(self, s: Position) -> bool:
        return self.swap and s.turn == BLACK and not s.pawns[BLACK]

    def is_over(self, s: Position) -> bool:
        return self.board.links(s.pawns[other(s.turn)], other(s.turn))

    def moves(self, s: Position) -> list[Move]:
        if self.is_over(s):
            return []
        placings: list[Move] = [(name,) for name in self.board.named(self.free(s))]
        return [*placings, SWAP] if self.may_swap(s) else placings

    def play(self, s: Position, move: Move) -> Position:
        if move == SWAP:
            return Position(RED, (0, 1 << self.board.mirrored(self.opening(s))))
        return s.with_pawn(self.board.numbers[move[0]])

    def outcome(self, s: Position) -> Outcome:
        winner = other(s.turn)
        return Outcome((winner,), f"{self.side(winner).name} a relié ses deux bords : {GOALS[winner]}.")

    def opening(self, s: Position) -> int:
        """The cell of Red's only pawn."""
        return s.pawns[RED].bit_length() - 1

    def finishing(self, s: Position, seat: int) -> int:
        return self.board.finishing(s.pawns[seat], self.free(s), seat)

    def shortest_ways(self, s: Position, seat: int) -> list[int]:
        return self.board.shortest_ways(s.pawns[seat], self.free(s), seat)

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, RESERVE)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return picks == (RESERVE,)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if picks == SWAP and self.swap:
            return Refusal("Seul Noir peut prendre un coup, et seulement à son premier tour.")
        if len(picks) != 1 or picks[0] not in self.board.numbers:
            return Refusal("Touche une case libre du plateau.")
        if self.may_swap(s):
            return Refusal(f"La case {picks[0]} est déjà prise. Si tu la veux, touche « Je prends ce coup ».", picks)
        return Refusal(f"La case {picks[0]} est déjà prise. Choisis une case libre.", picks)

    def tell(self, s: Position, move: Move) -> str:
        if move == SWAP:
            red, black = (self.board.names[cell] for cell in (self.opening(s), self.board.mirrored(self.opening(s))))
            return f"Noir prend le coup de Rouge : le pion rouge de {red} devient un pion noir en {black}."
        return f"{self.side(s.turn).name} {self.advise(s, move)}."

    def advise(self, s: Position, move: Move) -> str:
        return "touche « Je prends ce coup »" if move == SWAP else f"pose un pion en {move[0]}"

    def essence(self, s: Position) -> Hashable:
        return min(s.pawns, (self.board.turned(s.pawns[RED]), self.board.turned(s.pawns[BLACK])))
