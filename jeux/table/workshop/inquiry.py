"""Trials of one or two games, played a slice at a time for as long as the page asks how they are going."""

import asyncio
import copy
import time
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, TypedDict, TypeVar

from jeux.atelier import comparison, findings
from jeux.atelier.trial import Trial, is_solvable, proved
from jeux.engine.french import count, typeset
from jeux.engine.game import LEVELS
from jeux.engine.options import Choice
from jeux.game import Game
from jeux.search.exact import is_tabled
from jeux.search.trials import AT_RANDOM
from jeux.table import forms
from jeux.table.host import Host
from jeux.table.protocol import Presenter, Tone

MATCHES = 100
ROUNDS = (MATCHES, 200, 500, 1000, 2000)  # matches of each version, after which a comparison ends if it is settled
LONGEST = 20  # seconds of matches
SLICE = 0.1  # seconds
SILENCE = 5  # seconds without a poll, after which the page is taken to have gone
LEVEL = Choice("L'ordinateur joue", 1, {AT_RANDOM: "Au hasard"} | {level: f"Au niveau {level}" for level in LEVELS})
LEVEL_FIELD = forms.field("level", LEVEL, LEVEL.default)

State = TypeVar("State")


class Told(TypedDict):
    matches: int
    winners: list[tuple[str, int]]
    lengths: list[tuple[str, int]]
    findings: list[tuple[str, str]]


class Report(TypedDict):
    done: bool
    progress: float
    ending: tuple[Tone, str]
    trials: list[Told]
    verdicts: list[tuple[int | None, str]]


class Inquiry:
    def __init__(self, host: Host, games: Sequence[Game[Any]], level: int, seed: int) -> None:
        self._host, self._level = host, level
        self._trials = [Trial(game, level, Random(seed)) for game in games]
        self._rounds = ROUNDS if len(games) > 1 else (MATCHES,)
        self._proofs: dict[Game[Any], findings.Finding] = {}
        self._is_stopped = self._is_complete = False
        self._spent = 0.0  # seconds of matches
        self._work = asyncio.get_running_loop().create_task(self._run())
        self._watch = asyncio.get_running_loop().call_later(SILENCE, self.stop)

    def stop(self) -> None:
        self._is_stopped |= self._work.cancel()

    async def _run(self) -> None:
        games = [trial.game for trial in self._trials]
        if self._level == max(LEVELS):
            await self._prepare(games)
        self._is_complete = await self._play()
        await self._prepare(games)
        for game in filter(is_solvable, games):
            work = self._host.think if _is_tabled(game) else self._host.toil
            self._proofs[game] = findings.best_play(game, await work(partial(proved, game)))

    async def _prepare(self, games: Sequence[Game[Any]]) -> None:
        for game in games:
            if is_tabled(game):
                await self._host.prepare(game)

    async def _play(self) -> bool:
        """Whether there was time for all the matches."""
        for matches in self._rounds:
            while len(_behind(self._trials).results) < matches:
                if self._spent > LONGEST:
                    return False
                self._trials, seconds = await self._host.think(partial(_advanced, self._trials, matches))
                self._spent += seconds
            if len(self._trials) > 1 and comparison.is_settled(*self._trials):
                break
        return True

    def report(self) -> Report:
        self._watch.cancel()
        if not (is_done := self._work.done() or self._is_stopped):
            self._watch = asyncio.get_running_loop().call_later(SILENCE, self.stop)
        elif not self._is_stopped:
            self._work.result()  # raises whatever it met
        matches = len(_behind(self._trials).results)
        still = [_first(matches, trial) for trial in self._trials]
        verdicts = comparison.verdicts(*still) if is_done and len(still) > 1 else ()
        return {
            "done": is_done,
            "progress": max(matches / self._rounds[-1], self._spent / LONGEST),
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


class Inquirer(Presenter[State]):
    """A page that holds inquiries, one at a time."""

    _inquiry: Inquiry | None = None

    def inquire(self, games: Sequence[Game[Any]], level: str, seed: int) -> Report:
        self.on_stop()
        self._inquiry = Inquiry(self.host, games, LEVEL.read("level", level), seed)
        return self._inquiry.report()

    def on_poll(self) -> Report | None:
        return self._inquiry.report() if self._inquiry else None

    def on_stop(self) -> None:
        if self._inquiry:
            self._inquiry.stop()

    def close(self) -> None:
        self.on_stop()
        super().close()


def _advanced(trials: list[Trial], matches: int) -> tuple[list[Trial], float]:
    """With the seconds that it took. The trial that is behind goes next, so that they stay level."""
    start = time.monotonic()
    while len((behind := _behind(trials)).results) < matches and time.monotonic() < start + SLICE:
        behind.advance()
    return trials, time.monotonic() - start


def _behind(trials: Sequence[Trial]) -> Trial:
    return min(trials, key=lambda trial: len(trial.results))


def _is_tabled(game: Game[Any]) -> bool:
    return is_tabled(game)


def _first(matches: int, trial: Trial) -> Trial:
    """Its results stay as they are, while a thread may be adding to the original's."""
    twin = copy.copy(trial)
    twin.results = trial.results[:matches]
    return twin


def _told(trial: Trial, beside: Sequence[Trial], proof: findings.Finding | None, *, is_done: bool) -> Told:
    found = [*findings.findings(trial), *filter(None, [proof])] if is_done else []
    return {
        "matches": len(trial.results),
        "winners": findings.winners(trial),
        "lengths": findings.lengths(trial, beside),
        "findings": [(typeset(question), typeset(answer)) for question, answer in found],
    }
