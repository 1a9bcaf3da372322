"""What each solved game's table costs, on Linux. Usage: python -m tests.benchmarks.tables [SLUG ...]"""

import os
import resource
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil

import jeux
from jeux.search import store
from jeux.search.exact import Solver, is_tabled
from jeux.search.packed import FINGERPRINT, HEADER, WIN
from tests.playing import SLUGS

LARGEST = [  # the costliest options that are tabled, where these are not the defaults
    ("hex", {"size": 3}),
    ("derrou", {"board": "small"}),
    ("roi-prisonnier", {"rows": 3, "columns": 4}),
    ("enclos", {"size": 2, "sheep": 3}),
    ("pettie", {"size": 3}),
    ("attaque-des-deux-chateaux", {"board": "mini"}),
    ("bourgeons", {"spots": 4, "loops": True}),
    ("targui", {"columns": 3, "seeds": 1}),
]
MATCHES = 30
MB = 1e6


def build(game):
    """The CPU time and peak memory of the building process, its start-up included."""
    Solver(game).keep()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, store.path_of(game).stat().st_size


def use(game):
    """How much a process grows, shared pages included, by opening the table and playing level 3 against level 1."""
    process = psutil.Process()
    before = process.memory_info().rss
    for seed in range(MATCHES):
        match = jeux.Match(game, seed)
        while not match.outcome:
            match.play(match.suggest(3 if match.state.turn == seed % 2 else 1))
    return process.memory_info().rss - before


def main(slugs):
    print("| Game | Entries | Build | Peak memory | File | Added to a kernel |\n|---|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as os.environ["JEUX_CACHE"],
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        for slug, options in [(slug, {}) for slug in SLUGS] + LARGEST:
            if slug in slugs and is_tabled(game := jeux.load(slug, **options)):
                (seconds, peak, size), added = fresh.submit(build, game).result(), fresh.submit(use, game).result()
                entries = (size - HEADER) // (FINGERPRINT + WIN)
                figures = f"{seconds:.2f} s | {peak / MB:.0f} MB | {size / 1000:,.0f} kB | {max(added, 0) / MB:.1f} MB"
                name = " ".join([slug, *(f"{option}={value}" for option, value in options.items())])
                print(f"| {name} | {entries:,} | {figures} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or SLUGS)
