from decimal import Inexact
from fractions import Fraction

import pytest

from jeux.engine.errors import UnreadableError
from jeux.engine.french import number, price
from jeux.engine.notation import Notation
from jeux.engine.numbers import read_price
from jeux.engine.scene import Scene
from tests.playing import plain

TENTHS, CENTS, EIGHTHS = Notation(10), Notation(100, "price", 5), Notation(8, "fraction")
DETAILS = {"explanation": "Voilà.", "picture": Scene(10, 10)}


def test_numbers_are_written_as_in_france_and_never_rounded():
    written = [number(Fraction(text)) for text in ("1234.5", "0.05", "-0.125", "3.0")]
    assert [*map(plain, written)] == ["1 234,5", "0,05", "−0,125", "3"]
    assert [plain(price(Fraction(text))) for text in ("2.5", "3", "0.05")] == ["2,50 €", "3 €", "0,05 €"]
    with pytest.raises(Inexact):
        number(Fraction(1, 3))


def test_a_sum_is_exact_in_every_notation():
    assert TENTHS.worked_sum([1, 2]) == "0,1 + 0,2 = 0,3"
    assert plain(CENTS.worked_sum([250, 50])) == "2,50 € + 0,50 € = 3 €"
    assert EIGHTHS.worked_sum([4, 2, 2]) == "1/2 + 1/4 + 1/4 = 1"
    assert Notation(8, "parts").worked_sum([4, 2]) == "4/8 + 2/8 = 6/8"


@pytest.mark.parametrize("notation", [Notation(), TENTHS, CENTS, EIGHTHS, Notation(8, "parts")])
def test_what_is_spelled_is_read_back(notation):
    assert all(notation.confirmed(notation.spelled(count)) == count for count in range(60))


@pytest.mark.parametrize(
    ("notation", "keys", "count"),
    [
        (TENTHS, "0 virgule 5 0 fin", 5),
        (TENTHS, "0 virgule 2 5 fin", Fraction(5, 2)),
        (EIGHTHS, "2 sur 4 fin", 4),
        (EIGHTHS, "1 sur 0 fin", None),
        (TENTHS, "virgule 5 fin", None),
        (TENTHS, "5 virgule fin", None),
        (TENTHS, "1 sur 2 fin", None),
        (Notation(), "1 virgule 2 fin", None),
    ],
)
def test_keys_are_read_as_they_were_meant(notation, keys, count):
    assert notation.confirmed(tuple(keys.split())) == count


@pytest.mark.parametrize("text", ["2,5", "2,50", "2.50", "2,50 €", "2 € 50", "2€50", "2 euros et 50 centimes", "250 c"])
def test_a_price_is_read_as_a_pupil_writes_it(text):
    assert read_price(text) == Fraction(5, 2)


@pytest.mark.parametrize("text", ["2 € 5", "5/2", "2,50,0", "2 + 0,50"])
def test_a_doubtful_price_is_refused(text):
    with pytest.raises(UnreadableError):
        read_price(text)


def test_a_bare_whole_number_is_in_euros():
    assert read_price("250") == 250


def test_a_frequent_error_is_recognised_however_it_is_typed():
    question = Notation(100).question("0,7 + 0,5 ?", 120, slips={12: "Des dixièmes !"}, nudge="Compte.", **DETAILS)
    assert (question.answer, question.accepts("1,20"), question.accepts("6/5")) == ("1,2", True, False)
    assert [plain(question.nudge_for(entry)) for entry in ("0,12", "0.120", "12")] == [
        *["Des dixièmes !"] * 2,
        "Compte.",
    ]
