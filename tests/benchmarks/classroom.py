"""A class arrives at once: `jeux classe` beside plain Voilà. Usage: python -m tests.benchmarks.classroom"""

import asyncio
import compileall
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

import jeux
from jeux.table import preparing
from tests.browser.servers import Server, classroom, free_port
from tests.playing import ROOT
from tests.server import client
from tests.server import voila as wire
from widgets.jupyter.template import JUPYTER_DATA
from widgets.web import assets

PUPILS, CROWD = 30, 100
START_UP, BETWEEN_WAVES = 5, 20  # seconds
ONE_GAME = [entry for entry in jeux.CATALOGUE if entry.slug in ("quinze", "huit-pions")]


def summed(server, figure):
    total = 0
    for process in server.family():
        with suppress(psutil.Error):
            total += figure(process)
    return total


def cpu(server):
    """Seconds, those of processes that have ended included."""
    return summed(server, lambda process: sum(process.cpu_times()[:4]))


def megabytes(server):
    return summed(server, lambda process: process.memory_full_info().pss) / 1e6


def settle(server):
    """Gives the seconds for which it went on working."""
    start, before = time.monotonic(), -1
    while (now := cpu(server)) - before > 0.06:
        before = now
        time.sleep(1.5)
    return time.monotonic() - start - 1.5


def prepare():
    """As an installed copy is on its second day."""
    for package in ("jeux", "widgets"):
        compileall.compile_dir(ROOT / package, quiet=1)
    list(preparing.keep_all())


def voila(folder):
    command = [sys.executable, "-m", "voila", assets.NOTEBOOKS, "--no-browser", "--Voila.ip=127.0.0.1"]
    paths = {"JUPYTER_PATH": str(JUPYTER_DATA), "PATH": str(Path(sys.executable).parent)}
    return Server([*command, f"--port={free_port()}"], folder, paths)


async def wave(tablets, entries, leaving=()):
    """Gives the seconds until the last board, and the pages. Plain Voilà can lose one to a race for a port."""
    start, done = time.monotonic(), []

    async def visit(index, tablet):
        if index < len(leaving):
            await leaving[index].leave()
        entry = entries[index % len(entries)]
        path = f"voila/render/{entry.notebook}" if isinstance(tablet, wire.Tablet) else f"{entry.slug}?level=3"
        page = await tablet.open(path)
        done.append((time.monotonic() - start, page))
        if isinstance(tablet, client.Tablet):
            await page.post("table", "hint")  # so that the pool's processes count

    await asyncio.gather(*(visit(*each) for each in enumerate(tablets)), return_exceptions=True)
    return done[-1][0], sorted((page for _, page in done), key=lambda page: tablets.index(page.tablet))


async def lesson(server, launched, tablets, first, second):
    await asyncio.sleep(launched + START_UP - time.monotonic())
    seconds, pages = await wave(tablets, first)
    await asyncio.sleep(BETWEEN_WAVES)
    memory = megabytes(server)
    again, later = await wave(tablets, second, pages)
    for page in later:
        await page.leave()
    return f"{len(pages)}, {len(later)} | {seconds:.2f} s | {again:.2f} s | {memory:.0f} MB"


def main():
    prepare()
    print("| Games | Server | Boards | Last board | Second wave | Memory |\n" + "|---" * 6 + "|")
    different = (jeux.CATALOGUE[:PUPILS], jeux.CATALOGUE[::-1][:PUPILS])
    for games, waves in (("One", (ONE_GAME[:1], ONE_GAME[1:])), (str(PUPILS), different)):
        for name, pupils, start, tablet in (
            ("Voilà", PUPILS, voila, wire.Tablet),
            ("Class", PUPILS, classroom, client.Tablet),
            (f"Class of {CROWD}", CROWD, lambda folder: classroom(folder, "--eleves", str(CROWD)), client.Tablet),
        ):
            launched = time.monotonic()
            with tempfile.TemporaryDirectory() as folder, start(Path(folder)) as server:
                tablets = [tablet(server.address) for _ in range(pupils)]
                print(f"| {games} | {name} | {asyncio.run(lesson(server, launched, tablets, *waves))} |", flush=True)


if __name__ == "__main__":
    main()
