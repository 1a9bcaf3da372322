"""The games in Jupyter. The names exported here are the stable interface; the submodules are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Figure", "Guide", "Home", "Quiz", "Sheet", "Simulation", "Table", "Workshop"]

if TYPE_CHECKING:
    from widgets.dashboards.guide import Guide
    from widgets.dashboards.home import Home
    from widgets.figure import Figure
    from widgets.quiz.widget import Quiz
    from widgets.sheet.widget import Sheet
    from widgets.simulation.widget import Simulation
    from widgets.table.widget import Table
    from widgets.workshop.widget import Workshop
else:
    _HOMES = {"Figure": "figure", "Guide": "dashboards.guide", "Home": "dashboards.home"}

    def __getattr__(name: str) -> object:
        """They take seconds to import, and the `jeux` command must be ready for Ctrl-C before that."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES.get(name, f'{name.lower()}.widget')}"), name)

    def __dir__() -> list[str]:
        return __all__
