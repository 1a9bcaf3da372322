"""The teacher's live view."""

import time
from dataclasses import replace
from typing import TypedDict

from jeux.classe import reports, sending
from jeux.classe.cohort import Cohort
from jeux.classe.forum.exhibits import MOST_UP
from jeux.classe.inventions import Submission
from jeux.classe.lesson import Miss
from jeux.classe.results.desk import TicketDesk, TicketState
from jeux.classe.room import Room
from jeux.classe.tables import words
from jeux.classe.tables.match import SharedMatch
from jeux.classe.tablet import Tablet
from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.options import Range
from jeux.engine.svg import svg
from jeux.paper import qr
from jeux.table import links
from jeux.table.host import Host
from jeux.table.play.controls import Sitter
from jeux.table.screen.picture import overlooked
from jeux.table.setup import Setup

PAIRING = "/classe/telephone"
USUAL_MESSAGE = "Pose la tablette, et regarde le tableau."
LONGEST_MESSAGE = 200
MINUTES = Range("Durée en minutes", 10, 1, 120)


class Seating(TypedDict):
    """A table that several tablets share."""

    slug: str
    name: str
    title: str
    sitters: list[Sitter]


class ConsoleState(TicketState):
    task: str
    stays: bool
    cards: list[reports.Card]
    missed: list[reports.MissedKind]
    warnings: list[str]
    seatings: list[Seating]
    offered: list[str]  # the tablets whose boards wait to be shown
    inventions: list[Submission]
    phones: list[tuple[int, str]] | None  # only her machine manages them


class PhoneCode(TypedDict):
    qr: str  # an image's address
    link: str
    local: bool


