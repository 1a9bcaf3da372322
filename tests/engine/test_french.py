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


def test_adjectives_agree_and_some_words_never_change():
    phrases = "case libre", "pas", "creux rouge", "lettre mal placée"
    assert [french.count(2, words) for words in phrases] == [
        "2 cases libres",
        "2 pas",
        "2 creux rouges",
        "2 lettres mal placées",
    ]
    assert french.count(3, "caillou", "cailloux") == "3 cailloux"


def test_coordinates_have_a_decimal_comma_and_a_true_minus():
    assert [french.coordinates(point) for point in ((3, 12), (-1.46, -0.01))] == ["(3\u202f; 12)", "(−1,5\u202f; 0)"]


def test_lists():
    assert [french.listed("ABC"[:n]) for n in range(4)] == ["", "A", "A et B", "A, B et C"]


def test_a_quote_is_short_and_printable():
    assert french.quoted("\x1b\ud800" + "a" * 100) == f"«   {'a' * 38}… »"
