"""Hexominos: alone, fit as many pieces as the grid can take; with two, lay the last one."""

from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import count, listed, quoted
from jeux.engine.game import CHANCE, Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.familles.casse_tete.hexominos.packing import is_full_size, known_solutions, most_pieces
from jeux.familles.casse_tete.hexominos.pieces import (
    AREA,
    FLIP,
    LAY,
    PIECES,
    TAKE_BACK,
    TURN,
    Grid,
    Held,
    Layout,
    Placement,
    grid_of,
    layout,
)
from jeux.game import Game
from jeux.geometry.polyominoes import Polyomino


class Position(NamedTuple):
    turn: int
    laid: Layout = frozenset()
    fixed: frozenset[str] = frozenset()  # the given pieces

    def placement_of(self, piece: str) -> Placement | None:
        return next((placement for placement in self.laid if placement.piece == piece), None)


def names(squares: Polyomino) -> tuple[str, ...]:
    return tuple(square.name for square in sorted(squares))


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(1, 2))
    rows: int = option("Nombre de lignes", 8, between=(3, 8))
    columns: int = option("Nombre de colonnes", 9, between=(4, 9))
    given: int = option("Pièces déjà posées (seul, grande grille)", 0, between=(0, 10), head_start=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.given and not (self.solo and is_full_size(self.grid)):
            raise OptionError("Pour avoir des pièces déjà posées, il faut jouer seul, sur 8 lignes et 9 colonnes.")

    @property
    def seats(self) -> int:
        return self.players

    @property
    def solo(self) -> bool:
        return self.players == 1

    @property
    def grid(self) -> Grid:
        return grid_of(self.rows, self.columns)

    @property
    def goal(self) -> int:
        return most_pieces(self.grid)

    def start(self) -> Position:
        return Position(CHANCE if self.given else 0)

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            return [self._deal(solution) for solution in known_solutions(self.grid)]
        if self.is_over(s):
            return []
        layings = self.grid.moves_among(self.grid.still_open(s.laid))
        return layings + [(piece, TAKE_BACK) for piece in self.movable(s)]

    def _deal(self, solution: Layout) -> Move:
        """The rows of the grid with a solution's leftmost pieces, which leave the rest of it in one stretch."""
        from_the_left = sorted(solution, key=lambda placement: sorted(placement.squares))
        return tuple(self.grid.drawing(frozenset(from_the_left[: self.given])).split("/"))

    def movable(self, s: Position) -> list[str]:
        """The laid pieces that may be taken back."""
        return sorted(piece for piece, _ in s.laid if self.solo and piece not in s.fixed)

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            given = layout("/".join(move))
            return Position(0, given, frozenset(piece for piece, _ in given))
        if move[-1] == TAKE_BACK:
            return s._replace(laid=frozenset(placement for placement in s.laid if placement.piece != move[0]))
        return Position((s.turn + 1) % self.players, s.laid | {self.grid.laid_by[move]}, s.fixed)

    def is_over(self, s: Position) -> bool:
        return len(s.laid) == self.goal if self.solo else not self.grid.still_open(s.laid)

    def outcome(self, s: Position) -> Outcome:
        empty = len(self.grid.empty(s.laid))
        if not self.solo:
            left = f"il reste {count(empty, 'case vide')}, mais aucune pièce n'y entre"
            why = left if empty else "la grille est pleine"
            return Outcome((other(s.turn),), f"{self.side(s.turn).name} ne peut plus jouer : {why}.")
        if not empty:
            return Outcome((0,), f"La grille est pleine : {self.goal} × {AREA} = {self.goal * AREA} cases !")
        return Outcome((0,), f"Avec {count(self.goal, 'pièce')}, tu as atteint le maximum sur cette grille !")

    # From taps to a move

    def held(self, picks: Move) -> Held | None:
        """The piece in the hand after these taps, if they do nothing but choose, turn, flip and aim."""
        held = None
        for pick in picks:
            if pick in PIECES:
                held = held if held and held.piece == pick else Held(pick)
            elif held and pick in (TURN, FLIP):
                held = held.turned() if pick == TURN else held.flipped()
            elif held and pick in self.grid.named:
                held = held._replace(at=self.grid.named[pick])
            else:
                return None
        return held

    def pointed_at(self, s: Position, held: Held | None) -> Placement | None:
        """The piece that « Reprendre » would take: the chosen one if it is laid, else the one under its dot."""
        under = (laid for laid in s.laid if held and (held.piece == laid.piece or held.at in laid.squares))
        return next((laid for laid in under if laid.piece in self.movable(s)), None)

    def tidy(self, s: Position, picks: Move) -> Move:
        if picks[-1:] == (TAKE_BACK,) and (laid := self.pointed_at(s, self.held(picks[:-1]))):
            return laid.piece, TAKE_BACK
        if picks[-1:] == (LAY,):
            held = self.held(picks[:-1])
            return self.grid.move(held.shadow) if held and held.shadow in self.grid.number else picks
        if (held := self.held(picks)) and not s.placement_of(held.piece):
            return held.picks
        touched = self._laid_piece(s, picks[-1]) if picks else None
        return (touched,) if touched else picks

    def _laid_piece(self, s: Position, pick: str) -> str | None:
        """The piece on the grid that a tap means, by its letter or by one of its squares."""
        return next((piece for piece, squares in s.laid if pick in (piece, *names(squares))), None)

    def allows(self, s: Position, move: Move) -> bool:
        if s.turn != CHANCE and not self.is_over(s) and (placement := self.grid.laid_by.get(move)):
            return bool(self.grid.still_open(s.laid) >> self.grid.number[placement] & 1)
        return (s.turn == CHANCE or move[1:] == (TAKE_BACK,)) and move in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A shadow may wander anywhere: it is judged only when it is laid."""
        held = self.held(picks)
        if not held or held.picks != picks:
            return False
        return held.piece in self.grid.fitting(s.laid) or (len(picks) == 1 and held.piece in self.movable(s))

    def why_not(self, s: Position, picks: Move) -> Refusal:
        held = self.held(picks[:-1] if picks[-1:] in ((LAY,), (TAKE_BACK,)) else picks)
        if not held:
            return Refusal(self._why_no_piece(s, picks))
        piece = held.piece
        if s.placement_of(piece):
            return Refusal(self._why_it_stays(s, piece), (piece,))
        if picks[-1] == TAKE_BACK:
            return Refusal(f"La pièce {piece} n'est pas sur la grille.")
        if piece not in self.grid.fitting(s.laid):
            return Refusal(f"La pièce {piece} n'entre plus nulle part, même tournée ou retournée.", (piece,))
        if not held.at:
            return Refusal(f"Touche d'abord la case où tu veux mettre la pièce {piece}.")
        return self._why_not_there(s, held.shadow)

    def _why_no_piece(self, s: Position, picks: Move) -> str:
        known = (*PIECES, *self.grid.named, TURN, FLIP, LAY, TAKE_BACK)
        if unknown := [pick for pick in picks if pick not in known]:
            return f"Il n'y a ici ni pièce ni case {quoted(unknown[0])}."
        return "Choisis d'abord une pièce dans la réserve."

    def _why_it_stays(self, s: Position, piece: str) -> str:
        if piece in self.movable(s):
            return f"La pièce {piece} est déjà posée. Pour la déplacer, touche « Reprendre »."
        if piece in s.fixed:
            return f"La pièce {piece} est bien placée depuis le départ : elle ne bouge pas."
        return f"La pièce {piece} est déjà posée, et ne bouge plus. Choisis-en une autre."

    def _why_not_there(self, s: Position, shadow: Placement) -> Refusal:
        outside = len(shadow.squares - self.grid.squares)
        taken = names(shadow.squares & self.grid.squares - self.grid.empty(s.laid))
        faults = []
        if outside:
            faults.append(f"{count(outside, 'case sort', 'cases sortent')} de la grille")
        if taken:
            faults.append(f"{listed(taken)} {'sont déjà prises' if taken[1:] else 'est déjà prise'}")
        if not faults:
            return Refusal(f"Pour poser la pièce ici, le coup s'écrit « {' '.join(self.grid.move(shadow))} ».")
        return Refusal(f"La pièce {shadow.piece} ne tient pas ici : {' ; '.join(faults)}.", taken)

    def tell(self, s: Position, move: Move) -> str:
        if s.turn == CHANCE:
            return f"La partie commence avec {count(self.given, 'pièce posée')}."
        if move[-1] == TAKE_BACK:
            return f"Tu reprends la pièce {move[0]}."
        who = "Tu poses" if self.solo else f"{self.side(s.turn).name} pose"
        return f"{who} la pièce {move[0]} en {move[-2]}."
