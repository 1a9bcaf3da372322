"""A table driven by the events that its page would send."""

import json

from jeux.engine.french import typeset
from tests.playing import plain
from widgets import Table
from widgets.table.widget import session_of


class Driver:
    def __init__(self, slug, query="", memory=None, resuming=False, parcel=None, **options):
        self.table = Table(slug, **options)
        self.send("ready", reducedMotion=False)
        self.send("hello", query=query, dashboard=True, memory=memory, resuming=resuming, parcel=parcel)

    def send(self, event, **details):
        return self.table._on_event({"event": event, **details})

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
            if self.table.match.outcome is None:
                self.tap(["rideau", *self.table.match.suggest(1)])

    @property
    def session(self):
        return session_of(self.table)

    @property
    def shown(self):
        """The match on the board, which is a lesson's own while « Chercher » lasts."""
        return self.table._session.match

    @property
    def board(self):
        return self.table.children[0].children[-1].state

    @property
    def controls(self):
        return self.table.children[1].state

    @property
    def message(self):
        return plain(self.controls["message"])

    @property
    def status(self):
        return plain(self.controls["status"])

    @property
    def targets(self):
        return {target["name"] for target in self.board["targets"]}
