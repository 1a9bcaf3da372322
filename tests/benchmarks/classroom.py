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
from tests.server.client import Tablet
from widgets.jupyter.template import JUPYTER_DATA
from widgets.web import assets

PUPILS, CROWD = 30, 100
BETWEEN_WAVES = 20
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


def ours(folder, pupils=PUPILS, *, forking):
    return classroom(folder, "--eleves", str(pupils), env={"JEUX_FORK": str(int(forking))})


async def wave(tablets, entries, leaving=()):
    """Gives the seconds until the last board, and the pages. Plain Voilà can lose one to a race for a port."""
    start, done = time.monotonic(), []

    async def visit(index, tablet):
        if index < len(leaving):
            await leaving[index].leave()
        page = await tablet.open(f"voila/render/{entries[index % len(entries)].notebook}")
        done.append((time.monotonic() - start, page))

    await asyncio.gather(*(visit(*each) for each in enumerate(tablets)), return_exceptions=True)
    return done[-1][0], sorted((page for _, page in done), key=lambda page: tablets.index(page.tablet))


async def lesson(server, pupils, first, second):
    warming, idle, spent = settle(server), megabytes(server), cpu(server)
    tablets = [Tablet(server.address) for _ in range(pupils)]
    seconds, pages = await wave(tablets, first)
    spent = cpu(server) - spent
    await asyncio.sleep(BETWEEN_WAVES)
    memory, whole = megabytes(server), cpu(server)
    again, later = await wave(tablets, second, pages)
    for page in later:
        await page.leave()
    settle(server)
    figures = f"{seconds:.1f} s | {again:.1f} s | {idle:.0f} / {memory:.0f} / {megabytes(server):.0f} MB"
    costs = f"{memory / pupils:.1f} MB | {spent / pupils:.3f} / {whole / pupils:.2f} s"
    return f"{len(pages)}, {len(later)} | {warming:.0f} s | {figures} | {costs}"


def main():
    prepare()
    print("| Games | Server | Boards | Warm-up | Last board | Second wave | Memory before / during / after ", end="")
    print("| A pupil | CPU a pupil: page / all |\n" + "|---" * 9 + "|")
    different = (jeux.CATALOGUE[:PUPILS], jeux.CATALOGUE[::-1][:PUPILS])
    for games, waves in (("One", (ONE_GAME[:1], ONE_GAME[1:])), (str(PUPILS), different)):
        for name, pupils, start in (
            ("Voilà", PUPILS, voila),
            ("Not forking", PUPILS, lambda folder: ours(folder, forking=False)),
            ("Forking", PUPILS, lambda folder: ours(folder, forking=True)),
            (f"Forking, {CROWD} pupils", CROWD, lambda folder: ours(folder, CROWD, forking=True)),
        ):
            with tempfile.TemporaryDirectory() as folder, start(Path(folder)) as server:
                print(f"| {games} | {name} | {asyncio.run(lesson(server, pupils, *waves))} |", flush=True)


if __name__ == "__main__":
    main()
