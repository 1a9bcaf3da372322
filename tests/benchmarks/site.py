"""The site beside the Voilà page, in Chromium. Usage: python -m tests.benchmarks.site"""

import gzip
import inspect
import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

import jeux
from tests.benchmarks.classroom import prepare, settle
from tests.browser import chromium
from tests.browser.servers import JEUX, dashboards
from tests.browser.sites import FileServer
from tests.playing import SLUGS
from tests.site.packs import needs_of, plan_of

OPENED = ("hex", "quinze", "huit-pions", "lettris", "chasse-au-lievre")
THINKERS = ("hex", "halma", "targui", "damier-foot", "agon", "hexominos", "invasion-des-fourmis", "barricades")
RUNS = 7


def weights(folder):
    needs = needs_of(folder)
    sizes = {path: len(gzip.compress((folder / path).read_bytes())) for path in set().union(*needs.values())}
    games = {slug: needs[f"{slug}/index.html"] for slug in SLUGS}
    shared = set.intersection(*games.values())
    for name, counts in (
        ("A first game", lambda path: True),
        ("A further game", lambda path: path not in shared),
        (
            "The same, apart from words and tables",
            lambda path: path not in shared and not re.search("/mots-|-calculs-", path),
        ),
    ):
        totals = {slug: sum(sizes[path] for path in files if counts(path)) / 1e6 for slug, files in games.items()}
        heaviest = max(totals, key=totals.get)
        print(f"{name}: median {median(totals.values()):.2f} MB, at most {totals[heaviest]:.2f} MB ({heaviest})")


@contextmanager
def new_tab(playwright):
    """In a browser of its own, whose caches are empty."""
    browser = chromium.launch(playwright)
    page = browser.new_page(viewport={"width": 1024, "height": 768})
    page.goto("about:blank")
    time.sleep(0.5)
    yield page
    browser.close()


def processes(page):
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [(each["type"], psutil.Process(each["id"])) for each in found]


def cpu(page):
    total = 0
    for _, process in processes(page):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:2])
    return total


def footprint(process):
    """In megabytes, as Chromium's task manager counts: resident pages that no file backs."""
    memory = process.memory_info()
    return (memory.rss - memory.shared) / 1e6


def first_board(playwright, address):
    """CPU seconds of all the browser's processes; then the tab's footprint, three seconds later."""
    with new_tab(playwright) as page:
        before = cpu(page)
        page.goto(address)
        page.wait_for_function("document.querySelector('[data-moves]')", polling=30)
        spent = cpu(page) - before
        time.sleep(3)
        return spent, max(footprint(process) for kind, process in processes(page) if kind == "renderer")


def thinking(slug):
    """Seconds a reply, over the first twelve of a seeded match. A browser has no clock for CPU time."""
    match, start = jeux.Match(jeux.load(slug), 7), time.perf_counter()
    replies = [match.play(match.suggest(3)) for _ in range(12) if not match.outcome]
    return (time.perf_counter() - start) / len(replies)


def thinking_in_a_tab(playwright, site, slug):
    """The page is given one more cell to run."""
    cell = f"import jeux, time\n{inspect.getsource(thinking)}\nprint('seconds', thinking({slug!r}))"
    usual = plan_of(site.folder, slug)
    plan = json.dumps(usual | {"cells": [*usual["cells"], cell]})
    text = re.sub(
        r'(?<=application/json">).*?(?=</script>)', lambda _: plan, (site.folder / slug / "index.html").read_text()
    )
    with new_tab(playwright) as page:
        page.route(f"**/{slug}/", lambda route: route.fulfill(body=text, content_type="text/html; charset=utf-8"))
        with page.expect_console_message(lambda message: message.text.startswith("seconds"), timeout=120_000) as told:
            page.goto(f"{site.address}{slug}/")
        return float(told.value.text.split()[1])


def measure(folder, work):
    weights(folder)
    with FileServer(folder) as site, dashboards(work) as voila, sync_playwright() as playwright:
        settle(voila)
        print("| Game | First board: site | Voilà | Ratio | Tab: site | Voilà |\n" + "|---" * 6 + "|")
        for slug in OPENED:
            runs = [[first_board(playwright, host.address + slug) for host in (site, voila)] for _ in range(RUNS)]
            (ours, our_tab), (theirs, their_tab) = (
                map(median, zip(*host, strict=True)) for host in zip(*runs, strict=True)
            )
            times = f"{ours:.2f} s | {theirs:.2f} s | {ours / theirs:.2f}"
            print(f"| {slug} | {times} | {our_tab:.0f} MB | {their_tab:.0f} MB |", flush=True)
        print("| Game | Level 3: site | CPython | Ratio |\n" + "|---" * 4 + "|")
        for slug in THINKERS:
            runs = [(thinking_in_a_tab(playwright, site, slug), thinking_afresh(slug)) for _ in range(3)]
            ours, theirs = map(median, zip(*runs, strict=True))
            print(f"| {slug} | {1000 * ours:.0f} ms | {1000 * theirs:.0f} ms | {ours / theirs:.2f} |", flush=True)


def thinking_afresh(slug):
    """In a new process, since a game may remember its searches."""
    program = f"import jeux, time\n{inspect.getsource(thinking)}\nprint(thinking({slug!r}))"
    return float(subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout)


def main():
    prepare()
    with tempfile.TemporaryDirectory() as work:
        subprocess.run([JEUX, "site", "-o", folder := Path(work, "site")], check=True)
        measure(folder, Path(work))


if __name__ == "__main__":
    main()
