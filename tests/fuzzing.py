"""Seeded nonsense for what reads the outside: each must take it or refuse it in French, and never log a fault."""

import asyncio
import json
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import jeux
from jeux.classe import stored
from jeux.classe.results import names
from jeux.engine.errors import JeuxError
from jeux.engine.wordreader import text_of
from jeux.table.protocol import details_of
from jeux.table.setup import PARAMETERS, Setup
from tests.classe.school import School, shown
from tests.playing import ROOT, SLUGS

CLASS_FILES = ROOT / "tests/fixtures/classe"
GAMES = ("hex", "quinze", "tic-tac-toe", "pendu", "bouchon", "huit-pions", "derrou")
WORDS = (
    *GAMES,
    "",
    "un",
    "a1",
    "b2",
    "2",
    "5",
    "41",
    "oui",
    "tablette",
    "Hibou",
    "Renard",
    "CE1",
    "complements",
    "lancer",
)
ODDITIES = (
    "\0",
    "\ud800",
    "<b>",
    "=",
    ";",
    ",",
    "\t",
    "\n",
    '"',
    "~",
    "&",
    "%",
    "é",
    "²",
    "9" * 30,
    "1/0",
    "-",
    ":",
    " ",
    "n°",
)
NUMBERS = (0, 0, 1, 1, 1, 2, 2, 3, 4, -1, 40, 10**20)
TOO_COSTLY = {"on_print", "on_souvenirs", "on_games", "on_begin_again", "on_erase_all"}  # to be drawn often


def text(rng):
    if rng.random() < 0.8:
        return rng.choice(WORDS)
    return "".join(rng.choices(WORDS + ODDITIES, k=rng.choice((2, 5, 40, 2000))))


def mangled(rng, original):
    start = rng.randrange(len(original) + 1)
    piece = rng.choice((text(rng), rng.choice(ODDITIES) * rng.choice((1, 20_000)), original[start:] * 3, ""))
    return original[:start] + piece + original[start + rng.choice((0, 1, 9)) :]


def value(rng, kind):
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return value(rng, rng.choice(parts))
    if origin is Literal:
        return rng.choice(parts)
    if origin is tuple:
        return [value(rng, part) for part in parts]
    if origin is list:
        return [value(rng, parts[0]) for _ in range(rng.choice((0, 1, 1, 2, 9)))]
    if origin is dict:
        return {rng.choice(("size", "players", "level", text(rng))): text(rng) for _ in range(rng.choice((0, 0, 1)))}
    draws = {
        int: lambda: rng.choice(NUMBERS),
        float: lambda: rng.choice((*NUMBERS, 300.5, float("nan"), float("inf"))),
        bool: lambda: rng.random() < 0.5,
        bytes: lambda: text(rng).encode(errors="replace"),
        NoneType: lambda: None,
    }
    return draws.get(kind, lambda: text(rng))()


def look_at(school):
    school.cohort.tend()
    school.visits.refresh()
    return [shown(page) for page in (school.console, school.forum, school.tournament, school.results)]


def class_messages(rng, events=250):
    """Well-typed events in any order, since the server ends a page that sends another; and real moves among them."""

    async def lesson(school):
        pages = {}
        for _ in range(events):
            device, chance = rng.choice("abc"), rng.random()
            if chance < 0.01:
                school, pages = school.restarted(rng.choice((1, 90_000))), {}
            if chance < 0.06 or device not in pages:
                pages[device] = school.open(device, rng.choice(GAMES[:5]) + rng.choice(("", "?table=un", "?table=un")))
            pages[device] = page = pages[device].obey()
            tables = [page.table, page.quiz] if hasattr(page, "table") else []
            if chance > 0.7 and tables and page.screen.awaits_pupil:
                page.tap(["rideau", *rng.choice(page.match.game.moves(page.match.state))])
                continue
            hers = [school.console, school.forum, school.forum, school.tournament, school.results]
            presenter = rng.choice([page.badge, page.ticket, *tables, *tables[:1], *hers])
            name = rng.choice([name for name in dir(presenter) if name.startswith("on_")])
            if name in TOO_COSTLY and rng.random() < 0.95:
                continue
            details = {key: value(rng, kind) for key, kind in details_of(getattr(type(presenter), name)).items()}
            details |= _what_a_page_would_know(school, page, details.keys()) if rng.random() < 0.7 else {}
            presenter.receive({"event": name[3:], **details}, lambda reply: json.dumps(reply))
            school.wait(rng.choice((0, 0, 1, 20)), awake=pages)
            look_at(school)
            await asyncio.sleep(0)

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(lesson(School(Path(folder), busy_lesson() if rng.random() < 0.5 else None, now=_then())))


