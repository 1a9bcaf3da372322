"""A few seeds for each reader. `make bench BENCH=fuzz` runs many more, under caps."""

from random import Random

import pytest

from tests import fuzzing


@pytest.mark.slow
@pytest.mark.parametrize("reader", fuzzing.READERS)
def test_nonsense_is_taken_or_refused_and_logs_no_fault(reader, caplog):
    for seed in range(3 if reader is fuzzing.class_messages else 40):
        reader(Random(seed))
    assert "Erreur inattendue" not in caplog.text
