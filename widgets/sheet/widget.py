"""The sheet as a widget. The browser keeps the names and entries; the kernel works out the rest."""

from typing import Any

import jeux
from jeux.engine.french import quoted, typeset
from jeux.engine.sheet import Entry, Keys, Page, ScoreSheet
from widgets.shared import assets
from widgets.shared.part import Event, Part, report_fault
from widgets.sheet.export import as_csv

MOST_ENTRIES = 2000
LONGEST_NAME = 20


class Sheet(Part):
    """The score sheet of a game played with real objects."""

    _esm = assets.script("sheet/sheet.js")
    _css = assets.theme(with_fonts=False) + assets.text("shared/chart.css") + assets.text("sheet/sheet.css")

    def __init__(self, slug: str, /) -> None:
        sheet = jeux.load(slug).sheet
        if sheet is None:
            raise jeux.JeuxError(f"Le jeu {quoted(slug)} n'a pas de feuille de marque.")
        super().__init__(self._on_event)
        self._sheet: ScoreSheet = sheet
        self.state = {"slug": slug, "names": sheet.names, "player": sheet.player, "timed": sheet.timed}

    def _on_event(self, event: Event) -> dict[str, Any]:
        try:
            page = self._page(event["names"], [tuple(entry) for entry in event["entries"]], event.get("entry"))
            return {"csv": as_csv(page)} if event["event"] == "export" else {"page": _shown(page)}
        except jeux.JeuxError as error:
            return {"error": str(error)}
        except Exception:
            return {"error": report_fault()}

    def _page(self, names: list[str], entries: list[Entry], entry: list[str] | None) -> Page:
        if not all(0 < len(name) <= LONGEST_NAME for name in names):
            raise jeux.JeuxError(f"Chaque nom doit avoir de 1 à {LONGEST_NAME} caractères.")
        if len(set(names)) < len(names):
            raise jeux.JeuxError("Deux noms sont identiques : change l'un des deux.")
        if entry is None:
            return self._sheet.page(names, entries)
        if len(entries) >= MOST_ENTRIES:
            raise jeux.JeuxError("Cette feuille est pleine : télécharge-la, puis commences-en une autre.")
        objection = _unchosen(self._sheet.page(names, entries), entry)
        if objection := objection or self._sheet.objection(names, entries, tuple(entry)):
            raise jeux.JeuxError(objection)
        return self._sheet.page(names, [*entries, tuple(entry)])


def _unchosen(page: Page, entry: list[str]) -> str:
    def lacks_a_choice(keys: Keys) -> bool:
        return keys.choose == "one" and len(keys.labels.keys() & entry) != 1

    if not set(entry) <= {name for keys in page.keys for name in keys.labels}:
        return "La feuille a changé entre-temps : recommence."
    return next((f"Il manque un choix à la ligne « {keys.title} »." for keys in page.keys if lacks_a_choice(keys)), "")


def _shown(page: Page) -> dict[str, Any]:
    return {
        "prompt": typeset(page.prompt),
        "keys": [[typeset(keys.title), list(keys.labels.items()), keys.choose] for keys in page.keys],
        "grids": page.grids,
        "chart": [typeset(page.chart_title), list(page.bars.items())],
    }
