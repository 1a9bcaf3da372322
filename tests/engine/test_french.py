from jeux.engine import french


def test_typography():
    dressed = french.typeset("C'est « bon » : oui ! Non ?")
    assert dressed == "C’est «\u00a0bon\u00a0»\u00a0: oui\u202f! Non\u202f?"
    assert french.typeset(dressed) == dressed


def test_zero_and_one_are_singular():
    assert [french.count(n, "point") for n in (0, 1, 2, 1000)] == [
        "0 point",
        "1 point",
        "2 points",
        "1\u202f000 points",
    ]


def test_lists():
    assert [french.listed("ABC"[:n]) for n in range(4)] == ["", "A", "A et B", "A, B et C"]


def test_a_quote_is_short_and_printable():
    assert french.quoted("\x1b\ud800" + "a" * 100) == f"«   {'a' * 38}… »"
