"""« Bilan », which opens on the teacher's own machine alone."""

import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from typing import Literal, TypedDict

from jeux.classe.cohort import Cohort
from jeux.classe.forum import pictures
from jeux.classe.results import names, paper
from jeux.classe.results.desk import TicketDesk, TicketState
from jeux.classe.results.grid import KEY, Grid, grid
from jeux.classe.results.ledger import SUBJECT
from jeux.classe.results.papers import Keepsake
from jeux.engine import wordreader
from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.options import Range
from jeux.programme.weeks import sentence_for
from jeux.table import printing
from jeux.table.host import Host
from jeux.table.timeline import Timeline

SIZE = Range("Nombre d'élèves", 0, 1, names.MOST_PUPILS)
LONGEST_SENTENCE = 240

Period = Literal["year", "day"]


class ResultsState(TicketState):
    edition: int  # changes with the grid
    path: str
    warning: str
    key: str  # how to read the grid


class Roster(TypedDict):
    text: str
    names: list[str]


class SouvenirOffer(TypedDict):
    pupils: int
    sentence: str  # that most of them would get


class ResultsPage(TicketDesk[ResultsState]):
    script = "results"

    def __init__(self, host: Host, cohort: Cohort) -> None:
        self.cohort, self._results = cohort, cohort.results
        with suppress(JeuxError):  # which the page then tells
            cohort.results.ledger.look_again()
        super().__init__(host, self._described())

    def refresh(self) -> None:
        self.state.send(self._described())

    def _described(self) -> ResultsState:
        ledger, warning = self._results.ledger, typeset(self.cohort.room.warnings.get(SUBJECT, ""))
        about = self.ticket_state()
        return {**about, "edition": ledger.edition, "path": f"{ledger.path}", "warning": warning, "key": KEY}

    # The class

    def on_read(self, data: bytes) -> Roster:
        text = wordreader.text_of(data)
        return {"text": text, "names": names.read(text)}

    def on_enrol(self, size: str, data: bytes, is_on: bool) -> None:
        """Pupils beyond the first names have none."""
        listed = self.on_read(data)["names"]
        pupils = SIZE.read("size", size) if size.strip() or not listed else 0
        self._results.enrol([*listed, *[""] * (pupils - len(listed))])
        self._results.turn(is_on=is_on)

    def on_turn(self, is_on: bool) -> None:
        self._results.turn(is_on=is_on)

    def on_rename(self, pupil: int, name: str) -> None:
        self._results.rename(pupil, " ".join("".join(filter(str.isprintable, name)).split())[: names.LONGEST])

    def on_erase(self, pupil: int) -> None:
        self._results.erase(pupil)

    def on_erase_all(self) -> None:
        self._results.erase_all()

    # The grid

    def on_grid(self, period: Period) -> Grid:
        midnight = datetime.combine(self._today, datetime.min.time()).timestamp()
        return grid(self._results.names, self._results.ledger.evidence(midnight if period == "day" else 0))

    def on_csv(self, period: Period) -> str:
        return paper.as_csv(self.on_grid(period))

    async def on_print(self, period: Period) -> printing.Pdf:
        label = f"{'Le' if period == 'day' else 'Au'} {self._today:%d/%m/%Y}"
        if not (sheets := list(paper.grid_sheets(self.on_grid(period), label))):
            raise JeuxError("Il n'y a pas encore de réponse à imprimer.")
        return await printing.plain_pdf(self.host, "bilan", paper.TITLE, sheets)

    @property
    def _today(self) -> date:
        return date.fromtimestamp(self.cohort.room.clock())

    # The half-pages

    def on_souvenir_offer(self) -> SouvenirOffer:
        sentences = [sentence_for(each.slug, each.year) for each in self._keepsakes().values()]
        return {"pupils": len(sentences), "sentence": typeset(max(sentences, key=sentences.count, default=""))}

    async def on_souvenirs(self, sentence: str) -> printing.Pdf:
        """With no `sentence`, each gets that of her own game and year, or lines to write it on."""
        if not (souvenirs := list(self._souvenirs(" ".join(sentence.split())[:LONGEST_SENTENCE]))):
            raise JeuxError("Aucun élève n'a encore joué sous son numéro.")
        return await printing.plain_pdf(self.host, "demi-pages", "Ma partie", paper.souvenir_sheets(souvenirs))

    def _keepsakes(self) -> dict[int, Keepsake]:
        """Those of the last day on which anybody played."""
        kept = self.cohort.room.lesson.keepsakes
        last = date.fromtimestamp(max((each.at for each in kept.values()), default=time.time()))
        found = ((pupil, kept.get(f"{pupil}")) for pupil in self._results.names)
        return {pupil: each for pupil, each in found if each and date.fromtimestamp(each.at) == last}

    def _souvenirs(self, sentence: str) -> Iterator[paper.Souvenir]:
        room = self.cohort.room
        for pupil, kept in self._keepsakes().items():
            if setup := room.setup_of(kept.slug):
                with suppress(JeuxError):  # her notebook has been edited since
                    yield paper.Souvenir(
                        paper.called(pupil, self._results.names[pupil]),
                        room.title_of(kept.slug, kept.slug),
                        f"{date.fromtimestamp(kept.at):%d/%m/%Y}",
                        pictures.for_display(Timeline(setup.replayed(kept.record)), seat=kept.seat),
                        typeset(sentence or sentence_for(kept.slug, kept.year)),
                    )
