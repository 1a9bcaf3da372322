from random import Random

import pytest

import jeux
from jeux import JeuxError
from jeux.engine.wordreader import read, text_of
from jeux.familles.devinettes import words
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


PUBLISHED = {
    "Noms : une maison, un jardin\nVerbes : chanter, se lever": "maison jardin chanter lever",
    "Noms : une maison, un jardin. Verbes : s'asseoir et lire": "maison jardin asseoir lire",
    "Les animaux : chat chien lapin\nLundi : forêt\nLe son [o] :\nvélo": "chat chien lapin forêt vélo",
    "Fruit : pomme, poire\nListe 2 : lune": "pomme poire lune",
    "chat : petit félin domestique\nsouris : nom féminin\ncheval : des chevaux": "chat souris cheval",
    "maison - jardin - école": "maison jardin école",
    "maison – jardin—école": "maison jardin école",
    "maison / jardin/école": "maison jardin école",
    "maison | jardin | école": "maison jardin école",
    "maison jardin école": "maison jardin école",
    "maison jardin": "maison jardin",
    "une maison un jardin de l'encre\nl’école mon vélo": "maison jardin encre école vélo",
    "semaine mois année jour": "semaine mois année jour",
    "maison\nchou rave\npomme de terre\ntout à coup\njardin": "maison jardin",
    "heureux, -euse\nléger / -ère\nmaison, -jardin": "heureux léger maison jardin",
    "un cheval (des chevaux)\ngrand(e)\nchanter (v.)": "cheval grand chanter",
    "beau (belle, beaux), (se) laver, femme [fam], lire v., lune n.f.": "beau laver femme lire lune",
    "il mange, nous jouons, j'aime, du pain, de la farine": "mange jouons aime pain farine",
    "Mots\nélève\nforêt": "élève forêt",
    "Mots de la semaine - CE1\n\nDictée n° 4\nLes noms\nélève\nVERBES\ncourir": "élève courir",
    "Apprends ces mots pour vendredi\nélève forêt": "élève forêt",
    "Liste\nsemaine\ndictée\nnature\nverbe": "semaine dictée nature verbe",
    "verbe, adjectif, adverbe": "verbe adjectif adverbe",
    "Mot;Nature;Semaine\nélève;nom;12\ncourir;verbe;12": "élève courir",
    'Période 2;;\n\nN°;Mot;Exemple\n1;élève;"Lis; écris,\nmaison"\n2;courir;vite': "élève courir",
    "Source;école\nMot;Semaine\nélève;1\ncourir;1\nTotal;2": "élève courir",
    "Mots de la semaine ; maison ; jardin\nchat ; chien": "maison jardin chat chien",
    "Nature,Mots à apprendre\nnom,élève\nverbe,courir": "élève courir",
    "Mot\tTraduction\nélève\tpupil\ncourir\tto run": "élève courir",
    "élève;nom;12\ncourir;verbe;12": "élève courir",
    "Noms;Verbes\nélève;courir\nforêt;lire": "élève courir forêt lire",
    "Semaine 1;Semaine 2\nélève;courir": "élève courir",
    "➔ vélo\n★ lune": "vélo lune",
    "☐ vélo ⇒ lune 🐸 mare ✔️ **pont**": "vélo lune mare pont",
}


@pytest.mark.parametrize(("text", "kept"), PUBLISHED.items())
def test_lists_as_teachers_publish_them(text, kept):
    assert read(text_of(text.encode()), ANY).kept == tuple(kept.split())


def test_titles_and_other_columns_are_set_aside_with_the_reason():
    assert read("Mots\nélève\nforêt", ANY).left_out == (("mots", "c'est un titre"),)
    left_out = dict(read("Mot;Nature\nélève;nom\ncourir;verbe", ANY).left_out)
    assert left_out == {"mot": "c'est un titre", "nature": "cette colonne ne contient pas les mots à apprendre"}


@pytest.mark.parametrize(
    "text", ["école", "école\rmaison", "école\rmaison\rforêt", "école, élève, cœur", "l'île, un garçon"]
)
def test_a_list_saved_on_an_old_mac(text):
    assert text_of(text.encode("mac_roman")) == text.replace("\r", "\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_short_lists_come_back_exactly(encoding):
    rng, nouns = Random(0), [noun for length in ANY for noun in words.secret(length).values()]
    for _ in range(100):
        bullet = rng.choice(["", "• ", "– ", *(("★ ", "➔ ") if encoding != "cp1252" else ())])
        text = rng.choice(["\n", ", ", ";"]).join(bullet + noun for noun in rng.sample(nouns, rng.randint(1, 15)))
        text = rng.choice([text, text.title(), text.upper()])
        assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_notepad_and_excel_encodings(encoding):
    assert read(text_of("\r\n".join(WORDS).encode(encoding)), ANY).kept == WORDS


def test_each_word_left_out_has_its_reason():
    text = "côte, arc-en-ciel, aujourd'hui, chou rave, r2d2, <gras>, \ufffdcole, nez, hippopotames, Côte, côté"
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
    ("data", "kind"),
    [
        (b"PK\x03\x04\x14", "classeur"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1", "mis en forme"),
        (b"\x89PNG\0\0", "pas de texte"),
    ],
)
def test_a_file_that_is_not_text_says_what_to_do(data, kind):
    with pytest.raises(JeuxError, match=f"{kind}.*CSV"):
        text_of(data)


def test_whatever_is_kept_suits_a_word_game():
    rng = Random(0)
    text = "".join(rng.choices("abcdeéÈœßİ\u0301 1.-'\n\n,", k=9000))
    kept = read(text, range(5, 6)).kept
    assert tuple(jeux.load("mot-de-5-lettres", word_list=kept).own_words.values()) == kept != ()
