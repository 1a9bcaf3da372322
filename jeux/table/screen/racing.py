"""Races at the table: the pupils' times come from the browser, and the computer's are pitched against theirs."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median_low
from typing import Any

from jeux.engine.game import with_item
from jeux.engine.race import FASTEST, PRACTICE, STILL, USUAL_REFLEX, Race
from jeux.table.referee import PUPIL
from jeux.table.screen import studying
from jeux.table.screen.playing import played
from jeux.table.screen.screen import Screen
from jeux.table.study.guided import Guided


def rehearsal(screen: Screen) -> tuple[Any, bool]:
    """The practice position to show now, and whether it calls for a reaction."""
    game = screen.game
    assert isinstance(game.computer, Race)
    return game.computer.rehearsal(game, screen.match.state, Random(f"{screen.match.seed}/practice/{screen.epoch}"))


def raced(screen: Screen, times: Sequence[int | None]) -> Screen:
    """Take the times of one race, a real one or a practice."""
    game = screen.game
    assert isinstance(game.computer, Race)
    if screen.is_practising:
        return _practised(screen, [time for time in times if time is not None])
    reflex, rng = median_low(screen.reflexes or [USUAL_REFLEX]), Random()
    own = [STILL if time is None else str(time) for time in [*times, *[None] * game.seats][: game.seats]]
    if isinstance(lesson := screen.lesson, Guided):  # the others do as the step says
        return studying.played(screen, with_item(lesson.trail[-1], lesson.learner, own[lesson.learner]))
    levels = map(screen.referee.level_of, range(game.seats))
    move = tuple(
        pick if level == PUPIL else game.computer.reaction(game, screen.match.state, level, rng, reflex)
        for pick, level in zip(own, levels, strict=True)
    )
    return played(screen, move)


def _practised(before: Screen, times: list[int]) -> Screen:
    (_, genuine), screen = rehearsal(before), replace(before, epoch=before.epoch + 1)
    if genuine and times and min(times) >= FASTEST:
        screen = replace(screen, reflexes=(*screen.reflexes, median_low(times)))
        praise = f"Bien ! {screen.reflexes[-1]} millièmes de seconde."
        if len(screen.reflexes) < PRACTICE:
            return screen.saying(praise)
        return screen.paused().saying(f"{praise} L'échauffement est fini : touche « Continuer ».")
    if times:
        return screen.saying("Trop tôt !" if min(times) < FASTEST else "C'était un piège : il ne fallait pas bouger.")
    if genuine:
        return screen.paused().saying("C'était le signal ! Touche « Continuer » pour réessayer.")
    return screen.saying("Bien vu, c'était un piège.")
