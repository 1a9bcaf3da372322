"""« Et si on jouait 1 000 fois ? »

The browser asks for a few trials at a time and keeps the counts. A run therefore stops as soon as it is no longer
asked for, and a tap on the board never waits behind more than one slice.
"""

import time
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import lcm
from random import Random
from typing import Any, TypedDict

from jeux.engine.errors import JeuxError
from jeux.engine.experiment import Experiment
from jeux.engine.french import quoted, typeset
from jeux.game import Game
from jeux.table.play.presenter import Table
from jeux.table.protocol import Presenter
from jeux.table.screen.screen import Screen

SLICE = 0.04  # seconds
LARGEST_DENOMINATOR = 100  # beyond it a fraction says nothing to a pupil


class Described(TypedDict):
    title: str
    question: str
    axis: str
    moral: str
    unit: str
    bars: list[str]


class SimulationState(TypedDict):
    version: int  # a request that names another gets no reply but None
    experiments: list[Described]


class Trials(TypedDict):
    results: list[int]


class Chance(TypedDict):
    share: float
    fraction: str


class Chances(TypedDict):
    chances: list[Chance]


class Simulation(Presenter[SimulationState]):
    script = "simulation"

    def __init__(self, table: Table, /) -> None:
        screen = table.screen.home
        self._rng, self._game = Random(), screen.game
        self._experiments = screen.game.experiments()
        if not self._experiments:
            raise JeuxError(f"Le jeu {quoted(screen.setup.slug)} n'a pas d'expérience sur le hasard.")
        super().__init__(table.host, self._described(0))
        table.changes.follow(self._follow)

    async def on_run(self, version: int, index: int, most: int) -> Trials | None:
        if version != self.state.value["version"]:
            return None
        return {"results": await self.host.think(partial(_results, self._game, index, most, self._rng.random()))}

    async def on_exact(self, version: int, index: int) -> Chances | None:
        if version != self.state.value["version"]:
            return None
        return await self.host.think(partial(_chances, self._game, index))

    def _follow(self, screen: Screen) -> None:
        """A chart holds for one set of options, even where others would give it the same words."""
        if screen.game.options != self._game.options:
            self._game, self._experiments = screen.game, screen.game.experiments()
            self.state.send(self._described(self.state.value["version"] + 1))

    def _described(self, version: int) -> SimulationState:
        return {"version": version, "experiments": [_described(experiment) for experiment in self._experiments]}


def _results(game: Game[Any], index: int, most: int, seed: float) -> list[int]:
    trial, rng, deadline = game.experiments()[index].trial, Random(seed), time.monotonic() + SLICE
    results = [trial(rng)]
    while len(results) < most and time.monotonic() < deadline:
        results.append(trial(rng))
    return results


def _chances(game: Game[Any], index: int) -> Chances | None:
    return {"chances": _written(exact())} if (exact := game.experiments()[index].exact) else None


def _described(experiment: Experiment) -> Described:
    return {
        "title": typeset(experiment.title),
        "question": typeset(experiment.question),
        "axis": typeset(experiment.axis),
        "moral": typeset(experiment.moral),
        "unit": typeset(experiment.unit),
        "bars": [typeset(bar) for bar in experiment.bars],
    }


def _written(chances: Sequence[Fraction | float]) -> list[Chance]:
    """Fractions share one denominator, so that they can be compared: 6/36 rather than 1/6."""
    whole = lcm(*(Fraction(chance).denominator for chance in chances))
    return [
        {"share": float(chance), "fraction": f"{round(chance * whole)}/{whole}" * (1 < whole <= LARGEST_DENOMINATOR)}
        for chance in chances
    ]
