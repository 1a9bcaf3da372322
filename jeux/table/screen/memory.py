"""What the browser keeps of a screen, so that a reload, another tab or a later visit can bring it back."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict

from jeux.catalogue import is_catalogued, slug_of
from jeux.engine.envelope import MATCH
from jeux.engine.errors import JeuxError
from jeux.match import Match
from jeux.search.challenges import LENGTHS
from jeux.table.referee import Referee
from jeux.table.screen import matches
from jeux.table.screen.history import pupils_moves, set_aside
from jeux.table.screen.screen import Aside, Screen, Stage
from jeux.table.setup import Setup
from jeux.table.study.challenge import Challenge
from jeux.table.study.guided import Guided
from jeux.table.timeline import Timeline

FORMAT = 1

_DAMAGE = (JeuxError, LookupError, TypeError, ValueError, AttributeError)


class Kept(TypedDict):
    record: str
    ahead: list[str]
    midway: list[int]
    players: tuple[int, ...]
    marks: list[list[str]]
    veiled: bool


class Memory(Kept):
    format: int
    replaced: Kept | None
    finds: tuple[str, ...]
    reflexes: tuple[int, ...]
    challenge: tuple[int, int] | None
    step: int | None  # of « Apprendre », from 0
    spent: bool  # whether the browser may forget it, and no pupil miss anything


def stored(screen: Screen) -> Memory:
    lesson, home = screen.lesson, screen.home
    return {
        "format": FORMAT,
        **_kept(screen, screen.aside),
        "replaced": _kept(screen, screen.replaced) if screen.replaced else None,
        "finds": screen.finds,
        "reflexes": screen.reflexes,
        "challenge": (lesson.turns, lesson.timeline.match.seed) if isinstance(lesson, Challenge) else None,
        "step": lesson.rank if isinstance(lesson, Guided) else None,
        "spent": not (home.referee.is_under_way or home.replaced or home.all_finds),
    }


def _kept(screen: Screen, aside: Aside) -> Kept:
    referee = aside.referee
    return {
        "record": referee.match.save(),
        "ahead": [" ".join(step.move) for step in referee.timeline.ahead],
        "midway": sorted(referee.timeline.midway),
        "players": referee.levels,
        "marks": [sorted(aside.marks.get(seat, ())) for seat in range(referee.game.seats)],
        "veiled": referee.lone_player(screen.device) not in (None, aside.looking),
    }


def fitting(setup: Setup, memory: Any) -> object:
    """What the browser kept, unless it was played under other rules: her cell has been edited, or her invention."""
    if not memory or is_catalogued(setup.usual):
        return memory
    current, replaced = (
        _fitting(setup, kept) for kept in (memory, isinstance(memory, dict) and memory.get("replaced"))
    )
    return current and {**current, "replaced": replaced}


def _fitting(setup: Setup, kept: Any) -> dict[str, Any] | None:
    with suppress(*_DAMAGE):
        record = _migrated(setup, kept["record"])
        if MATCH.read(record)["rules"] == setup.replayed(record).game.imprint:
            return {**kept, "record": record}
    return None


def _migrated(setup: Setup, record: str) -> str:
    """The first release kept an invention's match as two lines: its rules, then who began, the seed and the moves."""
    rules, _, rest = record.partition("\n")
    if not rest.startswith("["):
        return record
    first_side, seed, moves = json.loads(rest)
    told = {"game": slug_of(setup.usual), "rules": rules, "options": {}, "first_side": first_side, "seed": seed}
    return MATCH.write(told | {"moves": [" ".join(move) for move in moves]})


def resumed(fresh: Screen, memory: Any, *, at_once: bool) -> Screen:
    """A reload goes straight on; a later visit is offered an unfinished match, and otherwise starts afresh."""
    try:
        screen = _restored(fresh, memory)
    except _DAMAGE:
        return fresh.saying("La partie gardée sur cet appareil est illisible : en voici une nouvelle.", "refusal")
    if at_once:
        return screen
    if not screen.referee.is_under_way or (screen.replaced and not pupils_moves(screen)):
        return afresh(screen)
    return replace(screen, mode=Stage.OFFERED)


def followed(screen: Screen, memory: Any) -> Screen:
    """Another tab has played on. The computer waits here, since it is playing there."""
    fresh = Screen.opened(screen.setup)
    latest = screen.succeeded_by(resumed(fresh, memory, at_once=True) if memory else fresh)
    if screen.mode is Stage.OFFERED and latest.referee.is_under_way:
        return replace(latest, mode=Stage.OFFERED)
    return latest.paused() if latest.awaits_computer or latest.is_racing else latest


def challenge_in(memory: Any) -> tuple[int, int] | None:
    """The turns and seed of the challenge that was on the board. A reload sets it again from its start."""
    match memory:
        case {"challenge": [int(turns), int(seed)]} if turns in LENGTHS:
            return turns, seed
    return None


def step_in(memory: Any) -> int | None:
    match memory:
        case {"step": int(rank)} if rank >= 0:
            return rank
    return None


def afresh(screen: Screen) -> Screen:
    """The match that the link asks for. The finds outlive the old one, and « Annuler » brings it back."""
    fresh, earlier = Screen.opened(screen.setup), set_aside(screen)
    # Under a link's seed it may be the same deal, which others were playing.
    is_hers = not earlier or earlier.looking == screen.looking == fresh.looking
    fresh = replace(fresh, finds=screen.all_finds, replaced=earlier, looking=fresh.looking if is_hers else None)
    return screen.succeeded_by(fresh)


def with_file(screen: Screen, data: bytes) -> Screen:
    """A page adds to the record how the table was laid. Anybody may have opened it, so the curtain is down."""
    match = screen.setup.replayed(data)
    opened = replace(matches.begun(screen, match, "La partie enregistrée est ouverte."), looking=None)
    if not (table := MATCH.read(data).get("table")):
        return opened
    try:
        laid = _laid(screen, match, table)
    except _DAMAGE as error:
        raise MATCH.damaged("table") from error
    return replace(opened, referee=opened.referee.succeeded_by(laid.referee), marks=laid.marks, mode=laid.mode)


def _restored(fresh: Screen, memory: Any) -> Screen:
    def laid(kept: Any) -> Screen:
        return _laid(fresh, fresh.setup.replayed(kept["record"]), kept)

    if memory["format"] != FORMAT:
        raise ValueError("a memory of another format")
    screen, replaced = laid(memory), laid(memory["replaced"]).aside if memory.get("replaced") else None
    fresh.setup.require_unlocked(screen.game)
    finds, reflexes = tuple(map(str, memory["finds"])), tuple(map(int, memory["reflexes"]))
    return replace(screen, finds=finds, reflexes=reflexes, replaced=replaced)


def _laid(fresh: Screen, match: Match[Any], table: Any) -> Screen:
    timeline = start = Timeline(match)
    for move in table["ahead"]:
        timeline = timeline.after(tuple(move.split()))
    timeline = replace(timeline.at(start.played), midway=frozenset(map(int, table.get("midway", ()))))
    marks = {seat: frozenset(map(str, marks)) for seat, marks in enumerate(table["marks"])}
    if not match.game.secretive:
        marks = {0: frozenset[str]().union(*marks.values())}
    screen = Screen(fresh.setup, Referee(timeline, (fresh.device,) * match.game.seats), fresh.device)
    players = fresh.setup.levels(match.game) if fresh.setup.fixes_seats else table["players"]
    screen = matches.seated(screen, players).at_rest()
    return replace(screen, marks=marks, looking=None if table.get("veiled") else screen.lone_pupil)
