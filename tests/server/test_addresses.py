"""Addresses as they are typed, or cut out of a sentence."""

from urllib.parse import urljoin

import pytest

from tests.server.client import fetched
from widgets.serving.running import SILENCE

NGINX_READ_TIMEOUT = 60  # seconds, by default


def leads_to(address):
    response = fetched(address, follow_redirects=False)
    return urljoin(address, response.headers["Location"]) if response.code == 302 else response.code


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Hex", "hex"),
        ("hex.", "hex"),
        ("HEX/?size=5", "hex?size=5"),
        ("huit-pions).", "huit-pions"),
        ("%C3%89leusis%20", "eleusis"),
        ("Guide/", "guide"),
        ("Inventer-un-jeu.", "inventer-un-jeu"),
        ("voila/render/cartes/15-Quinze.ipynb.", "quinze"),
        ("Jeu.", ""),
    ],
)
def test_a_page(lesson, typed, meant):
    assert leads_to(lesson.address + typed) == lesson.address + meant


def test_the_class_code(lesson):
    assert leads_to(lesson.address.lower().rstrip("/") + ".") == lesson.address
    root, code = urljoin(lesson.address, "/"), lesson.address.split("/")[-2]
    assert leads_to(f"{root}Hex?code={code}") == f"{lesson.address}Hex"
    assert "Tape le code de la classe" in fetched(root, "Hex").body.decode()


@pytest.mark.parametrize(("typed", "meant"), [("Classe.", "classe"), ("classe/Hex/?size=5", "classe/hex?size=5")])
def test_the_page_to_project(lesson, typed, meant):
    root = urljoin(lesson.address, "/")
    assert leads_to(root + typed) == root + meant


def test_another_name_is_still_missing(lesson):
    assert leads_to(lesson.address + "Hexa.") == 404


def test_pings_come_before_a_proxy_gives_up():
    assert SILENCE < NGINX_READ_TIMEOUT
