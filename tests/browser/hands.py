"""A real mouse and an emulated finger, with the same three gestures."""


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
