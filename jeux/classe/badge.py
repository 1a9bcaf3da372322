"""A tablet's side of the class: its name, the call for help, the pause, who is at it, and where it is called."""

from functools import partial
from typing import Any, TypedDict

from jeux.classe.animals import picture_of
from jeux.classe.cohort import Cohort
from jeux.classe.tables.hall import link_to
from jeux.classe.tablet import Tablet
from jeux.classe.tasks import Task, is_reserved, table_in
from jeux.engine.french import typeset
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.protocol import Presenter
from jeux.table.screen.screen import Screen

LONGEST_LINK = 8000  # characters


class Invitation(TypedDict):
    words: str
    link: str
    refusal: str  # on its button


class Roll(TypedDict):
    """Numbers alone: no first name ever reaches a tablet."""

    size: int
    here: list[int]
    elsewhere: list[int]


class BadgeState(TypedDict):
    name: str
    picture: str
    asking: bool
    stays: bool
    task: tuple[str, str] | None  # its title and link
    pause: str | None
    summons: str | None  # a link, from the class's home page
    invitation: Invitation | None
    roll: Roll | None  # while the teacher keeps results


class NameBadge(Presenter[BadgeState]):
    script = "badge"

    def __init__(self, host: Host, cohort: Cohort, tablet: Tablet, slug: str, query: str) -> None:
        self._cohort, self._room = cohort, (room := cohort.room)
        self._tablet, self._slug, self._query = tablet, slug, query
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
        if not is_reserved(table_in(self._query)):
            tablet.left = Task(self._slug, self._query[:LONGEST_LINK]).link

    def on_decline(self) -> None:
        self._cohort.hall.decline(self._tablet)
        self.refresh()

    def on_sign(self, pupils: list[int]) -> None:
        self._cohort.results.sign(self._tablet, pupils)
        if self._screen:
            self._cohort.results.remember(self._tablet, self._slug, self._screen.home)
        self.refresh()

    def on_ask(self, asking: bool) -> None:
        self._tablet.asked_at = (self._tablet.asked_at or self._room.clock()) if asking else None
        self.refresh()

    def _follow(self, table: Table, home: Screen) -> None:
        before, self._screen = self._screen, table.screen
        if before and home.timeline is not before.home.timeline and not self._room.duty(self._tablet):
            self._cohort.forum.gather(self._tablet.name, self._slug, home)
            self._cohort.results.remember(self._tablet, self._slug, home)
        if self._tablet.page is self:
            self._tablet.show(self._screen)

    def _described(self) -> BadgeState:
        room, tablet, task = self._room, self._tablet, self._room.task_of(self._tablet)
        return {
            "name": tablet.name,
            "picture": picture_of(tablet.number),
            "asking": tablet.asked_at is not None,
            "stays": task.stays or room.duty(tablet) is not None,
            "task": (room.pages[task.slug].title, task.link) if task.slug in room.pages else None,
            "pause": room.lesson.pause,
            "summons": room.summons(tablet, self._slug, self._query) if self._detour is None else self._detour,
            "invitation": self._invitation(),
            "roll": self._roll(),
        }

    def _invitation(self) -> Invitation | None:
        if not (found := self._cohort.hall.invitation(self._tablet)):
            return None
        match, chair = found
        slug = match.sitting.slug
        if (slug, match.sitting.name) == (self._slug, table_in(self._query)):
            return None
        call = f"{chair.invited_by} t'invite à jouer" if chair.invited_by else "On t'attend pour finir ta partie"
        words = typeset(f"{call} : {self._room.title_of(slug, slug)}.")
        return {"words": words, "link": link_to(match), "refusal": "Non merci" if chair.invited_by else "Abandonner"}

    def _roll(self) -> Roll | None:
        results, tablet = self._cohort.results, self._tablet
        if not results.is_on or self._room.duty(tablet):
            return None
        elsewhere = [pupil for other in self._room.lesson.present if other is not tablet for pupil in other.pupils]
        return {"size": results.size, "here": tablet.pupils, "elsewhere": sorted(elsewhere)}
