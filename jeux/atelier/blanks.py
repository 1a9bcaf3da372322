"""Blank grids, far larger than a tablet could take if need be."""

from dataclasses import asdict, dataclass

from jeux.atelier import grids
from jeux.atelier.drawing import Laid
from jeux.atelier.recipe import GRIDS
from jeux.engine.kit import PAGE
from jeux.engine.options import option
from jeux.engine.scene import Box, Scene

UNITS = 3  # of a scene, to a millimetre
_ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 6: (2, 3), 12: (3, 4)}  # across and down


@dataclass(frozen=True)
class Blank:
    grid: str = option("Ta grille", "squares", among=GRIDS | {"network": "Des points à relier"})
    columns: int = option("Colonnes", 8, between=(1, 50))
    rows: int = option("Lignes", 8, between=(1, 50))
    diagonals: bool = option("Avec les diagonales", False)
    branches: int = option("Branches", 6, between=(5, 20))
    length: int = option("Longueur de la piste", 30, between=(2, 120))
    copies: int = option("Grilles par page", 1, among=_ARRANGEMENTS.keys())

    @property
    def relevant(self) -> list[str]:
        """Diagonals are only ever drawn between nodes."""
        measures = grids.KINDS[self.grid][1]
        return ["grid", *(name for name in measures if name != "diagonals" or self.grid == "nodes"), "copies"]

    def page(self) -> Scene:
        grid, (across, down) = grids.made(self.grid, asdict(self)), _ARRANGEMENTS[self.copies]
        width, height = UNITS * PAGE[0] / across, UNITS * PAGE[1] / down
        rooms = (Box(x * width, y * height, width, height).grown(-8) for y in range(down) for x in range(across))
        drawn = (Laid(grid, room, widest=width).draw(named=self.grid == "track") for room in rooms)
        return Scene(across * width, down * height, description="Une page de grilles vierges").plus(*drawn)
