"""Shared matches, a vote and a year's grid, on a real server. Usage: python -m tests.benchmarks.together"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

import jeux
from jeux.classe.cohort import RESULTS
from jeux.classe.results.ledger import Ledger
from tests.benchmarks.classroom import PUPILS, prepare, settle
from tests.browser import chromium
from tests.browser.servers import classroom
from tests.server.client import Tablet, live_view, teachers_page

GAMES = ("hex?size=11", "quinze?", "halma?", "derrou?", "targui?")
MOVES, ANSWERS, RUNS = 20, 50_000, 5


async def duel(pages, link, seed):
    """Gives, for each move, the seconds from its last tap until the other tablet has its picture."""
    slug, _, query = link.partition("?")
    options = {name: int(value) for name, _, value in (pair.partition("=") for pair in query.split("&") if pair)}
    match, rng, delays = jeux.Match(jeux.load(slug, **options), seed), Random(seed), []
    while len(delays) < MOVES and not match.outcome:
        await asyncio.sleep(rng.uniform(1, 3))
        mover, other = pages[match.state.turn], pages[1 - match.state.turn]
        *first, last = move = rng.choice(match.game.moves(match.state))
        for pick in first:
            await mover.tap(pick)
        start = time.monotonic()
        await mover.tap(last)
        await other.until(lambda page=other: page.board["moves"] > len(delays))
        delays.append(time.monotonic() - start)
        match.play(move)
    return delays


async def matches(server):
    view, duels = await live_view(server.address), []
    for table in range(PUPILS // 2):
        link = GAMES[table % len(GAMES)]
        pages = [await Tablet(server.address).open(f"{link}&table={table}&graine={table}") for _ in range(2)]
        duels.append(duel(pages, link, table))
    delays = [delay for each in await asyncio.gather(*duels) for delay in each]
    await view.leave()
    slow = quantiles(delays, n=20)[-1]
    return f"{len(delays)} moves: median {1000 * median(delays):.0f} ms, 95th percentile {1000 * slow:.0f} ms"


async def votes(server):
    wall, tablets, times = (
        await teachers_page(server.address, "commun"),
        [Tablet(server.address) for _ in range(PUPILS)],
        [],
    )
    await wall.order("challenge", slug="hex", level=0)
    pages, rng = [await tablet.open("hex") for tablet in tablets], Random(0)
    for played in range(RUNS):
        await asyncio.gather(*(page.until(lambda page=page, n=played: page.board["moves"] == n) for page in pages))
        await asyncio.sleep(1)
        start = time.monotonic()
        await asyncio.gather(*(page.tap(f"{'abcdefg'[played]}{rng.randint(1, 7)}") for page in pages))
        await wall.until(lambda: sum(each["votes"] for each in wall.state["poll"]["motions"]) == PUPILS)
        times.append(time.monotonic() - start)
        await wall.order("play", version=wall.state["poll"]["version"], move=wall.state["poll"]["motions"][0]["move"])
    return f"{PUPILS} at once: median {median(times):.2f} s, slowest {max(times):.2f} s"


def fill_a_year(folder):
    folder.mkdir()
    ledger, rng = Ledger(folder / RESULTS, lambda *_: None), Random(0)
    ledger.enrol([(f"Élève {number}", None) for number in range(1, PUPILS + 1)])
    rows = [
        (
            n % PUPILS + 1,
            f"{n}",
            time.time() - 500 * n,
            "quinze",
            "CM1",
            rng.choice(jeux.OBJECTIVES).id,
            n % 5 > 0,
            1 + n % 2,
            n % 3 > 0,
        )
        for n in range(ANSWERS)
    ]
    with closing(sqlite3.connect(ledger.path)) as database, database:
        database.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def grid(server):
    times = []
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for _ in range(RUNS):
            page, start = browser.new_page(), time.monotonic()
            page.goto(urljoin(server.address, "/classe/bilan"))
            page.wait_for_function(
                f"document.querySelectorAll('[data-level]').length == {PUPILS * len(jeux.OBJECTIVES)}"
            )
            times.append(time.monotonic() - start)
            page.context.close()
    return f"{ANSWERS} answers: median {median(times):.2f} s, slowest {max(times):.2f} s"


def main():
    prepare()
    for name, measure in {
        "Matches": lambda server: asyncio.run(matches(server)),
        "Votes": lambda server: asyncio.run(votes(server)),
        "Grid": grid,
    }.items():
        with tempfile.TemporaryDirectory() as folder:
            fill_a_year(Path(folder) / ".config")
            with classroom(Path(folder)) as server:
                settle(server)
                print(f"{name}, {measure(server)}", flush=True)


if __name__ == "__main__":
    main()
