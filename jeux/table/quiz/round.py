"""Asking and marking."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random
from typing import Any, Literal

from jeux.engine.errors import UnreadableError
from jeux.engine.game import Move
from jeux.engine.kinds import Kind
from jeux.engine.question import Question
from jeux.match import Step
from jeux.table.facts import Answered
from jeux.table.protocol import Tone
from jeux.table.quiz.posing import in_words, solution
from jeux.table.quiz.series import Mark
from jeux.table.screen.screen import Screen

RECENT = 30  # positions of the pupil's match that are tried for a question
FORESEEN = 10  # turns; any closer to the game's limit, a question would promise wins for which there is no time

Stage = Literal["asked", "nudged", "found", "explained"]

_TONES: dict[Stage, Tone] = {"found": "success", "nudged": "refusal"}


@dataclass(frozen=True)
class Round:
    """One question, and how far the pupil has got with it."""

    question: Question
    stage: Stage = "asked"
    tries: int = 0  # used so far
    unreadable: str = ""  # why the last entry cost no try
    nudge: str = ""  # for the last wrong answer

    @property
    def mark(self) -> Mark:
        return "missed" if self.stage != "found" else "late" if self.tries > 1 else "found"

    @property
    def is_closed(self) -> bool:
        return self.stage in ("found", "explained")

    def answered(self, entry: object) -> "Round":
        try:
            right = self.question.mark(entry)
        except UnreadableError as error:
            return replace(self, unreadable=str(error))
        tries = self.tries + 1
        if right or tries == self.question.tries:
            return Round(self.question, "found" if right else "explained", tries)
        return Round(self.question, "nudged", tries, nudge=self.question.nudge_for(entry))

    @property
    def tone(self) -> Tone:
        return "hint" if self.unreadable else _TONES.get(self.stage, "hint")

    def fact(self, slug: str, entry: str | Sequence[str], serial: str) -> Answered:
        """`entry` is the one that has led here."""
        question = self.question
        asked = question.text, in_words(question, entry), in_words(question, solution(question)), question.picture
        marked = self.stage == "found", self.tries
        return Answered(slug, question.level, question.kind, *asked, *marked, question.objective, serial)

    @property
    def feedback(self) -> str:
        explanation = self.question.explanation
        return (
            self.unreadable
            or {
                "asked": "",
                "nudged": f"Pas encore. {self.nudge} Essaie une deuxième fois.",
                "found": f"Bravo ! {explanation}",
                "explained": f"Regardons ensemble. {explanation}",
            }[self.stage]
        )


class Examiner:
    """Takes a year's kinds in turn, and asks each about the pupil's own match when it can."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._last_asked, self._turns = Counter[str](), count(1)
        self._used: set[tuple[str, object]] = set()

    def ask(self, screen: Screen, year: str, due: Sequence[str] = ()) -> Round | None:
        """The kinds that are `due` go first. None if no kind of that year has a question under the table's options."""
        kinds = [kind for kind in screen.game.kinds if kind.level == year and kind.suits(screen.game)]
        kinds = [kind for kind in kinds if kind.objective == screen.setup.objective] or kinds
        for kind in sorted(kinds, key=lambda kind: (kind.name not in due, self._last_asked[kind.name])):
            self._last_asked[kind.name] = next(self._turns)
            if question := kind.ask(screen.game, self._rng, self._unused(screen, kind)):
                return Round(question)
        return None

    def _unused(self, screen: Screen, kind: Kind) -> Iterator[Any]:
        for s in islice(own_histories(screen) if kind.about == "histories" else own_positions(screen), RECENT):
            if (kind.name, s) not in self._used:
                self._used.add((kind.name, s))
                yield s


def own_positions(screen: Screen) -> Iterator[Any]:
    """The match, latest first. A question stays on screen, so it may hold only what every pupil there may see."""
    timeline = screen.timeline
    if not timeline.played:
        return
    match, limit = timeline.match, screen.game.limit
    for s, _, left in (Step(match.state, (), match.left), *reversed(timeline.past)):
        if limit and left is not None and left < min(FORESEEN, limit.turns):
            continue
        shown = timeline.is_over or (s.turn == screen.confidant if screen.game.secretive else s.turn in screen.pupils)
        yield screen.game.seen_by(s, s.turn if shown else None)


def own_histories(screen: Screen) -> Iterator[tuple[Move, ...]]:
    """The beginnings of the match, longest first, as an onlooker saw them."""
    past = tuple(screen.game.shown_to(step.before, step.move, None) for step in screen.match.steps)
    return (past[:length] for length in range(len(past), 0, -1))
