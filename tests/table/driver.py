"""Presenters, driven by the events that their page would send."""

import asyncio
import inspect
import json

from jeux.catalogue import entry_of
from jeux.engine.french import typeset
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.protocol import as_text
from jeux.table.referee import PUPIL, Referee
from jeux.table.screen import playing, studying
from jeux.table.screen.screen import HERE, Screen, seating_of
from jeux.table.setup import Setup
from jeux.table.timeline import Timeline
from tests.playing import plain
from widgets.web import assets


def local_host():
    return Host(assets.NOTEBOOKS)


def seated(match, levels=None):
    """One screen on a match, with the curtain down. By default, pupils hold every seat."""
    seating = seating_of(levels or [PUPIL] * match.game.seats, HERE)
    return Screen(Setup(entry_of(match.game).slug), Referee(Timeline(match), seating))


def hinted(screen):
    return playing.hinted(screen, playing.hints_for(screen.timeline)) if playing.can_hint(screen) else screen


def send(presenter, event, data=b"", **details):
    """The reply, if it comes at once. A test that has no loop waits for one that takes a while."""
    if inspect.iscoroutinefunction(getattr(presenter, f"on_{event}", None)):
        return awaited(presenter, event, **details)
    replies = []
    presenter.receive({"event": event, "data": data, **json.loads(as_text(details))}, replies.append)
    (reply,) = replies
    return reply


async def ask(presenter, event, **details):
    """The reply, when it comes."""
    reply = asyncio.get_running_loop().create_future()
    presenter.receive({"event": event, **json.loads(as_text(details))}, reply.set_result)
    return await reply


def awaited(presenter, event, **details):
    """The reply to an event that takes a while, for a test that has no loop."""
    return asyncio.run(ask(presenter, event, **details))


async def settled():
    """Once the computer has nothing left to do."""
    while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.sleep(0)  # an outcome is handed on after its task has ended


class Driver:
    def __init__(self, slug, query="", memory=None, resuming=False, parcel="", host=None, **options):
        self.table = Table(host or local_host(), Setup.of_cell(slug, **options))
        self.greet(query, memory, resuming, parcel)

    @classmethod
    def at(cls, table, query="", memory=None):
        """A page that reloads on a table laid by somebody else."""
        driver = cls.__new__(cls)
        driver.table = table
        driver.greet(query, memory, resuming=True)
        return driver

    def greet(self, query, memory, resuming, parcel=""):
        self.send("ready", animated=True)
        self.send("hello", query=query, dashboard=True, memory=memory, resuming=resuming, parcel=parcel)

    def send(self, event, **details):
        return send(self.table, event, **details)

    def tap(self, names):
        for name in names.split() if isinstance(names, str) else names:
            self.send("pick", picks=[name], epoch=self.board["epoch"])

    def tap_twice(self, name, then=None):
        """A double tap, whose second half lands on the same target, or `then` on another."""
        self.tap([name])
        self.send("pick", picks=[then or name], epoch=self.board["epoch"], second=True)

    @property
    def memory(self):
        """As the browser would give it back."""
        return json.loads(json.dumps(self.controls["memory"]))

    def press(self, label):
        """A button of « Chercher »."""
        assert label in self.buttons
        self.send("lesson", label=typeset(label))

    @property
    def buttons(self):
        return [plain(button["label"]) for button in self.controls["lesson"]["buttons"]]

    def play(self, moves=1):
        for _ in range(moves):
            if self.match.outcome is None:
                self.tap(["rideau", *self.match.suggest(1)])

    def move(self, move):
        """For whoever has the turn, and without the taps."""
        self.table.show(studying.played(self.table.screen, move))

    @property
    def screen(self):
        """Without its lesson."""
        return self.table.screen.home

    @property
    def match(self):
        return self.screen.match

    @property
    def shown(self):
        """The match on the board, which is a lesson's own while « Chercher » lasts."""
        return self.table.screen.match

    @property
    def board(self):
        return self.table.board.overlay.value

    @property
    def controls(self):
        return self.table.state.value

    @property
    def message(self):
        return plain(self.controls["message"])

    @property
    def status(self):
        return plain(self.controls["status"])

    @property
    def targets(self):
        return {target["name"] for target in self.board["targets"]}
