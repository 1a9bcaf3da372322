from random import Random

import pytest

import jeux
from jeux import JeuxError
from jeux.engine.wordreader import read, text_of
from tests.playing import plain

WORDS = ("école", "cœur", "garçon", "maison")
ANY = range(4, 11)


@pytest.mark.parametrize(
    "text",
    [
        "école\ncœur\ngarçon\nmaison",
        "École, CŒUR ,Garçon;maison.",
        "\r\n école\t\tcœur\r\n\r\ngarçon\rmaison\r\n",
        "- école\n* cœur\n• garçon\n\u2013 maison",
        "\uf0b7\técole\n\uf0b7\tcœur\n·\u00a0garçon\n-maison",
        "1. école\n2) cœur\n3 - garçon\n(4) maison",
        "1.école 2.cœur 3.garçon 10. maison",
        "a) école\nb. cœur\nn° 3 garçon\n4\u00a0: maison",
        'sep=;\n1;"école";\n2;"cœur";\n3;"garçon";\n4;"maison";\n;;',
        "l’école, un cœur, « le garçon », La maison",
        "e\u0301cole\ncœur\u200b\ngarc\u0327on\nmai\u00adson",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(text):
    assert read(text_of(text.encode()), ANY) == (WORDS, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_notepad_and_excel_encodings(encoding):
    assert read(text_of("\r\n".join(WORDS).encode(encoding)), ANY).kept == WORDS


def test_each_word_left_out_has_its_reason():
    text = "côte, arc-en-ciel, aujourd'hui, chou rave, r2d2, <b>gras</b>, \ufffdcole, nez, hippopotames, Côte, côté"
    kept, left_out = read(text, ANY)
    assert kept == ("côte",)
    reasons = ["trait d'union", "apostrophe", "plusieurs mots", "chiffre", "signe", "signe", "court (3 lettres)"]
    reasons += ["long (12 lettres)", "déjà dans la liste", "mêmes lettres que « côte »"]
    for (entry, reason), written, expected in zip(left_out, text.lower().split(", ")[1:], reasons, strict=True):
        assert (entry, expected in reason) == (written, True)


def test_the_limits_are_exact():
    assert text_of(b" " * 100_000)
    with pytest.raises(JeuxError, match="100 ko"):
        text_of(b" " * 100_001)
    assert len(read("chat\n" * 2000, ANY).left_out) == 1999
    with pytest.raises(JeuxError) as refusal:
        read("chat\n" * 2001, ANY)
    assert "2 001 mots : il en faut 2 000 au plus" in plain(str(refusal.value))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"PK\x03\x04\x14", "classeur"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1", "mis en forme"),
        (b"\x89PNG\0\0", "pas de texte"),
    ],
)
def test_a_file_that_is_not_text_says_what_to_do(data, words):
    with pytest.raises(JeuxError, match=f"{words}.*CSV"):
        text_of(data)


def test_whatever_is_kept_suits_a_word_game():
    rng = Random(0)
    text = "".join(rng.choices("abcdeéÈœßİ\u0301 1.-'\n\n,", k=9000))
    kept = read(text, range(5, 6)).kept
    assert tuple(jeux.load("mot-de-5-lettres", word_list=kept).own_words.values()) == kept != ()
