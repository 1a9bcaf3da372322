"""Blank grids, far larger than a tablet could take if need be."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property

from jeux.atelier import grids
from jeux.atelier.drawing import Laid
from jeux.atelier.recipe import GRIDS
from jeux.engine.errors import OptionError
from jeux.engine.french import number
from jeux.engine.kit import PAGE
from jeux.engine.options import Option, declared_by, option
from jeux.engine.scene import Box, Scene

UNITS = 3  # of a scene, to a millimetre
MOST_PLACES = 2500  # on a page
_ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 6: (2, 3), 12: (3, 4)}  # across and down


@dataclass(frozen=True)
class Blank:
    grid: str = option("Ta grille", "squares", among=GRIDS | {"network": "Des points à relier"})
    columns: int = option("Colonnes", 8, between=(1, 50))
    rows: int = option("Lignes", 8, between=(1, 50))
    diagonals: bool = option("Avec les diagonales", False)
    branches: int = option("Branches", 6, between=(5, 12))
    length: int = option("Longueur de la piste", 30, between=(2, 120))
    copies: int = option("Grilles par page", 1, among=_ARRANGEMENTS.keys())

    def __post_init__(self) -> None:
        if len(self._grid.points) * self.copies > MOST_PLACES:
            raise OptionError(
                f"Avec plus de {number(MOST_PLACES)} places sur la page, elles seraient trop petites. "
                "Choisis une grille moins grande, ou moins de grilles par page."
            )

    @staticmethod
    def declared() -> Mapping[str, Option]:
        return declared_by(Blank)

    @cached_property
    def _grid(self) -> grids.Grid:
        return grids.made(self.grid, asdict(self))

    @property
    def title(self) -> str:
        return self.declared()["grid"].shown(self.grid)

    @property
    def relevant(self) -> list[str]:
        """Diagonals are only ever drawn between nodes."""
        measures = grids.KINDS[self.grid][1]
        return ["grid", *(name for name in measures if name != "diagonals" or self.grid == "nodes"), "copies"]

    def page(self) -> Scene:
        across, down = _ARRANGEMENTS[self.copies]
        width, height = UNITS * PAGE[0] / across, UNITS * PAGE[1] / down
        rooms = (Box(x * width, y * height, width, height).grown(-8) for y in range(down) for x in range(across))
        drawn = (Laid(self._grid, room, widest=width).draw(named=self.grid == "track") for room in rooms)
        return Scene(across * width, down * height, description="Une page de grilles vierges").plus(*drawn)
