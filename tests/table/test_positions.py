"""A link that carries a position."""

from itertools import islice
from urllib.parse import urlsplit

import pytest

import jeux
from tests.classe.school import in_a_loop
from tests.playing import SLUGS, plain, random_moves
from tests.table.driver import Driver

OPEN = [slug for slug in SLUGS if not jeux.load(slug).secretive]


def link_of(driver):
    return driver.send("share", address="https://exemple.fr/jeu/", choices={"position": "oui"})


@pytest.mark.parametrize("slug", OPEN)
@in_a_loop
async def test_it_opens_on_the_same_position_and_colours(slug):
    first = Driver(slug, "level=0&graine=5&premier=2")
    for move in islice(random_moves(jeux.Match.load(first.match.save()), 2), 4):
        first.move(move)
    second = Driver(slug, urlsplit(link_of(first)["link"]).query)
    assert (second.match.steps, second.match.game.first_side) == (first.match.steps, first.match.game.first_side)
    assert (first.controls["linkable"], second.controls["tone"]) == (True, "news")


@in_a_loop
async def test_against_the_computer_the_pupil_has_the_move_and_a_rematch_comes_back_to_it():
    driver = Driver("hex", "position=a1~b2~c3&level=1&premier=1")
    assert (driver.screen.awaits_pupil, driver.status) == (True, "À toi, Noir : relie la gauche et la droite.")
    driver.tap("d4")
    driver.send("rematch")
    assert (driver.board["moves"], driver.screen.awaits_pupil) == (3, True)
    driver.send("new")
    assert driver.board["moves"] == 0


@pytest.mark.parametrize(
    ("slug", "position", "cause"),
    [
        ("hex", "a1~a1", "ne correspond pas"),
        ("hex", "a1~" * 2000, "4000 caractères"),
        ("quinze", "7-coeur", "des secrets"),
    ],
)
def test_a_wrong_position_is_reported_and_the_game_opens_at_its_start(slug, position, cause):
    driver = Driver(slug, f"position={position}")
    assert (driver.board["moves"], cause in driver.message) == (0, True)


def test_a_game_with_secrets_gives_none():
    driver = Driver("quinze")
    driver.play()
    assert (driver.controls["linkable"], "des secrets" in plain(link_of(driver)["error"])) == (False, True)


def test_outside_a_class_a_shared_table_is_explained():
    assert "qu'entre les tablettes d'une classe" in Driver("hex", "table=un").message
