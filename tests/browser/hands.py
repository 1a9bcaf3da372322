"""A real mouse and an emulated finger, with the same three gestures; and a child's two hands."""

import time
from contextlib import contextmanager


class Mouse:
    def __init__(self, pupil):
        self.mouse = pupil.page.mouse

    def take(self, point):
        self.mouse.move(*point)
        self.mouse.down()

    def carry(self, point):
        self.mouse.move(*point, steps=5)

    def let_go(self):
        self.mouse.up()


class Finger:
    def __init__(self, pupil):
        self.screen = pupil.page.context.new_cdp_session(pupil.page)

    def _send(self, kind, *points):
        self.screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        )

    def take(self, point):
        self.at = point
        self._send("touchStart", point)

    def carry(self, point):
        for step in range(1, 6):
            self._send("touchMove", [a + (b - a) * step / 5 for a, b in zip(self.at, point, strict=True)])
        self.at = point

    def let_go(self):
        self._send("touchEnd")


def drag(hand, start, end):
    hand.take(start)
    hand.carry(end)
    hand.let_go()


class Glass:
    """A touch screen, on which a hand may rest while a finger taps."""

    PAUSE = 800  # milliseconds, after which the next tap is no double tap

    def __init__(self, pupil):
        self.page, self.screen = pupil.page, pupil.page.context.new_cdp_session(pupil.page)
        self._resting = []

    def _touch(self, kind, points, when=None):
        timing = {"timestamp": when} if when else {}
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **timing})

    def _point(self, locator, number, breadth=20):
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        centre = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        return centre | {"id": number, "radiusX": breadth / 2, "radiusY": breadth / 2}

    def tap(self, locator, again_after=None):
        """A second tap lands a little beside the first, whatever is there by then. A busy machine cannot delay it."""
        point, now = self._point(locator, 1), time.time()
        self._tap(point, now)
        if again_after:
            self.page.wait_for_timeout(again_after)
            self._tap(point | {"x": point["x"] + 6}, now + again_after / 1000)
        self.page.wait_for_timeout(self.PAUSE)

    def tap_at(self, x, y, when):
        self._tap({"x": x, "y": y}, when)

    def _tap(self, point, when):
        self._touch("touchStart", [*self._resting, point], when)
        self._touch("touchEnd", [point] if self._resting else [], when)

    @contextmanager
    def resting_on(self, locator, breadth=40):
        self._resting = [self._point(locator, 0, breadth)]
        self._touch("touchStart", self._resting)
        self.page.wait_for_timeout(100)
        yield
        self._resting = []
        self._touch("touchEnd", [])
