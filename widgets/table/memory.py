"""What the browser keeps of a session, so that a reload or a later visit can bring it back."""

from dataclasses import replace
from typing import Any

from jeux import JeuxError, Match
from jeux.catalogue import entry_of
from widgets.table.session import Session
from widgets.table.timeline import Timeline

FORMAT = 1


def stored(session: Session) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "record": session.match.save(),
        "ahead": [" ".join(step.move) for step in session.timeline.ahead],
        "players": session.players,
        "marks": [sorted(session.marks.get(seat, ())) for seat in range(session.game.seats)],
        "finds": session.finds,
        "reflexes": session.reflexes,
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


def afresh(session: Session) -> Session:
    """The match that the link asks for. Only the finds outlive the old one."""
    session.keep_find()
    return replace(Session.opened(session.setup), finds=session.finds, epoch=session.epoch + 1)


def _restored(fresh: Session, memory: Any) -> Session:
    match = Match.load(memory["record"])
    if memory["format"] != FORMAT or entry_of(match.game).slug != fresh.setup.slug:
        raise ValueError("not a memory of this table")
    fresh.require_unlocked(match.game)
    played = Timeline(match).played
    for move in memory["ahead"]:
        match.play(move)
    session = Session(fresh.setup, Timeline(match), (0,) * match.game.seats)
    session.seat(memory["players"])
    session.go_to(played)
    session.marks = {seat: frozenset(map(str, marks)) for seat, marks in enumerate(memory["marks"])}
    session.finds = tuple(map(str, memory["finds"]))
    session.reflexes = tuple(map(int, memory["reflexes"]))
    return session
