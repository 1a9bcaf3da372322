"""A class with no server: its pages' presenters, in one process, under a clock that the test moves."""

from jeux.classe.badge import NameBadge
from jeux.classe.console import Console
from jeux.classe.lesson import Lesson
from jeux.classe.room import Room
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
    def __init__(self, room, visits, device, link, memory):
        tablet = room.admit(device)
        for _ in range(3):  # as a browser follows redirections
            slug, _, query = link.partition("?")
            if (detour := room.detour(tablet, slug, query)) is None:
                break
            link = detour
        else:
            raise AssertionError("led round in circles")
        host = Unpooled(assets.NOTEBOOKS, room, Pool(), tablet, slug)
        self.link, self.badge = link, NameBadge(host, room, tablet, slug, query)
        cells = [f"from widgets import Quiz, Table\ntable = Table({slug!r})\ntable", "Quiz(table)"] * bool(slug)
        visits.add(visit := Visit(device, host, self.badge, cells))
        self.visit = visit
        if slug:
            _, self.table, self.quiz = visit.page.presenters
            assert (type(self.table), type(self.quiz)) == (Table, Quiz)
            self.greet(query, memory, resuming=True, parcel="")

    @property
    def summons(self):
        return self.badge.state.value["summons"]


class School:
    def __init__(self, lesson=None, places=30, now=1e9):
        self.now = now
        self.room = Room(lesson or Lesson(), places, HOME, lambda: self.now)
        self.visits = Visits(self.room)
        self.console = Console(local_host(), self.room, is_her_machine=True)

    def open(self, device, link="", memory=None):
        return Page(self.room, self.visits, device, link, memory)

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
