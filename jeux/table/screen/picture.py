"""The scene of a screen: the game's own, with the curtain and the table's pointers on top."""

from dataclasses import replace
from typing import Any

from jeux.drawing.marks import badge, pointing
from jeux.drawing.theme import BLUE, DARK_RED, GOLD, WHITE
from jeux.engine.game import View
from jeux.engine.scene import Box, Path, Rect, Scene, Target, Text
from jeux.engine.svg import svg
from jeux.search.exact import solvable
from jeux.table.screen import racing
from jeux.table.screen.screen import Screen
from jeux.table.setup import Setup
from jeux.table.study import badges

CURTAIN = "rideau"
_VELVET, _FOLD = "#7B1E2B", "#671722"


def picture(screen: Screen) -> Scene:
    game = screen.game
    s = racing.rehearsal(screen)[0] if screen.is_practising else screen.match.state
    scene = game.scene(game.seen_by(s, screen.viewer), view(screen))
    if screen.curtained:
        return _curtained(scene, screen)
    if (lesson := screen.lesson) and (marks := lesson.marks()):
        told = {move: game.tell(s, move) for move in marks}
        scene = replace(scene, description="\n".join([scene.description, *badges.in_words(marks, told)]))
        spelt = {picks: mark for move, mark in marks.items() for picks in solvable(game).spellings(move)}
        scene = badges.marked(scene, spelt, screen.picks)
    if screen.notice:
        tone, remark = screen.notice
        scene = pointing(scene, remark.spots, BLUE if tone == "hint" else DARK_RED, joined=remark.joined)
    return scene


def overlooked(screen: Screen) -> Scene:
    """As an onlooker sees it: no secret, and no move half made."""
    onlooker = replace(screen, looking=None, picks=(), marks={} if screen.game.secretive else screen.marks)
    return screen.game.scene(screen.game.seen_by(screen.match.state, onlooker.viewer), view(onlooker))


def first_sight(setup: Setup) -> str:
    """As SVG, always with the same deal, and with the computer as opponent, since that needs no curtain."""
    return svg(picture(Screen.opened(replace(setup, seed=1, level=1))))


def view(screen: Screen) -> View[Any]:
    return replace(
        screen.match.view(screen.viewer),
        picks=screen.picks,
        computers=frozenset(filter(screen.referee.level_of, range(screen.game.seats))),
        remote=frozenset() if screen.lesson else screen.remote,
        marks=screen.visible_marks,
        finds=() if screen.is_guided else screen.finds,
        studying=screen.lesson is not None and bool(screen.lesson.marks()),
        aids=screen.setup.hints,
    )


def _curtained(scene: Scene, screen: Screen) -> Scene:
    box, side = scene.private or Box(0, 0, scene.width, scene.height), screen.game.side(screen.turn)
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
