"""The pages that are open, each with its presenters."""

import time
from collections.abc import Sequence
from typing import Any

from jeux.classe.badge import NameBadge
from jeux.classe.room import Room
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.protocol import Presenter, explained
from widgets.classe.line import Line
from widgets.web.light import Laying, LightPage
from widgets.web.signals import Reason

TABS, TEACHER_TABS = 4, 12  # of one device
ABSENCE = 1800  # seconds for which a page that is asleep, or out of sight, stays as it was


class Visit:
    """Its `followers` of the class are the first parts of the page. `device` is the secret in its browser's cookie."""

    def __init__(
        self,
        device: str,
        host: Host,
        followers: Sequence[Presenter[Any]],
        cells: Sequence[str] = (),
        table: Laying = Table,
    ) -> None:
        self.device, self.line, self._host = device, Line(), host
        self._badge = next((each for each in followers if isinstance(each, NameBadge)), None)
        self.page = LightPage(host, self.line.post, table)
        for follower in followers:
            self.page.attach(follower)
        if self._badge:
            self.page.opened.follow(self._badge.watch)
        self.refresh()
        self.page.run(cells)

    @property
    def is_a_pupils(self) -> bool:
        return self._badge is not None

    def refresh(self) -> None:
        """A page that is told to leave is frozen too, whatever its browser does about it."""
        for presenter in self.page.presenters:
            presenter.refresh()
        if self._badge:
            state, was_paused = self._badge.state.value, self._host.is_paused
            self._host.is_paused = state["pause"] is not None or state["summons"] is not None
            for presenter in self.page.presenters if self._host.is_paused and not was_paused else ():
                presenter.hold()


class Visits:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._open: dict[str, Visit] = {}
        room.orders.follow(lambda _: self.refresh())

    def add(self, visit: Visit) -> None:
        """Each QR code opens another tab, and nobody closes the old ones."""
        tabs = [other for other in self._open.values() if other.device == visit.device]
        if len(tabs) >= (TABS if visit.is_a_pupils else TEACHER_TABS):
            self.end(min(tabs, key=lambda tab: tab.line.heard_at), "ended")
        self._open[visit.line.id] = visit

    def find(self, line: str, device: str) -> Visit | None:
        visit = self._open.get(line)
        return visit if visit and visit.device == device else None

    def end(self, visit: Visit, reason: Reason) -> None:
        if self._open.pop(visit.line.id, None):
            visit.line.hang_up(reason)
            visit.page.close()

    def _refresh(self, visit: Visit) -> None:
        """A fault ends that page alone."""
        try:
            visit.refresh()
        except Exception as error:
            explained(error)
            self.end(visit, "ended")

    def refresh(self) -> None:
        for visit in list(self._open.values()):
            if self._is_over(visit):
                self.end(visit, "stale")
            elif visit.line.is_clogged:
                self.end(visit, "ended")
            elif visit.line.socket or visit.is_a_pupils:
                self._refresh(visit)

    def _is_over(self, visit: Visit) -> bool:
        """It has been away too long, or since the last lesson; or its phone has been revoked."""
        lesson = self._room.lesson
        if time.monotonic() - visit.line.heard_at > ABSENCE:
            return True
        if not visit.is_a_pupils:
            return not lesson.keys.admit(visit.device)
        tablet = lesson.tablets.get(visit.device)
        return not (tablet and (tablet.is_present or visit.line.socket))
