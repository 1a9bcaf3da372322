"""A page's WebSocket. Its heartbeat is the text `heard N`; an event is `PART JSON`, a new line and a file's bytes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from jeux.classe.badge import NameBadge
from jeux.classe.console import Console
from jeux.classe.forum.presenter import ForumPage
from jeux.classe.results.presenter import ResultsPage
from jeux.classe.results.ticket import ExitTicket
from jeux.classe.tables.laying import table_for
from jeux.classe.tables.ordinary import Visitor
from jeux.classe.tournament.presenter import TournamentPage
from jeux.classe.wall import Wall
from jeux.table.protocol import MalformedError, Presenter, explained
from widgets.classe.host import ClassHost, PupilHost
from widgets.classe.line import turn_away
from widgets.classe.school import Handler
from widgets.classe.visits import Visit
from widgets.serving.gates import is_local

LEFT = (1000, 1001)  # the closing codes of a page that will not come back
BURST, PACE = 300, 60  # messages at once, and in each second after that
HEFT = 25_000  # bytes that count as one more message
BRIEF = 0.03  # seconds of the server's time that an event may take, without its page having to give way for as long
MOST_AWAITED = 32  # replies


class Allowance:
    def __init__(self) -> None:
        self._left, self._when = float(BURST), time.monotonic()

    def covers(self, size: int) -> bool:
        last, self._when = self._when, time.monotonic()
        self._left = min(self._left + PACE * (self._when - last), BURST) - 1 - size / HEFT
        return self._left >= 0


class _Socket(Handler, WebSocketHandler):
    _visit: Visit | None = None

    def owner(self) -> str:
        """The secret by which its browser is known."""
        return self.school.key_of(self.request) or self.device

    def welcome(self) -> Visit | None:
        """None if the page is not what this browser would get now."""
        raise NotImplementedError

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self._allowance, visits, line = Allowance(), self.school.visits, self.get_argument("ligne", "")
        if not self._has_a_place():
            turn_away(self, "full")
            return
        if line:
            self._visit = visits.find(line, self.owner())
        elif visit := self.welcome():
            visits.add(visit)
            self._visit = visit
        if not self._visit:
            turn_away(self, "stale")
            return
        try:
            self._visit.line.plug(self, int(self.get_argument("recu", "0")))
        except (MalformedError, ValueError):  # such as an attempt that the page gave up, and that comes late
            turn_away(self, "stale")

    def say(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no further message until this one is done."""
        if not (visit := self._visit) or visit.line.socket is not self:
            return
        start = time.monotonic()
        try:
            self._take(visit, message)
        except Exception as error:
            if not isinstance(error, MalformedError | ValueError | RecursionError):
                explained(error)
            self.school.visits.end(visit, "ended")
        await asyncio.sleep(max(time.monotonic() - start - BRIEF, 0))

    def _take(self, visit: Visit, message: str | bytes) -> None:
        awaited = sum(presenter.awaited for presenter in visit.page.presenters)
        if not self._allowance.covers(len(message)) or awaited > MOST_AWAITED or visit.line.is_clogged:
            raise MalformedError("too many messages")
        if not self._has_a_place():
            self.school.visits.end(visit, "full")
        elif isinstance(message, str):
            visit.line.beat(int(message.removeprefix("heard ")))
        else:
            event, _, data = message.partition(b"\n")
            part, _, text = event.decode().partition(" ")
            visit.line.received += 1
            visit.page.receive(int(part), text, data)

    def _has_a_place(self) -> bool:
        """Which it keeps by asking."""
        return self.owner() != self.device or not self.device or self.school.room.admit(self.device) is not None

    def on_close(self) -> None:
        if (visit := self._visit) and visit.line.socket is self:
            visit.line.socket = None
            if self.close_code in LEFT:
                self.school.visits.end(visit, "stale")


class PageSocket(_Socket):
    def prepare(self) -> None:
        if not self.owner():
            raise HTTPError(403)

    def welcome(self) -> Visit | None:
        school, slug, viewer = self.school, self.get_argument("page", ""), self.get_argument("pour", "")
        for_teacher = self.owner() != self.device
        if viewer != ("teacher" if for_teacher else "pupil"):
            return None
        if slug and not school.library.has(slug, for_teacher=for_teacher):
            return None
        cells = school.library.edition(slug, for_teacher=for_teacher).cells if slug else []
        cohort, link = school.cohort, self.get_argument("lien", "")
        tablet = None if for_teacher else school.room.lesson.tablets[self.device]
        table = partial(table_for, cohort, Visitor(slug, tablet), link)
        if not tablet:
            return Visit(self.owner(), ClassHost(school.notebooks, cohort, school.pool, slug), (), cells, table)
        host = PupilHost(school.notebooks, cohort, school.pool, slug, tablet)
        followers = NameBadge(host, cohort, tablet, slug, link), ExitTicket(host, cohort, tablet)
        return Visit(self.device, host, followers, cells, table)


class TeacherSocket(_Socket):
    """The gate has let in her machine, or her phone."""

    def owner(self) -> str:
        return self.school.room.lesson.keys.machine if is_local(self.request) else super().owner()

    def welcome(self) -> Visit | None:
        cohort, is_her_machine = self.school.cohort, is_local(self.request)
        host = ClassHost(self.school.notebooks, cohort, self.school.pool)
        pages: dict[str, Callable[[], Presenter[Any]]] = {
            Wall.script: partial(Wall, host, cohort.room),
            Console.script: partial(Console, host, cohort, is_her_machine=is_her_machine),
            ForumPage.script: partial(ForumPage, host, cohort),
            TournamentPage.script: partial(TournamentPage, host, cohort, is_her_machine=is_her_machine),
        }
        if is_her_machine:
            pages[ResultsPage.script] = partial(ResultsPage, host, cohort)
        page = pages.get(self.get_argument("page", ""))
        return Visit(self.owner(), host, [page()]) if page else None
