"""A pupil at Safari's engine. WebKitGTK has a mouse and a keyboard, and nothing of an iPad's touch."""

import math
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.options import Options

import jeux
from jeux.drawing.theme import WIDTH
from jeux.table.timeline import Timeline
from tests.browser.pupil import COLOURS_ON_CANVAS
from tests.browser.servers import eventually, free_port
from tests.platforms.tools import require

DOUBLE_TAP, SAME_SPOT = 0.75, 50  # seconds and pixels within which a page may take a press for the last one's echo
NOTE_ERRORS = """
  window.problems = [];
  addEventListener('error', ({ message }) => problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => problems.push(`${reason}`));"""
CENTRE = """
  const found = document.querySelector(arguments[0]);
  if (!found?.getClientRects().length || found.disabled) return null;
  found.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = found.getBoundingClientRect();
  return [x + width / 2, y + height / 2];"""
STORED_MATCH = """
  const key = Object.keys(localStorage).find((key) => key.startsWith('jeux:partie'));
  return key && JSON.parse(localStorage[key]).record;"""


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _answers(port):
    with socket.socket() as line:
        return line.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit():
    require("Xvfb", "WebKitWebDriver")
    with ExitStack() as held:
        screen = ["-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
        display = int(held.enter_context(_running("Xvfb", *screen, stdout=subprocess.PIPE)).stdout.readline())
        port, settings = free_port(), {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        held.enter_context(_running("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", env=os.environ | settings))
        eventually(lambda: _answers(port))
        options = Options()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        driver = held.enter_context(webdriver.Remote(f"http://127.0.0.1:{port}", options=options))
        driver.set_window_size(1280, 1000)
        yield driver


class WebKitPupil:
    def __init__(self, driver, address):
        self.driver, self.address, self.run = driver, address, driver.execute_script
        self._last_press = (-math.inf, (0, 0))

    def open(self, path):
        self.driver.get(self.address + "absent")
        self.run("localStorage.clear()")
        self.driver.get(self.address + path)
        self.sees_board()

    def reload(self):
        self.driver.refresh()
        self.sees_board()

    def sees_board(self):
        self.run(NOTE_ERRORS)
        self.find("[data-moves]")
        eventually(lambda: self.run(f"return ({COLOURS_ON_CANVAS})()"))

    def has(self, selector):
        return self.run("return Boolean(document.querySelector(arguments[0]))", selector)

    def find(self, selector):
        """Where it is on the screen, once it is there."""
        return eventually(lambda: self.run(CENTRE, selector))

    def reads(self, selector, words):
        text = "return document.querySelector(arguments[0])?.textContent.replace(/\\s/g, ' ') ?? ''"
        return eventually(lambda: words in self.run(text, selector))

    def centre(self, name):
        return self.find(f'[data-moves] [data-pick="{name}"]')

    def on_screen(self, point):
        x, y, width = self.run(
            "const b = document.querySelector('[data-moves]').getBoundingClientRect(); return [b.x, b.y, b.width]"
        )
        return x + point[0] * width / WIDTH, y + point[1] * width / WIDTH

    def stroke(self, start, *way):
        """Press at the first point, and let go at the last."""
        when, where = self._last_press
        if math.dist(where, start) < SAME_SPOT:
            time.sleep(max(when + DOUBLE_TAP - time.monotonic(), 0))
        actions = ActionBuilder(self.driver, duration=0)
        mouse = actions.pointer_action.move_to_location(*map(round, start)).pointer_down()
        for point in way:
            mouse.move_to_location(*map(round, point))
        mouse.pointer_up()
        actions.perform()
        self._last_press = (time.monotonic(), start)

    def click(self, *names):
        for name in names:
            self.stroke(self.centre(name))

    def press(self, label):
        def buttons():
            return self.driver.find_elements("xpath", f'//button[normalize-space()="{label}"][not(@disabled)]')

        self.run(
            "document.querySelector('#pressed')?.removeAttribute('id'); arguments[0].id = 'pressed'",
            eventually(buttons)[-1],
        )
        self.stroke(self.find("#pressed"))

    def type(self, text):
        webdriver.ActionChains(self.driver).send_keys(text).perform()

    def caught_up(self, played):
        """The match as the page has kept it, once it shows that many moves."""

        def stored():
            record = self.run(STORED_MATCH)
            return record and Timeline(match := jeux.Match.load(record)).played == played and match

        self.find(f'[data-moves="{played}"]')
        return eventually(stored)

    def last_move(self, played):
        return self.caught_up(played).steps[-1].move

    def play(self, match):
        """To its end, by the computer's moves. `match` is kept in step with the page."""
        played = 0
        while not match.outcome:
            if self.has('[data-pick="rideau"]'):
                self.click("rideau")
            if self.has(".jeux-replay"):
                self.type(webdriver.Keys.ESCAPE)
            self.click(*(move := match.suggest(2, seconds=0.01)))
            match.play(move)
            played += 1
            self.find(f'[data-moves="{played}"]')
        return self.caught_up(played)
