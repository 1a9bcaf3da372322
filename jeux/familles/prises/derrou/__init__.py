"""11 · Derrou.

Derrou: fill the board but for its centre, then step and jump until one side has no pawn or no move.
"""

from collections.abc import Mapping
from functools import cached_property

from jeux.engine.game import RESERVE, Example, Limit, Move, Outcome, Refusal, other, without_handle
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.engine.verdicts import most_pawns
from jeux.familles.prises.chains.moves import Position, offset, placed
from jeux.familles.prises.chains.rules import Jumping
from jeux.familles.prises.derrou import learning, paper, players, questions, scene
from jeux.geometry.network import Network, lattice

_BOARDS = {
    "diamond": lattice((x, y) for x in range(5) for y in range(5) if abs(x - 2) + abs(y - 2) <= 2),
    "row": lattice((x, 0) for x in range(13)),
    "small": lattice((x, y) for x in range(3) for y in range(3)),
}
_LABELS = {"diamond": "Losange de 13 cases", "row": "Ligne de 13 cases", "small": "Carré de 9 cases (partie courte)"}
_EXAMPLES = {  # a position, a double jump, and a pawn that it cannot take
    "diamond": (placed("c1 a3 b4", "c2 d3 c4 c5 d4"), ("c1", "c3", "e3"), "c4"),
    "row": (placed("a1 c1 l1", "d1 f1 h1 i1"), ("c1", "e1", "g1"), "h1"),
    "small": (placed("a1 b1", "a2 b3 c2 c1"), ("a1", "a3", "c3"), "c2"),
}


class Derrou(Jumping):
    shape: str = option("Plateau", "diamond", among=_LABELS, name="board")
    quiet_limit: int = option("Coups sans prise avant de compter les pions", 20, between=(4, 60))

    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    stop = "J'arrête"

    @property
    def board(self) -> Network:
        return _BOARDS[self.shape]

    @property
    def each(self) -> int:
        return len(self.board.points) // 2

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "cells": len(self.board.points), "pawns": self.each}

    @cached_property
    def centre(self) -> str:
        return list(self.board.points)[self.each]

    @cached_property
    def shelters(self) -> frozenset[str]:
        """The cells that no jump passes over."""
        return frozenset(self.board.points) - {over for jumps in self.board.jumps.values() for over, _ in jumps}

    def side(self, seat: int) -> Side:
        return SIDES[seat]

    def start(self) -> Position:
        return Position(0, frozenset(), frozenset(), 2 * self.each)

    def moves(self, s: Position) -> list[Move]:
        taken, near = s.mine | s.theirs, self.board.neighbours
        if s.in_hand:
            return [(cell,) for cell in near if cell not in taken and cell != self.centre]
        return self.captures(s) + [(pawn, cell) for pawn in sorted(s.mine) for cell in near[pawn] if cell not in taken]

    def is_over(self, s: Position) -> bool:
        taken, near = s.mine | s.theirs, self.board.neighbours
        return not s.in_hand and all(taken.issuperset(near[pawn]) for pawn in s.mine) and not self.captures(s)

    def outcome(self, s: Position) -> Outcome:
        winner, loser = self.side(other(s.turn)).name, self.side(s.turn).name
        if s.mine:
            return Outcome((other(s.turn),), f"{loser} est bloqué : il ne peut plus ni avancer ni sauter.")
        return Outcome((other(s.turn),), f"{winner} a pris tous les pions de {loser}.")

    @property
    def limit(self) -> Limit[Position]:
        return Limit(
            self.quiet_limit,
            counts=lambda s, move, after: not s.in_hand,
            resets=lambda s, move, after: len(after.mine) < len(s.theirs),
            verdict=lambda s: most_pawns(self, [len(s.pawns(0)), len(s.pawns(1))], f"{self.quiet_limit} coups"),
        )

    # Taps

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, RESERVE) if s.in_hand else super().tidy(s, picks)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return picks == (RESERVE,) if s.in_hand else super().awaits_more(s, picks)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if not s.in_hand:
            return super().why_not(s, picks)
        if picks == (self.centre,):
            return Refusal("La case du centre reste vide tant qu'on pose les pions.", picks)
        if len(picks) == 1 and picks[0] in s.mine | s.theirs:
            return Refusal(f"La case {picks[0]} est déjà prise. Pose ton pion sur une case libre.", picks)
        return Refusal("Pose d'abord tous tes pions, un par tour, sur des cases libres.")

    def why_no_way(self, s: Position, start: str, end: str) -> Refusal:
        if end in self.board.points and all(offset(start, end)):
            return Refusal("Pas de diagonale : un pion reste sur sa ligne ou sur sa colonne.", (start, end))
        return super().why_no_way(s, start, end)

    def advise(self, s: Position, move: Move) -> str:
        return f"pose un pion en {move[0]}" if s.in_hand else super().advise(s, move)

    def essence(self, s: Position) -> tuple[int, ...]:
        return s.in_hand, *self.board.symmetries.least(s.mine, s.theirs)

    def example(self) -> Example:
        s, jumps, safe = _EXAMPLES[self.shape]
        return Example(
            scene.picture(self, s, shown=jumps),
            f"Rouge saute de {jumps[0]} à {jumps[1]}, puis à {jumps[2]} : il prend deux pions. "
            f"Il ne peut pas prendre {safe}, car la case derrière est occupée.",
        )


GAME = Derrou
