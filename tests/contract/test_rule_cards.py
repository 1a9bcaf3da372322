"""The rule follows the settings."""

import re
from contextlib import suppress

import jeux
from jeux.engine.rulecard import followed
from jeux.paper.prose import Prose
from tests.contract.settings import notable_values
from tests.playing import ROOT, variants

INVARIABLE = {
    "fois",
    "pas",
    "croix",
    "dans",
    "sans",
    "plus",
    "vers",
    "puis",
    "après",
    "sous",
    "moins",
    "deux",
    "jamais",
}


def source_of(entry):
    prose = Prose(ROOT / "notebooks" / entry.notebook)
    return "\n\n".join([prose.hook, prose.source("regle"), prose.source("objets")])


def changes(slug, name):
    """Pairs of games that differ by that option alone: from the usual game, and from each variant."""
    declared, tried = jeux.load(slug).declared()[name], variants(slug)
    values = [*notable_values(declared), declared.default, *(each[name] for each in tried if name in each)]
    for options in ({}, *tried):
        for value in values:
            with suppress(jeux.JeuxError):
                if (game := jeux.load(slug, **options)) != (other := jeux.load(slug, **options | {name: value})):
                    yield game, other


def test_in_jupyterlab_it_reads_as_the_usual_game(entry):
    source = source_of(entry)
    assert followed(source, jeux.load(entry.slug).figures) == re.sub("<!--.*?-->", "", source)


def test_each_option_changes_it_or_is_declared_not_to(entry):
    source = source_of(entry)
    for name, declared in jeux.load(entry.slug).declared().items():
        differ = [followed(source, a.figures) != followed(source, b.figures) for a, b in changes(entry.slug, name)]
        if not declared.cosmetic:
            assert any(differ) == declared.in_rule, name


def test_it_is_well_formed_and_illustrated_under_every_setting(entry):
    source = source_of(entry)
    for game in {other for name in jeux.load(entry.slug).declared() for _, other in changes(entry.slug, name)}:
        text = followed(source, game.figures)
        assert not re.search(r"<!--|-->|[{}]|None|True|False", text), game
        plurals = re.findall(r"(?<![\w,\u202f])[01]\**[ \u00a0](\w+[sx])\b", text)
        assert INVARIABLE.issuperset(plurals), game
        assert game.example().caption
