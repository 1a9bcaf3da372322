"""Races at the table: the pupils' times come from the browser, and the computer's are pitched against theirs."""

from collections.abc import Sequence
from random import Random
from statistics import median_low
from typing import Any

from jeux.engine.race import FASTEST, PRACTICE, STILL, USUAL_REFLEX, Race
from widgets.table.session import Session
from widgets.table.setup import PUPIL


def rehearsal(session: Session) -> tuple[Any, bool]:
    """The practice position to show now, and whether it calls for a reaction."""
    assert isinstance(session.game, Race)
    return session.game.rehearsal(session.match.state, Random(f"{session.match.seed}/practice/{session.epoch}"))


def finish(session: Session, times: Sequence[int | None]) -> None:
    """Take the times of one race, a real one or a practice."""
    game = session.game
    assert isinstance(game, Race)
    if session.is_practising:
        _practise(session, [time for time in times if time is not None])
        return
    reflex, rng = median_low(session.reflexes or [USUAL_REFLEX]), Random()
    own = [STILL if time is None else str(time) for time in times]
    levels = map(session.level_of, range(game.seats))
    session.play(
        tuple(
            pick if level == PUPIL else game.reaction(session.match.state, level, rng, reflex)
            for pick, level in zip(own, levels, strict=True)
        )
    )


def _practise(session: Session, times: list[int]) -> None:
    _, genuine = rehearsal(session)
    session.epoch += 1
    if genuine and times and min(times) >= FASTEST:
        session.reflexes += (median_low(times),)
        session.paused = len(session.reflexes) == PRACTICE
        then = " L'échauffement est fini : touche « Continuer »." * session.paused
        session.say(f"Bien ! {session.reflexes[-1]} millièmes de seconde.{then}")
    elif times:
        session.say("Trop tôt !" if min(times) < FASTEST else "C'était un piège : il ne fallait pas bouger.")
    elif genuine:
        session.paused = True
        session.say("C'était le signal ! Touche « Continuer » pour réessayer.")
    else:
        session.say("Bien vu, c'était un piège.")
