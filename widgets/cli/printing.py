"""`jeux imprimer`."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import jeux
from jeux.catalogue import entry_of
from jeux.engine.french import typeset
from jeux.game import Game
from jeux.paper import games, pdf, qr
from jeux.paper.blocks import Sheet
from jeux.paper.prose import Prose
from jeux.table.printing import home_link
from jeux.table.setup import Setup
from widgets.cli.progress import show_progress


class Order(NamedTuple):
    setup: Setup
    parts: Collection[str]
    notebooks: Path
    site: str  # to which a QR code is to lead, if any

    def sheets(self, game: Game[Any]) -> Iterator[Sheet]:
        entry, setup = entry_of(game), self.setup
        sheets = games.sheets(game, Prose(self.notebooks / entry.notebook), self.parts, setup.school_year, setup.seed)
        return qr.with_places(sheets, entry.number) if self.site else sheets

    def typeset(self, document: str, printed: Collection[Game[Any]]) -> bytes:
        data = pdf.typeset(document)
        if not self.site:
            return data
        return qr.stamped(data, {entry_of(game).number: home_link(self.site, game) for game in printed})


def print_game(order: Order, path: Path) -> None:
    game = order.setup.game()
    with pdf.written(path) as file:
        file.write(order.typeset(pdf.document(entry_of(game).title, order.sheets(game)), [game]))
    print(typeset(f"Les fiches sont prêtes : {path}"))


def print_collection(order: Order, path: Path) -> None:
    """Of the order's setup, only the year and the seed count."""
    collection = [jeux.load(entry.slug) for entry in jeux.CATALOGUE]
    steps = len(collection) + 1

    def sheets() -> Iterator[Sheet]:
        for done, game in enumerate(collection):
            show_progress(done / steps, entry_of(game).title)
            yield from order.sheets(game)
        show_progress(1 - 1 / steps, "Mise en page")

    with pdf.written(path) as file:
        file.write(order.typeset(pdf.document("Jeux de classe", sheets(), booklet=True), collection))
    show_progress(1, "Terminé")
    print(typeset(f"Le livret est prêt : {path}"))
