"""Trials of one or two games, played in a thread for as long as the page asks how they are going."""

import copy
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

from jeux.atelier import comparison, findings
from jeux.atelier.trial import Trial, is_solvable, proved
from jeux.engine.french import count, typeset
from jeux.engine.game import LEVELS, Game
from jeux.engine.options import Choice
from jeux.search.halting import only_while
from jeux.search.trials import AT_RANDOM

MATCHES = 100
ROUNDS = (MATCHES, 200, 500, 1000, 2000)  # matches of each version, after which a comparison ends if it is settled
LONGEST = 20  # seconds of matches
SILENCE = 5  # seconds without a poll, after which the page is taken to have gone
LEVEL = Choice("L'ordinateur joue", 1, {AT_RANDOM: "Au hasard"} | {level: f"Au niveau {level}" for level in LEVELS})


class Inquiry:
    def __init__(self, games: Sequence[Game[Any]], level: int, seed: int) -> None:
        self._trials = [Trial(game, level, Random(seed)) for game in games]
        self._rounds = ROUNDS if len(games) > 1 else (MATCHES,)
        self._proofs: dict[Game[Any], findings.Finding] = {}
        self._is_stopped = self._is_complete = False
        self._started = self._polled = time.monotonic()
        worker = ThreadPoolExecutor(1)
        self._work = worker.submit(self._run)
        worker.shutdown(wait=False)

    def stop(self) -> None:
        self._is_stopped = True

    def _is_wanted(self) -> bool:
        if time.monotonic() > self._polled + SILENCE:
            self.stop()
        return not self._is_stopped

    def _run(self) -> None:
        with only_while(self._is_wanted):
            self._is_complete = self._play()
            for game in (trial.game for trial in self._trials):
                if is_solvable(game) and self._is_wanted():
                    self._proofs[game] = findings.best_play(game, proved(game))

    def _play(self) -> bool:
        """Whether there was time for all the matches. The trial that is behind goes next, so that they stay level."""
        for matches in self._rounds:
            while len((behind := min(self._trials, key=lambda trial: len(trial.results))).results) < matches:
                if not self._is_wanted() or time.monotonic() > self._started + LONGEST:
                    return False
                behind.advance()
            if len(self._trials) > 1 and comparison.is_settled(*self._trials):
                break
        return True

    def report(self) -> dict[str, Any]:
        self._polled = time.monotonic()
        if has_ended := self._work.done():
            self._work.result()  # raises whatever the thread met
        is_done = has_ended or self._is_stopped
        matches = min(len(trial.results) for trial in self._trials)
        still = [_first(matches, trial) for trial in self._trials]
        verdicts = comparison.verdicts(*still) if is_done and len(still) > 1 else ()
        return {
            "done": is_done,
            "progress": max(matches / self._rounds[-1], (self._polled - self._started) / LONGEST),
            "ending": ("success" if self._is_complete else "hint", typeset(self._ending(matches))),
            "trials": [_told(trial, still, self._proofs.get(trial.game), is_done=is_done) for trial in still],
            "verdicts": [(trend, typeset(text)) for trend, text in verdicts],
        }

    def _ending(self, matches: int) -> str:
        each = " de chaque version" * (len(self._trials) > 1)
        played = count(matches, "partie") + each if matches else "moins d'une partie"
        if self._is_complete:
            return f"L'ordinateur a joué {played}."
        if self._is_stopped:
            return f"Arrêté après {played}."
        advice = " « Au hasard », l'ordinateur joue plus vite." * (matches < MATCHES)
        return f"Le temps est écoulé, après {played}.{advice}"


class Inquirer:
    """A page's inquiry, of which there is one at a time."""

    def __init__(self) -> None:
        self._inquiry: Inquiry | None = None

    def start(self, games: Sequence[Game[Any]], level: str, seed: int) -> None:
        self.stop()
        self._inquiry = Inquiry(games, LEVEL.read("level", level), seed)

    def stop(self) -> None:
        if self._inquiry:
            self._inquiry.stop()

    def report(self) -> dict[str, Any]:
        return self._inquiry.report() if self._inquiry else {}


def _first(matches: int, trial: Trial) -> Trial:
    """Its results stay as they are, while the thread adds to the original's."""
    twin = copy.copy(trial)
    twin.results = trial.results[:matches]
    return twin


def _told(trial: Trial, beside: Sequence[Trial], proof: findings.Finding | None, *, is_done: bool) -> dict[str, Any]:
    found = [*findings.findings(trial), *filter(None, [proof])] if is_done else []
    return {
        "matches": len(trial.results),
        "winners": findings.winners(trial),
        "lengths": findings.lengths(trial, beside),
        "findings": [(typeset(question), typeset(answer)) for question, answer in found],
    }
