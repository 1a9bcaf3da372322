"""The class's routes, and its housekeeping."""

import asyncio
import gc
import itertools
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from operator import attrgetter

from tornado.web import Application

from jeux.classe.console import PAIRING
from jeux.classe.inventions import ACCEPTED, WAITING
from jeux.engine.errors import JeuxError
from jeux.table import preparing
from jeux.table.protocol import explained
from widgets.classe import gate, pages, sockets, teacher
from widgets.classe.memory import Memory
from widgets.classe.school import School
from widgets.classe.workers import Workers
from widgets.serving import plain, processes
from widgets.serving.addresses import PAGES, OwnAddress
from widgets.serving.gates import Gated
from widgets.serving.running import WEBSOCKETS
from widgets.web import guide

TICK = 0.25  # seconds between two looks at the class
SAVING, SWEEPING = 4, 120  # ticks


@asynccontextmanager
async def lesson(school: School, memory: Memory) -> AsyncIterator[Application]:
    room = school.room
    for changes in (room.orders, room.work):
        changes.follow(lambda _: memory.keep_lesson(room.lesson))
    chores = [asyncio.create_task(chore) for chore in (_keep_house(school, memory), _warm_up(school))]
    try:
        yield _application(school)
    finally:
        memory.keep_lesson(room.lesson)
        for task in (*chores, *asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        processes.kill_children()


def _application(school: School) -> Application:
    base = re.escape(school.base)
    routes = [
        (gate.PROJECTION, teacher.Projection),
        (gate.WELCOME, teacher.Welcome),
        (gate.LIVE_VIEW, teacher.LiveView),
        (gate.FORUM, teacher.Forum),
        (gate.TOURNAMENT, teacher.Tournament),
        (gate.RESULTS, teacher.Results),
        (gate.SOCKET, sockets.TeacherSocket),
        (gate.PROBE, pages.Probe),
        (rf"{PAIRING}/(.*)", teacher.Pairing),
        (f"{gate.PROJECTION}/(.*)", teacher.Projecting),
        (f"{base}(|{'|'.join(PAGES)})", pages.Page),
        (f"{base}ligne", sockets.PageSocket),
        (f"{base}sonde", pages.Probe),
        (rf"{base}static/(\w+)/(.*)", pages.StaticFile),
        (f"{base}{guide.SLUG}", pages.Guide),
        (f"{base}(?i:{pages.SHORTCUT})[./]*", pages.Shortcut),
        (OwnAddress(school.base, school.notebooks, attrgetter("slug")), pages.OwnPage),
        (f"{base}((?:{WAITING}|{ACCEPTED})-[a-z0-9-]+)", pages.OwnPage),
        (f"{base}(.*)", pages.Missing),
    ]
    return Gated(gate.ClassGate(school), routes, school=school, **school.paths, **WEBSOCKETS)


async def _keep_house(school: School, memory: Memory) -> None:
    for tick in itertools.count():
        try:
            _do_chores(school, memory, tick)
        except Exception as error:
            explained(error)
        await asyncio.sleep(TICK)


def _do_chores(school: School, memory: Memory, tick: int) -> None:
    school.visits.refresh()
    if not tick % SAVING:
        memory.keep_lesson(school.room.lesson)
        school.cohort.tend()
        school.pool.rest()
    if not tick % SWEEPING and not school.room.pupils:
        gc.collect()  # a page that has gone is a cycle, and an idle server would keep it


async def _warm_up(school: School) -> None:
    """A pupil who comes meanwhile waits for one page at most."""
    for slug in PAGES:
        await asyncio.sleep(0.001)
        school.library.edition(slug, for_teacher=False)
    plain.cards(school.base, school.own_pages(), for_teacher=False)
    gc.collect()
    gc.freeze()  # or each full collection would hold up every tap, to walk through the games' code
    builder = Workers(1)
    with suppress(JeuxError):  # it has died twice
        await builder.run(preparing.keep_all_quietly)
    builder.rest(0)
