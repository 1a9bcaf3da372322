"""All that goes down a tablet's line, while another tablet holds a secret."""

import json
import re
from random import Random

import pytest

from jeux.classe.tables.shared import SharedTable
from jeux.engine.cards import spoken
from jeux.engine.french import typeset
from jeux.table.play.presenter import Table
from tests.classe.school import School, in_a_loop
from tests.table.driver import ask, send

SEED = 987_654_321_012
DETAILS = {
    "address": "http://ailleurs/",
    "choices": {},
    "entries": {},
    "kept": None,
    "label": "",
    "name": "",
    "played": 0,
    "players": [1, 1],
    "source": None,
}


def heard(page):
    """Since its line opened, as a script would read it."""
    return "\n".join(json.dumps(json.loads(text.split(" ", 2)[2]), ensure_ascii=False) for text in page.wire[1:])


async def pry(page):
    """It asks its table all that a table can be asked, and its questions too."""
    events = [name[3:] for name in dir(Table) if name.startswith("on_")]
    unharmful = [name for name in events if name not in ("hello", "pick", "race", "print", "ready", "skip", "tick")]
    replies = [await ask_with_file(page.table, name) for name in unharmful]
    for year in page.quiz.state.value["years"]:
        send(page.quiz, "ask", year=year)
    return json.dumps(replies, ensure_ascii=False)


async def ask_with_file(table, event):
    return send(table, event) if event in ("open", "words") else await ask(table, event, **DETAILS)


@pytest.mark.parametrize("link", ["quinze?", "tour-de-france?players=2&"])
@in_a_loop
async def test_neither_the_other_hand_nor_the_seed_is_ever_sent(school, link):
    pages, rng = [school.open(device, f"{link}table=un&graine={SEED}") for device in "abc"], Random(1)
    for _ in range(8):
        s = pages[0].match.state
        pages[s.turn].move(rng.choice(pages[0].match.game.moves(s)))
    hands = pages[0].match.state.hands
    for seat, page in enumerate(pages):
        text = heard(page) + json.dumps([page.send("moves"), await ask(page.table, "hint")], ensure_ascii=False)
        text = re.sub(r'"(place-|Place pour )[^"]*"', "", text)  # the layout has one for every card
        for owner, hand in enumerate(hands):
            named = [card for card in hand if re.search(rf"\b{card}\b|\b{typeset(spoken(card))}", text)]
            assert named == list(hand) * (owner == seat)
        assert page.controls["memory"] is None
        assert f"{SEED}" not in await pry(page) + heard(page)


@pytest.mark.parametrize(
    ("slug", "secrets"),
    [
        ("pendu", ("b o u l e", "p o m m e")),
        ("mot-de-5-lettres", ("b o u l e", "p l a g e")),
        ("rencontre-spatiale", ("e2", "b7")),
    ],
)
@pytest.mark.parametrize("ending", [[], ["fin"]], ids=["half typed", "hidden"])
def test_the_other_tablet_hears_the_same_bytes_whatever_the_secret(tmp_path, slug, secrets, ending):
    wires = []
    for secret in secrets:
        school = School(tmp_path)
        pages = fox, *_ = [school.open(device, f"{slug}?table=un&graine={SEED}") for device in "abc"]
        fox.tap(secret.split() + ending)
        assert fox.board["moves"] == len(ending)
        pages += [school.open("b", fox.link)]  # as after a reload
        school.visits.refresh()
        wires.append([heard(page) + f"{page.send('moves')}" for page in pages])
    assert wires[0][1:] == wires[1][1:]
    assert wires[0][0] != wires[1][0]


def test_a_seed_that_the_wall_shows_is_not_the_tables(school):
    school.send("quinze", graine="oui")
    alone = school.open("a", "quinze")
    shared = [school.open("b", link) for link in ("quinze?table=un", f"{alone.link}&table=deux")]
    assert f"graine={alone.match.seed}" in school.view["link"]
    assert alone.match.seed not in [page.match.seed for page in shared]


def test_a_shared_table_knows_every_event_that_it_welcomes():
    assert all(hasattr(SharedTable, f"on_{event}") for event in SharedTable.welcomes)
    assert SharedTable.welcomes.isdisjoint({"share", "follow", "open", "seat", "study", "learn"})
