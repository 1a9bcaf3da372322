"""All that a game asks of its host can be done in another process, with the same result."""

import asyncio
import pickle
from functools import partial
from random import Random

import pytest

import jeux
from jeux.atelier.trial import Trial
from jeux.search.exact import Solvable, Solver
from jeux.search.trials import AT_RANDOM
from jeux.table.screen.playing import hints_for
from jeux.table.timeline import Timeline
from tests.playing import SLUGS
from widgets.classe.host import ClassHost
from widgets.classe.worker import outcome_of
from widgets.classe.workers import Pool, Workers
from widgets.web import assets


def elsewhere(work):
    result, error = pickle.loads(outcome_of(pickle.dumps(work)))
    assert not error
    return result


@pytest.mark.parametrize("slug", SLUGS)
def test_a_reply_a_hint_and_a_trial(slug):
    match, trial = jeux.Match(game := jeux.load(slug), 7), Trial(game, AT_RANDOM, Random(7))
    for _ in range(2):
        reply = partial(match.suggest, 1, 0.01)
        assert elsewhere(reply) == reply()
        match.play(reply())
        trial.advance()
    assert elsewhere(partial(vars, trial)).keys() == vars(trial).keys()
    if not (match.outcome or slug == "bouchon"):
        assert elsewhere(partial(hints_for, Timeline(match)))


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if isinstance(jeux.load(slug).computer, Solvable)])
def test_a_missing_table(school, monkeypatch, slug):
    async def run(_workers, work):
        return elsewhere(work)

    kept = []
    monkeypatch.setattr(Workers, "run", run)
    monkeypatch.setattr(Solver, "is_ready", False)
    monkeypatch.setattr(Solver, "keep", lambda solver: kept.append(solver._game))
    asyncio.run(ClassHost(assets.NOTEBOOKS, school.cohort, Pool()).prepare(game := jeux.load(slug)))
    assert kept == [game]
