import pytest

import jeux
from jeux.table.setup import Setup


@pytest.mark.parametrize(
    ("slug", "query", "options"),
    [
        ("echelle", "starts=1;2 3", {"starts": (1, 2, 3)}),
        ("cible", "start=E5", {"start": "e5"}),
        ("enneagramme", "step=AUTO", {"step": None}),
        ("enneagramme", "step=3", {"step": 3}),
    ],
)
def test_a_link_is_read_and_written_again(slug, query, options):
    setup, problem = Setup(slug).with_link(query)
    assert (setup.options, problem) == (options, "")
    assert Setup(slug).with_link(setup.query())[0] == setup
    assert jeux.Match.load(jeux.Match(setup.game()).save()).game.options.items() >= options.items()


@pytest.mark.parametrize(
    ("slug", "options"), [("echelle", {"starts": ["3"]}), ("cible", {"start": 7}), ("enneagramme", {"step": 0})]
)
def test_a_value_of_the_wrong_kind_is_refused_by_its_name(slug, options):
    with pytest.raises(jeux.JeuxError, match=next(iter(options))):
        jeux.load(slug, **options)
