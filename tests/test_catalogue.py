import subprocess
import sys

import pytest

import jeux
from tests.playing import plain


@pytest.mark.parametrize(
    ("slug", "options", "words"),
    [
        ("quinse", {}, "« quinze »"),
        ("fourmis", {}, "« invasion-des-fourmis »"),
        ("Huit Pions", {}, "« huit-pions »"),
        ("quinze", {"player": 3}, "« players »"),
        ("quinze", {"first_side": 1}, "n'existe pas"),
        ("quinze", {"level": 3}, "se règle à la table"),
        ("quinze", {"players": 7}, "de 2 à 6"),
        ("quinze", {"players": True}, "de 2 à 6"),
        ("quinze", {"players": "3"}, "de 2 à 6"),
        ("quinze", {"show_sum": 1}, "oui"),
        ("invasion-des-fourmis", {"ants": 30}, "20, 50, 100 ou 1000"),
        ("invasion-des-fourmis", {"map": {}}, "« Île » ou « Quadrillage »"),
        ("huit-pions", {"given": "a1"}, "une liste"),
        ("huit-pions", {"size": 4, "given": ["e1"]}, "de a1 à d4"),
    ],
)
def test_a_wrong_name_or_value_is_explained(slug, options, words):
    with pytest.raises(jeux.JeuxError) as refusal:
        jeux.load(slug, **options)
    assert words in plain(str(refusal.value))


def test_a_list_is_accepted_for_a_tuple():
    assert jeux.load("huit-pions", given=["a1"]) == jeux.load("huit-pions", given=("a1",))


def test_importing_the_package_loads_no_game_and_no_jupyter():
    check = "import sys, jeux; print([m for m in sys.modules if m.startswith(('jeux.familles', 'ipy', 'IPy'))])"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "[]"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slug", "options", "why"),
    [
        ("quinze", {}, "ne voient pas tout"),
        ("bouchon", {}, "hasard"),
        ("invasion-des-fourmis", {"map": "grid"}, "grand"),
    ],
)
def test_solve_refuses_what_it_cannot_prove(slug, options, why):
    with pytest.raises(jeux.JeuxError, match=why):
        jeux.solve(jeux.load(slug, **options))
