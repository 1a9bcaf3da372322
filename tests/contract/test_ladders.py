"""Every rung of every puzzle can be chosen at the table, climbed by following the hints, and is then ticked."""

from xml.etree import ElementTree

import pytest

import jeux
from tests.playing import SLUGS
from tests.table.driver import Driver

PUZZLES = ["solitaire", "tangram", "etoile", "passage-du-gue", "hexominos", "huit-pions"]


def test_the_puzzles_are_the_games_with_a_ladder():
    assert [slug for slug in SLUGS if jeux.load(slug).ladder] == PUZZLES


@pytest.mark.parametrize("slug", PUZZLES)
def test_the_whole_ladder_is_climbed(slug):
    table = Driver(slug, seed=1)
    rungs = table.send("ladder")["rungs"]
    names = [rung["name"] for rung in rungs]
    assert len(set(names)) == len(names) >= 6
    for rung, following in zip(rungs, [*names[1:], None], strict=True):
        assert ElementTree.fromstring(rung["picture"]).get("viewBox") == "0 0 160 120"
        table.send("climb", name=rung["name"])
        assert not table.controls["ladder"]["solved"]
        while not table.match.outcome:
            table.move(table.match.suggest())
        standing = table.controls["ladder"]
        assert (standing["rung"], standing["solved"], standing["next"]) == (rung["name"], True, following)
