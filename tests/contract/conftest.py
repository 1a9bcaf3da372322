import pytest

import jeux
from tests.playing import SLUGS, variants

MARKS = [(), pytest.mark.slow]  # for the defaults and the short preset; the other variants are exhaustive
CASES = [
    pytest.param((slug, options), id=f"{slug}-{n}", marks=MARKS[n] if n < len(MARKS) else pytest.mark.exhaustive)
    for slug in SLUGS
    for n, options in enumerate([{}, *variants(slug)])
]


@pytest.fixture(params=CASES)
def game(request):
    """Every game, under its defaults and under each of its variants."""
    slug, options = request.param
    return jeux.load(slug, **options)


@pytest.fixture(params=jeux.CATALOGUE, ids=SLUGS)
def entry(request):
    return request.param
