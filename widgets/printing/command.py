"""`jeux imprimer`."""

import sys
from collections.abc import Collection, Iterator
from pathlib import Path

import jeux
from jeux.catalogue import entry_for
from jeux.engine.french import typeset
from jeux.paper import games, pdf
from jeux.paper.blocks import Sheet
from widgets.printing.notebooks import prose_of
from widgets.table.setup import Setup

BAR = 25  # characters


def print_game(setup: Setup, parts: Collection[str], path: Path) -> None:
    entry = entry_for(setup.slug)
    sheets = games.sheets(setup.game(), prose_of(entry), parts, setup.school_year, setup.seed)
    with pdf.written(path) as file:
        file.write(pdf.compiled(entry.title, sheets))
    print(typeset(f"Les fiches sont prêtes : {path}"))


def print_collection(setup: Setup, parts: Collection[str], path: Path) -> None:
    """Of the `setup`, only the year and the seed count."""
    steps = len(jeux.CATALOGUE) + 1

    def sheets() -> Iterator[Sheet]:
        for done, entry in enumerate(jeux.CATALOGUE):
            _show_progress(done / steps, entry.title)
            yield from games.sheets(jeux.load(entry.slug), prose_of(entry), parts, setup.school_year, setup.seed)
        _show_progress(1 - 1 / steps, "Mise en page")

    with pdf.written(path) as file:
        file.write(pdf.compiled("Jeux de classe", sheets(), booklet=True))
    _show_progress(1, "Terminé", end="\n")
    print(typeset(f"Le livret est prêt : {path}"))


def _show_progress(share: float, doing: str, end: str = "") -> None:
    bar = "#" * round(BAR * share)
    print(f"\r[{bar:.<{BAR}}] {100 * share:3.0f} %  {doing:30}", end=end, file=sys.stderr, flush=True)
