"""A turn: the curtain, picks, pencil marks, hints and the move."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from jeux.engine.game import Hint, Move, Refusal
from jeux.engine.race import Race
from jeux.search.puzzle import Puzzle
from jeux.table import picking
from jeux.table.screen.history import SLIP, pupils_moves
from jeux.table.screen.screen import Notice, Screen
from jeux.table.timeline import Timeline


def unveiled(screen: Screen) -> Screen:
    return replace(screen, looking=screen.game.occupant(screen.turn), epoch=screen.epoch + 1)


def marked(screen: Screen, name: str) -> Screen:
    owner = screen.turn if screen.game.secretive else 0
    return replace(_hushed(screen), marks={**screen.marks, owner: screen.marks.get(owner, frozenset()) ^ {name}})


def unpicked(screen: Screen) -> Screen:
    return replace(screen, picks=(), notice=None)


def picked(start: Screen, names: Sequence[str]) -> Screen:
    """A tap, or the two ends of a drag. A drag is taken whole or not at all."""
    is_other_piece = len(names) > 1 and len(start.picks) == 1  # a drag lifts its own, whichever was in hand
    screen, game = replace(start, picks=()) if is_other_piece else start, start.game
    for name in names:
        seen = game.seen_by(screen.match.state, screen.turn)
        picks = picking.extended(game, seen, screen.picks, name)
        if isinstance(picks, Refusal):
            return _refusing(start, picks, attempt=(*screen.picks, name))
        screen = replace(_hushed(screen), picks=picks)
        if picks and game.allows(seen, picks):
            screen = played(screen, picks)
        if screen.epoch != start.epoch:
            return screen
    if midway := range(start.timeline.played + 1, screen.timeline.played):
        timeline = replace(screen.timeline, midway=screen.timeline.midway.union(midway))
        return replace(screen, referee=screen.referee.at(timeline))
    return screen


def _refusing(screen: Screen, refusal: Refusal, attempt: Move) -> Screen:
    remark = (attempt == screen.refused and refusal.again) or refusal
    return replace(screen, notice=Notice("refusal", remark), picks=screen.picks[: refusal.keep], refused=attempt)


def _hushed(screen: Screen) -> Screen:
    """A hint stays while the pupil follows it."""
    return screen if screen.notice and screen.notice.tone == "hint" else replace(screen, notice=None)


def played(before: Screen, move: Move) -> Screen:
    screen = before.following(before.referee.after(before.turn, move, before.referee.version))
    if screen.replaced and pupils_moves(screen) >= SLIP:
        screen = replace(screen, replaced=None)
    if screen.is_practising:
        news = "D'abord, un échauffement pour régler l'ordinateur sur ta vitesse. Touche « Continuer »."
        return screen.paused().saying(news)
    if screen.game.seats == 1:
        return replace(screen, epoch=before.epoch, streak=range(0))  # alone at the board, a quick second tap is meant
    if before.awaits_pupil and screen.awaits_pupil and screen.turn == before.turn and not screen.curtained:
        since = before.streak.start if before.epoch in before.streak else before.epoch
        return replace(screen, streak=range(since, screen.epoch + 1))
    return screen


def ticked(screen: Screen, seconds: int) -> Screen:
    """The real clock bears on no move, so the version stays."""
    return replace(screen, referee=replace(screen.referee, timeline=screen.timeline.later(seconds)))


def has_hints(screen: Screen) -> bool:
    return screen.setup.hints and not isinstance(screen.game.computer, Race)


def can_hint(screen: Screen) -> bool:
    """Once a puzzle has ended unsolved, a hint says where it went wrong."""
    game, outcome = screen.game, screen.match.outcome
    is_stuck = isinstance(game.computer, Puzzle) and outcome is not None and not outcome.winners
    return has_hints(screen) and ((screen.awaits_pupil and not screen.curtained) or is_stuck)


def hints_for(timeline: Timeline) -> Sequence[Hint]:
    match, s = timeline.match, timeline.match.state
    rng = Random(f"{match.seed}/hint/{timeline.played}")
    return match.game.hints(match.game.seen_by(s, s.turn), rng, match.budget())


def hinted(screen: Screen, stages: Sequence[Hint]) -> Screen:
    stage = min(screen.hints_given, len(stages) - 1)
    hint, rank = stages[stage], f" {stage + 1} sur {len(stages)}" * (len(stages) > 1)
    title = f"Indice{rank} ({'c’est sûr' if hint.proved else 'simple conseil'})."
    notice = Notice("hint", replace(hint, text=f"{title} {hint.text}"))
    return replace(screen, notice=notice, hints_given=screen.hints_given + 1)
