"""The sheet as a widget. The browser keeps the names, entries and options; the kernel works out the rest."""

from typing import Any

import jeux
from jeux.engine.french import quoted, typeset
from jeux.engine.game import Game
from jeux.engine.sheet import Entry, Keys, Page, ScoreSheet
from widgets.shared import assets
from widgets.shared.part import Event, Part, report_fault
from widgets.sheet.export import as_csv
from widgets.table.session import Session
from widgets.table.widget import Table, session_of, watch

MOST_ENTRIES = 2000
LONGEST_NAME = 20


class Sheet(Part):
    """The score sheet of a game played with real objects, under a table's options or, given a slug, the usual ones."""

    _esm = assets.script("sheet/sheet.js")
    _css = assets.theme(with_fonts=False) + assets.text("shared/chart.css") + assets.text("sheet/sheet.css")

    def __init__(self, source: Table | str, /) -> None:
        self._source = source
        self._slug = source if isinstance(source, str) else session_of(source).setup.slug
        if (sheet := self._game.sheet) is None:
            raise jeux.JeuxError(f"Le jeu {quoted(self._slug)} n'a pas de feuille de marque.")
        super().__init__(self._on_event)
        self._sheet: ScoreSheet = sheet
        self.state = {"slug": self._slug, "names": sheet.names, "player": sheet.player, "timed": sheet.timed}
        if not isinstance(source, str):
            watch(source, self._follow)

    @property
    def _game(self) -> Game[Any]:
        return jeux.load(self._source) if isinstance(self._source, str) else session_of(self._source).game

    def _follow(self, session: Session) -> None:
        """A change of state makes the browser ask for its page again."""
        self.state = {**self.state, "options": self._options_of(session.game)}

    def _options_of(self, game: Game[Any]) -> dict[str, Any]:
        return {name: game.options[name] for name in self._sheet.follows}

    def _on_event(self, event: Event) -> dict[str, Any]:
        """A sheet with entries keeps the options that it began with."""
        try:
            names, entries = event["names"], [tuple(entry) for entry in event["entries"]]
            begun = jeux.load(self._slug, **event.get("options") or {})
            game = begun if entries else self._game
            if game.seats != begun.seats:
                names = list(dict.fromkeys([*names, *self._sheet.names]))[: game.seats]
            page = self._page(game, names, entries, event.get("entry"))
            if event["event"] == "export":
                return {"csv": as_csv(page)}
            return {"page": _shown(page), "options": self._options_of(game), "names": names}
        except jeux.JeuxError as error:
            return {"error": str(error)}
        except Exception:
            return {"error": report_fault()}

    def _page(self, game: Game[Any], names: list[str], entries: list[Entry], entry: list[str] | None) -> Page:
        if not names:
            raise jeux.JeuxError("Il faut au moins un nom.")
        if not all(0 < len(name) <= LONGEST_NAME for name in names):
            raise jeux.JeuxError(f"Chaque nom doit avoir de 1 à {LONGEST_NAME} caractères.")
        if len(set(names)) < len(names):
            raise jeux.JeuxError("Deux noms sont identiques : change l'un des deux.")
        if entry is None:
            return self._sheet.page(game, names, entries)
        if len(entries) >= MOST_ENTRIES:
            raise jeux.JeuxError("Cette feuille est pleine : télécharge-la, puis commences-en une autre.")
        objection = _unchosen(self._sheet.page(game, names, entries), entry)
        if objection := objection or self._sheet.objection(game, names, entries, tuple(entry)):
            raise jeux.JeuxError(objection)
        return self._sheet.page(game, names, [*entries, tuple(entry)])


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
