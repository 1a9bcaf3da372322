"""A screen in words: what the banner, the buttons and the dialogs show."""

from dataclasses import replace
from typing import Any, TypedDict

from jeux.catalogue import is_catalogued
from jeux.engine.french import sentence, typeset
from jeux.engine.game import WHISTLE, Hint, Outcome
from jeux.engine.options import Words
from jeux.engine.race import PRACTICE
from jeux.engine.scene import Scene
from jeux.engine.sides import Side
from jeux.engine.svg import elements
from jeux.engine.verdicts import names
from jeux.match import Step
from jeux.search.exact import is_studied
from jeux.table import forms
from jeux.table.board.board import Moment, Signal
from jeux.table.play import hand, rule, words
from jeux.table.play.controls import Badge, Clock, Controls, Legend, LessonBar, Offer
from jeux.table.referee import PUPIL
from jeux.table.screen import history, ladder, playing, studying
from jeux.table.screen.picture import overlooked
from jeux.table.screen.screen import Screen, Stage
from jeux.table.setup import Setup
from jeux.table.study import badges
from jeux.table.study.challenge import Challenge
from jeux.table.study.guided import Guided, Learnt
from jeux.table.study.lesson import Lesson, Mark

_COMPANY = {2: "À deux", 3: "À trois", 4: "À quatre", 5: "À cinq", 6: "À six"}
READ_IT_ALONE = "Le message est rien que pour toi : lis-le tout bas."


class MoveList(TypedDict):
    moves: list[str]
    played: int
    floor: int


def offers(setup: Setup) -> list[Offer]:
    is_listed = is_catalogued(setup.usual)
    offered: dict[Offer, bool] = {
        "settings": bool(setup.usual.declared()),
        "print": is_listed,
        "file": setup.has_page,
        "link": setup.has_page,
        "relaunch": is_listed,
    }
    return [offer for offer, is_offered in offered.items() if is_offered]


def controls(screen: Screen, scene: Scene) -> Controls:
    game, outcome, notice, home = screen.game, screen.match.outcome, screen.notice, screen.home
    status, speaker = _verdict(screen, outcome) if outcome else _invitation(screen, scene)
    scores = game.scores(game.seen_by(screen.match.state, screen.viewer))
    seats = [(player - game.first_side) % game.seats for player in range(game.seats)]
    shown: Controls = {
        "status": typeset(status),
        "speaker": None if speaker is None else _badge(game.side(speaker)),
        "over": outcome is not None,
        "message": typeset(_message(screen, scene, outcome)),
        "tone": notice.tone if notice else "news",
        "players": [
            {**_badge(game.side(seat)), "level": level, "score": scores[seat] if scores else None}
            for seat, level in zip(seats, screen.referee.levels, strict=True)
        ],
        "company": _company(screen),
        "levels": game.computer.has_levels,
        "seated": screen.setup.fixes_seats,
        "undo": history.can_undo(screen),
        "redo": bool(screen.timeline.ahead),
        "hint": playing.can_hint(screen) if playing.has_hints(screen) else None,
        "back": notice.remark.back if notice and isinstance(notice.remark, Hint) else None,
        "clock": _clock(screen),
        "paused": screen.mode is Stage.PAUSED,
        "offered": screen.mode is Stage.OFFERED,
        "finds": bool(screen.finds),
        "ladder": ladder.standing(home),
        "words": words.offer(home),
        "teacher": screen.setup.teacher,
        "slug": screen.setup.slug,
        "year": screen.setup.year,
        "description": typeset(scene.description),
        "study": studying.is_offered(screen),
        "review": studying.can_look_back(screen),
        "solvable": is_studied(game),
        "lesson": None,
        "learnable": home.game.initiation is not None,
        "untouched": not (history.pupils_moves(home) or home.timeline.ahead or home.replaced),
        "under_way": home.referee.is_under_way,
        "won": outcome is not None and not set(outcome.winners).isdisjoint(screen.pupils),
        "spoken": "",
        "rule": rule.edition(rule.described(screen)),
        "linkable": bool(screen.timeline.played) and not (game.secretive or screen.lesson),
        "together": None,
    }
    shown = _in_lesson(shown, screen, screen.lesson, scene) if screen.lesson else shown
    return {**shown, "spoken": _spoken(screen, shown)}


def _spoken(screen: Screen, shown: Controls) -> str:
    """The whole room hears it. While a secret is on the screen, it is what an onlooker would read."""
    game, s = screen.game, screen.match.state
    has_secret = game.secretive and (game.needs_curtain(s) or game.seen_by(s, screen.viewer) != game.seen_by(s, None))
    if screen.viewer is None or screen.is_guided or not has_secret:
        return f"{shown['status']}\n{shown['message']}"
    onlooker, scene = replace(screen, looking=None, picks=(), notice=None), overlooked(screen)
    outcome, is_private = screen.match.outcome, screen.notice and screen.notice.tone != "news"
    status, _ = _verdict(onlooker, outcome) if outcome else _invitation(onlooker, scene)
    return typeset(f"{status}\n{READ_IT_ALONE if is_private else _message(onlooker, scene, outcome)}")


def _badge(side: Side) -> Badge:
    return {"name": side.name, "colour": side.colour, "mark": side.mark}


