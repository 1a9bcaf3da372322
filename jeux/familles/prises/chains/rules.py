"""The rules, taps and words common to the games of capture chains."""

from abc import abstractmethod
from collections.abc import Collection
from typing import ClassVar

from jeux.engine.french import count, listed
from jeux.engine.game import Hint, Move, Refusal, other
from jeux.engine.typed import END
from jeux.familles.prises.chains.moves import (
    Position,
    chains,
    changes,
    jumped,
    midway,
    offset,
    route,
    shifted,
    victims,
)
from jeux.game import Game
from jeux.geometry.network import Network


class Jumping(Game[Position]):
    stop: ClassVar[str]  # the label of the button that ends a chain

    @property
    @abstractmethod
    def board(self) -> Network:
        """The squares that a pawn may stand on, joined along the lines that it may jump."""

    @property
    @abstractmethod
    def each(self) -> int:
        """Pawns a side."""

    def goals(self, seat: int) -> Collection[str]:
        """Where a chain ends of itself."""
        return ()

    def captures(self, s: Position) -> list[Move]:
        board, goals, found = self.board, self.goals(s.turn), list[Move]()
        for pawn in sorted(s.mine):
            if not s.theirs.isdisjoint(board.neighbours[pawn]):
                found += chains(board.jumps, (pawn,), s.mine, s.theirs, goals)
        return found

    def play(self, s: Position, move: Move) -> Position:
        moved, taken = changes(move)
        turn, mine, theirs, in_hand = s
        return Position(1 - turn, theirs - taken if taken else theirs, mine ^ moved, in_hand and in_hand - 1)

    def lost(self, s: Position, seat: int) -> int:
        return 0 if s.in_hand else self.each - len(s.pawns(seat))

    def prey(self, s: Position) -> list[str]:
        """The pawns that the seat to play could take."""
        return sorted({victim for move in self.captures(s) for victim in victims(move)})

    # Taps

    def onward(self, s: Position, way: Move) -> list[str]:
        """The picks that may follow the beginning of a move."""
        return list(dict.fromkeys(move[len(way)] for move in self.moves(s) if move[: len(way)] == way != move))

    def tidy(self, s: Position, picks: Move) -> Move:
        """In mid-chain the pawn may be touched again, as a drag does."""
        return (*picks[:-2], picks[-1]) if len(picks) > 3 and picks[-3] == picks[-2] else picks

    def allows(self, s: Position, move: Move) -> bool:
        """A chain that cannot go on may be closed with END all the same."""
        moves = self.moves(s)
        return move in moves or (move[-1:] == (END,) and move[:-1] in moves and self._is_whole_chain(move[:-1]))

    @staticmethod
    def _is_whole_chain(move: Move) -> bool:
        return move[-1] != END and bool(victims(move))

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A blocked pawn may be lifted too: the pupil finds out by trying, and the refusal says why."""
        if len(picks) == 1:
            return picks[0] in s.mine
        return bool(self.onward(s, picks[:-1] if len(picks) > 2 and picks[-1] == picks[-2] else picks))

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if picks[0] not in s.mine:
            return Refusal("Touche d'abord un de tes pions.", tuple(sorted(s.mine)))
        way = picks[:1]
        while len(way) < len(picks) and picks[len(way)] in self.onward(s, way):
            way = picks[: len(way) + 1]
        if way in self.moves(s):
            return Refusal("Ce coup est déjà fini : on fait un seul pas, ou bien une suite de sauts.")
        goal = picks[len(way)] if way != picks else way[-1]
        if len(way) == 1:
            return self.why_no_way(s, way[0], goal)
        landings = tuple(self.onward(s, way))
        choice = f"Saute encore en {listed(route(landings), 'ou')}, ou touche « {self.stop} »."
        if goal in self.board.neighbours[way[-1]] and goal not in midway(s, way).theirs | s.mine:
            return Refusal(f"Après un saut, on ne peut pas faire un pas. {choice}", landings, firm=True)
        return Refusal(f"Ton pion est en {way[-1]}, au milieu de sa prise. {choice}", landings, firm=True)

    def why_no_way(self, s: Position, start: str, end: str) -> Refusal:
        """Why this pawn can neither step nor jump there. A game gives its own reasons first."""
        if end == start or end not in self.board.points:
            return Refusal("Touche ensuite la case où ton pion doit aller.", (start,))
        over = jumped(start, end)
        if end in s.mine | s.theirs and over in s.theirs:
            blocked = f"Pour sauter par-dessus {over}, il faut que la case {end} soit libre."
            return Refusal(blocked, (end,), firm=True, keep=0 if end in s.mine else None)
        if end in s.mine:
            return Refusal(f"La case {end} est déjà prise.", (end,))
        if end in s.theirs:
            return self._why_no_capture(s, start, end)
        if over in s.mine:
            return Refusal("On ne saute pas par-dessus ses propres pions, seulement ceux de l'adversaire.", (over,))
        return Refusal(
            "C'est trop loin : un pion avance d'une seule case, ou saute un adversaire placé juste à côté de lui.",
            (start, end),
        )

    def _why_no_capture(self, s: Position, start: str, enemy: str) -> Refusal:
        if enemy not in self.board.neighbours[start]:
            return Refusal("Ce pion n'est pas juste à côté du tien : tu ne peux pas le prendre.", (start, enemy))
        behind = shifted(enemy, *offset(start, enemy))
        if behind not in self.board.points:
            return Refusal(f"La case {enemy} est prise, et il n'y a pas de case où se poser derrière.", (enemy,))
        if behind in s.mine | s.theirs:
            return Refusal(f"Pour prendre ce pion, il faut que la case {behind}, derrière lui, soit libre.", (behind,))
        return Refusal(f"Pour prendre ce pion, saute par-dessus : touche la case {behind}.", (behind,))

    # Words and advice

    def tell(self, s: Position, move: Move) -> str:
        name, taken = self.side(s.turn).name, victims(move)
        if not taken:
            return f"{name} {self.advise(s, move)}."
        return f"{name} {_leaps(move)}, et prend {count(len(taken), 'pion')}."

    def advise(self, s: Position, move: Move) -> str:
        if not victims(move):
            return f"va de {move[0]} à {move[1]}"
        return _leaps(move) + f", puis touche « {self.stop} »" * (move[-1] == END)

    def clue(self, s: Position) -> Hint | None:
        if prey := self.prey(s):
            return Hint(f"Tu peux prendre en {listed(prey, 'ou')}. Regarde ce qui suivrait.", tuple(prey), proved=True)
        if exposed := self.prey(s.passed):
            threat = f"Attention : {self.side(other(s.turn)).name} menace de prendre en {listed(exposed)}."
            return Hint(threat, tuple(exposed), proved=True)
        return None


def _leaps(move: Move) -> str:
    start, *landings = route(move)
    return f"saute de {start} à {listed(landings, 'puis')}"
