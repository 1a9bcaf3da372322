from math import sqrt
from random import Random

import pytest

import jeux
from jeux.engine.experiment import MOST_BARS
from tests.contract.test_notebooks import read
from tests.playing import frequencies

CHANCY = {
    *("quinze", "barricades", "bouchon", "paires", "tour-de-france", "reussites"),
    *("bucherons", "assiette-au-beurre", "tour-de-buchettes", "rouge-et-blanc", "conkers"),
}


def test_the_games_of_chance_have_experiments_in_their_notebooks(entry):
    sources = [cell.source for cell in read(entry).cells if cell.metadata.tags == ["simulation"]]
    assert bool(jeux.load(entry.slug).experiments()) == (entry.slug in CHANCY)
    assert sources == ["from widgets import Simulation\n\nSimulation(table)"] * (entry.slug in CHANCY)


def test_every_experiment_can_be_charted_and_keeps_to_its_exact_figures(game):
    experiments = game.experiments()
    assert len({experiment.title for experiment in experiments}) == len(experiments) <= 4
    for experiment in experiments:
        assert 2 <= len(set(experiment.bars)) == len(experiment.bars) <= MOST_BARS
        assert experiment.question.endswith("?")
        assert experiment.moral.endswith((".", "!", "?"))
        assert experiment.trial(Random(1)) == experiment.trial(Random(1)) in range(len(experiment.bars))
        if experiment.exact:
            chances, times = experiment.exact(), 300
            assert sum(chances) == pytest.approx(1)
            for seen, chance in zip(frequencies(experiment, times), chances, strict=True):
                assert abs(seen - chance) <= 4 * sqrt(chance * (1 - chance) / times) + 1 / times
