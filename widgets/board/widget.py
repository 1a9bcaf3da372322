"""Two canvases, one still and one for pieces in motion, under the overlay."""

from typing import Any

import ipywidgets
from ipycanvas import Canvas

from jeux.drawing.theme import HEIGHT, WIDTH
from jeux.engine.french import typeset
from jeux.engine.scene import Scene
from widgets.board import motion
from widgets.board.frame import frame
from widgets.board.painter import SHARPNESS, Painter
from widgets.shared import assets
from widgets.shared.part import Event, Handler, Part


class Overlay(Part):
    _esm = assets.script("board/overlay.js")


class Board(ipywidgets.Box):
    """Shows scenes, and passes gestures on. It knows no rules."""

    def __init__(self, handle: Handler) -> None:
        self._still, self._moving = (Canvas(width=SHARPNESS * WIDTH, height=SHARPNESS * HEIGHT) for _ in range(2))
        self._overlay = Overlay(handle)
        self._painted: Scene | None = None
        self._listening = False  # what is drawn before the browser listens is lost
        self._animated = False
        super().__init__([self._still, self._moving, self._overlay])
        self.add_class("jeux-board")

    def greet(self, event: Event) -> None:
        """A page has opened or reloaded, and its canvases are blank."""
        self._listening, self._animated, self._painted = True, not event["reducedMotion"], None

    def show(self, scene: Scene, **details: object) -> None:
        if self._listening and (self._painted is None or scene.shapes != self._painted.shapes):
            self._paint(scene)
        self._overlay.state = {**touchable(scene), **details}

    def _paint(self, scene: Scene) -> None:
        moving = motion.departures(self._painted, scene) if self._painted and self._animated else {}
        still, top = Painter(self._still), Painter(self._moving)
        with frame(self._still):
            if moving:
                still.repaint(shape for shape in scene.shapes if shape not in moving)
                self._still.sleep(0)
                for pieces in motion.glide(moving):
                    top.repaint(pieces)
                    self._moving.sleep(motion.FRAME_MS)
                top.repaint(())
            still.repaint(scene.shapes)
        self._painted = scene


def touchable(scene: Scene) -> dict[str, Any]:
    """A scene's targets, as `targets.js` wants them."""
    targets = [
        {
            "name": target.name,
            "label": typeset(target.label),
            "box": [round(length, 1) for length in target.box],
            "area": [[round(x), round(y)] for x, y in target.area],
            "zone": target.role == "zone",
            "draggable": target.draggable,
            "key": target.key,
        }
        for target in scene.targets
    ]
    return {"width": scene.width, "height": scene.height, "targets": targets}
