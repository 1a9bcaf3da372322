"""Trials of one or two games, played in a thread while the page asks how they are going."""

import copy
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event
from typing import Any

from jeux.atelier import findings
from jeux.atelier.trial import MATCHES, Trial, is_solvable, proved
from jeux.engine.french import typeset
from jeux.engine.game import LEVELS, Game
from jeux.engine.options import Choice
from jeux.search.trials import AT_RANDOM

LONGEST = 20  # seconds of matches
SLICE = 0.05  # seconds
LEVEL = Choice("L'ordinateur joue", 1, {AT_RANDOM: "Au hasard"} | {level: f"Au niveau {level}" for level in LEVELS})


class Inquiry:
    def __init__(self, games: Sequence[Game[Any]], level: int) -> None:
        self.trials = [Trial(game, level, Random()) for game in games]
        self._proofs: dict[Trial, findings.Finding] = {}
        self._stop = Event()
        self._deadline = time.monotonic() + LONGEST
        worker = ThreadPoolExecutor(1)
        self._work = worker.submit(self._run)
        worker.shutdown(wait=False)

    def stop(self) -> None:
        self._stop.set()

    def _run(self) -> None:
        """The trial that is behind goes next, so that both have as many matches when time is up."""
        while not self._stop.is_set() and time.monotonic() < self._deadline:
            behind = min(self.trials, key=lambda trial: len(trial.results))
            if behind.is_done:
                break
            behind.advance(SLICE, len(behind.results) + 1)
        for trial in self.trials:
            if is_solvable(trial.game) and not self._stop.is_set():
                self._proofs[trial] = findings.best_play(trial.game, proved(trial.game))

    def report(self) -> dict[str, Any]:
        if has_ended := self._work.done():
            self._work.result()  # raises whatever the thread met
        is_done = has_ended or self._stop.is_set()  # a proof cannot be interrupted, but need not be waited for
        still = [_frozen(trial) for trial in self.trials]
        matches = min(len(trial.results) for trial in still) / MATCHES
        return {
            "done": is_done,
            "progress": max(matches, 1 - (self._deadline - time.monotonic()) / LONGEST),
            "stopped": self._stop.is_set(),
            "trials": [
                _told(frozen, still, self._proofs.get(trial), is_done=is_done)
                for trial, frozen in zip(self.trials, still, strict=True)
            ],
        }


def _frozen(trial: Trial) -> Trial:
    """Its results stay as they are, while the thread adds to the original's."""
    twin = copy.copy(trial)
    twin.results = list(trial.results)
    return twin


def _told(trial: Trial, beside: Sequence[Trial], proof: findings.Finding | None, *, is_done: bool) -> dict[str, Any]:
    found = [*findings.findings(trial), *filter(None, [proof])] if is_done else []
    return {
        "matches": len(trial.results),
        "winners": findings.winners(trial),
        "lengths": findings.lengths(trial, beside),
        "findings": [(typeset(question), typeset(answer)) for question, answer in found],
    }
