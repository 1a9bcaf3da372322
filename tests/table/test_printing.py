"""« Imprimer » at a table."""

import base64
import re

import pytest

import jeux
from tests.pdfs import texts
from tests.table.driver import Driver, awaited


@pytest.mark.parametrize("slug", ["damier-foot", "foot-caps"])
def test_football_prints_a_pitch_on_four_pages_and_discs_for_caps_in_chosen_colours(slug):
    table = Driver(slug)
    look = next(setting for setting in table.send("settings")["settings"] if setting["dress"] and setting["menu"])
    other = look["menu"][-1][0]

    def printed(looks):
        reply = awaited(table.table, "print", parts=["materiel"], year="", number="1", looks=looks)
        return base64.b64decode(reply["pdf"])

    usual = printed({})
    assert re.findall(r"feuille (\d) sur 4", " ".join(texts(usual))) == ["1", "2", "3", "4"]
    assert printed({look["name"]: other}) != usual
    assert table.screen.game.options[look["name"]] != other
    for team in jeux.load(slug).kit()[:2]:
        assert all(25 <= disc.width * team.scale <= 30 for disc in team.scenes)


def test_the_teachers_page_is_offered_to_her_alone():
    def offered(query):
        return [name for name, _ in Driver("hex", query).send("printing")["parts"]]

    assert offered("enseignant") == [*offered(""), "enseignant"]


@pytest.mark.parametrize(("parts", "number", "cause"), [([], "1", "au moins une page"), (["regle"], "x", "Numéro")])
def test_a_wrong_request_is_explained(parts, number, cause):
    assert cause in awaited(Driver("hex").table, "print", parts=parts, year="", number=number, looks={})["error"]
