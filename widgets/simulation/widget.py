"""A game's experiments as a widget.

The browser asks for a few trials at a time and keeps the counts. A run therefore stops as soon as it is no longer
asked for, and a tap on the board never waits behind more than one slice.
"""

import time
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from random import Random
from typing import Any

from jeux import JeuxError
from jeux.engine.experiment import Experiment
from jeux.engine.french import quoted, typeset
from widgets.shared import assets
from widgets.shared.part import Event, Part, report_fault
from widgets.table.session import Session
from widgets.table.widget import Table, session_of, watch

SLICE = 0.04  # seconds
LARGEST_DENOMINATOR = 100  # beyond it a fraction says nothing to a pupil


class Simulation(Part):
    """Experiments with chance, under the settings of `table`."""

    _esm = assets.script("simulation/simulation.js")
    _css = assets.theme(with_fonts=False) + assets.text("simulation/simulation.css")

    def __init__(self, table: Table, /) -> None:
        session = session_of(table)
        self._rng, self._options = Random(), session.game.options
        self._experiments = session.game.experiments()
        if not self._experiments:
            raise JeuxError(f"Le jeu {quoted(session.setup.slug)} n'a pas d'expérience sur le hasard.")
        super().__init__(self._on_event)
        self.state = self._described(0)
        watch(table, self._follow)

    def _follow(self, session: Session) -> None:
        """A chart holds for one set of options, even where others would give it the same words."""
        if session.game.options != self._options:
            self._options, self._experiments = session.game.options, session.game.experiments()
            self.state = self._described(self.state["version"] + 1)

    def _on_event(self, event: Event) -> dict[str, Any] | None:
        try:
            match event:
                case {"version": version} if version != self.state["version"]:
                    return {}
                case {"event": "run", "index": index, "most": most}:
                    return {"results": self._slice(self._experiments[index], most)}
                case {"event": "exact", "index": index}:
                    exact = self._experiments[index].exact
                    return {"chances": exact and _written(exact())}
        except Exception:
            return {"error": report_fault()}
        return None

    def _described(self, version: int) -> dict[str, Any]:
        def described(experiment: Experiment) -> dict[str, Any]:
            texts = {
                name: typeset(getattr(experiment, name)) for name in ("title", "question", "axis", "moral", "unit")
            }
            return texts | {"bars": [typeset(bar) for bar in experiment.bars]}

        return {"version": version, "experiments": [described(experiment) for experiment in self._experiments]}

    def _slice(self, experiment: Experiment, most: int) -> list[int]:
        deadline, results = time.monotonic() + SLICE, [experiment.trial(self._rng)]
        while len(results) < most and time.monotonic() < deadline:
            results.append(experiment.trial(self._rng))
        return results


def _written(chances: Sequence[Fraction | float]) -> list[dict[str, Any]]:
    """Fractions share one denominator, so that they can be compared: 6/36 rather than 1/6."""
    whole = lcm(*(Fraction(chance).denominator for chance in chances))
    return [
        {"share": float(chance), "fraction": f"{round(chance * whole)}/{whole}" * (1 < whole <= LARGEST_DENOMINATOR)}
        for chance in chances
    ]
