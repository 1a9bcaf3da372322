import csv
import io

import pytest

import jeux
from jeux.table.sheet.presenter import Sheet
from tests.playing import plain
from tests.table.driver import Driver, local_host, send


def reply(source, names, entries, entry=None, event="page", **stored):
    entries = [line.split() for line in entries]
    entry = None if entry is None else entry.split()
    return send(Sheet(local_host(), source), event, names=names, entries=entries, entry=entry, **stored)


def test_a_game_without_real_objects_has_none():
    with pytest.raises(jeux.JeuxError, match="pas de feuille"):
        Sheet(local_host(), "quinze")


def test_corks_move_tokens_hand_the_pot_on_and_tally_faces():
    throws = ["face:6 pris:1 pris:2", "face:4 erreur:1", "face:4", "face:1"]
    page = reply("bouchon", ["A", "B", "C"], throws, "face:2")["page"]
    assert page["grids"][0].rows == [("A", 23), ("B", 17), ("C", 20)]
    assert plain(page["prompt"]) == "B tient le pot : lancer 1 sur 5."
    assert [count for _, count in page["chart"][1]] == [1, 1, 0, 2, 0, 1]


@pytest.mark.parametrize(
    ("slug", "names", "entry", "words"),
    [
        ("bouchon", ["A", "B"], "pris:1", "« Le dé »"),
        ("bouchon", ["A", "B"], "face:3 pris:1", "n'attrape personne"),
        ("bouchon", ["A", "B"], "face:6 pris:1 erreur:0", "faux départ"),
        ("bouchon", ["A", "A"], None, "identiques"),
        ("bouchon", ["A", ""], None, "de 1 à 20"),
        ("foot-caps", ["A", "B", "C"], "0 1 2", "deux équipes"),
        ("foot-caps", ["A", "B"], "fin", "a changé"),
    ],
)
def test_a_wrong_entry_is_explained(slug, names, entry, words):
    assert words in plain(reply(slug, names, [], entry)["error"])


def test_the_league_gives_three_one_or_no_points():
    entries = ["0 1", "1:but", "1:tir", "fin", "1 2", "fin", "0 2", "2:but"]
    page = reply("foot-caps", ["A", "B", "C"], entries)["page"]
    assert page["grids"][1].rows == [("B", 4, 1, 1, 0, 1, 0), ("C", 1, 0, 1, 0, 0, 0), ("A", 0, 0, 0, 1, 0, 1)]
    assert page["prompt"] == "A 0 – 1 C"


def test_the_csv_is_for_french_excel_and_runs_no_name():
    names = ["Équipe; bleue", "=1+1", "6e"]
    text = reply("bouchon", names, ["face:6 pris:1"], event="export")["csv"]
    assert text.startswith("\ufeffLes jetons\r\nJoueur;Jetons\r\n")
    rows = list(csv.reader(io.StringIO(text), delimiter=";"))
    assert rows[2:5] == [["Équipe; bleue", "21"], ["'=1+1", "19"], ["6e", "20"]]
    assert rows[-2][:4] == ["1", "Équipe; bleue", "6", "'=1+1"]


def test_an_empty_sheet_follows_its_table():
    table = Driver("bouchon", players=4, tokens=10).table
    answer = reply(table, ["Zoé", "Rouge"], [])
    assert answer["page"]["grids"][0].rows == [("Zoé", 10), ("Rouge", 10), ("Noir", 10), ("Bleu", 10)]
    five = [*answer["names"], "Ali"]
    assert reply(table, five, [], options=answer["options"])["names"] == five


def test_a_table_that_is_set_anew_tells_its_sheet():
    driver = Driver("bouchon")
    sheet = Sheet(local_host(), driver.table)
    driver.send("configure", entries={"tokens": "30"})
    assert sheet.state.value["options"]["tokens"] == 30


@pytest.mark.parametrize(("stored", "purses"), [({}, [21, 19]), ({"options": {"tokens": 30}}, [31, 29])])
def test_a_sheet_with_entries_keeps_its_options(stored, purses):
    answer = reply(Driver("bouchon", players=4, tokens=10).table, ["A", "B"], ["face:6 pris:1"], **stored)
    assert [purse for _, purse in answer["page"]["grids"][0].rows] == purses
    assert answer["options"]["tokens"] == purses[0] - 1


@pytest.mark.parametrize(("signal", "caught_on", "not_on"), [("even", 4, 1), ("two_dice_above_7", 12, 6)])
def test_corks_are_caught_on_the_chosen_signal(signal, caught_on, not_on):
    table = Driver("bouchon", signal=signal).table
    assert reply(table, ["A", "B"], [], f"face:{caught_on} pris:1")["page"]["grids"][0].rows == [("A", 21), ("B", 19)]
    assert "n'attrape personne" in plain(reply(table, ["A", "B"], [], f"face:{not_on} pris:1")["error"])


@pytest.mark.parametrize(
    ("slug", "options", "entries", "words"),
    [
        ("bouchon", {"rounds": 1}, ["face:6 pris:1"] + ["face:2"] * 9, "Victoire : A !"),
        ("tour-de-buchettes", {"matches": 4}, ["0"] * 7 + ["2"], "Victoire : A !"),
        ("tour-de-buchettes", {"max_rounds": 10}, ["1"] * 20, "Victoire : A et B !"),
        ("rouge-et-blanc", {"throws": 5}, ["0:blanc", "1:rouge"] * 5, "Victoire : B !"),
        ("conkers", {"max_throws": 5}, ["lance:0 tient:1"] + ["rate"] * 10, "chacun a fait ses 5 lancers"),
    ],
)
def test_a_match_ends_when_its_options_say(slug, options, entries, words):
    assert words in plain(reply(slug, ["A", "B"], entries, options=options)["page"]["prompt"])
    assert words not in plain(reply(slug, ["A", "B"], entries)["page"]["prompt"])


def test_the_sounder_conker_wins_a_duel_that_runs_out():
    entries = ["lance:0 tient:1"] + ["rate"] * 10
    page = reply("conkers", ["A", "B"], entries, "mieux-1", options={"max_throws": 5})["page"]
    assert page["grids"][1].rows == [("B, n° 1", 1, "entier")]


def test_caps_without_fouls_have_no_key_for_them():
    for fouls in (True, False):
        page = reply(Driver("foot-caps", fouls=fouls).table, ["A", "B"], [], "0 1")["page"]
        assert ("0:faute" in dict(page["keys"][0][1])) == fouls
