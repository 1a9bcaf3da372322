"""Giving out exit tickets, which she can do from the live view and from « Bilan »."""

import secrets
from dataclasses import replace
from typing import TypedDict, TypeVar

from jeux.classe.cohort import Cohort
from jeux.classe.results.papers import QUESTIONS, Ticket
from jeux.classe.results.ticket import kinds_for, questions
from jeux.classe.tablet import Tablet
from jeux.classe.wall import WallState, overview
from jeux.engine.errors import JeuxError
from jeux.engine.french import listed, typeset
from jeux.engine.objectives import objective_for
from jeux.table.play import sharing
from jeux.table.protocol import Presenter
from jeux.table.setup import Setup


class TicketState(WallState):
    recording: bool
    class_size: int
    handed: tuple[int, int] | None  # while tickets are out: the pupils who have finished, and all who should


class TicketOffer(TypedDict):
    games: list[tuple[str, str]]
    slug: str
    years: list[tuple[str, list[tuple[str, str]]]]  # each with its objectives
    year: str
    objective: str
    running: str  # what there is to say of the tickets that are out
    interrupts: bool  # a tournament


State = TypeVar("State", bound=TicketState)


class TicketDesk(Presenter[State]):
    """An event's `tablets` are the numbers of a group, or None for the whole class."""

    cohort: Cohort

    def ticket_state(self) -> TicketState:
        room, results, (finished, due) = self.cohort.room, self.cohort.results, self._progress()
        handed = (len(finished), len(due)) if room.lesson.tickets else None
        return {**overview(room), "recording": results.is_on, "class_size": results.size, "handed": handed}

    def _progress(self) -> tuple[set[int], set[int]]:
        """The pupils who have finished, and all who should."""
        results, lesson = self.cohort.results, self.cohort.room.lesson
        finished = {pupil for pupil in results.names for each in lesson.tickets if each.rank_of(pupil) == QUESTIONS}
        if any(ticket.tablets is None for ticket in lesson.tickets):
            return finished, {*results.names}
        return finished, finished.union(*(each.pupils for each in lesson.present if results.ticket_for(each)))

    def _running(self) -> str:
        room, (finished, due) = self.cohort.room, self._progress()
        given = dict.fromkeys(f"{room.title_of(each.slug, each.slug)} ({each.year})" for each in room.lesson.tickets)
        late = [f"{pupil}" for pupil in sorted(due - finished)]
        rest = f" Il reste {'les' if late[1:] else 'le'} n°\u00a0{listed(late)}." if late else ""
        return typeset(f"Billet en cours : {listed(given)}.{rest}") if given else ""

    def on_ticket_offer(self, slug: str, tablets: list[int] | None) -> TicketOffer:
        """With no `slug`, for the game that most of them have open."""
        room, group = self.cohort.room, self.cohort.room.group(tablets)
        games = {name: page.title for name, page in room.pages.items() if page.setup and page.setup.usual.kinds}
        open_now = [each for each in [*(tablet.slug for tablet in group), room.lesson.wall.slug] if each in games]
        slug = slug if slug in games else max(open_now, key=open_now.count, default=next(iter(games)))
        game = (setup := self._as_played(slug, group)).game()
        objectives = {year: dict.fromkeys(kind.objective for kind in kinds_for(game, year)) for year in game.years}
        years = [(year, [(each, objective_for(each).label) for each in ids]) for year, ids in objectives.items() if ids]
        return {
            "games": list(games.items()),
            "slug": slug,
            "years": years,
            "year": replace(setup, year=setup.year or room.lesson.year).opening_year(game),
            "objective": setup.objective,
            "running": self._running(),
            "interrupts": bool(room.lesson.tournament and room.lesson.tournament.is_running),
        }

    def on_ticket(self, slug: str, year: str, objective: str, tablets: list[int] | None) -> None:
        room = self.cohort.room
        if not self.cohort.results.is_on:
            raise JeuxError("Activez d'abord le bilan, dans l'onglet « Bilan ».")
        query = self._as_played(slug, room.group(tablets)).query()
        questions(room, ticket := Ticket(slug, query, year, objective, secrets.randbelow(10**12), tablets), 0)
        room.lesson.tickets = [*(() if tablets is None else room.lesson.tickets[-room.places :]), ticket]
        room.lesson.year = year.lower()
        room.recall()
        room.resume()

    def on_end_tickets(self) -> None:
        self.cohort.room.lesson.tickets = []
        self.cohort.room.steer()

    def _as_played(self, slug: str, group: list[Tablet]) -> Setup:
        """With the settings that most of them have for that game, or else the wall's."""
        on_wall = self.cohort.room.setup_on_wall(slug)
        screens = (tablet.screen.home for tablet in group if tablet.screen and tablet.slug == slug)
        queries = [
            replace(sharing.settings_of(screen), year=screen.setup.year, objective=screen.setup.objective).query()
            for screen in screens
        ]
        usual = Setup(on_wall.slug, given=on_wall.given)
        return usual.with_link(max(queries, key=queries.count))[0] if queries else on_wall
