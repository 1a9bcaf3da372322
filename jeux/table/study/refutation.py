"""« Pourquoi ? »: what follows a move under best play, one step at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from jeux.engine.french import sentence
from jeux.engine.game import Move
from jeux.search.exact import solver
from jeux.table.study.lesson import BACK, Button, Lesson, Words
from jeux.table.timeline import Timeline

LONGEST_DRAW = 8  # moves shown of a line that would only go round until the limit
INVITATION = "Tu peux aussi essayer un autre coup sur le plateau."


@dataclass(frozen=True)
class Refutation(Lesson):
    """The rest of the line lies ahead in the timeline. The pupil may try another move at any step."""

    origin: Lesson
    first: int  # moves played before the one in question
    tried: int  # and before the last that the pupil tried

    @classmethod
    def of(cls, move: Move, timeline: Timeline, origin: Lesson) -> Refutation:
        return cls(_with_best_line(timeline.after(move)), origin, timeline.played, timeline.played)

    def words(self) -> Words:
        step = self.timeline.played - self.first
        status = f"Pourquoi ? Étape {step} sur {step + len(self.timeline.ahead)}"
        if outcome := self.timeline.match.outcome:
            return Words(status, f"{self._told()} {outcome.reason}", "hint")
        if self.timeline.played == self.tried + 1:
            return Words(status, self.judged(self.timeline))
        return Words(status, f"{self._told()} {self._comment()}")

    def _told(self) -> str:
        before, move, _ = self.timeline.past[-1]
        return sentence(self.game.tell(before, move))

    def _comment(self) -> str:
        before, _, left = self.timeline.past[-1]
        signs = list(self.solver.signs(before, left).values())
        if not self.timeline.ahead:
            return "Et ainsi de suite : personne ne peut gagner."
        if len(signs) == 1:
            return "C'est le seul coup possible."
        if max(signs) < 0:
            return "Tous les autres coups perdent aussi."
        if signs.count(max(signs)) == 1:
            return f"C'est le seul coup qui {'gagne' if max(signs) else 'ne perd pas'}."
        return INVITATION if -1 in signs or max(signs) else ""

    def buttons(self) -> Iterator[Button]:
        played = self.timeline.played
        can_go_back = played > self.first + 1
        yield Button("Précédent", lambda: self.at(played - 1) if can_go_back else self.origin, repeats=True)
        if self.timeline.ahead:
            yield Button("Suite", lambda: self.at(played + 1), strong=True, repeats=True)
        else:
            yield Button("Revoir", lambda: self.at(self.first + 1))
        yield Button("J'ai compris", lambda: self.origin, strong=not self.timeline.ahead)
        yield BACK

    def at(self, played: int) -> Self:
        return replace(self, timeline=self.timeline.at(played))

    @property
    def takes_moves(self) -> bool:
        return not self.timeline.is_over

    def moved(self, move: Move) -> Self:
        return replace(self, timeline=_with_best_line(self.timeline.after(move)), tried=self.timeline.played)


def _with_best_line(timeline: Timeline) -> Timeline:
    match, end = timeline.match, timeline
    table = solver(match.game)
    line, drawn = table.line(match.state, match.left), table.value(match.state, match.left).winner is None
    for move in islice(line, LONGEST_DRAW if drawn else None):
        end = end.after(move)
    return end.at(timeline.played)
