"""« Billet de sortie »: three questions on one objective, for one pupil at a time, each with her own numbers."""

from itertools import cycle, islice
from random import Random
from typing import Any, Literal, TypedDict

from jeux.classe.cohort import Cohort
from jeux.classe.results.papers import QUESTIONS, Ticket
from jeux.classe.room import Room
from jeux.classe.tablet import Tablet
from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.kinds import Kind
from jeux.engine.question import Question
from jeux.game import Game
from jeux.table.host import Host
from jeux.table.protocol import Presenter, Tone
from jeux.table.quiz.posing import Posed, posed, solution
from jeux.table.quiz.round import Round

DRAWS = 12  # in which to find three that differ


def kinds_for(game: Game[Any], year: str) -> list[Kind]:
    """One whose answer never changes could be overheard."""
    return [kind for kind in game.kinds if kind.level == year and not kind.fixed and kind.suits(game)]


def questions(room: Room, ticket: Ticket, pupil: int) -> list[Question]:
    """The same each time that they are asked for."""
    setup, rng = room.setup_of(ticket.slug), Random(f"{ticket.seed}/{pupil}")
    game = setup and setup.with_link(ticket.query)[0].game()
    kinds = [kind for kind in kinds_for(game, ticket.year) if kind.objective == ticket.objective] if game else []
    drawn: list[Question] = []
    for kind in islice(cycle(kinds), DRAWS):
        if game and len(_telling(drawn)) < QUESTIONS and (question := kind.ask(game, rng)):
            drawn.append(question)
    if not drawn:
        raise JeuxError("Ce jeu n'a pas de question sur cet objectif, avec ces réglages.")
    telling = _telling(drawn)
    return list(islice(cycle([*telling, *(each for each in drawn if each not in telling)]), QUESTIONS))


def _telling(drawn: list[Question]) -> list[Question]:
    """Those that are not won by tossing a coin, or by giving the same answer again."""
    return list({question.answer: question for question in drawn if question.tries > 1}.values())


class Asked(TypedDict):
    pupil: int
    rank: int  # from 1
    of: int
    question: Posed
    solution: list[str] | None
    closed: bool
    feedback: str
    tone: Tone


class TicketView(TypedDict):
    stage: Literal["none", "call", "question", "thanks"]
    waiting: list[int]  # the pupils at this tablet who have yet to finish
    asked: Asked | None


class ExitTicket(Presenter[TicketView]):
    script = "ticket"
    acts = frozenset({"begin", "answer", "next"})

    def __init__(self, host: Host, cohort: Cohort, tablet: Tablet) -> None:
        self._cohort, self._tablet = cohort, tablet
        self._ticket: Ticket | None = None
        self._sitting: tuple[int, int, Round] | None = None  # the pupil, her question's rank, and how it stands
        self._asked: Asked | None = None
        self._has_finished = False  # somebody has, on this page
        super().__init__(host, self._described())

    def refresh(self) -> None:
        self.state.send(self._described())

    def on_begin(self, pupil: int) -> None:
        if self._ticket and pupil in self._waiting():
            rank = self._ticket.rank_of(pupil)
            question = questions(self._cohort.room, self._ticket, pupil)[rank]
            is_nudged = pupil in self._ticket.nudged
            self._sit(pupil, rank, Round(question, "nudged", 1, nudge=question.nudge) if is_nudged else Round(question))

    def on_answer(self, pupil: int, rank: int, entry: str | list[str]) -> None:
        if not (self._ticket and self._sitting) or self._sitting[:2] != (pupil, rank - 1):
            return
        ticket, (_, _, before) = self._ticket, self._sitting
        if before.is_closed:
            return
        if ticket.rank_of(pupil) != rank - 1 or (pupil in ticket.nudged) != bool(before.tries):  # in another tab
            self.on_next()
            return
        if not (after := before.answered(entry)).unreadable:
            fact = after.fact(ticket.slug, entry, f"billet-{ticket.seed}-{rank}")
            self._cohort.results.credit([pupil], fact)
            self._cohort.room.note(self._tablet, fact)
            ticket.advance(pupil, is_closed=after.is_closed)
            self._cohort.room.keep()
        self._sit(pupil, rank - 1, after)

    def on_next(self) -> None:
        """Her next question, or the next pupil."""
        if self._sitting:
            (pupil, _, _), self._sitting, self._has_finished = self._sitting, None, True
            self.on_begin(pupil)
        else:
            self._has_finished = False
        self.refresh()

    def _sit(self, pupil: int, rank: int, current: Round) -> None:
        self._sitting = pupil, rank, current
        self._asked = {
            "pupil": pupil,
            "rank": rank + 1,
            "of": QUESTIONS,
            "question": posed(current.question),
            "solution": solution(current.question) if current.stage == "explained" else None,
            "closed": current.is_closed,
            "feedback": typeset(current.feedback),
            "tone": current.tone,
        }
        self.refresh()

    def _waiting(self) -> list[int]:
        return [pupil for pupil in self._tablet.pupils if self._ticket and self._ticket.rank_of(pupil) < QUESTIONS]

    def _described(self) -> TicketView:
        ticket = self._cohort.results.ticket_for(self._tablet)
        if ticket is not self._ticket or (self._sitting and self._sitting[0] not in self._tablet.pupils):
            self._ticket, self._sitting, self._has_finished = ticket, None, False
        waiting = self._waiting()
        if self._sitting:
            return {"stage": "question", "waiting": waiting, "asked": self._asked}
        is_due = waiting or (ticket and not self._tablet.pupils)
        return {
            "stage": "call" if is_due else "thanks" if self._has_finished else "none",
            "waiting": waiting,
            "asked": None,
        }
