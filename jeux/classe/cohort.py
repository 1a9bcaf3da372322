"""All that a class does together, round one room."""

from pathlib import Path

from jeux.classe.forum.moderator import Moderator
from jeux.classe.inventions import Inventions
from jeux.classe.results.ledger import Ledger
from jeux.classe.results.registrar import Registrar
from jeux.classe.room import Room
from jeux.classe.tables.hall import Hall
from jeux.classe.tablet import Tablet
from jeux.classe.tournament.director import Director
from jeux.engine.game import LEVELS, Move
from jeux.search.exact import is_tabled
from jeux.table.facts import Answered, Fact, HandedIn
from jeux.table.host import Host
from jeux.table.play import opponent
from jeux.table.referee import Referee

RESULTS, INVENTIONS = "jeux-de-classe.bilan.sqlite", "jeux-de-classe.inventions"


class Cohort:
    def __init__(self, room: Room, folder: Path) -> None:
        """`folder` holds what outlives a lesson."""
        self.room, self.hall = room, Hall(room)
        self.forum, self.director = Moderator(room, self.hall), Director(room, self.hall)
        self.results = Registrar(room, Ledger(folder / RESULTS, room.warn))
        self.inventions = Inventions(folder / INVENTIONS)
        self.tend()

    def tend(self) -> None:
        """Every second."""
        self.room.tend()
        self.director.tend()

    def note(self, tablet: Tablet, fact: Fact) -> None:
        """Raises JeuxError if what must be kept cannot be."""
        if isinstance(fact, Answered) and not self.room.duty(tablet):
            self.results.credit(tablet.pupils, fact)
        elif isinstance(fact, HandedIn):
            self.inventions.take(tablet.number, fact.file)
        self.room.note(tablet, fact)

    async def reply(self, host: Host, referee: Referee, pause: float) -> Move:
        """The computer's move at a shared table, which stops for the whole class's pause alone."""
        if referee.level_of(referee.turn) == max(LEVELS) and is_tabled(referee.game):
            await host.prepare(referee.game)
        return await opponent.reply(host, referee, pause, lambda: self.room.lesson.pause is not None)
