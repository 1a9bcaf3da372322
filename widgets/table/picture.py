"""The scene of a session: the game's own, with the curtain and the table's pointers on top."""

from dataclasses import replace
from typing import Any

from jeux import CHANCE
from jeux.drawing.marks import badge, pointing
from jeux.drawing.theme import BLUE, DARK_RED, GOLD, WHITE
from jeux.engine.game import WHISTLE, View
from jeux.engine.scene import Box, Path, Rect, Scene, Target, Text
from widgets.study import badges
from widgets.table import racing
from widgets.table.session import Session

CURTAIN = "rideau"
_VELVET, _FOLD = "#7B1E2B", "#671722"


def picture(session: Session) -> Scene:
    game = session.game
    s = racing.rehearsal(session)[0] if session.is_practising else session.match.state
    scene = game.scene(game.seen_by(s, session.viewer), view(session))
    if session.curtained:
        return _curtained(scene, session)
    if (lesson := session.lesson) and (marks := lesson.marks()):
        told = {move: game.tell(s, move) for move in marks}
        scene = replace(scene, description="\n".join([scene.description, *badges.in_words(marks, told)]))
        spelt = {picks: mark for move, mark in marks.items() for picks in lesson.game.spellings(move)}
        scene = badges.marked(scene, spelt, session.picks)
    if session.notice:
        tone, remark = session.notice
        scene = pointing(scene, remark.spots, BLUE if tone == "hint" else DARK_RED, joined=remark.joined)
    return scene


def view(session: Session) -> View[Any]:
    game, seat, steps = session.game, session.viewer, session.match.steps
    past = tuple(game.shown_to(step.before, step.move, seat) for step in steps if step.move != WHISTLE)
    last = next((n for n in reversed(range(len(past))) if steps[n].before.turn != CHANCE), None)
    return View(
        seat,
        picks=session.picks,
        before=None if last is None else game.seen_by(steps[last].before, seat),
        since=() if last is None else past[last:],
        past=past,
        left=session.match.left,
        computers=frozenset(range(game.seats)).difference(session.pupils),
        seed=session.match.seed,
        marks=session.visible_marks,
        finds=session.finds,
        studying=session.lesson is not None and bool(session.lesson.marks()),
    )


def _curtained(scene: Scene, session: Session) -> Scene:
    box, side = scene.private or Box(0, 0, scene.width, scene.height), session.game.side(session.turn)
    x, y = box.centre
    folds = "".join(f"M{box.x + left} {box.y + 12}v{box.height - 24}" for left in range(22, int(box.width), 44))
    return replace(scene, targets=(), prompt="les autres ne regardent pas !").plus(
        Rect(box, 12, fill=_VELVET),
        Path(folds, stroke=_FOLD, width=16),
        Rect(box.grown(-2), 11, stroke=GOLD, width=3),
        badge(side, (x, y - 26), 1.8),
        Text(f"{side.name}, touche le rideau pour jouer.", (x, y + 22), 27, WHITE, bold=True),
        Target(CURTAIN, f"Lever le rideau pour {side.name}", box),
    )
