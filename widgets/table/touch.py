"""What a touch on the board does, and when the second tap of a double tap does nothing."""

import copy
from collections.abc import Sequence
from typing import NamedTuple

from jeux.engine.scene import Scene, picked_point
from widgets.study import mode
from widgets.table.picture import CURTAIN
from widgets.table.session import Notice, Session


class Tap(NamedTuple):
    """A tap, with the table as it found it."""

    names: Sequence[str]
    session: Session
    scene: Scene


def touch(session: Session, scene: Scene, names: Sequence[str]) -> None:
    target, free_hand = scene.target(names[0]), any(target.plane for target in scene.targets)
    if not all(scene.target(name) or (free_hand and picked_point(name)) for name in names):
        return
    role = target.role if target and len(names) == 1 else None
    if role == "note" and (session.awaits_pupil or session.timeline.is_over):  # a zoom still works at the end
        session.toggle_mark(names[0])
    elif target and target.sets and len(names) == 1 and not session.lesson:
        session.adjust(*target.sets)
    elif session.lesson:
        mode.pick(session, names)
    elif not session.awaits_pupil:
        return
    elif list(names) == [CURTAIN]:
        session.lift_curtain()
    elif role == "aim":
        session.notice = Notice("refusal", session.game.why_not(session.match.state, tuple(names)))
    else:
        session.pick(names)


def is_meant(first: Tap, second: Tap) -> bool:
    """Whether a tap that closely follows another carries it on: 11 on a keypad, or the next card of a patience.

    It is not meant if the turn has passed meanwhile, or if it would be refused, take the first back or confirm it.
    """
    before, between, after = first.session, second.session, copy.copy(second.session)
    if between.epoch != before.epoch:
        return False
    name = second.names[-1]
    was, now = first.scene.target(name), second.scene.target(name)
    if second.names != first.names and was and now and was.box == now.box:
        return True  # a neighbour, which was there already
    touch(after, second.scene, second.names)
    is_refused = after.notice is not None and after.notice.tone == "refusal"
    confirms = before.timeline.played == between.timeline.played != after.timeline.played
    return not (is_refused or confirms or after.epoch != between.epoch or _board(after) == _board(before))


def _board(session: Session) -> object:
    return session.match.state, session.picks, session.visible_marks
