"""The browser keeps the names, entries and options of a score sheet; its presenter works out the rest."""

from collections.abc import Sequence
from typing import Any, TypedDict

from jeux.catalogue import load
from jeux.engine.errors import JeuxError
from jeux.engine.french import quoted, typeset
from jeux.engine.sheet import Choosing, Entry, Grid, Keys, Page, ScoreSheet
from jeux.game import Game
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.protocol import Presenter
from jeux.table.screen.screen import Screen
from jeux.table.sheet.export import as_csv

MOST_ENTRIES = 2000
LONGEST_NAME = 20

Options = dict[str, object]


class SheetState(TypedDict):
    slug: str
    names: tuple[str, ...]
    player: str
    timed: bool
    longestName: int
    options: Options  # when they change, the browser asks for its page again


class SheetPage(TypedDict):
    prompt: str
    keys: list[tuple[str, list[tuple[str, str]], Choosing]]
    grids: Sequence[Grid]
    chart: tuple[str, list[tuple[str, int]]]


class Worked(TypedDict):
    page: SheetPage
    options: Options
    names: list[str]


class Exported(TypedDict):
    csv: str


class Sheet(Presenter[SheetState]):
    """Under a table's options or, given a slug, the usual ones."""

    script = "sheet"

    def __init__(self, host: Host, source: Table | str, /) -> None:
        self._slug = source if isinstance(source, str) else source.screen.setup.slug
        self._game = load(source) if isinstance(source, str) else source.screen.home.game
        if (sheet := self._game.sheet) is None:
            raise JeuxError(f"Le jeu {quoted(self._slug)} n'a pas de feuille de marque.")
        self._sheet: ScoreSheet = sheet
        state: SheetState = {
            "slug": self._slug,
            "names": sheet.names,
            "player": sheet.player,
            "timed": sheet.timed,
            "longestName": LONGEST_NAME,
            "options": self._options_of(self._game),
        }
        super().__init__(host, state)
        if isinstance(source, Table):
            source.changes.follow(self._follow)

    def on_page(
        self, names: list[str], entries: list[list[str]], options: Options | None = None, entry: list[str] | None = None
    ) -> Worked:
        """With the new `entry`, if it can be right."""
        game, names = self._terms(names, entries, options)
        page = self._page(game, names, list(map(tuple, entries)), entry)
        return {"page": _shown(page), "options": self._options_of(game), "names": names}

    def on_export(self, names: list[str], entries: list[list[str]], options: Options | None = None) -> Exported:
        return {"csv": as_csv(self._page(*self._terms(names, entries, options), list(map(tuple, entries)), None))}

    def _follow(self, screen: Screen) -> None:
        self._game = screen.game
        self.state.send({**self.state.value, "options": self._options_of(screen.game)})

    def _options_of(self, game: Game[Any]) -> Options:
        return {name: game.options[name] for name in self._sheet.follows}

    def _terms(
        self, names: list[str], entries: list[list[str]], options: Options | None
    ) -> tuple[Game[Any], list[str]]:
        """A sheet with entries keeps the options that it began with."""
        begun = load(self._slug, **options or {})
        game = begun if entries else self._game
        if game.seats != begun.seats:
            names = list(dict.fromkeys([*names, *self._sheet.names]))[: game.seats]
        return game, names

    def _page(self, game: Game[Any], names: list[str], entries: list[Entry], entry: list[str] | None) -> Page:
        if not names:
            raise JeuxError("Il faut au moins un nom.")
        if not all(0 < len(name) <= LONGEST_NAME for name in names):
            raise JeuxError(f"Chaque nom doit avoir de 1 à {LONGEST_NAME} caractères.")
        if len(set(names)) < len(names):
            raise JeuxError("Deux noms sont identiques : change l'un des deux.")
        if entry is None:
            return self._sheet.page(game, names, entries)
        if len(entries) >= MOST_ENTRIES:
            raise JeuxError("Cette feuille est pleine : télécharge-la, puis commences-en une autre.")
        objection = _unchosen(self._sheet.page(game, names, entries), entry)
        if objection := objection or self._sheet.objection(game, names, entries, tuple(entry)):
            raise JeuxError(objection)
        return self._sheet.page(game, names, [*entries, tuple(entry)])


def _unchosen(page: Page, entry: list[str]) -> str:
    def lacks_a_choice(keys: Keys) -> bool:
        return keys.choose == "one" and len(keys.labels.keys() & entry) != 1

    if not set(entry) <= {name for keys in page.keys for name in keys.labels}:
        return "La feuille a changé entre-temps : recommence."
    return next((f"Il manque un choix à la ligne « {keys.title} »." for keys in page.keys if lacks_a_choice(keys)), "")


def _shown(page: Page) -> SheetPage:
    return {
        "prompt": typeset(page.prompt),
        "keys": [(typeset(keys.title), list(keys.labels.items()), keys.choose) for keys in page.keys],
        "grids": page.grids,
        "chart": (typeset(page.chart_title), list(page.bars.items())),
    }
