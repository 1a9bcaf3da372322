"""The marks that say what each move leads to, by shape as well as colour."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from jeux.drawing.theme import BLUE, DARK_RED, GOLD, INK, SOFT_INK, WHITE
from jeux.engine.game import Move
from jeux.engine.scene import Box, Circle, Group, Path, Point, Rect, Scene, Shape, Target, Text
from jeux.table.study.lesson import Mark

NAMES = {1: "gagne", 0: "nul", -1: "perd"}
_SPOKEN = {1: "coup gagnant", 0: "coup qui mène au match nul", -1: "coup perdant", None: "coup noté"}
_RADIUS = 16
_SHAPES: dict[int | None, tuple[Shape, ...]] = {
    1: (Circle((0, 0), _RADIUS, fill="#00795A", stroke=WHITE), Path("M-8 0l5 6l11-12", stroke=WHITE, width=4)),
    0: (
        Rect(Box(-14, -14, 28, 28), 3, fill=WHITE, stroke=SOFT_INK, width=2.5),
        Path("M-7-4h14M-7 4h14", stroke=INK, width=3.5),
    ),
    -1: (
        Path("M0-19L19 0L0 19L-19 0z", fill=DARK_RED, stroke=WHITE),
        Path("M-5.5-5.5l11 11M5.5-5.5l-11 11", stroke=WHITE, width=3.5),
    ),
    None: (Circle((0, 0), _RADIUS, fill=BLUE, stroke=WHITE), Text("?", (0, 0), 24, WHITE, bold=True)),
}


def badge(mark: Mark, at: Point = (0, 0)) -> Shape:
    halo = (Circle((0, 0), _RADIUS + 7, fill=GOLD, stroke=INK, width=1.5),) * (mark.chosen and mark.sign is not None)
    return Group((*halo, *_SHAPES[mark.sign]), at)


def marked(scene: Scene, marks: Mapping[Move, Mark], picks: Move) -> Scene:
    """A target that begins several moves shows the best of them; touching it then tells them apart."""
    anchors, by_target = dict(scene.anchors), defaultdict(list)
    if not any(move[: len(picks)] == picks for move in marks) and len(picks) == 1:
        picks = ()  # a piece was lifted whose moves are named by their goal alone
    for move, mark in marks.items():
        if move not in anchors and move[: len(picks)] == picks:
            by_target[move[len(picks)]].append(mark)
    summaries = {name: _best(group) for name, group in by_target.items()}
    targets = tuple(_labelled(target, summaries.get(target.name)) for target in scene.targets)
    return replace(scene, targets=targets).plus(
        (badge(mark, anchors[move]) for move, mark in marks.items() if move in anchors),
        (badge(summaries[target.name], _corner(target)) for target in targets if target.name in summaries),
    )


def in_words(marks: Mapping[Move, Mark], told: Mapping[Move, str]) -> Iterator[str]:
    for sign, spoken in _SPOKEN.items():
        yield from (f"{told[move]} C'est un {spoken}." for move, mark in marks.items() if mark.sign == sign)


def _best(marks: list[Mark]) -> Mark:
    return Mark(max(marks, key=lambda mark: mark.sign or 0).sign, any(mark.chosen for mark in marks))


def _labelled(target: Target, mark: Mark | None) -> Target:
    return replace(target, label=f"{target.label}, {_SPOKEN[mark.sign]}") if mark else target


def _corner(target: Target) -> Point:
    """Off centre, to leave the piece or the number in sight, and still plainly this target's."""
    (x, y), box = target.box.centre, target.box
    return x + min(max(0.26 * box.width, box.width / 2 - 30, 19), 64), y - min(max(0.26 * box.height, 17), 30)