def _company(screen: Screen) -> str:
    if not (level := max(screen.referee.levels)):
        return _COMPANY.get(screen.game.seats, "")
    return f"Niveau {level}" if screen.game.computer.has_levels else "Ordinateur"


def _in_lesson(shown: Controls, screen: Screen, lesson: Lesson, scene: Scene) -> Controls:
    status, message, tone = lesson.words()
    if screen.picks and not screen.is_guided:
        message, tone = f"{sentence(scene.prompt)} {scene.remark}", "news"
    legend = [Legend(name=name, picture=elements([badges.badge(Mark(sign))])) for sign, name in badges.NAMES.items()]
    bar: LessonBar = {
        "buttons": [
            {"label": button.label, "strong": button.strong, "repeats": button.repeats}
            for button in studying.buttons(screen)
        ],
        "legend": legend * lesson.has_legend,
        "guided": screen.is_guided,
        "step": lesson.progress if isinstance(lesson, Guided) else None,
        "learnt": isinstance(lesson, Learnt) and lesson.is_whole,
        "picking": bool(screen.picks),
        "shared": isinstance(lesson, Challenge) and not screen.picks and screen.setup.has_page,
    }
    is_won = (isinstance(lesson, Challenge) and lesson.is_won) or bar["learnt"]
    shown = {**shown, "status": typeset(status), "over": is_won, "won": is_won, "lesson": bar}
    if screen.is_guided:
        shown["speaker"] = _badge(screen.game.side(screen.pupils[0])) if screen.game.seats > 1 else None
    return shown if screen.notice else {**shown, "message": typeset(message), "tone": tone}


def _clock(screen: Screen) -> Clock | None:
    limit, match = screen.game.limit, screen.match
    if not limit or not limit.seconds or screen.timeline.is_over:
        return None
    return {"left": limit.seconds - match.elapsed, "running": screen.awaits_pupil and limit.ticking(match.state)}


def moment(screen: Screen, scene: Scene) -> Moment:
    signal = _signal(screen, scene)
    played, gesture = screen.timeline.played, hand.gesture(screen, scene)
    return {"moves": played, "epoch": screen.epoch, "picks": screen.picks[:1], "signal": signal, "hand": gesture}


def _signal(screen: Screen, scene: Scene) -> Signal | None:
    if not (race := scene.signal) or not screen.is_racing or not (screen.mode is Stage.PLAYING or screen.lesson):
        return None
    return {
        "id": screen.epoch,
        "delay": race.delay,
        "window": race.window,
        "pads": [pad if seat in screen.pupils else None for seat, pad in enumerate(race.pads)],
        "waiting": elements([race.waiting]),
        "shown": elements([race.shown]),
        "at": race.at,
    }


def _invitation(screen: Screen, scene: Scene) -> tuple[str, int | None]:
    side = screen.game.side(screen.turn)
    if screen.mode is Stage.OFFERED:
        return "Une partie est en cours sur cet appareil.", None
    if screen.is_practising:
        return f"Échauffement {len(screen.reflexes) + 1} sur {PRACTICE} : {scene.prompt}", None
    if screen.game.seats == 1 or screen.is_racing:
        return sentence(scene.prompt), None
    if screen.referee.level_of(screen.turn) == PUPIL:
        summons = f"{sentence(side.addressed)} de jouer" if side.noun else f"À toi, {side.name}"
        return f"{summons} : {scene.prompt}", screen.turn
    busy = ("réfléchit…", "réfléchissent…") if screen.game.computer.has_levels else ("joue…", "jouent…")
    verbs = ("attend.", "attendent.") if screen.mode is Stage.PAUSED else busy
    return sentence(side.does(*(f"(ordinateur) {verb}" for verb in verbs))), screen.turn


def _verdict(screen: Screen, outcome: Outcome) -> tuple[str, int | None]:
    if screen.game.seats == 1:
        return outcome.headline or ("Bravo !" if outcome.winners else "C'est perdu pour cette fois."), None
    if len(outcome.winners) == 1:
        return sentence(screen.game.side(outcome.winners[0]).does("gagne !", "gagnent !")), outcome.winners[0]
    return f"Égalité : {names(screen.game, outcome.winners)} gagnent !" if outcome.winners else "Match nul !", None


def _message(screen: Screen, scene: Scene, outcome: Outcome | None) -> str:
    if screen.notice and screen.notice.remark.text and (not outcome or screen.notice.tone != "news"):
        return screen.notice.remark.text
    if outcome:
        return f"{outcome.reason} {scene.remark}".strip()
    past = screen.timeline.past
    return scene.remark or (_told(screen, past[-1]) if past else "")


def _told(screen: Screen, step: Step[Any]) -> str:
    game, seat = screen.game, screen.viewer
    if step.move == WHISTLE:
        return "Le temps est écoulé."
    return game.tell(game.seen_by(step.before, seat), game.shown_to(step.before, step.move, seat))


def move_list(screen: Screen) -> MoveList:
    timeline = screen.timeline
    moves = [typeset(_told(screen, step)) for step in timeline.past + timeline.ahead]
    return {"moves": ["Début de la partie", *moves], "played": timeline.played, "floor": timeline.floor}


def settings(screen: Screen) -> list[forms.Field]:
    setup = screen.setup
    return [
        forms.field(name, declared, screen.game.options[name], locked=name in setup.fixed or setup.withholds(declared))
        for name, declared in screen.game.declared().items()
        if not isinstance(declared, Words)
    ]
