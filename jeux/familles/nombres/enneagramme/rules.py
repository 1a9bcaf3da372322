"""Ennéagramme, or Star Nim: take one pawn, or two that a line joins. It is Kayles played on a ring."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import listed
from jeux.engine.game import Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.typed import END
from jeux.familles.nombres.enneagramme.star import Star
from jeux.game import Game


class Position(NamedTuple):
    turn: int
    pawns: frozenset[str]


def taken(move: Move) -> Move:
    return move[:-1] if move[-1] == END else move


class Rules(Game[Position]):
    points: int = option("Nombre de pointes", 9, between=(5, 12))
    step: int | None = option("Écart entre deux pointes reliées", None, between=(1, 5), automatic="le plus grand")
    misere: bool = option("Celui qui enlève le dernier pion perd", False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.star.step > self._widest:
            raise OptionError(f"Avec {self.points} pointes, l'écart ne peut pas dépasser {self._widest}.")

    @property
    def _widest(self) -> int:
        return (self.points - 1) // 2

    @cached_property
    def star(self) -> Star:
        return Star(self.points, self.step or self._widest)

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "gap": self.star.step}

    def start(self) -> Position:
        return Position(0, frozenset(self.star.tips))

    def pairs(self, s: Position) -> list[Move]:
        return [line for line in self.star.lines if s.pawns.issuperset(line)]

    def moves(self, s: Position) -> list[Move]:
        return [*((tip, END) for tip in self.star.tips if tip in s.pawns), *self.pairs(s)]

    def play(self, s: Position, move: Move) -> Position:
        return Position(other(s.turn), s.pawns.difference(move))

    def is_over(self, s: Position) -> bool:
        return not s.pawns

    def outcome(self, s: Position) -> Outcome:
        last = other(s.turn)
        if self.misere:
            return Outcome((s.turn,), f"{self.side(last).name} a enlevé le dernier pion, celui qui fait perdre.")
        return Outcome((last,), f"{self.side(last).name} a enlevé le dernier pion.")

    def tidy(self, s: Position, picks: Move) -> Move:
        return picks[::-1] if picks[::-1] in self.star.lines else picks

    def allows(self, s: Position, move: Move) -> bool:
        return self.tidy(s, move) in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return len(picks) == 1 and picks[0] in s.pawns

    def why_not(self, s: Position, picks: Move) -> Refusal:
        tips = taken(picks)
        if not tips:
            return Refusal("Touche d'abord le pion que tu veux enlever.")
        if any(tip not in self.star.tips for tip in tips):
            return Refusal("Touche un pion, au bout d'un trait.")
        if empty := [tip for tip in tips if tip not in s.pawns]:
            return Refusal(f"La pointe {empty[0]} est vide : son pion est déjà enlevé.", (empty[0],))
        if len(tips) > 2:
            return Refusal("On enlève deux pions au plus.", tips)
        if len(set(tips)) == 1:
            return Refusal(f"Pour enlever le pion {tips[0]} tout seul, termine par « J'enlève » ({END}).")
        if self.allows(s, tips):
            return Refusal("Avec deux pions, le coup est complet : il n'y a rien à ajouter.")
        return Refusal(f"Aucun trait ne relie les pions {listed(tips)}. Choisis à nouveau.", tips, firm=True, keep=0)

    def advise(self, s: Position, move: Move) -> str:
        return f"enlève le pion {move[0]} tout seul" if END in move else f"enlève les pions {listed(move)}"

    def essence(self, s: Position) -> tuple[int, ...]:
        """Lengths say it all, since only an uncut ring is as long as a stroke."""
        return tuple(sorted(map(len, self.star.chains(s.pawns))))
