"""The games in Jupyter. The names exported here are the stable interface; the submodules are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Figure", "Guide", "Home", "Plans", "Quiz", "Ritual", "Sheet", "Simulation", "Table", "Workshop"]

if TYPE_CHECKING:
    from widgets.jupyter.views import Plans, Quiz, Ritual, Sheet, Simulation, Table, Workshop
    from widgets.web.figure import Figure
    from widgets.web.guide import Guide
    from widgets.web.home import Home
else:
    _HOMES = {"Figure": "web.figure", "Guide": "web.guide", "Home": "web.home"}

    def __getattr__(name: str) -> object:
        """Jupyter takes seconds to import: the site has none, and the `jeux` command must be ready for Ctrl-C."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'jupyter.views')}"), name)

    def __dir__() -> list[str]:
        return __all__
