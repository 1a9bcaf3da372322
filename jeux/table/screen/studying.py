"""Entering and leaving « Chercher » and « Apprendre ». A lesson borrows the screen, and leaves the match as it was."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.game import LEVELS, Move
from jeux.game import Game
from jeux.search.exact import is_studied, is_tabled, solvable, solver
from jeux.table.referee import Computer, Device, Holder, Referee
from jeux.table.screen import matches, playing
from jeux.table.screen.screen import Screen, Stage, Studying
from jeux.table.study.challenge import Challenge, ChallengeMenu
from jeux.table.study.guided import Guided
from jeux.table.study.lesson import BACK, FIRST_MATCH, Button, Lesson, Words
from jeux.table.study.prediction import WhoWins
from jeux.table.study.turning import turning_point
from jeux.table.timeline import Timeline

NOBODY = Device("personne")  # who holds the other seats of « Apprendre »


@dataclass(frozen=True)
class Waiting(Lesson):
    """The host is getting the game's table."""

    then: Callable[[], Lesson]

    def words(self) -> Words:
        return Words("Un instant…", "L'ordinateur calcule ce jeu avec ces réglages. Cela peut prendre une minute.")

    def buttons(self) -> Iterator[Button]:
        yield BACK


def is_offered(screen: Screen) -> bool:
    return is_studied(screen.home.game) and screen.setup.allows_study


def can_look_back(screen: Screen) -> bool:
    """Whether a match is over, and at least its last move can be judged."""
    game, timeline = screen.game, screen.timeline
    if screen.is_guided or not (is_offered(screen) and timeline.is_over and timeline.played):
        return False
    return is_tabled(game) or solvable(game).is_ending(game, timeline.past[-1].before)


def unprepared(screen: Screen) -> Game[Any] | None:
    """The game, if it is to have a table and has none yet."""
    game = screen.home.game
    return game if is_tabled(game) and not solver(game).is_ready else None


def studied(screen: Screen) -> Screen:
    """The position in hand or, once the match is over, the move that decided it."""
    timeline = screen.timeline

    def lesson() -> Lesson:
        if timeline.is_over:
            return turning_point(timeline, screen.pupils)
        if not (first := WhoWins(timeline)).solver.knows(first.s):
            raise JeuxError("Il y a encore trop de coups possibles pour tout calculer. Réessaie en fin de partie.")
        return first

    return _opened(screen, lesson) if is_offered(screen) else screen


def with_challenges(screen: Screen) -> Screen:
    return _opened(screen, lambda: ChallengeMenu(screen.timeline)) if is_offered(screen) else screen


def challenged(screen: Screen, turns: int, seed: int) -> Screen:
    if not is_studied(game := screen.game):
        raise JeuxError("Ce jeu n'a pas de défi : l'ordinateur ne sait pas le calculer jusqu'au bout.")
    return _opened(screen, lambda: Challenge.drawn(game, turns, seed))


def _opened(screen: Screen, lesson: Callable[[], Lesson]) -> Screen:
    return _showing(screen, Waiting(screen.timeline, lesson) if unprepared(screen) else lesson())


def woken(screen: Screen) -> Screen:
    """The host has the table, or has given up on it."""
    if not isinstance(waiting := screen.lesson, Waiting):
        return screen
    try:
        return left(screen) if unprepared(screen) else _showing(screen, waiting.then())
    except JeuxError as error:
        return left(screen).saying(str(error), "refusal")


def buttons(screen: Screen) -> list[Button]:
    offered = screen.lesson.buttons() if screen.lesson else ()
    return [button._replace(label=typeset(button.label)) for button in offered if button.always or is_offered(screen)]


def pressed(screen: Screen, label: str) -> Screen:
    if not (button := next((button for button in buttons(screen) if button.label == label), None)):
        return screen
    following = button.leads_to()
    if following == FIRST_MATCH:
        return matches.for_a_beginner(left(screen))
    return _showing(screen, following) if isinstance(following, Lesson) else left(screen, following)


def picked(screen: Screen, lesson: Lesson, names: Sequence[str]) -> Screen:
    """Taps make a move as they always do, and the lesson says what comes of it."""
    if not lesson.takes_moves:
        return screen.saying("Pour continuer, touche un des boutons, sous le plateau.", "refusal")
    after = playing.picked(screen, names) if screen.awaits_pupil else screen
    if after.timeline.played > screen.timeline.played:
        return played(screen, after.timeline.past[screen.timeline.played].move)
    return refused(after) if after.notice and after.notice is not screen.notice else after


def refused(screen: Screen) -> Screen:
    return replace(screen, mode=Studying(screen.lesson.refused(), screen.aside)) if screen.lesson else screen


def learning(screen: Screen, rank: int = 0) -> Screen:
    if not (initiation := screen.game.initiation):
        raise JeuxError("Ce jeu n'a pas d'étapes pour apprendre : lis sa règle.")
    return _showing(screen, Guided.at_step(screen.game, min(rank, len(initiation.steps))))


def played(screen: Screen, move: Move) -> Screen:
    """In the lesson if there is one, and otherwise in the match."""
    return _showing(screen, screen.lesson.moved(move)) if screen.lesson else playing.played(screen, move)


def left(screen: Screen, timeline: Timeline | None = None) -> Screen:
    """Back to the match, as it was or from a given point."""
    screen = screen.restoring(screen.aside) if screen.lesson else screen
    return replace(screen.following(screen.referee.at(timeline)), mode=Stage.PLAYING) if timeline else screen


def _showing(screen: Screen, lesson: Lesson) -> Screen:
    referee = screen.referee.succeeded_by(Referee(lesson.timeline, _seating(screen, lesson)))
    shown = replace(screen.following(referee), mode=Studying(lesson, screen.aside))
    return shown if lesson.learner is None else replace(shown, looking=lesson.learner, marks={})


def _seating(screen: Screen, lesson: Lesson) -> tuple[Holder, ...]:
    if lesson.learner is not None:
        return tuple(screen.device if seat == lesson.learner else NOBODY for seat in range(lesson.game.seats))
    computer = None if lesson.computer is None else lesson.game.occupant(lesson.computer)
    return tuple(Computer(max(LEVELS)) if player == computer else screen.device for player in (0, 1))
