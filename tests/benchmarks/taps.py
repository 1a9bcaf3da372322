"""In Chromium: the first load, and the time from a tap to its picture. Usage: python -m tests.benchmarks.taps"""

import asyncio
import tempfile
import threading
import time
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

import jeux
from jeux.table.setup import Setup
from tests.benchmarks.classroom import PUPILS, ours, prepare, settle
from tests.browser import chromium
from tests.browser.hands import Finger
from tests.browser.network import Network
from tests.browser.pupil import Pupil
from tests.playing import random_moves
from tests.server.client import Tablet

LARGEST = {"hex": {"size": 11}, "halma": {}, "agon": {}, "barricades": {}, "damier-foot": {}, "solitaire": {}}
BUSY = {"hex": {"size": 11}, "chasse-au-lievre": {}}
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
    page, end = await Tablet(address).open(link), time.monotonic() + MINUTE
    await asyncio.sleep(rng.uniform(0, PACE))
    while (start := time.monotonic()) < end:
        await page.press("nothing")  # catches up with the computer's reply
        if (match := page.match).outcome:
            await page.press("new")
        elif page.controls["status"].find("ordinateur") < 0:
            for pick in rng.choice(match.game.moves(match.state)):
                delays += [1000 * seconds] if (seconds := await page.tap(pick)) else []
        await asyncio.sleep(start + PACE - time.monotonic())
    await page.leave()


def in_a_class(browser, server, slug, options):
    """One pupil in Chromium, and the others on the wire."""
    link, light, rng = f"{slug}?{Setup(slug, options, level=3).query()}", [], Random(1)

    async def others():
        await asyncio.gather(*(light_pupil(server.address, link, Random(n), light) for n in range(PUPILS - 1)))

    pupil = tablet(browser, server.address)
    pupil.open(link)
    (crowd := threading.Thread(target=asyncio.run, args=[others()])).start()
    while time.sleep(PACE / 2) or crowd.is_alive():
        if (match := pupil.stored_match()).outcome:
            pupil.press("Nouvelle partie")
        elif "ordinateur" not in pupil.status.inner_text():
            for pick in rng.choice(match.game.moves(match.state)):
                touch(pupil, pick)
                time.sleep(0.4)
    delays = pupil.page.evaluate("delays")
    pupil.page.context.close()
    return delays, light


def main():
    prepare()
    with tempfile.TemporaryDirectory() as folder, ours(Path(folder), forking=True) as server, sync_playwright() as play:
        browser = chromium.launch(play)
        settle(server)
        for path in ("", "quinze", "rouge-et-blanc", "barricades"):
            print(f"First load of /{path}: {first_load(browser, server, path) / 1e6:.2f} MB", flush=True)
        print("| Board | Taps | Median | 95th percentile |\n|---|---|---|---|")
        for slug, options in LARGEST.items():
            print(f"| {slug} | {spread(alone(browser, server, slug, options))} |", flush=True)
        for slug, options in BUSY.items():
            painted, sent = in_a_class(browser, server, slug, options)
            print(f"| {slug}, in a class | {spread(painted)} |")
            print(f"| the others, on the wire | {spread(sent)} |", flush=True)


if __name__ == "__main__":
    main()
