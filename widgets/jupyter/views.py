"""The widgets that a notebook shows. Each is a presenter of `jeux.table`, with its script."""

import copy
from typing import Any

import ipywidgets

from jeux.authoring import opponent
from jeux.game import Game
from jeux.match import Match
from jeux.table import simulation
from jeux.table.play import presenter as play
from jeux.table.protocol import Presenter
from jeux.table.quiz import presenter as quiz
from jeux.table.setup import Setup
from jeux.table.sheet import presenter as sheet
from jeux.table.teaching import plans, ritual
from jeux.table.workshop.pages import bench
from widgets.jupyter.canvases import Canvases
from widgets.jupyter.host import KernelHost
from widgets.jupyter.part import Part


class Controls(Part):
    styles = ("fonts", "theme", "board", "table")


class Bench(Part):
    styles = ("fonts", "theme", "board", "table", "chart", "workshop")


class Lectern(Part):
    styles = ("fonts", "theme", "workshop", "teaching")


class TableView(ipywidgets.Box):
    """Two canvases under the overlay, and the controls round them."""

    def __init__(self, table: play.Table) -> None:
        self._presenter, canvases = table, Canvases()
        table.board.orders.follow(canvases.carry_out)
        board = ipywidgets.Box([*canvases.layers, Part(table, "overlay", table.board.overlay)]).add_class("jeux-board")
        super().__init__([board, Controls(table)])
        self.add_class("jeux").add_class("jeux-table")

    def close(self) -> None:
        if self.comm:
            self._presenter.close()
        super().close()


class Table(TableView):
    """A game ready to play: one of the catalogue by its slug, or any `Game`.

    `seed` fixes the deal, `level` (1 to 3) gives the other seats to the computer and 0 to pupils, and
    `hints=False` removes the hint button. `study` says whether « Chercher » is offered; by default it goes with the
    hints. The other keywords are the game's options.
    """

    def __init__(
        self,
        game: str | Game[Any],
        /,
        *,
        seed: int | None = None,
        level: int | None = None,
        hints: bool = True,
        study: bool | None = None,
        **options: object,
    ) -> None:
        if not isinstance(game, str):
            opponent.forget()
        setup = Setup.of_cell(game, seed=seed, level=level, hints=hints, study=study, **options)
        super().__init__(play.Table(KernelHost(), setup))

    def __repr__(self) -> str:
        return f"Table({self._presenter.screen.setup.slug!r})"

    @property
    def match(self) -> Match[Any]:
        """A copy of the match as it stands."""
        return copy.copy(self._presenter.screen.home.match)


class Quiz(Part):
    """Questions on the game being played at `table`, by school year."""

    styles = ("theme", "board", "quiz")

    def __init__(self, table: Table, /) -> None:
        super().__init__(quiz.Quiz(table._presenter))


class Sheet(Part):
    """The score sheet of a game played with real objects, under a table's options or, given a slug, the usual ones."""

    styles = ("theme", "chart", "sheet")

    def __init__(self, source: Table | str, /) -> None:
        super().__init__(sheet.Sheet(KernelHost(), source if isinstance(source, str) else source._presenter))


class Simulation(Part):
    """Experiments with chance, under the settings of `table`."""

    styles = ("theme", "simulation")

    def __init__(self, table: Table, /) -> None:
        super().__init__(simulation.Simulation(table._presenter))


class Workshop(ipywidgets.Box):
    """The activity whose notebook is `creer/SLUG.ipynb`."""

    def __init__(self, slug: str, /) -> None:
        self._slug, presenter = slug, bench(KernelHost(), slug)
        self._bench = Bench(presenter)
        super().__init__([self._bench])
        self.add_class("jeux").add_class("jeux-workshop")
        presenter.offspring.follow(self._add)

    def __repr__(self) -> str:
        return f"Workshop({self._slug!r})"

    def _add(self, table: Presenter[Any]) -> None:
        assert isinstance(table, play.Table)
        self.children = self._bench, TableView(table)


class Ritual(ipywidgets.Box):
    """« Rituel du jour », for the projector."""

    def __init__(self) -> None:
        super().__init__([Lectern(ritual.Ritual(KernelHost()))])
        self.add_class("jeux").add_class("jeux-workshop")


class Plans(ipywidgets.Box):
    """Six weeks of games, for each year or pair of years."""

    def __init__(self) -> None:
        super().__init__([Lectern(plans.Plans(KernelHost()))])
        self.add_class("jeux").add_class("jeux-workshop")
