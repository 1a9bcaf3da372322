"""Warangal: a race along a spiral, in which the pawns that you lay count out your opponent's next cell."""

from collections.abc import Mapping
from typing import NamedTuple

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import Move, Outcome, Refusal, other, with_item
from jeux.engine.options import option
from jeux.engine.sides import WHITE_AND_BLACK, Side
from jeux.game import Game

NUMBERS = (1, 2, 3)
LONGEST_TRACK = 25

_BANS = {
    "own": "celui que l'on a posé à son tour précédent",
    "opponent": "celui que l'autre vient de poser",
    "none": "aucun",
}
_WINNERS = {"receiver": "celui qui est envoyé sur la dernière case", "sender": "celui qui y envoie l'autre"}


class Position(NamedTuple):
    turn: int
    cell: int  # where the seat to play must lay its pawns
    last: tuple[int, ...]  # each seat's last number; 0 before its first turn


def cell_pick(cell: int) -> str:
    """A cell of the table is no part of a move, and must not be taken for a number of pawns."""
    return f"case-{cell}"


class Rules(Game[Position]):
    forbidden: str = option("Nombre interdit", "own", among=_BANS)
    winner: str = option("Le gagnant", "receiver", among=_WINNERS)
    cells: int = option("Nombre de cases", LONGEST_TRACK, between=(5, LONGEST_TRACK))

    @property
    def receiver_wins(self) -> bool:
        return self.winner == "receiver"

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "one_short": self.cells - 1, "two_short": self.cells - 2}

    def side(self, seat: int) -> Side:
        return WHITE_AND_BLACK[seat]

    def start(self) -> Position:
        return Position(0, 1, (0, 0))

    def banned(self, s: Position) -> int:
        """The number that may not be laid, or 0. The ban is lifted where only one pawn fits."""
        if self.forbidden == "none" or s.cell == self.cells - 1:
            return 0
        return s.last[s.turn if self.forbidden == "own" else other(s.turn)]

    def moves(self, s: Position) -> list[Move]:
        banned = self.banned(s)
        return [(str(pawns),) for pawns in NUMBERS if pawns != banned and s.cell + pawns <= self.cells]

    def play(self, s: Position, move: Move) -> Position:
        pawns = int(move[0])
        return Position(other(s.turn), s.cell + pawns, with_item(s.last, s.turn, pawns))

    def outcome(self, s: Position) -> Outcome:
        receiver, sender = self.side(s.turn).name, self.side(other(s.turn)).name
        if self.receiver_wins:
            return Outcome((s.turn,), f"{receiver} arrive sur la case {self.cells} : {sender} l'y a envoyé.")
        return Outcome((other(s.turn),), f"{sender} a envoyé {receiver} sur la case {self.cells}.")

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if picks not in [(str(pawns),) for pawns in NUMBERS]:
            offered = tuple(move[0] for move in self.moves(s))
            buttons = listed((f"« {count(int(pick), 'pion')} »" for pick in offered), "ou")
            return Refusal(f"Tu joues dans la case {s.cell}. Pour y poser tes pions, touche {buttons}.", offered)
        pawns = int(picks[0])
        if s.cell + pawns > self.cells:
            return Refusal(f"{worked_sum((s.cell, pawns))} : cela dépasse la case {self.cells}.", picks)
        if self.forbidden == "own":
            reason = f"Tu as déjà posé {count(pawns, 'pion')} à ton tour précédent"
        else:
            reason = f"{self.side(other(s.turn)).name} vient de poser {count(pawns, 'pion')}"
        return Refusal(f"{reason} : choisis un autre nombre.", picks)

    def tell(self, s: Position, move: Move) -> str:
        me, you, goal = self.side(s.turn).name, self.side(other(s.turn)).name, self.play(s, move).cell
        return f"{me} {self.advise(s, move)} dans la case {s.cell} et envoie {you} sur la case {goal}."

    def advise(self, s: Position, move: Move) -> str:
        return f"pose {count(int(move[0]), 'pion')}"
