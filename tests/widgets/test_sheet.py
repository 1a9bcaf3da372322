import csv
import io

import pytest

import jeux
from tests.playing import plain
from widgets import Sheet


def reply(slug, names, entries, entry=None, event="page"):
    entries = [line.split() for line in entries]
    message = {"event": event, "names": names, "entries": entries, "entry": None if entry is None else entry.split()}
    return Sheet(slug)._on_event(message)


def test_a_game_without_real_objects_has_none():
    with pytest.raises(jeux.JeuxError, match="pas de feuille"):
        Sheet("quinze")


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


def test_the_csv_is_for_french_excel_and_names_stay_text():
    names = ["Équipe; bleue", "=1+1", "3/4"]
    text = reply("bouchon", names, ["face:6 pris:1"], event="export")["csv"]
    assert text.startswith("\ufeffLes jetons\r\nJoueur;Jetons\r\n")
    rows = list(csv.reader(io.StringIO(text), delimiter=";"))
    assert rows[2:5] == [["Équipe; bleue", "21"], ["'=1+1", "19"], ["'3/4", "20"]]
    assert rows[-2][:4] == ["1", "Équipe; bleue", "6", "'=1+1"]