class Console(TicketDesk[ConsoleState]):
    """An order's `tablets` are the numbers of a group, or None for the whole class."""

    script = "console"

    def __init__(self, host: Host, cohort: Cohort, *, is_her_machine: bool) -> None:
        self.cohort, self._room, self._is_her_machine = cohort, cohort.room, is_her_machine
        self._misses: tuple[list[Miss], list[reports.MissedKind]] = [], []
        self._invitation = ""
        super().__init__(host, self._described())

    def refresh(self) -> None:
        self.state.send(self._described())

    def close(self) -> None:
        self.on_uninvite()

    # Looking

    def on_miniature(self, number: int) -> str | None:
        return next((svg(overlooked(tablet.screen)) for tablet in self._room.group([number]) if tablet.screen), None)

    def on_picture(self, name: str) -> str | None:
        return self._room.pictures.get(name)

    def on_helped(self, number: int) -> None:
        for tablet in self._room.group([number]):
            self._room.tend_to(tablet)

    def on_project(self, tablets: list[int]) -> None:
        """Their boards go on the wall."""
        forum = self.cohort.forum
        boards = [(tablet, tablet.screen.home) for tablet in self._room.group(tablets) if tablet.screen]
        if not boards or len(tablets) > MOST_UP:
            raise JeuxError(f"Cochez de 1 à {MOST_UP} tablettes qui ont un plateau.")
        for tablet, screen in boards:
            forum.put_up(forum.offer(tablet.name, tablet.slug, screen).number)

    # Steering

    def on_pause(self, message: str) -> None:
        self._room.pause(typeset(" ".join(message.split())[:LONGEST_MESSAGE] or USUAL_MESSAGE))

    def on_resume(self) -> None:
        self._room.resume()

    def on_time(self, minutes: str | None) -> None:
        self._room.time(None if minutes is None else 60 * MINUTES.read("minutes", minutes))

    def on_form(self, slug: str, query: str) -> sending.SendingForm:
        setup = self._setup(slug, query)
        return sending.form_for(setup) if setup else {"options": [], "terms": [], "carried": []}

    def on_send(
        self,
        slug: str,
        query: str,
        options: dict[str, str],
        terms: dict[str, str],
        stays: bool,
        tablets: list[int] | None,
    ) -> None:
        if slug and slug not in self._room.pages:
            raise JeuxError("Cette page n'existe pas.")
        setup = self._setup(slug, query)
        setup, group = setup and sending.filled(setup, options, terms), self._group(tablets)
        if group is None or any(map(self._room.duty, group)):
            self._room.recall()
        if setup and terms.get("level") == sending.PAIRED:
            self.cohort.hall.pair(slug, setup, group, stays=stays)
        else:
            self._room.send(replace(self._room.task_for(slug, setup), stays=stays), group)

    def on_lend(self, slug: str, name: str, player: int, to_computer: bool) -> None:
        self.cohort.hall.lend(slug, name, player, to_computer=to_computer)
        self.refresh()

    def on_judge(self, slug: str, accepts: bool) -> None:
        """An invention that was handed in."""
        self.cohort.inventions.judge(slug, accepts=accepts)
        self.refresh()

    def on_hold(self, stays: bool, tablets: list[int] | None) -> None:
        self._room.hold(stays, self._group(tablets))

    def on_begin_again(self) -> None:
        self._room.begin_again()

    # Her phone

    def on_invite(self) -> PhoneCode:
        self._require_her_machine()
        self._invitation = self._room.lesson.keys.invite(self._room.clock())
        link = f"{self._room.home.rsplit('/', 2)[0]}{PAIRING}/{self._invitation}"
        return {"qr": qr.code(link).svg_data_uri(scale=6, light="white"), "link": link, "local": links.is_local(link)}

    def on_uninvite(self) -> None:
        """A code lasts only while it is on her screen."""
        if (keys := self._room.lesson.keys).invites(self._invitation, self._room.clock()):
            keys.invitation = None

    def on_revoke(self, number: int) -> None:
        self._require_her_machine()
        self._room.lesson.keys.revoke(number)
        self._room.steer()

    def _require_her_machine(self) -> None:
        if not self._is_her_machine:
            raise JeuxError("Les téléphones s'associent depuis l'ordinateur de la classe.")

    def _setup(self, slug: str, query: str) -> Setup | None:
        if (page := self._room.pages.get(slug)) and page.problem:
            raise JeuxError(page.problem)
        setup = self._room.setup_of(slug)
        return setup and replace(setup, in_class=True).with_link(self._room.lesson.words.unveiled(query))[0]

    def _group(self, numbers: list[int] | None) -> list[Tablet] | None:
        return None if numbers is None else self._room.group(numbers)

    def _described(self) -> ConsoleState:
        room, lesson = self._room, self._room.lesson
        if self._misses[0] is not lesson.misses:
            self._misses = lesson.misses, reports.missed(self._room)
        phones = [(phone.number, _paired(phone.number, phone.paired_at)) for phone in lesson.keys.phones]
        return {
            **self.ticket_state(),
            "task": reports.described(lesson.wall, self._room.pages.get(lesson.wall.slug)),
            "stays": lesson.wall.stays,
            "cards": [reports.card(room, tablet) for tablet in lesson.present if not tablet.is_dismissed],
            "missed": self._misses[1],
            "warnings": [typeset(warning) for warning in room.warnings.values()],
            "seatings": [
                _seating(room, match)
                for match in self.cohort.hall
                if match.sitting.kind == "friendly" and match.is_attended
            ],
            "offered": [each.who for each in lesson.forum.shelf if not each.was_up],
            "inventions": [each.told for each in self.cohort.inventions.entries],
            "phones": phones if self._is_her_machine else None,
        }


def _seating(room: Room, match: SharedMatch) -> Seating:
    slug, name = match.sitting.slug, match.sitting.name
    return {"slug": slug, "name": name, "title": room.title_of(slug, slug), "sitters": words.sitters(match)}


def _paired(number: int, moment: float) -> str:
    when = time.localtime(moment)
    day, hour = f"{when.tm_mday:02}/{when.tm_mon:02}", f"{when.tm_hour}\u00a0h\u00a0{when.tm_min:02}"
    return f"Téléphone {number}, associé le {day} à {hour}"
