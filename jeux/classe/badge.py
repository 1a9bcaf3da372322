"""A tablet's side of the class: its name, the call for help, the pause, and the game to which it is sent."""

from functools import partial
from typing import Any, TypedDict

from jeux.classe.animals import picture_of
from jeux.classe.room import Room
from jeux.classe.tablet import Tablet
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.protocol import Presenter
from jeux.table.screen.screen import Screen


class BadgeState(TypedDict):
    name: str
    picture: str
    asking: bool
    stays: bool
    task: tuple[str, str] | None  # its title and link
    pause: str | None
    summons: str | None  # a link, from the class's home page


class NameBadge(Presenter[BadgeState]):
    script = "badge"

    def __init__(self, host: Host, room: Room, tablet: Tablet, slug: str, query: str) -> None:
        self._room, self._tablet, self._slug, self._query = room, tablet, slug, query
        self._screen: Screen | None = None
        self._detour = room.detour(tablet, slug, query)  # the teacher may have spoken while the page was loading
        room.arrive(tablet, slug, query)
        super().__init__(host, self._described())
        self.on_touch()

    def watch(self, presenter: Presenter[Any]) -> None:
        if isinstance(presenter, Table):
            presenter.changes.follow(partial(self._follow, presenter))

    def refresh(self) -> None:
        if self._tablet.is_summoned:  # perhaps to this very page
            self._room.arrive(self._tablet, self._slug, self._query)
        self.state.send(self._described())

    def close(self) -> None:
        if self._tablet.page is self:
            self._tablet.page = None

    def on_touch(self) -> None:
        """Of a tablet's tabs, this is the one in use."""
        tablet = self._tablet
        if tablet.slug != self._slug:
            tablet.refusals = 0
        tablet.page, tablet.slug, tablet.touched_at = self, self._slug, self._room.clock()
        tablet.show(self._screen)

    def on_ask(self, asking: bool) -> None:
        self._tablet.asked_at = (self._tablet.asked_at or self._room.clock()) if asking else None
        self.refresh()

    def _follow(self, table: Table, _home: Screen) -> None:
        self._screen = table.screen
        if self._tablet.page is self:
            self._tablet.show(self._screen)

    def _described(self) -> BadgeState:
        room, tablet, task = self._room, self._tablet, self._room.task_of(self._tablet)
        return {
            "name": tablet.name,
            "picture": picture_of(tablet.number),
            "asking": tablet.asked_at is not None,
            "stays": task.stays,
            "task": (room.pages[task.slug].title, task.link) if task.slug in room.pages else None,
            "pause": room.lesson.pause,
            "summons": room.summons(tablet, self._slug, self._query) if self._detour is None else self._detour,
        }
