"""Whatever a link, a saved match or a list of words holds, it gives something playable or a French refusal."""

import json
from random import Random
from urllib.parse import urlencode

import jeux
from jeux.engine import wordreader
from jeux.engine.french import typeset
from jeux.table.play import display
from jeux.table.screen import memory, playing
from jeux.table.screen.picture import picture
from jeux.table.screen.screen import Screen
from jeux.table.setup import PARAMETERS, Setup
from tests.playing import ROOT

TEXTS = [
    *("", " ", "0", "1", "2", "7", "-1", "40", "9" * 30, "1e9", "٣", "²", "oui", "auto", "a1", "z9", "A-B", "é", "\0"),
    *("1,1", "3,5,7", "0,0,0", "a1,a1", "a1,b3", "chat,école", "A(0;0) B(0;0)", "AB BC", "0,0 2,0 0,2", "<b>", "%ff"),
]
VALUES = [None, True, -1, 0, 3, 10**30, 2.5, [], [[]], [0], ["a1", 2], {}, "\ud800", *TEXTS]


def shows_and_plays(screen):
    assert display.controls(screen, picture(screen))["status"]
    if not screen.match.outcome:
        assert playing.played(screen, screen.match.suggest(1, 0.002)).timeline.played > screen.timeline.played


def test_any_link_opens_a_table(entry):
    rng, options = Random(entry.number), jeux.load(entry.slug).declared()
    for _ in range(12):
        names = rng.sample([*options], min(3, len(options))) + rng.sample([*PARAMETERS, "x"], 1)
        menus = {name: list(options[name].menu()) if name in options else [] for name in names}
        query = {name: rng.choice(menu if menu and rng.random() < 0.7 else TEXTS) for name, menu in menus.items()}
        setup, problem = Setup(entry.slug, seed=1).with_link(urlencode(query))
        assert problem == typeset(problem)
        shows_and_plays(Screen.opened(setup))


def test_any_damaged_record_opens_or_is_refused(entry):
    rng, refused = Random(entry.number), 0
    whole = json.loads((ROOT / "tests" / "fixtures" / f"{entry.slug}.json").read_bytes())
    for _ in range(20):
        record = whole | {"options": dict(whole["options"]), "moves": whole["moves"][: rng.randint(1, 12)]}
        damaged = rng.choice([record, record["options"], record["moves"]])
        damaged[rng.randrange(len(damaged)) if damaged is record["moves"] else rng.choice([*damaged])] = rng.choice(
            VALUES
        )
        screen = Screen.opened(Setup(entry.slug, seed=1))
        try:
            screen = memory.with_file(screen, json.dumps(record).encode())
        except jeux.JeuxError:
            refused += 1
        else:
            shows_and_plays(screen)
    assert refused


def test_any_bytes_give_words_or_a_refusal():
    rng, kept = Random(5), set()
    scraps = [
        *(text.encode() for text in TEXTS),
        b"\xff\xfe",
        b"\xef\xbb\xbf",
        b"\r\n",
        b"\t",
        b";",
        b"\xe9t\xe9",
        b"1. ",
    ]
    for _ in range(3000):
        try:
            text = wordreader.text_of(b"".join(rng.choices(scraps, k=rng.randrange(8))))
            kept |= set(wordreader.read(text, range(4, 11)).kept)
        except jeux.JeuxError:
            continue
    assert "chat" in kept
    assert all(jeux.load("pendu", word_list=[word], max_length=10) for word in kept)
