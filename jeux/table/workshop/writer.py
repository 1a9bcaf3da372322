"""« Ma fiche »."""

from collections.abc import Sequence

from jeux.atelier import card
from jeux.atelier.activities import WRITING
from jeux.atelier.invention import LONGEST_SECTION, Invention
from jeux.paper import workshop
from jeux.table import printing
from jeux.table.host import Host
from jeux.table.workshop.desk import Desk, DeskState, Overview, desk_state, overview


class WriterState(DeskState):
    sections: Sequence[str]
    longest: int  # characters in a section


class Draft(Overview):
    drafted: dict[str, str]


class Writer(Desk[WriterState]):
    script, activity = "writer", WRITING

    def __init__(self, host: Host) -> None:
        super().__init__(host, {**desk_state(host, WRITING), "sections": card.SECTIONS, "longest": LONGEST_SECTION})

    def on_show(self, file: str) -> Draft:
        recipe = Invention.load(file).recipe
        return {**overview(recipe), "drafted": card.drafted(recipe)}

    async def on_print_blank(self) -> printing.Pdf:
        return await printing.plain_pdf(self.host, "fiche-vierge", "Fiche vierge", [workshop.blank_card()])
