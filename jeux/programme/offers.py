"""Which games serve an objective in a year, and how they must be set to do so."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urlencode

from jeux.catalogue import CATALOGUE, Entry, load
from jeux.engine.kinds import Kind
from jeux.game import Game


class Offer(NamedTuple):
    entry: Entry
    year: str
    objective: str
    game: Game[Any]  # set up for it

    @property
    def kinds(self) -> list[Kind]:
        return [kind for kind in _suited(self.game, self.year) if kind.objective == self.objective]

    @property
    def query(self) -> str:
        """The link parameters that open the game so, on that objective's questions."""
        declared = self.game.declared()
        unusual = {name: declared[name].write(value) for name, value in self.game.unusual_options.items()}
        return urlencode(unusual | {"annee": self.year.lower(), "objectif": self.objective}, safe=",")


@cache
def offers_of(entry: Entry) -> tuple[Offer, ...]:
    """One for each year and objective: under the first of the year's presets that serves it, or else as usual."""
    found: dict[tuple[str, str], Offer] = {}
    for year, game in _setups(load(entry.slug)):
        for kind in _suited(game, year):
            found.setdefault((year, kind.objective), Offer(entry, year, kind.objective, game))
    return tuple(found.values())


def offers(year: str) -> list[Offer]:
    return [offer for entry in CATALOGUE for offer in offers_of(entry) if offer.year == year]


def _setups(usual: Game[Any]) -> Iterator[tuple[str, Game[Any]]]:
    yield from ((year, usual.with_options(options)) for year, options in usual.presets)
    yield from ((year, usual) for year in usual.years)


def _suited(game: Game[Any], year: str) -> Iterator[Kind]:
    return (kind for kind in game.kinds if kind.level == year and kind.suits(game))
