"""A session in words: what the banner, the buttons and the dialogs show."""

from typing import Any

from jeux.drawing.svg import elements
from jeux.engine.french import sentence, typeset
from jeux.engine.game import WHISTLE, Hint, Outcome
from jeux.engine.options import Words
from jeux.engine.race import PRACTICE
from jeux.engine.scene import Scene
from jeux.engine.verdicts import names
from jeux.match import Step
from jeux.search.exact import Solvable
from widgets.shared import forms
from widgets.study import badges, mode
from widgets.study.challenge import Challenge
from widgets.study.lesson import Lesson, Mark
from widgets.table import ladder, words
from widgets.table.session import Session
from widgets.table.setup import PUPIL

_COMPANY = {2: "À deux", 3: "À trois", 4: "À quatre", 5: "À cinq", 6: "À six"}


def controls(session: Session, scene: Scene) -> dict[str, Any]:
    game, outcome = session.game, session.match.outcome
    status, speaker = _verdict(session, outcome) if outcome else _invitation(session, scene)
    scores = game.scores(game.seen_by(session.match.state, session.viewer))
    seats = [(player - game.first_side) % game.seats for player in range(game.seats)]
    return {
        "status": typeset(status),
        "speaker": None if speaker is None else game.side(speaker)._asdict(),
        "over": outcome is not None,
        "message": typeset(_message(session, scene, outcome)),
        "tone": session.notice.tone if session.notice else "news",
        "players": [
            {**game.side(seat)._asdict(), "level": session.level_of(seat), "score": scores[seat] if scores else None}
            for seat in seats
        ],
        "company": _company(session),
        "levels": game.has_levels,
        "undo": session.can_undo,
        "redo": bool(session.timeline.ahead),
        "hint": session.can_hint if session.has_hints else None,
        "back": remark.back if session.notice and isinstance(remark := session.notice.remark, Hint) else None,
        "clock": _clock(session),
        "paused": session.paused,
        "offered": session.offered,
        "finds": bool(session.finds),
        "ladder": ladder.standing(session),
        "words": words.offer(session),
        "teacher": session.setup.teacher,
        "slug": session.setup.slug,
        "year": session.setup.year,
        "description": typeset(scene.description),
        "study": mode.is_offered(session),
        "review": mode.can_look_back(session),
        "solvable": isinstance(game, Solvable) and game.studied,
        "lesson": None,
    } | (_lesson(session, session.lesson, scene) if session.lesson else {})


def _company(session: Session) -> str:
    if len(session.pupils) == session.game.seats:
        return _COMPANY.get(session.game.seats, "")
    return f"Niveau {max(session.players)}" if session.game.has_levels else "Ordinateur"


def _lesson(session: Session, lesson: Lesson, scene: Scene) -> dict[str, Any]:
    status, message, tone = lesson.words()
    if session.picks:
        message, tone = f"{sentence(scene.prompt)} {scene.remark}", "news"
    legend = [{"name": name, "picture": elements([badges.badge(Mark(sign))])} for sign, name in badges.NAMES.items()]
    bar = {
        "buttons": [
            {"label": button.label, "strong": button.strong, "repeats": button.repeats}
            for button in mode.buttons(session)
        ],
        "legend": legend * lesson.has_legend,
        "picking": bool(session.picks),
        "shared": isinstance(lesson, Challenge) and not session.picks and session.setup.is_catalogued,
    }
    said = {} if session.notice else {"message": typeset(message), "tone": tone}
    return said | {"status": typeset(status), "over": isinstance(lesson, Challenge) and lesson.is_won, "lesson": bar}


def _clock(session: Session) -> dict[str, Any] | None:
    limit, match = session.game.limit, session.match
    if not limit or not limit.seconds or session.timeline.is_over:
        return None
    return {"left": limit.seconds - match.elapsed, "running": session.awaits_pupil and limit.ticking(match.state)}


def signal(session: Session, scene: Scene) -> dict[str, Any] | None:
    """The race that the overlay is to run now, if any. The computer's pads are dead."""
    if not scene.signal or not session.is_racing or session.paused or session.offered:
        return None
    race = scene.signal
    pads = [pad if seat in session.pupils else None for seat, pad in enumerate(race.pads)]
    pictures = {"waiting": elements([race.waiting]), "shown": elements([race.shown]), "at": race.at}
    return {"id": session.epoch, "delay": race.delay, "window": race.window, "pads": pads, **pictures}


def _invitation(session: Session, scene: Scene) -> tuple[str, int | None]:
    side = session.game.side(session.turn)
    if session.offered:
        return "Une partie est en cours sur cet appareil.", None
    if session.is_practising:
        return f"Échauffement {len(session.reflexes) + 1} sur {PRACTICE} : {scene.prompt}", None
    if session.game.seats == 1 or session.is_racing:
        return sentence(scene.prompt), None
    if session.level_of(session.turn) == PUPIL:
        summons = f"{sentence(side.addressed)} de jouer" if side.noun else f"À toi, {side.name}"
        return f"{summons} : {scene.prompt}", session.turn
    busy = ("réfléchit…", "réfléchissent…") if session.game.has_levels else ("joue…", "jouent…")
    verbs = ("attend.", "attendent.") if session.paused else busy
    return sentence(side.does(*(f"(ordinateur) {verb}" for verb in verbs))), session.turn


def _verdict(session: Session, outcome: Outcome) -> tuple[str, int | None]:
    if session.game.seats == 1:
        return outcome.headline or ("Bravo !" if outcome.winners else "C'est perdu pour cette fois."), None
    if len(outcome.winners) == 1:
        return sentence(session.game.side(outcome.winners[0]).does("gagne !", "gagnent !")), outcome.winners[0]
    return f"Égalité : {names(session.game, outcome.winners)} gagnent !" if outcome.winners else "Match nul !", None


def _message(session: Session, scene: Scene, outcome: Outcome | None) -> str:
    if session.notice and session.notice.remark.text and (not outcome or session.notice.tone != "news"):
        return session.notice.remark.text
    if outcome:
        return f"{outcome.reason} {scene.remark}".strip()
    past = session.timeline.past
    return scene.remark or (_told(session, past[-1]) if past else "")


def _told(session: Session, step: Step[Any]) -> str:
    game, seat = session.game, session.viewer
    if step.move == WHISTLE:
        return "Le temps est écoulé."
    return game.tell(game.seen_by(step.before, seat), game.shown_to(step.before, step.move, seat))


def move_list(session: Session) -> dict[str, Any]:
    timeline = session.timeline
    moves = [typeset(_told(session, step)) for step in timeline.past + timeline.ahead]
    return {"moves": ["Début de la partie", *moves], "played": timeline.played, "floor": timeline.floor}


def settings(session: Session) -> list[dict[str, Any]]:
    return [
        forms.field(name, declared, session.game.options[name]) | {"locked": name in session.setup.locked}
        for name, declared in session.game.declared().items()
        if not isinstance(declared, Words)
    ]
