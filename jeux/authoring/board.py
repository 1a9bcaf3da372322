"""The board of a game that has no scene of its own: its drawing, and a button for each pick that is not drawn."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from math import ceil
from typing import Any

from jeux.authoring.guards import parts_of
from jeux.drawing.controls import button, waits
from jeux.drawing.marks import halo
from jeux.drawing.seats import felt
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, PAPER, SAND, SOFT_INK, WHITE, WIDTH
from jeux.engine.french import listed, number, sentence
from jeux.engine.game import GameLike, Move, S, View
from jeux.engine.scene import Box, Circle, Group, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.typed import ERASE

MARGIN, GAP = 18, 8
LARGEST_BUTTON = 170, 92
LETTER = 0.6  # its width, to its size
CARD = 640, 350
MOST_PARTS, MOST_TILES = 4, 12  # of a position that is written out


def table(game: GameLike[S], s: S, view: View[S], drawing: Scene) -> Scene:
    picks, drawn = view.picks, {target.name for target in drawing.targets}
    begun = [move for move in game.moves(s) if move[: len(picks)] == picks != move]
    onward = list(dict.fromkeys(move[len(picks)] for move in begun))
    loose = [pick for pick in onward if pick not in drawn] + [ERASE] * (not drawn.issuperset(picks))
    scene = Scene(WIDTH, HEIGHT) if drawn and not loose else felt(WIDTH, HEIGHT)
    room = Box(0, 0, WIDTH, HEIGHT)
    waiting = waits(view, s.turn)
    if loose or not drawn:
        slots, room = _slots(loose), room.grown(-MARGIN)
        room = room._replace(height=(slots[0].y if slots else HEIGHT - MARGIN - LARGEST_BUTTON[1]) - 2 * MARGIN)
        busy = sentence(game.side(s.turn).does("joue…", "jouent…")) if waiting and slots else ""
        notice = Text(busy, (WIDTH / 2, (room.y + room.height + HEIGHT) / 2), 28, WHITE, bold=True)
        scene = scene.plus(Rect(room, 12, fill=PAPER), notice if busy else _buttons(loose, slots))
        room = room.grown(-GAP)
    last = view.since[0] if view.since else ()
    movable = {move[0] for move in begun if drawn.issuperset(move[:2]) and move[1:] and not waiting}
    placed = _placed(drawing, room, last, movable)
    return replace(
        scene.plus(placed.shapes, placed.targets, _marks(placed, picks, onward, last)),
        prompt=drawing.prompt or _prompt(picks, is_drawn=bool(drawn) and not loose),
        remark=drawing.remark or _draws(game, view),
        description=drawing.description or written_out(s),
    )


def order(move: Move) -> str:
    is_step = len(move) == 2 and all(re.fullmatch("[a-z][0-9]+", pick) for pick in move)
    return "va de {} à {}".format(*move) if is_step else f"joue {_named(move)}"


def _named(picks: Move) -> str:
    """b2 puis b3; « lancer »"""
    return listed((f"« {pick} »" if pick[1:].isalpha() else pick for pick in picks), "puis")


def _prompt(picks: Move, *, is_drawn: bool) -> str:
    if picks:
        return f"tu as choisi {_named(picks)}. Termine ton coup."
    return "joue sur le plateau." if is_drawn else "choisis ton coup."


def _draws(game: GameLike[S], view: View[S]) -> str:
    """What chance has done since the last decision."""
    if not (draws := view.since[1:] if view.since else view.past):
        return ""
    told = game.tell(view.before, view.since[0]) if view.before is not None else ""
    return f"{told} Le hasard donne {listed((' '.join(draw) for draw in draws), 'puis')}.".strip()


def _slots(picks: Sequence[str]) -> list[Box]:
    """Rows along the bottom, of buttons as large as their number and their words allow."""
    if not picks:
        return []
    span, longest = WIDTH - 2 * MARGIN + GAP, max(map(len, picks))
    columns = min(len(picks), max(int(span / max(52, 18 * LETTER * longest + 28)), 1))
    columns = ceil(len(picks) / (rows := ceil(len(picks) / columns)))
    width = min(span / columns, max(LARGEST_BUTTON[0], 28 * LETTER * longest + 28))
    height = min(max(190 / rows, 52), LARGEST_BUTTON[1] + GAP, (HEIGHT - 110) / rows)
    left, top = (WIDTH - columns * width + GAP) / 2, HEIGHT - MARGIN - rows * height + GAP
    return [
        Box(left + n % columns * width, top + n // columns * height, width - GAP, height - GAP)
        for n in range(len(picks))
    ]


def _buttons(picks: Sequence[str], slots: Sequence[Box]) -> Iterator[Item]:
    labels = ["Retour" if pick == ERASE else pick for pick in picks]
    for pick, label, box in zip(picks, labels, slots, strict=True):
        yield from button(Target(pick, label, box), size=_size(max(labels, key=len), box.width - 12, box.height / 2))


def _size(text: str, width: float, largest: float) -> float:
    return min(largest, width / (LETTER * len(text) or 1))


def _placed(drawing: Scene, room: Box, last: Move, movable: Set[str]) -> Scene:
    """As large as fits. The piece that has just moved glides, and those that may move can be dragged."""
    scale = min(room.width / drawing.width, room.height / drawing.height)
    left, top, *_ = Box.around(room.centre, scale * drawing.width, scale * drawing.height)

    def at(point: Point) -> Point:
        return left + scale * point[0], top + scale * point[1]

    pieces = {shape.key: shape for shape in drawing.shapes if isinstance(shape, Group) and shape.key}
    origin = drawing.target(last[0]) if last[1:] else None

    def shape_of(shape: Shape) -> Group:
        if not (isinstance(shape, Group) and shape.key):
            return Group((shape,), (left, top), scale)
        source = at(origin.box.centre) if origin and shape.key == last[-1] else None
        return replace(shape, at=at(shape.at), scale=scale * shape.scale, source=source)

    def target_of(target: Target) -> Target:
        x, y, width, height = target.box
        piece = pieces.get(target.name) if target.name in movable else None
        ghost = piece and Group(piece.shapes, scale=scale * piece.scale)
        return replace(target, box=Box(*at((x, y)), scale * width, scale * height), draggable=bool(piece), ghost=ghost)

    return Scene(WIDTH, HEIGHT, tuple(map(shape_of, drawing.shapes)), tuple(map(target_of, drawing.targets)))


def _marks(placed: Scene, picks: Move, onward: Sequence[str], last: Move) -> Iterator[Shape]:
    """The move begun and how it may go on, or else the last move."""
    for target in placed.targets:
        if target.name in (picks or last):
            yield from halo(replace(target, box=target.box.grown(-3)), BLUE if picks else GOLD)
        elif picks and target.name in onward:
            yield Circle(target.box.centre, min(target.box[2:]) / 6, fill=BLUE, stroke=WHITE, width=3)


# A position that has no drawing


def card(title: str, settings: Sequence[str], s: Any) -> Scene:
    """Each of its fields, under its name."""
    width, height = CARD
    parts = list(_parts(s).items())[:MOST_PARTS]
    heading, terms = Text(title, (width / 2, 30), _size(title, width - 20, 34), bold=True), " · ".join(settings)
    band = (height - 96) / (len(parts) or 1)
    return Scene(width, height, description=written_out(s)).plus(
        heading,
        Text(terms, (width / 2, 70), _size(terms, width - 20, 21), SOFT_INK),
        *(_part(name, value, Box(0, 96 + rank * band, width, band)) for rank, (name, value) in enumerate(parts)),
    )


def _part(name: str, value: object, box: Box) -> Iterator[Shape]:
    """Its name above its tiles or, in a narrow band, beside them."""
    if box.height > 110:
        yield Text(name, (box.centre[0], box.y + 18), _size(name, box.width, 24), DARK_WOOD, bold=True)
        box = Box(box.x, box.y + 34, box.width, box.height - 34)
    else:
        yield Text(name, (box.x + 150, box.centre[1]), _size(name, 140, 24), DARK_WOOD, bold=True, align="end")
        box = Box(box.x + 160, box.y, box.width - 160, box.height)
    is_row = isinstance(value, tuple) and 0 < len(value) <= MOST_TILES
    texts = [_in_words(item) for item in value] if is_row and isinstance(value, tuple) else [_in_words(value)]
    tall = min(box.height - 2 * GAP, 170)
    wide = min(box.width / len(texts), tall * max(1.2, 0.4 * max(map(len, texts))))
    for rank, text in enumerate(texts):
        tile = Box.around((box.centre[0] + (rank - (len(texts) - 1) / 2) * wide, box.centre[1]), wide - GAP, tall)
        yield Rect(tile, 14, fill=SAND, stroke=DARK_WOOD)
        yield Text(text, tile.centre, _size(text, tile.width - 10, 0.6 * tall), bold=True)


def written_out(s: Any) -> str:
    return " ".join(f"{name} : {_in_words(value)}." for name, value in _parts(s).items()) or "Le plateau du jeu."


def _parts(s: Any) -> Mapping[str, object]:
    return {sentence(name.replace("_", " ")): value for name, value in parts_of(s).items() if name != "turn"}


def _in_words(value: object) -> str:
    match value:
        case bool():
            return "oui" if value else "non"
        case int():
            return number(value)
        case frozenset():
            return ", ".join(sorted(map(_in_words, value), key=lambda text: (len(text), text))) or "rien"
        case tuple():
            return ", ".join(map(_in_words, value)) or "rien"
    return "rien" if value in (None, "") else str(value)
