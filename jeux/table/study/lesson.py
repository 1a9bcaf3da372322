"""One screen of « Chercher » or « Apprendre ». A lesson never changes: a button or a move leads to another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Final, Literal, NamedTuple, Self

from jeux.engine.french import count, sentence
from jeux.engine.game import Move
from jeux.engine.sides import Side
from jeux.game import Game
from jeux.search.exact import Solver, Value, solver
from jeux.table.timeline import Timeline

FIRST_MATCH: Final = "first match"
RESULTS = {1: "gagne", 0: "mène au match nul", -1: "perd"}


class Words(NamedTuple):
    status: str
    message: str
    tone: Literal["news", "hint", "success", "refusal"] = "news"


class Button(NamedTuple):
    """It leads to a lesson; or to the match, as it was left (None) or from a given point; or to a beginner's match."""

    label: str
    leads_to: Callable[[], Lesson | Timeline | Literal["first match"] | None]
    strong: bool = False
    always: bool = False  # offered even where a link sets a challenge and switches the rest off
    repeats: bool = False  # tapped twice, it is meant twice


class Mark(NamedTuple):
    sign: int | None  # 1 if the move wins, 0 if it draws, −1 if it loses; None while that is hidden
    chosen: bool = False


BACK = Button("Retour au jeu", lambda: None, always=True)


@dataclass(frozen=True)
class Lesson(ABC):
    timeline: Timeline  # what the board shows

    has_legend: ClassVar[bool] = False

    @abstractmethod
    def words(self) -> Words: ...

    @abstractmethod
    def buttons(self) -> Iterator[Button]: ...

    @property
    def takes_moves(self) -> bool:
        return False

    def moved(self, move: Move) -> Self:
        return replace(self, timeline=self.timeline.after(move))

    def refused(self) -> Self:
        """The rules have turned a touch down."""
        return self

    @property
    def learner(self) -> int | None:
        """The pupil's one seat, in a lesson that has a match and a game of its own."""
        return None

    def marks(self) -> Mapping[Move, Mark]:
        return {}

    @property
    def computer(self) -> int | None:
        """The seat that plays by itself."""
        return None

    @property
    def game(self) -> Game[Any]:
        return self.timeline.match.game

    @property
    def solver(self) -> Solver[Any]:
        return solver(self.game)

    @property
    def s(self) -> Any:
        return self.timeline.match.state

    @property
    def left(self) -> int | None:
        return self.timeline.match.left

    @property
    def mover(self) -> Side:
        return self.game.side(self.s.turn)

    def forecast(self, value: Value, turn: int) -> str:
        """Rouge gagne en 3 coups"""
        if value.winner is None:
            return "la partie est nulle"
        turns = value.winning_turns(turn)
        return self.game.side(value.winner).does("gagne", "gagnent") + f" en {count(turns, 'coup')}" * (turns > 0)

    def judged(self, timeline: Timeline) -> str:
        """The last move of a timeline, and what it leads to."""
        (before, move, _), match = timeline.past[-1], timeline.match
        value = self.solver.value(match.state, match.left)
        sign, later = value.sign(before.turn), value.winning_turns(match.state.turn)
        if not sign or not later or match.state.turn == before.turn:
            end = " tout de suite" * (timeline.is_over and bool(sign))
        elif sign > 0:
            end = f" : encore {count(later, 'coup')} après celui-ci"
        else:
            end = f" : {self.forecast(value, match.state.turn)}"
        return f"{sentence(self.game.tell(before, move))} Ce coup {RESULTS[sign]}{end}."
