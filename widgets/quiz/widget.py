"""The quiz as a widget."""

from random import Random
from typing import Any

from jeux.drawing.marks import halo
from jeux.drawing.svg import elements, svg
from jeux.drawing.theme import DARK_RED
from jeux.engine.french import typeset
from jeux.engine.question import YEARS, FractionQuestion, NumberQuestion, PickQuestion, PointQuestion, Question
from jeux.engine.scene import Group
from widgets.board.widget import touchable
from widgets.quiz.round import Examiner, Round
from widgets.shared import assets
from widgets.shared.part import Event, Part, report_fault
from widgets.table.session import Session
from widgets.table.widget import Table, session_of, watch

_FORMS = {NumberQuestion: "number", FractionQuestion: "fraction", PointQuestion: "point"}


class Quiz(Part):
    """Questions on the game being played at `table`, by school year."""

    _esm = assets.script("quiz/quiz.js")
    _css = assets.theme(with_fonts=False) + assets.text("board/board.css") + assets.text("quiz/quiz.css")

    def __init__(self, table: Table, /) -> None:
        super().__init__(self._on_event)
        self._table = table
        self._examiner = Examiner(Random())
        self._round: Round | None = None
        self._number = 0
        self._year = ""  # the last that was asked for
        self._terms: object = None
        session = session_of(table)
        self.state = {"slug": session.setup.slug, "years": session.game.years}
        watch(table, self._follow)

    def _follow(self, session: Session) -> None:
        """A question gives way when the rules change, and when others join a pupil whose secrets it may show."""
        terms = session.game.options, None if session.confidant is None else session.looking
        if terms != self._terms:
            self._terms, self.state = terms, {**self.state, "years": session.game.years}
            if year := self._year or session.setup.school_year:
                self._on_event({"event": "ask", "year": year})

    def _on_event(self, event: Event) -> dict[str, Any] | None:
        """The reply to an answer that uses a try is the question's line of the tally."""
        try:
            match event:
                case {"event": "ask", "year": year} if year in YEARS:
                    self._ask(year)
                case {"event": "answer", "entry": entry, "number": self._number} if self._round:
                    return self._mark(self._round, entry)
        except Exception:
            self.state = {**self.state, "feedback": report_fault(), "tone": "fault"}
        return None

    def _ask(self, year: str) -> None:
        self._number, self._year, self._round = self._number + 1, year, None
        if asked := self._examiner.ask(session_of(self._table), year):
            self._show(asked)
        else:
            regret = typeset(f"Avec ces réglages, ce jeu n'a pas de question de {year}. Choisis une autre classe.")
            self.state = {**self.state, "number": self._number, "question": None, "feedback": regret, "tone": "hint"}

    def _mark(self, before: Round, entry: object) -> dict[str, Any] | None:
        if before.is_closed:
            return None
        self._show(after := before.answered(entry))
        if after.unreadable:
            return None
        question = after.question
        return {"year": question.level, "text": question.text, "found": after.stage == "found", "tries": after.tries}

    def _show(self, current: Round) -> None:
        tone = {"found": "success", "nudged": "refusal"}.get(current.stage, "hint")
        self.state = {
            **self.state,
            "number": self._number,
            "question": _posed(current.question),
            "solution": _solution(current.question) if current.stage == "explained" else None,
            "closed": current.is_closed,
            "feedback": typeset(current.feedback),
            "tone": "hint" if current.unreadable else tone,
        }
        self._round = current


def _posed(question: Question) -> dict[str, Any]:
    """A question as the browser gets it: without its answer."""
    picture = {"picture": svg(question.picture), **touchable(question.picture)}
    posed = {"year": question.level, "text": question.text, "own": question.own, **picture}
    if not isinstance(question, PickQuestion):
        return posed | {"form": _FORMS[type(question)]}
    posed |= {"single": question.needs == 1}
    if question.choices:
        return posed | {"form": "choices", "choices": question.choices}
    stamps = {
        target.name: elements(
            [Group((question.stamp,), target.box.centre)] if question.stamp else halo(target, DARK_RED)
        )
        for target in question.picture.targets
    }
    return posed | {"form": "picks", "stamps": stamps}


def _solution(question: Question) -> list[str]:
    answer = question.answer
    return [str(part) for part in (answer if isinstance(answer, tuple) else [answer])]
