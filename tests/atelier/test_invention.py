"""An invented game's file."""

import json
from random import Random

import pytest

import jeux
from jeux.atelier.game import Invented
from jeux.atelier.invention import Invention
from jeux.atelier.recipe import Recipe
from jeux.atelier.starters import STARTERS
from tests.playing import ROOT, plain, played

SAVED = (ROOT / "tests" / "fixtures" / "atelier" / "format-1.json").read_text(encoding="utf-8")


def altered(recipe=(), **fields):
    whole = json.loads(SAVED)
    return json.dumps(whole | {"recipe": whole["recipe"] | dict(recipe)} | fields)


def test_a_file_of_format_1_opens_whole_and_plays():
    invention = Invention.load(SAVED)
    assert invention.name == "L’île aux <b>crabes</b>"
    assert invention.card["But du jeu"] == "Coince le crabe d’en face !\nIl a 3 $ et un #1."
    assert "5 points" in plain(invention.card["Matériel"])
    match = played(Invented(invention.recipe), "b1 d3", "b5 b1", "d3 b5")
    assert match.state.pawns == ({"b5", "f5"}, {"b1", "f1"})


@pytest.mark.parametrize("name", STARTERS)
def test_what_is_saved_comes_back(name):
    invention = Invention(name, STARTERS[name], {"Règles": 'Pas de "triche" \\ ici.'})
    assert Invention.load(invention.save()) == invention


def test_a_game_that_makes_no_sense_yet_is_kept_all_the_same():
    unfinished = Invention(recipe=Recipe(grid="network", goal="reach"))
    assert Invention.load(unfinished.save()) == unfinished


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_survives_notepad(encoding):
    assert Invention.load(SAVED.replace("\n", "\r\n").encode(encoding)) == Invention.load(SAVED)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "vide"),
        (b"\x89PNG\r\n\x1a\n\0\0", "n'est pas un jeu enregistré"),
        (SAVED[:200], "incomplet"),
        (SAVED + " " * 100_000, "100 ko"),
        (jeux.Match(jeux.load("hex")).save(), "une partie enregistrée : il s'ouvre sur la page de son jeu"),
        (altered(format=2), "version plus récente"),
        (altered(name="x" * 41), "40 caractères"),
        (altered(card={"Règles": "x" * 1501}), "1 500 caractères"),
        (altered(card={"Secret": ""}), "Secret"),
        (altered({"columns": 1000}), "de 2 à 9"),
        (altered({"goal": "__import__('os')"}), "Pour gagner"),
        (altered({"red": ["z9"]}), "hors du plateau"),
        (altered({"black": ["b1"]}), "sert deux fois"),
        (altered({"code": "1"}), "code"),
    ],
    ids=lambda value: "" if len(value) > 60 else None,
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(jeux.JeuxError) as refused:
        Invention.load(data)
    assert cause in plain(str(refused.value))


def test_a_table_says_where_an_invented_game_opens():
    with pytest.raises(jeux.JeuxError, match="Inventer un jeu"):
        jeux.Match.load(SAVED)


def test_any_damage_gives_a_game_or_a_refusal():
    rng, opened = Random(9), 0
    junk = [None, True, -1, 3, 2.5, "", "a1", "star", "\ud800", [], ["a1-a1"], ["b1-b1"], ["b1"], [[]], {}, {"a": 1}]
    for _ in range(1500):
        fields = {rng.choice(["name", "card", "format"]): rng.choice(junk)} if rng.random() < 0.2 else {}
        try:
            invention = Invention.load(altered({rng.choice(list(Recipe.declared())): rng.choice(junk)}, **fields))
        except jeux.JeuxError:
            continue
        opened += 1
        assert Invention.load(invention.save().encode()).card == invention.card
    assert 0 < opened < 1500
