"""What the browser keeps of a session, so that a reload, another tab or a later visit can bring it back."""

from dataclasses import replace
from typing import Any

from jeux import JeuxError, Match
from jeux.engine.envelope import MATCH
from jeux.search.challenges import LENGTHS
from widgets.study.challenge import Challenge
from widgets.table.session import Session
from widgets.table.timeline import Timeline

FORMAT = 1

_DAMAGE = (JeuxError, LookupError, TypeError, ValueError, AttributeError)


def stored(session: Session) -> dict[str, Any]:
    lesson, session = session.lesson, session.home or session
    return {
        "format": FORMAT,
        **_kept(session),
        "replaced": session.replaced and _kept(session.replaced),
        "finds": session.finds,
        "reflexes": session.reflexes,
        "challenge": [lesson.turns, lesson.timeline.match.seed] if isinstance(lesson, Challenge) else None,
        "spent": not session.holds_work,
    }


def _kept(session: Session) -> dict[str, Any]:
    return {
        "record": session.setup.recorded(session.match),
        "ahead": [" ".join(step.move) for step in session.timeline.ahead],
        "midway": sorted(session.timeline.midway),
        "players": session.players,
        "marks": [sorted(session.marks.get(seat, ())) for seat in range(session.game.seats)],
        "veiled": session.lone_pupil != session.looking and session.lone_pupil is not None,
    }


def resumed(fresh: Session, memory: Any, *, at_once: bool) -> Session:
    """A reload goes straight on; a later visit is offered an unfinished match, and otherwise starts afresh."""
    try:
        session = _restored(fresh, memory)
    except _DAMAGE:
        fresh.say("La partie gardée sur cet appareil est illisible : en voici une nouvelle.", "refusal")
        return fresh
    if at_once:
        return session
    if not session.is_under_way or (session.replaced and not session.pupils_moves):
        return afresh(session)
    return replace(session, offered=True)


def followed(session: Session, memory: Any) -> Session:
    """Another tab has played on. The computer waits here, since it is playing there."""
    fresh = Session.opened(session.setup)
    latest = resumed(fresh, memory, at_once=True) if memory else fresh
    offered, paused = session.offered and latest.is_under_way, latest.awaits_computer or latest.is_racing
    return replace(latest, epoch=session.epoch + 1, offered=offered, paused=paused or latest.paused)


def challenge_in(memory: Any) -> tuple[int, int] | None:
    """The turns and seed of the challenge that was on the board. A reload sets it again from its start."""
    match memory:
        case {"challenge": [int(turns), int(seed)]} if turns in LENGTHS:
            return turns, seed
    return None


def afresh(session: Session) -> Session:
    """The match that the link asks for. The finds outlive the old one, and « Annuler » brings it back."""
    session.keep_find()
    fresh, earlier = Session.opened(session.setup), session.set_aside()
    if earlier and not earlier.looking == session.looking == fresh.looking:
        fresh.looking = None  # under a link's seed it may be the same deal, which others were playing
    return replace(fresh, finds=session.finds, replaced=earlier, epoch=session.epoch + 1)


def open_file(session: Session, data: bytes) -> None:
    """A page adds to the record how the table was laid: who plays, the pencil marks and the undone moves."""
    match = session.setup.replayed(data)
    table = MATCH.read(data).get("table")
    try:
        laid = _laid(session, match, table) if table else None
    except _DAMAGE as error:
        raise MATCH.damaged("table") from error
    session.open(match, laid)


def _restored(fresh: Session, memory: Any) -> Session:
    if memory["format"] != FORMAT:
        raise ValueError("a memory of another format")
    session = _laid(fresh, fresh.setup.replayed(memory["record"]), memory)
    fresh.require_unlocked(session.game)
    session.finds, session.reflexes = tuple(map(str, memory["finds"])), tuple(map(int, memory["reflexes"]))
    if kept := memory.get("replaced"):
        earlier = _laid(fresh, fresh.setup.replayed(kept["record"]), kept)
        session.replaced = replace(earlier, finds=session.finds, reflexes=session.reflexes)
    return session


def _laid(fresh: Session, match: Match[Any], table: Any) -> Session:
    timeline = start = Timeline(match)
    for move in table["ahead"]:
        timeline = timeline.after(tuple(move.split()))
    timeline = replace(timeline.at(start.played), midway=frozenset(map(int, table.get("midway", ()))))
    session = Session(fresh.setup, timeline, (0,) * match.game.seats)
    session.seat(table["players"])
    session.paused = session.is_racing or (bool(timeline.ahead) and session.awaits_computer)
    session.looking = None if table.get("veiled") else session.lone_pupil
    session.marks = {seat: frozenset(map(str, marks)) for seat, marks in enumerate(table["marks"])}
    if not match.game.secretive:
        session.marks = {0: frozenset[str]().union(*session.marks.values())}
    return session
