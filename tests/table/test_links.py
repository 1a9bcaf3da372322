"""Links, as they come out of a mail or a school's portal."""

import pytest

import jeux
from jeux.table.setup import Setup
from tests.table.driver import Driver

ADDED_ON_THE_WAY = "authuser=0&usp=sharing&hl=fr&lang=fr&ref=ent&source=mail&mc_cid=1&igshid=x&ticket=ST-1&_ga=2&s=09"


@pytest.mark.parametrize(
    "query",
    [
        "size=5&amp;graine=7",
        "size=5&amp;amp;graine=7",
        "size=5&graine=7&authuser=0",
        "size=5&graine=7.",
        "Size=5&GRAINE=7",
        "size=5&&graine=7&",
    ],
)
def test_a_mangled_link_gives_the_game_as_set(query):
    assert Setup("hex").with_link(query) == Setup("hex").with_link("size=5&graine=7")
    assert Setup("hex").with_link(query)[1] == ""


def test_no_game_takes_a_strangers_parameter_for_its_own():
    assert [entry.slug for entry in jeux.CATALOGUE if Setup(entry.slug).with_link(ADDED_ON_THE_WAY)[1]] == []


@pytest.mark.parametrize("query", ["sise=5", "taille=5", "niveau=2", "seed=7", "indice=non", "année=ce9", "size=5,5"])
def test_a_near_miss_is_reported(query):
    assert Setup("hex").with_link(query)[1]


@pytest.mark.parametrize("new_games", range(3))
def test_the_same_deal_for_all_gives_pupils_the_teachers_hand(new_games):
    teacher = Driver("quinze", "enseignant&graine=1")
    for _ in range(new_games):
        teacher.send("new")
    link = teacher.send("share", address="http://localhost/quinze", choices={})["link"]
    assert Driver("quinze", link.partition("?")[2]).match.save() == teacher.match.save()
