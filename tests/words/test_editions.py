"""Matches saved under the first edition of the lists. Their results were noted by the release that saved them."""

import hashlib
import json

import pytest

import jeux
from jeux.engine.wordlist import EDITION
from jeux.familles.devinettes import words
from jeux.table.screen import matches
from tests.playing import ROOT, plain
from tests.table.driver import seated

FIXTURES = ROOT / "tests" / "fixtures" / "words"
RESULTS = json.loads((FIXTURES / "results.json").read_bytes())
DIGESTS = {1: "13582627d4f79f5a", 2: "5e5c7097e333ff99"}


def opened(name):
    return jeux.Match.load((FIXTURES / f"{name}.json").read_bytes())


@pytest.mark.parametrize("saved_again", [False, True])
@pytest.mark.parametrize("name", RESULTS)
def test_an_old_match_keeps_its_grids_and_its_result(name, saved_again):
    match, expected = opened(name), RESULTS[name]
    if saved_again:
        match = jeux.Match.load(match.save())
    for move in expected.get("then", ()):
        match.play(move)
    assert (list(match.outcome.winners), match.outcome.reason) == (expected["winners"], expected["reason"])
    assert list(match.game.scores(match.state)) == expected["scores"]
    grids = {grid.letters: sorted(grid.finders) for grid in getattr(match.state, "grids", ())}
    assert grids == expected.get("grids", {})


@pytest.mark.parametrize("same_deal", [False, True])
def test_the_next_match_has_the_lists_of_today(same_deal):
    screen = seated(opened("lettris-coarse-word"))
    screen = matches.next_match(screen, same_deal=same_deal)
    move = (*screen.game.layout.trace("salepo", "salope"), "fin")
    assert screen.match.state.grid.letters == "salepo"
    assert not screen.game.allows(screen.match.state, move)


@pytest.mark.slow
@pytest.mark.parametrize("edition", range(1, EDITION + 1))
def test_an_edition_never_changes(edition):
    """Saved matches depend on it. To change a list, raise EDITION: see docs/words.md."""
    lists = [words.read(name, length, edition) for name in ("accept", "common", "secret") for length in range(2, 11)]
    firsts = [[(word, spellings[0]) for word, spellings in each.items()] for each in lists]
    assert hashlib.sha256(repr(firsts).encode()).hexdigest()[:16] == DIGESTS[edition]


@pytest.mark.parametrize("damage", [{"edition": 0}, {"edition": EDITION + 1}, {"edition": "2"}, {"served": [[]]}])
def test_damage_is_named(damage):
    fields = json.loads(jeux.Match(jeux.load("pendu"), 0).save())
    with pytest.raises(jeux.JeuxError) as refusal:
        jeux.Match.load(json.dumps(fields | damage))
    assert f"« {next(iter(damage))} »" in plain(str(refusal.value))


def test_a_cosmetic_setting_leaves_an_old_match_its_lists():
    screen = seated(opened("pendu-unfinished"))
    screen = matches.configured(screen, {"picture": "balloons"})
    assert jeux.Match.load(screen.match.save()).state == screen.match.state
