"""Entering and leaving « Chercher ». A lesson borrows the session, and gives the match back as it was."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from jeux import JeuxError
from jeux.engine.french import typeset
from jeux.engine.game import LEVELS, Move
from jeux.search.exact import Solvable, Solver, solver
from widgets.study.challenge import Challenge, ChallengeMenu
from widgets.study.lesson import BACK, Button, Lesson, Words
from widgets.study.prediction import WhoWins
from widgets.study.turning import turning_point
from widgets.table.session import Session
from widgets.table.setup import PUPIL
from widgets.table.timeline import Timeline


@dataclass(frozen=True)
class Waiting(Lesson):
    """The game's table is being built, away from this kernel."""

    then: Callable[[], Lesson]

    def words(self) -> Words:
        return Words("Un instant…", "L'ordinateur calcule ce jeu pour la première fois. Cela prend quelques secondes.")

    def buttons(self) -> Iterator[Button]:
        yield BACK


def is_offered(session: Session) -> bool:
    return isinstance(session.game, Solvable) and session.game.studied and session.setup.allows_study


def can_look_back(session: Session) -> bool:
    """Whether a match is over, and at least its last move can be judged."""
    game, timeline = session.game, session.timeline
    if not (is_offered(session) and isinstance(game, Solvable) and timeline.is_over and timeline.played):
        return False
    return game.tabled or game.is_ending(timeline.past[-1].before)


def unprepared(session: Session) -> Solver[Any] | None:
    """The game's solver, if it is to have a table and has none yet."""
    game = session.game
    return solver(game) if isinstance(game, Solvable) and game.tabled and not solver(game).is_ready else None


def study(session: Session) -> None:
    """The position in hand or, once the match is over, the move that decided it."""
    timeline, pupils = session.timeline, session.pupils

    def lesson() -> Lesson:
        if timeline.is_over:
            return turning_point(timeline, pupils)
        if not (first := WhoWins(timeline)).solver.knows(first.s):
            raise JeuxError("Il y a encore trop de coups possibles pour tout calculer. Réessaie en fin de partie.")
        return first

    if is_offered(session):
        _open(session, lesson)


def offer_challenges(session: Session) -> None:
    if is_offered(session):
        menu = ChallengeMenu(session.timeline)
        _open(session, lambda: menu)


def set_challenge(session: Session, turns: int, seed: int) -> None:
    if not (isinstance(game := session.game, Solvable) and game.studied):
        raise JeuxError("Ce jeu n'a pas de défi : l'ordinateur ne sait pas le calculer jusqu'au bout.")
    _open(session, lambda: Challenge.drawn(game, turns, seed))


def _open(session: Session, lesson: Callable[[], Lesson]) -> None:
    _show(session, Waiting(session.timeline, lesson) if unprepared(session) else lesson())


def wake(session: Session) -> None:
    """A table has been built."""
    if isinstance(waiting := session.lesson, Waiting) and not unprepared(session):
        try:
            _show(session, waiting.then())
        except JeuxError as error:
            leave(session)
            session.say(str(error), "refusal")


def stop_waiting(session: Session) -> None:
    if isinstance(session.lesson, Waiting):
        leave(session)


def buttons(session: Session) -> list[Button]:
    offered = session.lesson.buttons() if session.lesson else ()
    return [button._replace(label=typeset(button.label)) for button in offered if button.always or is_offered(session)]


def press(session: Session, label: str) -> None:
    if button := next((button for button in buttons(session) if button.label == label), None):
        if isinstance(following := button.leads_to(), Lesson):
            _show(session, following)
        else:
            leave(session, following)


def pick(session: Session, names: Sequence[str]) -> None:
    """The session turns taps into a move as it always does, and the lesson says what comes of it."""
    if session.lesson and not session.lesson.takes_moves:
        session.say("Pour continuer, touche un des boutons, sous le plateau.", "refusal")
    elif session.awaits_pupil:
        played = session.timeline.played
        session.pick(names)
        if session.timeline.played > played:
            play(session, session.timeline.past[-1].move)


def play(session: Session, move: Move) -> None:
    if session.lesson:
        _show(session, session.lesson.moved(move))
    else:
        session.play(move)


def leave(session: Session, timeline: Timeline | None = None) -> None:
    if session.home:
        session.become(session.home)
    if timeline:
        session.timeline, session.picks, session.paused, session.hints_given = timeline, (), False, 0


def _show(session: Session, lesson: Lesson) -> None:
    session.home = session.home or replace(session, picks=())
    session.lesson, session.timeline = lesson, lesson.timeline
    computer = None if lesson.computer is None else lesson.game.occupant(lesson.computer)
    session.seat([max(LEVELS) if player == computer else PUPIL for player in (0, 1)])
    session.offered = False
