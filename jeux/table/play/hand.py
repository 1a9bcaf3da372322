"""Where the hand of « Apprendre » points, and how it moves."""

from collections.abc import Sequence

from jeux.engine.race import STILL
from jeux.engine.scene import Plane, Point, Scene, picked_point
from jeux.engine.typed import ERASE
from jeux.table.screen.screen import Screen
from jeux.table.study.guided import Guided


def gesture(screen: Screen, scene: Scene) -> list[Point]:
    """One point for a tap, and two for a pull or a drag."""
    lesson = screen.lesson
    if not (isinstance(lesson, Guided) and lesson.shows_hand):
        return []
    if scene.signal:
        is_still = lesson.trail[-1][lesson.learner] == STILL
        return [] if is_still else _along(scene, [scene.signal.pads[lesson.learner]])
    is_astray = screen.picks not in lesson.trail
    return (is_astray and _along(scene, [ERASE])) or _along(scene, lesson.next_taps(screen.picks))


def _along(scene: Scene, taps: Sequence[str]) -> list[Point]:
    target, point = scene.target(taps[0]), picked_point(taps[1]) if taps[1:] else None
    if target and target.sling and target.plane and point:
        pull = Plane(target.box.centre, target.plane.unit / target.sling.gain)
        return [target.box.centre, pull.place(-point[0], -point[1])]
    if target:
        return [target.box.centre]
    point = picked_point(taps[0])
    return [each.plane.place(*point) for each in scene.targets if each.role == "field" and each.plane and point][:1]
