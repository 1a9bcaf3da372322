"""Two canvases, one still and one for pieces in motion, under the overlay."""

import json
import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

import ipywidgets
import traitlets
from ipycanvas import Canvas

from jeux.drawing.svg import elements
from jeux.drawing.theme import HEIGHT, WIDTH
from jeux.engine.french import typeset
from jeux.engine.scene import FILM_STEP, Grip, Group, Point, Scene, Shape
from widgets.board import flipbook, motion
from widgets.board.damage import Picture
from widgets.board.frame import frame
from widgets.board.painter import SHARPNESS, Painter
from widgets.shared import assets
from widgets.shared.part import Event, Handler, Part


class Overlay(Part):
    _esm = assets.script("board/overlay.js")
    # As one text: ipywidgets walks through every value of a state, at both ends, and this one has thousands.
    state = traitlets.Dict().tag(sync=True, to_json=lambda state, _: json.dumps(state, separators=(",", ":")))


class Board(ipywidgets.Box):
    """Shows scenes, and passes gestures on. It knows no rules."""

    def __init__(self, handle: Handler) -> None:
        self._still, self._moving = (Canvas(width=SHARPNESS * WIDTH, height=SHARPNESS * HEIGHT) for _ in range(2))
        self._handle = handle
        self._overlay = Overlay(self._pass_on)
        self._painted: Scene | None = None
        self._carried: dict[str, Point] = {}  # where the pupil has just let go of a piece, by its key
        self._listening = False  # what is drawn before the browser listens is lost
        self._picture = Picture()  # on the still canvas
        self._animated = False
        self._next_glide = 0.0
        self._film_ends = 0.0
        self._replay: dict[str, Any] | None = None
        self._replay_ends = 0.0
        self._replay_ids = count()
        super().__init__([self._still, self._moving, self._overlay])
        self.add_class("jeux-board")

    def _pass_on(self, event: Event) -> Any:
        match event:
            case {"carried": [str(key), int(x) | float(x), int(y) | float(y)]}:
                self._carried = {key: (x, y)}
        try:
            return self._handle(event)
        finally:
            self._carried = {}

    def greet(self, event: Event) -> None:
        """A page has opened or reloaded, and its canvases are blank."""
        self._listening, self._animated, self._painted = True, not event["reducedMotion"], None
        self._picture = Picture()

    def skip(self, replay: object) -> bool:
        """The pupil has cut a replay short. Gives whether it was the present one."""
        if present := self._replay is not None and self._replay["id"] == replay:
            self._replay = None
        return present

    def show(self, scene: Scene, *, after_a_move: bool, **details: object) -> float:
        """Gives the seconds for which a film or a replay of the move will still hold the picture back."""
        if self._listening and (self._painted is None or self._carried or scene.shapes != self._painted.shapes):
            self._replay = None
            if after_a_move and scene.replay and self._painted and self._animated:
                self._begin_replay(scene)
                self._show_targets(scene, details)  # first, so that it covers the ending
            self._paint(scene, after_a_move)
        now = time.monotonic()
        if now > self._replay_ends:
            self._replay = None
        self._show_targets(scene, details)
        return max(self._film_ends - now, self._replay_ends - now if self._replay else 0, 0)

    def _show_targets(self, scene: Scene, details: dict[str, object]) -> None:
        self._overlay.state = {**touchable(scene), **details, "replay": self._replay}

    def _begin_replay(self, scene: Scene) -> None:
        frames = list(flipbook.paced(scene.replay))
        self._replay = flipbook.packed(frames) | {"id": next(self._replay_ids)}
        self._replay_ends = time.monotonic() + sum(page.seconds for page in frames)

    def _paint(self, scene: Scene, after_a_move: bool) -> None:
        seconds, busy = 0.0, self._replay or time.monotonic() < self._film_ends  # or films would queue up
        picture, self._picture = self._picture, Picture()  # a frame that fails is not sent, and the next starts afresh
        with frame(self._still):
            if self._painted and self._animated and not busy:
                seconds = self._animate(picture, _moved(self._painted, self._carried), scene, after_a_move)
            Painter(self._still).touch_up(picture, scene.shapes)
        self._picture = picture
        self._painted, self._film_ends = scene, max(self._film_ends, time.monotonic() + seconds)

    def _animate(self, picture: Picture, before: Scene, after: Scene, after_a_move: bool) -> float:
        if after_a_move and (film := motion.film(after)):
            cast = {piece.key for piece in film[0]}
            self._play(picture, _without(before, cast), film)
            return len(film) * FILM_STEP
        if time.monotonic() > self._next_glide and (moving := motion.departures(before, after)):
            self._next_glide = time.monotonic() + 2 * motion.FRAMES * FILM_STEP  # or quick taps would outrun them
            cast = {piece.key for piece in moving}
            self._play(picture, _without(after, cast), motion.glide(moving))
        return 0

    def _play(self, picture: Picture, background: Iterable[Shape], frames: Iterable[Iterable[Shape]]) -> None:
        Painter(self._still).touch_up(picture, background)
        self._still.sleep(0)
        top = Painter(self._moving)
        for pieces in frames:
            top.repaint(pieces)
            self._moving.sleep(1000 * FILM_STEP)
        top.repaint(())


def _without(scene: Scene, keys: set[str]) -> list[Shape]:
    return [shape for shape in scene.shapes if not (isinstance(shape, Group) and shape.key in keys)]


def _moved(scene: Scene, places: Mapping[str, Point]) -> Scene:
    """The scene as the pupil has left it."""
    shapes = (
        replace(shape, at=places[shape.key]) if isinstance(shape, Group) and shape.key in places else shape
        for shape in scene.shapes
    )
    return replace(scene, shapes=tuple(shapes))


def _packed(grip: Grip) -> dict[str, Any]:
    cover = elements([grip.cover] if grip.cover else [])
    return {"origin": grip.origin, "scale": grip.scale, "cover": cover, "inSlot": grip.in_slot}


def touchable(scene: Scene) -> dict[str, Any]:
    """A scene's targets, as `targets.js` wants them."""
    ghosts = list(dict.fromkeys(target.ghost for target in scene.targets if target.ghost))
    targets = [
        {
            "name": target.name,
            "label": typeset(target.label),
            "box": [round(length, 1) for length in target.box],
            "area": [[round(x), round(y)] for x, y in target.area],
            "role": target.role,
            "ghost": ghosts.index(target.ghost) if target.ghost else None,
            "grip": target.grip and _packed(target.grip),
            "sends": target.sends,
            "plane": target.plane,
            "sling": target.sling and target.sling._asdict(),
            "takesDrops": target.takes_drops,
            "slide": target.slide,
            "draggable": target.draggable,
            "key": target.key,
        }
        for target in scene.targets
    ]
    return {
        "width": scene.width,
        "height": scene.height,
        "targets": targets,
        "ghosts": [elements([ghost]) for ghost in ghosts],
    }
