import pytest

import jeux
from tests.playing import SLUGS, variants

CASES = [
    pytest.param((slug, options), id=f"{slug}-{n}", marks=pytest.mark.exhaustive if n else ())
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
