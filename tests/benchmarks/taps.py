"""In Chromium: the first load, and the time from a tap to its picture. Usage: python -m tests.benchmarks.taps"""

import asyncio
import tempfile
import threading
import time
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

import jeux
from jeux.table.setup import Setup
from tests.benchmarks.classroom import PUPILS, prepare, settle
from tests.browser import chromium
from tests.browser.hands import Finger
from tests.browser.network import Network
from tests.browser.pupil import Pupil
from tests.browser.servers import classroom, dashboards
from tests.playing import SLUGS, random_moves
from tests.server.client import Tablet

LARGEST = {"hex": {"size": 11}, "halma": {}, "agon": {}, "barricades": {}, "damier-foot": {}, "solitaire": {}}
UNTAPPED = ("bouchon", "conkers", "foot-caps", "bourgeons", "tangram", "tour-de-buchettes", "rouge-et-blanc")
THIRTY = ["hex", *(each.slug for each in jeux.CATALOGUE if each.players[1] > 1 and each.slug not in ("hex", *UNTAPPED))]
BUSY = {"hex": ["hex"], "chasse-au-lievre": ["chasse-au-lievre"], "thirty games": THIRTY}
PACE, MINUTE = 5, 60

# From the finger's lifting to the end of the first frame that follows a change on the canvas.
STOPWATCH = """
  window.delays = [];
  let lifted = null;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    const since = lifted;
    lifted = null;
    if (since) requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - since)));
    clearRect.apply(this, box);
  };"""


def tablet(browser, address):
    context = browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
    context.add_init_script(STOPWATCH)
    return Pupil(context, address)


def touch(pupil, name):
    """A finger rests for a moment before it lifts."""
    finger = Finger(pupil)
    finger.take(pupil.centre(name))
    time.sleep(0.08)
    finger.let_go()


def spread(milliseconds):
    return f"{len(milliseconds)} | {median(milliseconds):.0f} ms | {quantiles(milliseconds, n=20)[-1]:.0f} ms"


def first_load(browser, server, path):
    """Every byte that comes down the wire, headers and WebSocket included."""
    with Network(server.address) as network:
        pupil = tablet(browser, network.address)
        pupil.page.goto(network.address + path, wait_until="networkidle")
        if path:
            pupil.sees_board()
        pupil.page.context.close()
        return network.delivered


def alone(browser, server, slug, options):
    pupil, setup = tablet(browser, server.address), Setup(slug, options, seed=7)
    pupil.open(f"{slug}?{setup.query()}")
    for move in islice(random_moves(jeux.Match(setup.game(), 7), 7), 25):
        for pick in move:
            time.sleep(0.8)  # any sooner on the same spot would be a double tap
            pupil.skip_film()
            touch(pupil, pick)
    delays = pupil.page.evaluate("delays")
    pupil.page.context.close()
    return delays


async def light_pupil(address, link, rng, delays):
    """She asks for a hint before each move."""
    page, end = await Tablet(address).open(link), time.monotonic() + MINUTE
    await asyncio.sleep(rng.uniform(0, PACE))
    while (start := time.monotonic()) < end:
        if (match := page.match).outcome:
            await page.send("table", "new")
        elif page.controls["status"].find("ordinateur") < 0:
            await page.send("table", "hint")
            for pick in rng.choice(match.game.moves(match.state)):
                delays += [1000 * seconds] if (seconds := await page.tap(pick)) else []
        await asyncio.sleep(start + PACE - time.monotonic())
    await page.leave()


def in_a_class(browser, server, games):
    """The live view and one pupil, on the first game, in Chromium; and the others on the wire."""
    links = [f"{slug}?{Setup(slug, LARGEST.get(slug, {}), level=3).query()}" for slug in games]
    light, rng = [], Random(1)

    async def others():
        await asyncio.gather(
            *(light_pupil(server.address, links[n % len(links)], Random(n), light) for n in range(1, PUPILS))
        )

    teacher, pupil = tablet(browser, server.address), tablet(browser, server.address)
    teacher.page.goto(urljoin(server.address, "/classe/suivi"))
    pupil.open(links[0])
    (crowd := threading.Thread(target=asyncio.run, args=[others()])).start()
    while time.sleep(1) or crowd.is_alive():
        if (match := pupil.stored_match()).outcome:
            pupil.press("Nouvelle partie")
        elif "ordinateur" not in pupil.status.inner_text():
            for pick in rng.choice(match.game.moves(match.state)):
                touch(pupil, pick)
                time.sleep(0.4)
    delays = pupil.page.evaluate("delays")
    assert teacher.page.locator("[data-tablet] svg").count() == PUPILS
    for each in (pupil, teacher):
        each.page.context.close()
    return delays, light


def first_boards(browser, server):
    """Seconds, in a new browser and then for another game, each time ten seconds after the last page."""
    for slug in ("quinze", "hex", "huit-pions", "invasion-des-fourmis", "tangram"):
        pupil, seconds = tablet(browser, server.address), []
        for path in (slug, "marelles"):
            pupil.page.wait_for_timeout(10_000)
            start = time.monotonic()
            pupil.open(path)
            seconds.append(time.monotonic() - start)
        pupil.page.context.close()
        yield seconds


def main():
    prepare()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as play:
        browser, folder = chromium.launch(play), Path(folder)
        with classroom(folder, "--eleves", "200") as server:
            settle(server)
            weights = {slug: first_load(browser, server, slug) / 1000 for slug in SLUGS}
            heaviest = max(weights, key=weights.get)
            print(f"A first load: median {median(weights.values()):.0f} kB, {heaviest} {weights[heaviest]:.0f} kB")
            print("| Board | Taps | Median | 95th percentile |\n|---|---|---|---|")
            for slug, options in LARGEST.items():
                print(f"| {slug} | {spread(alone(browser, server, slug, options))} |", flush=True)
        for name, games in BUSY.items():
            with tempfile.TemporaryDirectory() as other, classroom(Path(other)) as server:
                settle(server)
                painted, sent = in_a_class(browser, server, games)
            print(
                f"| {name}, in a class | {spread(painted)} |\n| the others, on the wire | {spread(sent)} |", flush=True
            )
        with dashboards(folder) as server:
            cold, warm = map(median, zip(*first_boards(browser, server), strict=True))
            print(f"Under `jeux`, a first board in {cold:.2f} s, and the next in {warm:.2f} s")


if __name__ == "__main__":
    main()
