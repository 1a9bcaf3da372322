"""What a touch on the board does, and when the second tap of a double tap does nothing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.engine.scene import Scene, picked_point
from jeux.table.screen import matches, playing, studying
from jeux.table.screen.picture import CURTAIN
from jeux.table.screen.screen import Notice, Screen


class Tap(NamedTuple):
    """A tap, with the table as it found it."""

    names: Sequence[str]
    screen: Screen
    scene: Scene


def touched(tap: Tap) -> Screen:
    names, screen, scene = tap
    target, free_hand = scene.target(names[0]), any(target.plane for target in scene.targets)
    if not all(scene.target(name) or (free_hand and picked_point(name)) for name in names):
        return screen
    role = target.role if target and len(names) == 1 else None
    if role == "note" and (screen.awaits_pupil or screen.timeline.is_over):  # a zoom still works at the end
        return playing.marked(screen, names[0])
    if role == "aim" and screen.awaits_pupil:
        seen = screen.game.seen_by(screen.match.state, screen.turn)
        return studying.refused(replace(screen, notice=Notice("refusal", screen.game.why_not(seen, tuple(names)))))
    if screen.lesson:
        return studying.picked(screen, screen.lesson, names)
    if target and target.sets and len(names) == 1:
        return matches.adjusted(screen, *target.sets)
    if not screen.awaits_pupil:
        return screen
    if list(names) == [CURTAIN]:
        return playing.unveiled(screen)
    return playing.picked(screen, names)


def is_meant(first: Tap, second: Tap) -> bool:
    """Whether a tap that closely follows another carries it on: 11 on a keypad, or the next card of a patience.

    It is not meant if the turn has passed meanwhile, or if it would be refused, take the first back or confirm it.
    """
    before, between = first.screen, second.screen
    if between.epoch != before.epoch:
        return False
    name = second.names[-1]
    was, now = first.scene.target(name), second.scene.target(name)
    if second.names != first.names and was and now and was.box == now.box:
        return True  # a neighbour, which was there already
    after = touched(second)
    is_refused = after.notice is not None and after.notice.tone == "refusal"
    confirms = before.timeline.played == between.timeline.played != after.timeline.played
    return not (is_refused or confirms or after.epoch != between.epoch or _board(after) == _board(before))


def _board(screen: Screen) -> object:
    return screen.match.state, screen.picks, screen.visible_marks
