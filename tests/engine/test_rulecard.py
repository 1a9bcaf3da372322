import pytest

from jeux import JeuxError
from jeux.engine.rulecard import followed

FIGURES = {"size": 1200, "misere": True, "board": "small", "starts": (3, 5, 7)}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Il y a **8**<!--size--> cases.", "Il y a **1\u202f200** cases."),
        ("- Gagne.<!-- si misere : Perds. -->", "- Perds."),
        ("Gagne.<!-- si non misere : Perds. -->", "Gagne."),
        ("A.<!-- si board=big,small et size>5\u00a0: B {starts}. --><!-- si misere : C. -->", "B 3, 5 et 7."),
        ("A.\n- B.<!-- si size<2000 : -->\n- C.", "A.\n- C."),
        ("- A.<!-- plus si misere : B. -->", "- A.\n- B."),
        ("A.<!-- Une note pour moi. -->", "A.<!-- Une note pour moi. -->"),
    ],
)
def test_comments_say_what_a_setting_changes(source, expected):
    assert followed(source, FIGURES) == expected


@pytest.mark.parametrize("source", ["8<!--taille-->", "A<!-- si word_list : B -->", "A<!-- si size + 1 : B -->"])
def test_a_comment_that_cannot_be_followed_is_named(source):
    with pytest.raises(JeuxError, match="règle"):
        followed(source, FIGURES)
