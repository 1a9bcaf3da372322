"""Scenes, one after another: what glides, what is replayed, and what has to be painted again."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import TypedDict

from jeux.engine.scene import FILM_STEP, Group, Point, Scene, Shape
from jeux.table.board import flipbook, motion
from jeux.table.board.canvas import MOVING, STILL, Orders
from jeux.table.board.damage import Picture
from jeux.table.board.painter import Painter
from jeux.table.board.targets import Touchable, touchable
from jeux.table.protocol import Feed, Live


class Signal(TypedDict):
    """A race for the overlay to run."""

    id: int
    delay: int
    window: int
    pads: list[str | None]  # by seat; the computer's are dead
    waiting: str
    shown: str
    at: Point


class Moment(TypedDict):
    moves: int
    epoch: int
    picks: tuple[str, ...]
    signal: Signal | None
    hand: list[Point]  # the gesture that « Apprendre » shows


class Overlay(Touchable, Moment):
    replay: flipbook.Replay | None


class Board:
    """It knows no rules. Its host carries out its `orders` on two canvases, and lays its `overlay` over them."""

    def __init__(self) -> None:
        self.orders, self.overlay = Feed[Orders](), Live[Overlay | None](None)
        self._painted: Scene | None = None
        self._listening = False  # what is drawn before the browser listens is lost
        self._picture = Picture()  # on the still canvas
        self._animated = False
        self._next_glide = 0.0
        self._film_ends = 0.0
        self._replay: flipbook.Replay | None = None
        self._replay_ends = 0.0
        self._replay_ids = count()

    def greet(self, *, animated: bool) -> None:
        """A page has opened or reloaded, and its canvases are blank."""
        self._listening, self._animated, self._painted, self._picture = True, animated, None, Picture()

    def skip(self, replay: int) -> bool:
        """The pupil has cut a replay short. Gives whether it was the present one."""
        if present := self._replay is not None and self._replay["id"] == replay:
            self._replay = None
        return present

    def show(self, scene: Scene, moment: Moment, *, after_a_move: bool, carried: Mapping[str, Point]) -> float:
        """Gives the seconds for which a film or a replay of the move will still hold the picture back.

        `carried` is where the pupil has just let go of a piece, by its key.
        """
        if self._listening and (self._painted is None or carried or scene.shapes != self._painted.shapes):
            self._replay = None
            if after_a_move and scene.replay and self._painted and self._animated:
                self._begin_replay(scene)
                self._show_targets(scene, moment)  # first, so that it covers the ending
            self._paint(scene, after_a_move, carried)
        now = time.monotonic()
        if now > self._replay_ends:
            self._replay = None
        self._show_targets(scene, moment)
        return max(self._film_ends - now, self._replay_ends - now if self._replay else 0, 0)

    def _show_targets(self, scene: Scene, moment: Moment) -> None:
        self.overlay.send({**touchable(scene), **moment, "replay": self._replay})

    def _begin_replay(self, scene: Scene) -> None:
        frames = list(flipbook.paced(scene.replay))
        self._replay = flipbook.packed(frames, next(self._replay_ids))
        self._replay_ends = time.monotonic() + sum(page.seconds for page in frames)

    def _paint(self, scene: Scene, after_a_move: bool, carried: Mapping[str, Point]) -> None:
        seconds, busy = 0.0, self._replay or time.monotonic() < self._film_ends  # or films would queue up
        picture, self._picture = self._picture, Picture()  # a frame that fails is not sent, and the next starts afresh
        orders: Orders = []
        if self._painted and self._animated and not busy:
            seconds = self._animate(orders, picture, _moved(self._painted, carried), scene, after_a_move)
        Painter(STILL, orders).touch_up(picture, scene.shapes)
        self.orders.send(orders)
        self._picture = picture
        self._painted, self._film_ends = scene, max(self._film_ends, time.monotonic() + seconds)

    def _animate(self, orders: Orders, picture: Picture, before: Scene, after: Scene, after_a_move: bool) -> float:
        if after_a_move and (film := motion.film(after)):
            _play(orders, picture, _without(before, {piece.key for piece in film[0]}), film)
            return len(film) * FILM_STEP
        if time.monotonic() > self._next_glide and (moving := motion.departures(before, after)):
            self._next_glide = time.monotonic() + 2 * motion.FRAMES * FILM_STEP  # or quick taps would outrun them
            _play(orders, picture, _without(after, {piece.key for piece in moving}), motion.glide(moving))
        return 0


def _play(orders: Orders, picture: Picture, background: Iterable[Shape], frames: Iterable[Iterable[Shape]]) -> None:
    still, moving = Painter(STILL, orders), Painter(MOVING, orders)
    still.touch_up(picture, background)
    still.wait(0)
    for pieces in frames:
        moving.repaint(pieces)
        moving.wait(FILM_STEP)
    moving.repaint(())


def _without(scene: Scene, keys: set[str]) -> list[Shape]:
    return [shape for shape in scene.shapes if not (isinstance(shape, Group) and shape.key in keys)]


def _moved(scene: Scene, places: Mapping[str, Point]) -> Scene:
    """The scene as the pupil has left it."""
    shapes = (
        replace(shape, at=places[shape.key]) if isinstance(shape, Group) and shape.key in places else shape
        for shape in scene.shapes
    )
    return replace(scene, shapes=tuple(shapes))
