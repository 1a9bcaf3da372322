"""What the browser keeps of a session, so that a reload or a later visit can bring it back."""

from dataclasses import replace
from typing import Any

from jeux import JeuxError
from jeux.search.challenges import LENGTHS
from widgets.study.challenge import Challenge
from widgets.table.session import Session
from widgets.table.timeline import Timeline

FORMAT = 1


def stored(session: Session) -> dict[str, Any]:
    lesson, session = session.lesson, session.home or session
    return {
        "format": FORMAT,
        "record": session.setup.recorded(session.match),
        "ahead": [" ".join(step.move) for step in session.timeline.ahead],
        "players": session.players,
        "marks": [sorted(session.marks.get(seat, ())) for seat in range(session.game.seats)],
        "finds": session.finds,
        "reflexes": session.reflexes,
        "challenge": [lesson.turns, lesson.timeline.match.seed] if isinstance(lesson, Challenge) else None,
    }


def resumed(fresh: Session, memory: Any, *, at_once: bool) -> Session:
    """A reload goes straight on; a later visit is offered an unfinished match, and otherwise starts afresh."""
    try:
        session = _restored(fresh, memory)
    except (JeuxError, LookupError, TypeError, ValueError):
        fresh.say("La partie gardée sur cet appareil est illisible : en voici une nouvelle.", "refusal")
        return fresh
    if at_once:
        return session
    if session.timeline.played and not session.timeline.is_over:
        return replace(session, offered=True)
    return afresh(session)


def challenge_in(memory: Any) -> tuple[int, int] | None:
    """The turns and seed of the challenge that was on the board. A reload sets it again from its start."""
    match memory:
        case {"challenge": [int(turns), int(seed)]} if turns in LENGTHS:
            return turns, seed
    return None


def afresh(session: Session) -> Session:
    """The match that the link asks for. Only the finds outlive the old one."""
    session.keep_find()
    return replace(Session.opened(session.setup), finds=session.finds, epoch=session.epoch + 1)


def _restored(fresh: Session, memory: Any) -> Session:
    match = fresh.setup.replayed(memory["record"])
    if memory["format"] != FORMAT:
        raise ValueError("a memory of another format")
    fresh.require_unlocked(match.game)
    played = Timeline(match).played
    for move in memory["ahead"]:
        match.play(move)
    session = Session(fresh.setup, Timeline(match), (0,) * match.game.seats)
    session.seat(memory["players"])
    session.go_to(played)
    session.marks = {seat: frozenset(map(str, marks)) for seat, marks in enumerate(memory["marks"])}
    if not match.game.secretive:
        session.marks = {0: frozenset[str]().union(*session.marks.values())}
    session.finds = tuple(map(str, memory["finds"]))
    session.reflexes = tuple(map(int, memory["reflexes"]))
    return session
