from fractions import Fraction
from random import Random

import pytest

from jeux import JeuxError, read_number
from jeux.engine.numbers import read_whole

READABLE = {
    15: ["15 ", "015", "１５", "=15", "= 15", "15.", "15 cartes", "quinze", "Quinze", "quinze cartes", "15cm", "15,0"],  # noqa: RUF001
    21: ["vingt et un", "vingt-et-un", "VINGT ET UNE"],
    1000: ["1 000", "1\u00a0000", "1\u202f000", "mille"],
    Fraction(7, 2): ["3,5", "3.5", "3,50", "7/2"],
    0: ["zéro", "zero", "0"],
    -3: ["-3", "−3"],
    71: ["soixante et onze", "soixante-et-onze"],
    80: ["quatre-vingts", "quatre vingt"],
    97: ["quatre-vingt-dix-sept"],
    200: ["deux cents"],
    21_072: ["vingt et un mille soixante-douze", "21 072"],
}


@pytest.mark.parametrize(("text", "value"), [(text, n) for n, texts in READABLE.items() for text in texts])
def test_reads(text, value):
    assert read_number(text) == value
    assert isinstance(read_number(text), Fraction)


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "1 5", "1.000", "1_5", "1e2", "3²", "nan", "inf", "1/0", "1O", "1 00", "9" * 5000),
        *("2 cents", "3 et demi", "15 ou 16", "3 dizaines", "sept huit", "vingt et deux", "un million", "deux tiers"),
    ],
)
def test_asks_again_rather_than_guess(text):
    with pytest.raises(JeuxError):
        read_number(text)


@pytest.mark.parametrize(
    "text",
    [
        *("dix-set", "vingt-cinque", "quatre vin", "quatre vins", "dix uit", "dix neufs", "vingt quatres", "deux sans"),
        *("trente sis", "soixante dis", "soixante douse", "cent trante", "cent trantes", "12 mile", "2 san"),
        *("vingt de", "vingt troi", "quarante sinq", "cinq dizènes", "quatre-vingt-onse", "mille sent", "3 milions"),
    ],
)
def test_a_misspelt_number_is_not_cut_short(text):
    with pytest.raises(JeuxError, match="en chiffres"):
        read_number(text)


@pytest.mark.parametrize("unit", ["cartes", "carte", "cases libres", "dés", "pas", "coups", "pommes", "fourmis rouges"])
def test_a_unit_is_dropped(unit):
    assert read_number(f"vingt {unit}") == read_number(f"20 {unit}") == 20


@pytest.mark.parametrize(
    ("text", "words"), [("7+8", "calcul"), ("3 x 5", "calcul"), ("&(", "écrire 15"), ("é à", "lire")]
)
def test_names_the_cause(text, words):
    with pytest.raises(JeuxError, match=words):
        read_number(text)


@pytest.mark.parametrize("text", ["3,5", "30/2"])
def test_a_whole_number_is_never_rounded_or_worked_out(text):
    with pytest.raises(JeuxError, match="entier"):
        read_whole(text)


def test_any_entry_gives_a_number_or_a_refusal():
    rng, outcomes = Random(0), set()
    pieces = [*"0123456789 ,./-+=é&(_²\0", "mille", "cent", "vingt", " et ", "un"]
    for _ in range(5000):
        try:
            outcomes.add(type(read_number("".join(rng.choices(pieces, k=rng.randrange(7))))))
        except JeuxError:
            outcomes.add(JeuxError)
    assert outcomes == {Fraction, JeuxError}
