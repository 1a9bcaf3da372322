"""A class with no server: its pages' presenters, in one process, under a clock that the test moves."""

import asyncio
from functools import partial, wraps
from types import SimpleNamespace

from jeux.classe import stored
from jeux.classe.badge import NameBadge
from jeux.classe.cohort import Cohort
from jeux.classe.console import Console
from jeux.classe.forum.presenter import ForumPage
from jeux.classe.lesson import Lesson
from jeux.classe.results.presenter import ResultsPage
from jeux.classe.results.ticket import ExitTicket
from jeux.classe.room import Room
from jeux.classe.tables.laying import table_for
from jeux.classe.tables.ordinary import Visitor
from jeux.classe.tournament.presenter import TournamentPage
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.quiz.presenter import Quiz
from tests.table.driver import Driver, local_host, send
from widgets.classe.host import PupilHost
from widgets.classe.visits import Visit, Visits
from widgets.classe.workers import Pool
from widgets.web import assets

HOME = "http://192.168.1.20:8800/DKTVW/"


class Unpooled(PupilHost):
    think = Host.think

    async def prepare(self, game):
        """No test here needs a costly table."""


class Page(Driver):
    """`wire` is all that the server has sent to it."""

    def __init__(self, school, device, link, memory):
        room, cohort = school.room, school.cohort
        tablet = room.admit(device)
        for _ in range(3):  # as a browser follows redirections
            slug, _, query = link.partition("?")
            if (detour := room.detour(tablet, slug, query)) is None:
                break
            link = detour
        else:
            raise AssertionError("led round in circles")
        host = Unpooled(assets.NOTEBOOKS, cohort, Pool(), slug, tablet)
        self.link, self.tablet, self._school, self._device = link, tablet, school, device
        self.badge, self.ticket = NameBadge(host, cohort, tablet, slug, query), ExitTicket(host, cohort, tablet)
        cells = [f"from widgets import Quiz, Table\ntable = Table({slug!r})\ntable", "Quiz(table)"] * bool(slug)
        laying = partial(table_for, cohort, Visitor(slug, tablet), query)
        school.visits.add(visit := Visit(device, host, (self.badge, self.ticket), cells, laying))
        self.visit, self.wire = visit, []
        visit.line.plug(SimpleNamespace(say=self.wire.append, close=lambda: None), 0)
        if slug:
            *_, self.table, self.quiz = visit.page.presenters
            assert isinstance(self.table, Table)
            assert isinstance(self.quiz, Quiz)
            self.greet(query, memory, resuming=True, parcel="")

    @property
    def summons(self):
        self.visit.refresh()
        return self.badge.state.value["summons"]

    def leave(self):
        self._school.visits.end(self.visit, "stale")

    def obey(self):
        """Gives the page to which it is called, or itself."""
        if (link := self.summons) is None:
            return self
        self.leave()
        return self._school.open(self._device, link)


def shown(presenter):
    presenter.refresh()
    return presenter.state.value


class School:
    def __init__(self, folder, lesson=None, places=30, now=1e9):
        self.folder, self.now = folder, now
        self.room = Room(lesson or Lesson(), places, HOME, lambda: self.now)
        self.cohort, self.visits = Cohort(self.room, folder), Visits(self.room)
        host = local_host()
        self.console = Console(host, self.cohort, is_her_machine=True)
        self.forum, self.results = ForumPage(host, self.cohort), ResultsPage(host, self.cohort)
        self.tournament = TournamentPage(host, self.cohort, is_her_machine=True)

    def restarted(self, later=0):
        return School(self.folder, stored.read(stored.written(self.room.lesson).encode()), now=self.now + later)

    def open(self, device, link="", memory=None):
        return Page(self, device, link, memory)

    def order(self, event, **details):
        return send(self.console, event, **details)

    def send(self, slug, tablets=None, *, stays=False, query="", options=None, **terms):
        details = {"query": query, "options": options or {}, "terms": terms, "stays": stays, "tablets": tablets}
        return self.order("send", slug=slug, **details)

    def wait(self, seconds, awake=()):
        self.now += seconds
        for device in awake:
            self.room.admit(device)

    @property
    def view(self):
        self.console.refresh()
        return self.console.state.value

    @property
    def needs(self):
        return [[need for need, _ in card["needs"]] for card in self.view["cards"]]


def in_a_loop(test):
    """For a test whose pages may have the computer think, or ask for a table."""

    @wraps(test)
    def run(*arguments, **named):
        asyncio.run(test(*arguments, **named))

    return run
