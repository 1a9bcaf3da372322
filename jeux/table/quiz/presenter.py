"""« À toi de chercher »: one question at a time, on the game at a table."""

import secrets
from random import Random
from typing import TypedDict

from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.question import LEVELS
from jeux.table.play.presenter import Table
from jeux.table.protocol import Failure, Presenter, Tone
from jeux.table.quiz.posing import Posed, posed, solution
from jeux.table.quiz.round import Examiner, Round
from jeux.table.quiz.series import LENGTH, Mark, Series
from jeux.table.screen.screen import Screen


class QuizState(TypedDict):
    slug: str
    years: tuple[str, ...]
    number: int  # of the question, which an answer must name
    question: Posed | None
    solution: list[str] | None
    closed: bool
    series: list[Mark | None]  # of its five questions
    ending: str
    private: bool  # the question may hold her secrets, and is not to be read aloud
    feedback: str
    tone: Tone


class Result(TypedDict):
    """A line of the tally."""

    year: str
    text: str
    found: bool
    tries: int


class Quiz(Presenter[QuizState]):
    script = "quiz"
    acts = frozenset({"ask", "answer"})

    def __init__(self, table: Table, /) -> None:
        if not table.screen.game.kinds:
            raise JeuxError("Ce jeu n'a pas de question. Pour en écrire une, il faut @about_position.")
        self._table, self._examiner = table, Examiner(Random())
        self._round: Round | None = None
        self._series = Series()
        self._name, self._number = secrets.token_hex(8), 0
        self._year = ""  # the last that was asked for
        self._terms: object = None
        super().__init__(table.host, self._without_question(""))
        table.changes.follow(self._follow)

    def on_ask(self, year: str) -> None:
        if year not in LEVELS:
            return
        screen = self._table.screen.home
        year = screen.setup.fixed_year(screen.game) or year
        self._series = self._carried_on() if year == self._year else Series()
        self._number, self._year, self._round = self._number + 1, year, None
        if asked := self._examiner.ask(screen, year, self._series.due):
            self._show(asked)
        else:
            regret = "Ce jeu n'a pas de question de ce niveau avec ces réglages. Choisis-en un autre."
            self.state.send(self._without_question(typeset(regret)))

    def on_answer(self, entry: str | list[str], number: int) -> Result | None:
        """There is a result only if the answer has used a try. The host has it before the pupil sees its mark."""
        if number != self._number or not self._round or self._round.is_closed:
            return None
        question = (after := self._round.answered(entry)).question
        if not after.unreadable:
            self.host.report(after.fact(self.state.value["slug"], entry, f"{self._name}/{number}"))
        if after.is_closed:
            self._series = self._series.after(question.kind, after.mark)
        self._show(after)
        if after.unreadable:
            return None
        return {"year": question.level, "text": question.text, "found": after.stage == "found", "tries": after.tries}

    def failed(self, error: Exception) -> Failure:
        words = self.explained(error)
        self.state.send({**self.state.value, "feedback": words, "tone": "fault"})
        return {"error": words}

    def _carried_on(self) -> Series:
        """A question that she leaves after a wrong try is missed. One that she has not tried does not count."""
        series = self._series
        if self._round and self._round.stage == "nudged":
            series = series.after(self._round.question.kind, "missed")
        return series.renewed() if series.is_over else series

    def _follow(self, screen: Screen) -> None:
        """A question gives way when the rules change, and when others join a pupil whose secrets it may show."""
        terms = screen.game.options, None if screen.confidant is None else screen.looking
        if terms != self._terms:
            self._terms = terms
            self.state.send({**self.state.value, "years": screen.setup.years(screen.game)})
            self._ask_again(screen)

    def _ask_again(self, screen: Screen) -> None:
        try:
            self.on_ask(self._year or screen.setup.opening_year(screen.game))
        except Exception as error:
            self.failed(error)

    def _without_question(self, feedback: str) -> QuizState:
        screen = self._table.screen.home
        return {
            "slug": screen.setup.slug,
            "years": screen.setup.years(screen.game),
            "number": self._number,
            "question": None,
            "solution": None,
            "closed": False,
            "series": [*self._series.marks, *[None] * (LENGTH - len(self._series.marks))],
            "ending": typeset(self._series.ending),
            "private": False,
            "feedback": feedback,
            "tone": "hint",
        }

    def _show(self, current: Round) -> None:
        self.state.send(
            {
                **self._without_question(typeset(current.feedback)),
                "question": posed(current.question),
                "solution": solution(current.question) if current.stage == "explained" else None,
                "closed": current.is_closed,
                "private": current.question.own and self._table.screen.home.confidant is not None,
                "tone": current.tone,
            }
        )
        self._round = current
