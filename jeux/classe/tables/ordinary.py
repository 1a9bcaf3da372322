"""A game's table in a class. From it a pupil can invite another tablet, and show her board."""

import secrets
from dataclasses import replace
from typing import NamedTuple, TypedDict
from urllib.parse import urlencode

from jeux.classe.animals import picture_of
from jeux.classe.cohort import Cohort
from jeux.classe.tables.hall import link_to, new_name
from jeux.classe.tables.match import SEEDS
from jeux.classe.tables.sitting import Chair, Sitting
from jeux.classe.tablet import Tablet
from jeux.engine.errors import JeuxError
from jeux.match import Match
from jeux.table import links
from jeux.table.host import Host
from jeux.table.play.controls import Offer
from jeux.table.play.presenter import Table
from jeux.table.screen.opening import Arrival
from jeux.table.screen.screen import Screen
from jeux.table.setup import TEACHER, Setup

_OF_ONE_MATCH = {"graine", "premier", "position", "level", "defi", "apprendre", TEACHER}


class Visitor(NamedTuple):
    page: str
    tablet: Tablet | None  # or else the teacher

    @property
    def name(self) -> str:
        return self.tablet.name if self.tablet else "Enseignant"


class Guest(TypedDict):
    name: str
    picture: str


class ClassTable(Table):
    acts = Table.acts | {"invite", "present"}

    def __init__(self, host: Host, setup: Setup, cohort: Cohort, visitor: Visitor) -> None:
        self._cohort, self._visitor, self._settings = cohort, visitor, ""
        super().__init__(host, setup)

    def offers(self, setup: Setup) -> list[Offer]:
        return [*super().offers(setup), "class"]

    def opened(self, arrival: Arrival) -> Screen:
        self._settings = urlencode([pair for pair in links.parameters(arrival.query) if pair[0] not in _OF_ONE_MATCH])
        return super().opened(arrival)

    def on_present(self) -> None:
        """« Montrer à la classe »."""
        visitor, forum = self._visitor, self._cohort.forum
        if visitor.tablet:
            forum.offer(visitor.name, visitor.page, self.screen.home)
            self.show(self.screen.saying("Ton enseignant a reçu ton plateau.", "success"))
        else:
            forum.put_up(forum.offer(visitor.name, visitor.page, self.screen.home).number)
            self.show(self.screen.saying("Ce plateau est sur la page projetée.", "success"))

    def on_guests(self) -> list[Guest]:
        return [{"name": tablet.name, "picture": picture_of(tablet.number)} for tablet in self._invitable()]

    def on_invite(self, name: str) -> str | None:
        """Gives the link to a new table, with her settings. Her own match stays in her browser."""
        self._require_invitable(name)
        me, referee = self._visitor.name, self.screen.home.referee
        others = [Chair(level=level) for level in referee.levels[2:]]
        record = Match(replace(referee.game, first_side=0), secrets.randbelow(SEEDS)).save()
        chairs = [Chair(me), Chair(name, invited_by=me), *others]
        sitting = Sitting(self._visitor.page, new_name("invitation"), self._settings, chairs=chairs, record=record)
        return link_to(self._cohort.hall.open(sitting))

    def _invitable(self) -> list[Tablet]:
        page, tablet = self._visitor
        if tablet and not self._cohort.room.may_join(tablet, page):
            raise JeuxError("Ton enseignant a choisi qui joue.")
        guests = self._cohort.hall.guests(page) if self.screen.home.game.seats > 1 else []
        return [guest for guest in guests if guest is not tablet]

    def _require_invitable(self, name: str) -> None:
        if all(tablet.name != name for tablet in self._invitable()):
            raise JeuxError("Cette tablette n'est plus libre. Choisis-en une autre.")
