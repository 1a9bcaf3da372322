"""What a pupil reads when a link sets an option that the game refuses."""

import re

import jeux
from jeux.engine.options import Choice, Range
from tests.contract.settings import notable_values

FRENCH_TOO = {"points", "branches", "duels", "segments", "barricades", "passes", "figure", "silhouette"}
TEXTS = ("", "0", "999", "zz", "z9", "a1,a1", "ab", "xy zt", "1,2,3,4,5,6,7,8,9", "0,0 1,0 0,1", "petit-1", "x" * 30)


def tried(declared):
    yield from map(declared.write, notable_values(declared))
    yield from TEXTS[:4] if isinstance(declared, Choice | Range) else TEXTS


def refusals(slug):
    """Of each option alone, then with every other number at an end of its range."""
    declared = jeux.load(slug).declared()
    ends = [{name: end} for name, each in declared.items() if isinstance(each, Range) for end in (each.low, each.high)]
    for name, option in declared.items():
        for text in tried(option):
            for others in ({}, *ends):
                try:
                    jeux.load(slug, **others | {name: option.read(name, text)})
                except jeux.JeuxError as error:
                    yield str(error)


def test_no_refusal_holds_an_option_s_english_name(entry):
    declared = jeux.load(entry.slug).declared()
    messages = set(refusals(entry.slug))
    assert messages
    for message in messages:
        assert not any(f"({name})" in message for name in declared), message
        assert not set(re.findall(r"\w+", message)) & {*declared, "True", "False"} - FRENCH_TOO, message
