"""A game's worked example, as a captioned picture."""

from typing import Any

import jeux
from jeux.engine.french import typeset
from jeux.table.play.rule import figure
from jeux.table.setup import Setup


class Figure:
    """Drawn by the engine, so the picture cannot drift from the game."""

    def __init__(self, game: str | jeux.Game[Any], /, **options: object) -> None:
        self._game = Setup.of_cell(game).game().with_options(options)

    def __repr__(self) -> str:
        return typeset(self._game.example().caption)

    def _repr_html_(self) -> str:
        return figure(self._game)