def _what_a_page_would_know(school, page, wanted):
    poll, tournament = shown(school.forum)["poll"], school.room.lesson.tournament
    known = {"version": poll["version"] if poll else 0, "options": {}, "terms": {}, "query": "", "size": "4"}
    known |= {"boards": "1", "year": "CE1", "objective": "complements", "tablets": None}
    if hasattr(page, "table"):
        known |= {"epoch": page.table.screen.epoch, "slug": page.tablet.slug or "hex"}
    if tournament and (bouts := tournament.rounds[-1].bouts):
        known |= {"rank": -1, "after": len(tournament.rounds)} | (
            {"players": [*bouts[0].players]} if "result" in wanted or "tablet" in wanted else {}
        )
    if "in_pairs" in wanted:
        known["players"] = "5"
    if wanted == {"tablets"}:
        known["tablets"] = [0]
    return {name: known[name] for name in wanted & known.keys()}


@cache
def _lesson_text():
    return (CLASS_FILES / "seance-format-1.json").read_bytes()


def busy_lesson():
    return stored.read(_lesson_text())


def _then():
    return busy_lesson().last_sign


def stored_lesson(rng):
    def spoil(node):
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.9:
            spoil(node[key])
        elif rng.random() < 0.2:
            del node[key]
        else:
            kind = type(node[key]) if rng.random() < 0.8 else rng.choice((int, str, NoneType))
            node[key] = kind() if kind in (list, dict) else value(rng, kind)

    async def lesson(school):
        for device, link in (("a", "hex?table=un"), ("b", "quinze")):
            goal = school.room.detour(school.room.admit(device), *link.partition("?")[::2]) or link
            if goal.partition("?")[0] in SLUGS:  # or else the server says that there is no such page
                school.open(device, link)
        look_at(school)
        school.console.on_begin_again()

    spoil((whole := json.loads(_lesson_text()))["lesson"])
    if revived := stored.read(json.dumps(whole).encode()):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(lesson(School(Path(folder), revived, now=_then())))


def stored_results(rng):
    data = bytearray((CLASS_FILES / "bilan-format-1.sqlite").read_bytes())
    for place in rng.choices([place for place, byte in enumerate(data) if byte], k=rng.choice((1, 1, 5))):
        data[place] = rng.randrange(256)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "jeux-de-classe.bilan.sqlite").write_bytes(data)
        school = School(path.parent)
        for event in ("grid", "csv"):
            school.results.receive({"event": event, "period": "year"}, json.dumps)
        assert any(file.read_bytes() == data for file in path.parent.iterdir())


def links(rng):
    slug = rng.choice(SLUGS)
    known = [*PARAMETERS, *jeux.load(slug).declared(), "position", "position"]
    query = "&".join(f"{rng.choice(known)}={text(rng)}" for _ in range(rng.choice((1, 2, 30))))
    setup, _ = Setup(slug).with_link(mangled(rng, query) if rng.random() < 0.3 else query)
    setup.first_match()
    setup.query()


def pasted_names(rng):
    with suppress(JeuxError):
        original = rng.choice(("Nom;Prénom\nMARTIN;Léa\nPETIT;Tom", "1. Léa\n2. Tom", "CE2 : Léa, Tom et Zoé"))
        names.read(text_of(mangled(rng, mangled(rng, original)).encode(rng.choice(("utf-8", "utf-16")), "replace")))


def pasted_pairs(rng):
    with suppress(JeuxError):
        pairs = mangled(rng, mangled(rng, "7 × 8 = 56\n1/2\t0,5\nchat;cat\n3 + 4 = 7\n10 − 2 = 8"))
        jeux.Match(Setup("paires").with_settings([f"own_pairs={pairs}"]).game())


READERS = (class_messages, stored_lesson, stored_results, links, pasted_names, pasted_pairs)
