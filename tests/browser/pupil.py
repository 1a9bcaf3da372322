"""A pupil at a page: real clicks, taps and keys, and eyes on what comes back."""

from urllib.parse import urljoin

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import jeux
from jeux.drawing.theme import WIDTH
from jeux.engine.game import View
from jeux.engine.scene import Plane, picked_point
from jeux.table.timeline import Timeline
from tests.browser.servers import eventually

NOTE_LAST_KEY = """
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (key.startsWith('jeux:partie')) window.lastKey = key;
    setItem.call(this, key, value);
  };"""
# A test taps faster than any child. A touch far away, just before each of its taps, keeps them from being double taps.
DELIBERATE = """
  addEventListener('pointerdown', ({ isTrusted, target }) => {
    if (!isTrusted || window.isHasty) return;
    for (const type of ['pointerdown', 'pointerup']) {
      target.closest('.jeux')?.dispatchEvent(new PointerEvent(type, { pointerId: 999, clientX: -999, bubbles: true }));
    }
  }, true);
  for (const type of ['pointerdown', 'pointerup']) {
    document.addEventListener(type, (event) => event.pointerId === 999 && event.stopImmediatePropagation(), true);
  }"""
COLOURS_ON_CANVAS = """() => {
  const canvas = document.querySelector('.jeux-board canvas');
  const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  return new Set(new Uint32Array(pixels.buffer).filter((_, index) => index % 97 === 0)).size > 20;
}"""

# A page that comes back into view is painted whole, in a frame without a clip.
STALE_PIXELS = """() => new Promise((resolve) => {
  const context = CanvasRenderingContext2D.prototype;
  const { save, clip, restore } = context;
  const pixels = (ctx) => ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height).data;
  let before;
  context.save = function () { before = pixels(this); save.call(this); };
  context.clip = function () { before = null; clip.call(this); };
  context.restore = function () {
    restore.call(this);
    if (!before) return;
    const after = pixels(this);
    let stale = 0;
    for (let at = 0; at < after.length; at += 4) {
      const gap = (channel) => Math.abs(after[at + channel] * after[at + 3] - before[at + channel] * before[at + 3]);
      stale += Math.max(gap(0), gap(1), gap(2)) > 96 * 255;
    }
    resolve(stale);
  };
  document.dispatchEvent(new Event("visibilitychange"));
})"""


class Pupil:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.add_init_script(NOTE_LAST_KEY + DELIBERATE)
        self.address = address
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        self.page.on("request", self._watch)
        self.page.on("console", self._listen)
        self.board = self.page.locator("[data-moves]")
        self.status = self.page.locator(".jeux-status")
        self.message = self.page.locator(".jeux-message")

    def _listen(self, message):
        """On the site, Python's log is the browser's."""
        if "Erreur inattendue" in message.text or "Traceback" in message.text or "Error: No module" in message.text:
            self.problems.append(message.text)

    def _watch(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:", "file:", self.address or "file:")):
            self.problems.append(f"request to {request.url}")

    def as_teacher(self):
        """A class knows her browser once it has opened one of her pages. Other hosts take her word for it."""
        if self.address.startswith("http"):
            self.page.request.get(urljoin(self.address, "/classe/accueil"))

    def open(self, path, *, painted=True):
        """A board of few colours cannot be told to be `painted`."""
        if "enseignant" in path:
            self.as_teacher()
        self.page.goto(self.address + path)
        self.sees_board() if painted else self.board.wait_for()

    def reload(self):
        self.page.reload()
        self.sees_board()

    def sees_board(self):
        self.board.wait_for()
        self.page.wait_for_function(COLOURS_ON_CANVAS)

    def sees_moves(self, played):
        expect(self.board).to_have_attribute("data-moves", str(played))

    def target(self, name):
        return self.board.locator(f'[data-pick="{name}"]')

    def click(self, *names):
        for name in names:
            self.target(name).click()

    def tap(self, *names):
        for name in names:
            self.target(name).tap()

    def drag(self, name, x, y):
        self.target(name).hover()
        self.page.mouse.down()
        self.page.mouse.move(x, y, steps=6)
        self.page.mouse.up()

    def centre(self, name):
        box = self.target(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, label):
        """A full toolbar leaves « Nouvelle partie » to the menu."""
        button = self.page.get_by_role("button", name=label, exact=True).last
        if label == "Nouvelle partie" and not button.is_visible():
            self.press("Plus")
        button.click()

    def choose(self, label):
        self.press("Plus")
        self.press(label)

    def stored_match(self):
        """The match as the page has kept it."""
        return jeux.Match.load(self.page.evaluate("JSON.parse(localStorage.getItem(window.lastKey)).record"))

    def play(self, match, moves=None, touch=None):
        """Make the computer's moves by hand. `match` is kept in step with the page."""
        touch, played = touch or self.click, int(self.board.get_attribute("data-moves"))
        last = None if moves is None else played + moves
        while not match.outcome and played != last:
            if self.target("rideau").count():
                touch("rideau")
            self.skip_film()
            view = View(match.state.turn, past=tuple(step.move for step in match.steps))
            move, scene = match.suggest(2, seconds=0.01), match.game.scene(match.state, view)
            exact = self._perform(move, scene, touch)
            played += 1
            self.sees_moves(played)
            if exact:
                match.play(move)
            else:
                vars(match).update(vars(self.caught_up(played)))

    def skip_film(self):
        if self.page.locator(".jeux-replay").count():
            self.page.keyboard.press("Escape")

    def _perform(self, move, scene, touch):
        """Whether the page will get exactly this move."""
        if scene.signal:
            self.page.wait_for_selector(".jeux-signal")
            touch(scene.signal.pads[0])
        elif (target := scene.target(move[0])) and target.role == "aim":
            x, y = (-length / target.sling.gain for length in picked_point(move[1]))
            self.pull(target.box.centre, Plane(target.box.centre, target.plane.unit).place(x, y))
        elif (point := picked_point(move[-1])) and (fields := [t for t in scene.targets if t.role == "field"]):
            touch(*move[:-1])
            self.page.mouse.click(*self.on_screen(fields[0].plane.place(*point)))
        else:
            touch(*move)
            return True
        return False

    def caught_up(self, played):
        return eventually(lambda: Timeline(match := self.stored_match()).played == played and match)

    def on_screen(self, point):
        box = self.board.bounding_box()
        return box["x"] + point[0] * box["width"] / WIDTH, box["y"] + point[1] * box["width"] / WIDTH

    def pull(self, start, end):
        self.page.mouse.move(*self.on_screen(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(end), steps=4)
        self.page.mouse.up()

    def stale_pixels(self):
        """How many differ from the position painted afresh, after a match of partial repaints."""
        return self.page.evaluate(STALE_PIXELS)

    def serious_findings(self):
        violations = Axe().run(self.page).response["violations"]
        return [
            (found["id"], [node["html"] for node in found["nodes"]])
            for found in violations
            if found["impact"] in ("serious", "critical")
        ]
