"""Going back and forth in a match, and back to the one before."""

from dataclasses import replace

from jeux.table.screen.screen import Aside, Screen, Stage

SLIP = 3  # moves into a new match, from which « Annuler » no longer brings back the one before


def pupils_moves(screen: Screen) -> int:
    pupils = screen.pupils
    return sum(step.before.turn in pupils for step in screen.timeline.past)


def set_aside(screen: Screen) -> Aside | None:
    """What « Annuler » is to bring back, if another match takes the board now."""
    if screen.replaced or not screen.referee.is_under_way:
        return screen.replaced
    return (replace(screen, mode=Stage.PLAYING).at_rest() if screen.mode is Stage.OFFERED else screen).aside


def can_undo(screen: Screen) -> bool:
    """True also when a secret is in the way, so that a tap can get an explanation."""
    timeline = screen.timeline
    return bool(screen.picks or screen.replaced or timeline.floor or _stops(screen, range(timeline.played)))


def undone(screen: Screen) -> Screen:
    timeline = screen.timeline
    stops = _stops(screen, range(timeline.floor, timeline.played))
    if screen.picks:
        return replace(screen, picks=(), notice=None)
    if screen.replaced and not (stops and 0 < pupils_moves(screen) < SLIP):
        return replace(screen.restoring(screen.replaced), replaced=None)
    if stops:
        return gone_to(screen, stops[-1])
    if timeline.floor:
        is_hidden = timeline.hides(timeline.past[timeline.floor - 1])
        why = "un secret a été caché" if is_hidden else screen.game.why_no_undo
        return screen.saying(f"On ne peut pas annuler plus loin : {why}.", "refusal")
    return screen


def redone(screen: Screen) -> Screen:
    played, end = screen.timeline.played, screen.timeline.length
    return gone_to(screen, [*_stops(screen, range(played + 1, end)), end][0])


def gone_to(screen: Screen, played: int) -> Screen:
    timeline = screen.timeline
    if not timeline.floor <= played <= timeline.length:
        return screen
    return screen.following(screen.referee.at(timeline.at(played))).at_rest()


def _stops(screen: Screen, played: range) -> list[int]:
    """The positions where undo and redo come to rest: those where a pupil decides."""
    timeline, pupils = screen.timeline, screen.pupils
    return [n for n in played if n not in timeline.midway and (not pupils or timeline.turn_at(n) in pupils)]
