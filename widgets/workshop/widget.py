"""A page of « Créer », as a widget."""

import ipywidgets

from jeux.atelier import activities
from jeux.atelier.recipe import Recipe
from widgets.workshop.builder import Builder
from widgets.workshop.grids import Grids
from widgets.workshop.inventor import Inventor
from widgets.workshop.table import InventedTable
from widgets.workshop.tester import Tester
from widgets.workshop.variants import Variants
from widgets.workshop.writer import Writer


class Workshop(ipywidgets.Box):
    """The activity whose notebook is `creer/SLUG.ipynb`."""

    def __init__(self, slug: str, /) -> None:
        self._activity = activities.activity_for(slug)
        # Built with the cell, whose name it needs; but it is only shown, and reads its memory, once there is a game.
        self._table = InventedTable() if self._activity == activities.INVENTING else None
        benches = {
            activities.INVENTING: lambda: Inventor(self._play),
            activities.TESTING: Tester,
            activities.VARYING: Variants,
            activities.WRITING: Writer,
            activities.BUILDING: Builder,
            activities.DRAWING: Grids,
        }
        self._bench = benches[self._activity]()
        super().__init__([self._bench])
        self.add_class("jeux").add_class("jeux-workshop")

    def __repr__(self) -> str:
        return f"Workshop({self._activity.slug!r})"

    def _play(self, recipe: Recipe) -> None:
        assert self._table
        self._table.lay(recipe)
        self.children = self._bench, self._table
