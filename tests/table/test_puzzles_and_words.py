import subprocess
import sys
from urllib.parse import urlsplit

from tests.playing import plain
from tests.table.driver import Driver

MOT = "mot-de-5-lettres"


def test_a_rung_keeps_the_aids_and_resets_what_other_rungs_set():
    table = Driver("huit-pions", show_barred=True)
    table.send("climb", name="4-aide")
    table.send("climb", name="5")
    assert table.match.game.options == {"size": 5, "given": (), "allow_clash": False, "show_barred": True}
    assert table.message == "Défi 4 sur 10 · 5 pions."


def test_a_link_that_sets_the_puzzle_closes_the_ladder_but_its_rung_still_counts():
    table = Driver("huit-pions", "size=4")
    table.send("climb", name="5")
    assert "Le lien de la classe fixe" in table.message
    table.tap("b1 d2 a3 c4")
    assert table.controls["ladder"] | {"open": False, "rung": "4", "solved": True} == table.controls["ladder"]


def test_a_hint_offers_the_way_back_to_the_move_that_spoiled_it():
    table = Driver("huit-pions", size=4)
    table.tap("b1 a4 c3")
    table.send("hint")
    assert table.controls["back"] is None
    table.send("hint")
    assert table.controls["back"] == 1


def test_only_the_teacher_is_offered_the_words():
    assert Driver(MOT).controls["words"] is Driver("hex", "enseignant&size=7").controls["words"] is None
    assert "mode enseignant" in Driver(MOT).send("words", data=b"table")["error"]
    assert "word_list" not in [setting["name"] for setting in Driver(MOT).send("settings")["settings"]]


def test_her_words_reach_the_class_through_the_link():
    teacher = Driver(MOT, "enseignant&players=1")
    report = teacher.send("words", data="1. École\r\n2. chat".encode("cp1252"))
    assert (report["kept"], plain(report["left_out"][0])) == (("école",), "« chat » : trop court (4 lettres).")
    teacher.send("configure", entries={"word_list": "école"})
    link = teacher.send("share", address=f"http://127.0.0.1/{MOT}", choices={})["link"]
    pupil = Driver(MOT, urlsplit(link).query)
    pupil.tap("e c o l e fin")
    assert "ÉCOLE en 1 essai" in pupil.message


def test_a_link_too_long_for_a_qr_code_is_given_without_one():
    words = [f"{a}{b}{c}ou" for a in "bcdfgh" for b in "aeiouy" for c in "lmnprstv"]
    shared = Driver(MOT, "enseignant", word_list=words).send("share", address="http://127.0.0.1/", choices={})
    assert (shared["qr"], shared["link"].count("ou,")) == (None, len(words) - 1)


def test_the_large_word_list_waits_until_a_word_is_judged():
    check = (
        "import jeux, widgets; from jeux.familles.devinettes.words import accepted;"
        "[jeux.load(entry.slug).example() for entry in jeux.CATALOGUE if entry.family == 'devinettes'];"
        "print(accepted.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "0"
