import json
from random import Random

import pytest

import jeux
from tests.playing import finished, plain

MATCH = finished(jeux.load("invasion-des-fourmis", map="grid"), 1)
TEXT = MATCH.save()


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_windows_editor_changes_nothing(encoding):
    assert not TEXT.isascii()
    assert jeux.Match.load(TEXT.replace("\n", "\r\n").encode(encoding)).save() == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("word", ["école", "pâte", "ÉÉÉÉ", "é" * 10, "Œufs"])
def test_a_lone_accent_is_never_guessed_wrong(word, encoding):
    text = jeux.Match(jeux.load("pendu", word_list=[word]), 0).save()
    for saved in (text, text.replace("\n", "\r\n"), text.replace("\n ", "")):
        assert {jeux.Match.load((saved + end).encode(encoding)).game.word_list for end in ("", " ")} == {(word,)}


def test_an_unknown_field_is_ignored():
    assert jeux.Match.load(edited(table={"players": [0, 2]})).save() == TEXT


def test_text_may_keep_its_byte_order_mark():
    assert jeux.Match.load("\ufeff" + TEXT).save() == TEXT


REFUSED = {
    "empty": (b"", "vide"),
    "truncated": (TEXT[:200], "incomplet"),
    "truncated utf-16": (TEXT.encode("utf-16")[:301], "incomplet"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0", "n'est pas une partie"),
    "notebook": ('{"cells": [], "nbformat": 4}', "n'est pas une partie"),
    "list": ("[1, 2]", "n'est pas une partie"),
    "nested": ("[" * 200_000, "n'est pas une partie"),
    "not a file": (None, "n'est pas une partie"),
    "unknown game": (edited(game="quinse"), "« quinze »"),
    "newer": (edited(format=3, moves=None), "plus récente"),
    "illegal move": (edited(moves=["A 5 fin", "B 5 fin", "A 5 fin"]), "coup n° 3, « A 5 fin »"),
    "empty move": (edited(moves=[""]), "coup n° 1"),
    "unreadable move": (edited(moves=["A 5 fin", 7]), "coup n° 2"),
    "move after the end": (edited(moves=[*json.loads(TEXT)["moves"], "A envahir"]), "n'est pas permis"),
    "wrong option": (edited(options={"ants": 7}), "Fourmis par joueur"),
    "wrong seed": (edited(seed="7"), "« seed »"),
    "too many moves": (edited(moves=["A"] * 20_001), "20 000 coups"),
    "too large": (TEXT + " " * 1_000_000, "1 Mo"),
}


@pytest.mark.parametrize(("data", "words"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_with_its_cause(data, words):
    with pytest.raises(jeux.JeuxError) as refusal:
        jeux.Match.load(data)
    assert words in plain(str(refusal.value))


def test_draws_are_read_from_the_record_and_not_from_the_seed():
    match = finished(jeux.load("quinze"), 3)
    assert jeux.Match.load(json.dumps(json.loads(match.save()) | {"seed": 99})).state == match.state


def test_any_damage_gives_a_match_or_a_refusal():
    rng, outcomes = Random(0), set()
    for _ in range(1000):
        data = bytearray(TEXT.encode())
        data[rng.randrange(len(data))] = rng.choice(b'0 9"{[,-e\xff\0')
        try:
            outcomes.add(type(jeux.Match.load(bytes(data))))
        except jeux.JeuxError:
            outcomes.add(jeux.JeuxError)
    assert outcomes == {jeux.Match, jeux.JeuxError}
