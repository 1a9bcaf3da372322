"""Le solitaire: a pawn jumps over its neighbour, which is removed, until as few as possible are left."""

from collections.abc import Mapping
from typing import NamedTuple

from jeux.engine.game import Move, Outcome, Refusal
from jeux.engine.options import option
from jeux.familles.casse_tete.solitaire.board import (
    BOARD,
    CENTRE,
    FIGURES,
    FULL,
    HOLES,
    JUMPS,
    Pawns,
    after,
    jumps,
    landings,
)
from jeux.game import Game

NEARLY = 3  # pawns left


class Position(NamedTuple):
    turn: int
    pawns: Pawns


class Rules(Game[Position]):
    figure: str = option("Figure de départ", FULL, among={name: figure.title for name, figure in FIGURES.items()})
    empty: str = option("Trou vide du grand solitaire", CENTRE, among={hole: hole for hole in HOLES})

    seats = 1

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "marbles": len(self.start().pawns), "drawn": FIGURES[self.figure].title.lower()}

    def start(self) -> Position:
        pawns = frozenset(FIGURES[self.figure].holes.split())
        return Position(0, pawns - {self.empty} if self.figure == FULL else pawns)

    def moves(self, s: Position) -> list[Move]:
        return [jump.move for jump in jumps(s.pawns)]

    def play(self, s: Position, move: Move) -> Position:
        return Position(0, after(s.pawns, JUMPS[move]))

    def removed(self, s: Position) -> int:
        return len(self.start().pawns) - len(s.pawns)

    def outcome(self, s: Position) -> Outcome:
        left = len(s.pawns)
        if s.pawns == {CENTRE}:
            return Outcome((0,), "Il ne reste qu'une bille, et elle est au centre : c'est un coup de maître !")
        if left == 1:
            return Outcome((0,), f"Il ne reste qu'une bille, en {min(s.pawns)}.")
        headline = f"Plus que {left} billes !" if left <= NEARLY <= self.removed(s) else f"Il reste {left} billes."
        return Outcome((), "Aucune ne peut sauter. Reviens en arrière pour en laisser moins !", headline)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if not 1 <= len(picks) <= 2 or any(pick not in HOLES for pick in picks):
            return Refusal("Touche une bille, puis le trou où elle doit arriver.")
        start, end = picks[0], picks[-1]
        if start not in s.pawns:
            return Refusal(f"Le trou {start} est vide. Touche d'abord la bille qui va sauter.", (start,))
        return _why_no_jump(s.pawns, start, end) if start != end else _why_not_alone(s.pawns, start)

    def tell(self, s: Position, move: Move) -> str:
        start, over, end = JUMPS[move]
        return f"La bille {start} saute par-dessus {over} et arrive en {end}."


def _why_not_alone(pawns: Pawns, start: str) -> Refusal:
    if free := landings(pawns, start):
        return Refusal("Touche ensuite le trou où cette bille doit arriver.", tuple(free))
    if pawns.isdisjoint(BOARD.neighbours[start]):
        return Refusal(f"La bille {start} ne peut pas sauter : aucune voisine sur sa ligne ou sa colonne.", (start,))
    return Refusal(f"La bille {start} ne peut pas sauter : il faut un trou vide juste derrière une voisine.", (start,))


def _why_no_jump(pawns: Pawns, start: str, end: str) -> Refusal:
    jump = JUMPS.get((start, end))
    if end in pawns:
        if behind := [each.end for each in jumps(pawns) if (each.start, each.over) == (start, end)]:
            return Refusal(f"Pour sauter la bille {end}, touche le trou vide derrière elle.", tuple(behind))
        stuck = "" if jump or landings(pawns, end) else ", et sa bille ne peut pas sauter"
        return Refusal(f"Le trou {end} est déjà pris{stuck}.", (end,))
    if jump:
        return Refusal(f"Il n'y a pas de bille à sauter en {jump.over}.", (jump.over,))
    (x1, y1), (x2, y2) = HOLES[start], HOLES[end]
    if abs(x1 - x2) == abs(y1 - y2):
        return Refusal("On ne saute pas en diagonale : suis une ligne ou une colonne.", (start, end), joined=True)
    return Refusal("Une bille saute tout droit et arrive exactement deux trous plus loin.", (start, end))
