"""Thirty pupils do the costliest thing at once; then ten lessons on end. Usage: python -m tests.benchmarks.strain"""

import asyncio
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice, zip_longest
from pathlib import Path

import jeux
from jeux.atelier.invention import Invention
from jeux.atelier.starters import STARTERS
from jeux.engine.options import Switch
from jeux.search.exact import is_tabled
from jeux.table.setup import Setup
from tests.benchmarks.classroom import PUPILS, megabytes, prepare, settle, summed
from tests.browser.servers import classroom
from tests.playing import SLUGS
from tests.server.client import Tablet, live_view
from widgets.classe.workers import IDLE


def unusual(slug):
    """Links that each need a table of their own, the largest boards first."""
    for name, declared in jeux.load(slug).declared().items():
        for text in reversed(["oui", "non"] if isinstance(declared, Switch) else list(declared.menu())):
            with suppress(jeux.JeuxError):
                game = Setup(slug).with_settings([f"{name}={text}"]).game()
                if is_tabled(game) and game != jeux.load(slug):
                    yield f"{slug}?{name}={text}&level=3&premier=2"


LINKS = [link for links in zip_longest(*map(unusual, SLUGS)) for link in links if link]


async def printing(tablet, rank):
    page = await tablet.open(SLUGS[rank])
    assert (await page.send("table", "print", parts=["regle", "materiel"], year="", number="1", looks={}))["pdf"]


async def testing(tablet, rank):
    page, starter = await tablet.load("tester-mon-jeu"), list(STARTERS.items())[rank % len(STARTERS)]
    await page.until(lambda: page.parts)
    report = await page.send("tester", "run", file=Invention(*starter).save(), level="1")
    while not report["done"]:
        await asyncio.sleep(0.3)
        report = await page.send("tester", "poll")


async def choosing(tablet, rank):
    page = await tablet.open(LINKS[rank])
    while page.controls["preparing"]:
        await asyncio.sleep(0.3)


async def peak(server, deed):
    start, most = time.monotonic(), 0
    work = asyncio.gather(*(deed(Tablet(server.address), rank) for rank in range(PUPILS)))
    while not work.done():
        most = max(most, await asyncio.to_thread(megabytes, server))
        await asyncio.wait([work], timeout=0.1)
    await work
    return f"{most:.0f} MB | {time.monotonic() - start:.0f} s"


async def lessons(server):
    """The same tablets each time. Half leave their pages, and half drop off the network."""
    tablets, games = [Tablet(server.address) for _ in range(PUPILS)], cycle(SLUGS)
    for number in range(1, 11):
        view = await live_view(server.address)
        pages = await asyncio.gather(*(tablet.open(f"{next(games)}?level=3&premier=2") for tablet in tablets))
        await asyncio.gather(*(page.send("table", "hint") for page in pages))
        await asyncio.sleep(3)
        for card in view.state["cards"]:
            await view.order("miniature", number=card["number"])
        for page in islice(pages, PUPILS // 2):
            page.socket.transport.abort()
        await asyncio.gather(*(page.leave() for page in pages))
        await view.order("begin_again")
        await view.leave()
        if number in (2, 5, 10):
            await asyncio.sleep(IDLE + 10)
            yield number


def held(server):
    return f"{megabytes(server):.0f} MB | {summed(server, lambda process: process.num_fds())}"


async def ten_lessons(server):
    print(f"| Lessons | Memory | Descriptors |\n|---|---|---|\n| 0 | {held(server)} |")
    async for number in lessons(server):
        print(f"| {number} | {held(server)} |", flush=True)


def main():
    prepare()
    print("| All thirty | Peak memory | Last one served |\n|---|---|---|")
    for deed in (printing, testing, choosing):
        with tempfile.TemporaryDirectory() as folder, classroom(Path(folder), env={"JEUX_CACHE": folder}) as server:
            settle(server)
            print(f"| {deed.__name__} | {asyncio.run(peak(server, deed))} |", flush=True)
    with tempfile.TemporaryDirectory() as folder, classroom(Path(folder)) as server:
        settle(server)
        asyncio.run(ten_lessons(server))


if __name__ == "__main__":
    main()
