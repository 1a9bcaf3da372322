"""« Vos paires »."""

from random import Random
from xml.etree import ElementTree

import pytest

import jeux
from jeux.classe import sending
from jeux.engine.game import View
from jeux.engine.svg import svg
from jeux.search.trials import played_out
from jeux.table.setup import Setup
from tests.playing import plain

PAIRS = (("7 × 8", "56"), ("1/2", "0,5"), ("chat", "cat"), ("double de 600", "1 200"))
LINES = tuple(f"{left} = {right}" for left, right in PAIRS)


def read(text):
    return Setup("paires").read({"own_pairs": text})["own_pairs"]


@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("", "{}={}\n"),
        ("\ufeff", "{}\t{}\r\n"),
        ("Question;Réponse\r\n", "{};{};;\r\n"),
        ("sep=,\nCarte 1,Carte 2\n", '"{}","{}"\n'),
        ("\n\n", "• {}\u00a0=\u00a0{} ;\n\n"),
        ("", "- {} -> {},\r"),
        ("", "12.\t{} : {}\n"),
        ("", "\uf0b7\t{} =\t{}\n"),
        ("", "{}\t=\t{}\n"),
        ("| Recto | Verso |\n|---|---|\n", "| {} | {} |\n"),
    ],
)
def test_pairs_are_read_as_people_write_them(head, line):
    assert read(head + "".join(line.format(*pair) for pair in PAIRS)) == LINES


@pytest.mark.parametrize(
    "line",
    [
        "2 + 3 x 4 = 14",
        "(2+3)*4 = 20",
        "63 : 7 = 9",
        "¾ = 75 %",
        "1/2 ÷ 1/4 = 2",
        "0.1 + 0.2 = 0,3",
        "douze = 12",
        "neuf = new",
        "un triangle = 3",
        "1 m = 100 cm",
        "a = A",
        "mot = word",
        "3 + ... = 10",
    ],
)
def test_what_is_true_or_mere_words_is_kept(line):
    assert read("\n".join([line, *LINES])) == (line, *LINES)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("6 × 7 = 43", "Ligne 6, « 6 × 7 = 43 » : cette égalité est fausse."),
        ("1/3 = 0,33", "est fausse"),
        ("treize = 12", "est fausse"),
        ("Chat = kitten", "Lignes 4 et 6 : « Chat » y est deux fois"),
        ("2/4 = 50 %", "Lignes 3 et 6 : « 50 % » vaut autant que « 0,5 »"),
        ("chien", "Ligne 6, « chien » : il faut deux cartes"),
        ("a = b = c", "il faut deux cartes"),
        ("a;b;c", "il faut deux cartes"),
        ("6 × = 42", "ce calcul est illisible"),
        ("9**9**9 = 1", "ce calcul est illisible"),
        ("(3 = 3", "ce calcul est illisible"),
        ("1/0 = 3", "on ne divise pas par zéro"),
        ("01-févr;0,25", "une fraction en date"),
        ("a\x00 = b", "un caractère est illisible"),
        ("anticonstitutionnellement = long", "16 sans espace"),
    ],
)
def test_a_faulty_line_is_named(line, told):
    with pytest.raises(jeux.JeuxError) as refusal:
        read("\n".join(["", *LINES, line]))
    assert told in plain(str(refusal.value))


@pytest.mark.parametrize(
    ("size", "line", "told"),
    [
        (3, "{0} + 0 = {0}", "au moins 4"),
        (101, "{0} + 0 = {0}", "100 au plus"),
        (100, "ééééé{0} = ààààà{0}", "un lien"),
    ],
)
def test_a_list_of_the_wrong_size_is_refused(size, line, told):
    with pytest.raises(jeux.JeuxError, match=told):
        read("\n".join(map(line.format, range(size))))


def test_a_hundred_pairs_travel_in_a_link_and_in_a_record():
    lines = (*(f"{n} × 12 = {12 * n}" for n in range(99)), "salut = hi !")
    setup, problem = Setup("paires").with_link(Setup("paires", {"own_pairs": lines}).query())
    assert (setup.game().own_pairs, problem) == (lines, "")
    match = jeux.Match(setup.game(), 1)
    match.play(("a1",))
    assert jeux.Match.load(match.save()).state == match.state


def test_the_live_view_has_a_text_area_for_them():
    (area,) = (each for each in sending.form_for(Setup("paires", {"own_pairs": LINES}))["options"] if each["multiline"])
    assert sending.filled(Setup("paires"), {area["name"]: area["value"]}, {}).options == {"own_pairs": LINES}


@pytest.mark.parametrize("size", range(4, 18))
def test_a_short_list_makes_a_smaller_table_whatever_the_numbers(size):
    game = jeux.load("paires", amounts="tables", own_pairs=[f"a{n} = b{n}" for n in range(size)])
    won = [game.texts[card] for pile in played_out(game, Random(0), 3).end.piles for card in pile]
    assert len(won) == len(game.places) == 2 * min(size, 16)
    assert all(first[1:] == second[1:] for first, second in zip(won[::2], won[1::2], strict=True))


def test_her_text_stays_text():
    game = jeux.load("paires", own_pairs=[f"<b>{n}</b> & co = {{x}} exit({n})" for n in range(4)])
    match = jeux.Match(game, 0)
    match.play(("a1",))
    drawn = ElementTree.fromstring(svg(game.scene(match.state, View(0))))
    assert game.texts[match.state.cards[0]].split()[0] in "".join(drawn.itertext())
    assert "<b>" not in str(game.figures)
