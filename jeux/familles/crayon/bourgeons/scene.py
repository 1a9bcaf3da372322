"""The sheet, its lines and budding points, and the buttons under it."""

from cmath import phase
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import degrees, tau

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import badge
from jeux.drawing.scenery import exercise_page
from jeux.drawing.theme import BLUE, GOLD, HEIGHT, INK, PAPER, SAND, SOFT_INK, WHITE, WIDTH, WOOD
from jeux.engine.french import count, listed
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Circle, Group, Item, Path, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.crayon.bourgeons.drawing import Drawing, drawn
from jeux.familles.crayon.bourgeons.easing import SHEET
from jeux.familles.crayon.bourgeons.ink import by_hand, curve, outline
from jeux.familles.crayon.bourgeons.regions import Position, Stroke, after, regions_at
from jeux.familles.crayon.bourgeons.rules import ANOTHER, DRAW, NAMES, Rules, named, point_named

ZOOM, MAGNIFICATION = "loupe", 1.7
SHRINKING = 0.65  # of the points under the glass, so that crowded ones come apart
PAGE = Box(0, 0, SHEET.real, SHEET.imag)
BAR = Box(0, PAGE.height, WIDTH, HEIGHT - PAGE.height)
RADIUS, SPAN = 14, 66  # of a point's disc, and of its target, which takes in the buds
GREEN, LEAF, OPEN_GROUND = "#24702F", "#6CC04A", "#E2F1F8"

# A point's disc, and the colour of its letter.
_ALIVE = Circle((0, 0), RADIUS, fill="#F1FADF", stroke=GREEN, width=2.5), INK
_FULL = Circle((0, 0), RADIUS - 1, fill="#E4DDD0", stroke=SOFT_INK, width=1.5), SOFT_INK
_CHOSEN = Circle((0, 0), RADIUS + 2, fill=BLUE, stroke=WHITE), WHITE
_BARE = (-90, 30, 150)  # the angles of its buds
_BUD = Path("M12 0C15-8 23-8 29 0C23 8 15 8 12 0z", fill=LEAF, stroke=GREEN, width=1.5)


def replayed(game: Rules, past: Iterable[Move]) -> tuple[Position, tuple[Stroke, ...]]:
    s, strokes = game.start(), list[Stroke]()
    for move in past:
        strokes.append(game.stroke(s, move))
        s = after(s, strokes[-1])
    return s, tuple(strokes)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    strokes = replayed(game, view.past)[1]
    proposal = game.proposed(s, view.picks)
    drawing = drawn(game.spots, (*strokes, proposal) if proposal else strokes)
    chosen = [point for name in view.picks[:2] if (point := point_named(s, name)) is not None]
    waiting = waits(view, s.turn) and not game.is_over(s)
    zoomed = ZOOM in view.marks and not waiting
    size, shapes = SHRINKING if zoomed else 1, list[Shape]()
    if len(chosen) == 1:
        shapes.append(Path(outline(drawing, regions_at(s, chosen[0])), fill=OPEN_GROUND))
        shapes += (Circle(_spot(drawing, goal), 26 * size, fill=GOLD) for goal in game.reach(s, chosen[0]))
    elif strokes and not proposal:
        shapes.append(Path(curve(drawing, drawing.lines[-1]), stroke=GOLD + "80", width=14))
    shapes += _lines(game, drawing, len(strokes))
    if proposal:
        colour = game.side(s.turn).colour
        shapes.append(Path(curve(drawing, drawing.lines[-1]), stroke=colour, width=3.5, dashed=True))
        shapes.append(Circle(_spot(drawing, len(s.lives)), 8, fill=WHITE, stroke=colour, width=3))
    points = _points(drawing, (after(s, proposal) if proposal else s).lives[: len(s.lives)], chosen)
    shapes += (replace(point, scale=size) for point in points)
    lens = _lens(drawing, chosen or [len(s.lives) - 1], MAGNIFICATION if zoomed else 1)
    return Scene(WIDTH, HEIGHT, prompt=_prompt(game, s, view.picks), description=_described(s, strokes)).plus(
        exercise_page(PAGE.width, PAGE.height),
        replace(lens, shapes=tuple(shapes)),
        _targets(drawing, s, lens),
        _bar(game, s, view.picks, zoomed, waiting=waiting),
    )


def picture(game: Rules, past: Sequence[Move], *, marked: Collection[int] = (), buds: bool = True) -> Scene:
    """The sheet alone. Without its buds, the free places have to be worked out from the lines."""
    s, strokes = replayed(game, past)
    drawing = drawn(game.spots, strokes)
    return Scene(PAGE.width, PAGE.height, description=_described(s, strokes)).plus(
        _paper(),
        _lines(game, drawing, len(strokes)),
        _points(drawing, s.lives if buds else [None] * len(s.lives), marked),
        (Target(name, f"Point {name}", _box(_spot(drawing, n))) for n, name in enumerate(NAMES[: len(s.lives)])),
    )


def close_up(game: Rules, past: Sequence[Move]) -> Scene:
    """The picture, cut down to its ink."""
    whole, drawing = picture(game, past), drawn(game.spots, replayed(game, past)[1])
    places = [drawing.mesh.at[vertex] for line in drawing.lines for vertex in line]
    xs, ys = [place.real for place in places], [place.imag for place in places]
    x, y, width, height = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(36)
    return Scene(round(width), round(height), description=whole.description).plus(
        _paper(Box(0, 0, round(width), round(height))), Group(whole.shapes[1:], (-x, -y))
    )


def seeds(points: int) -> Scene:
    """A row of bare points."""
    row = (_point(n, (WIDTH / 2 + 70 * (n - (points - 1) / 2), 62), _BARE) for n in range(points))
    return Scene(WIDTH, 120, description=f"{count(points, 'point')}, avec 3 bourgeons chacun.").plus(
        _paper(Box(0, 0, WIDTH, 120)), row
    )


def _paper(box: Box = PAGE) -> Shape:
    return Rect(box.grown(-1), 14, fill=PAPER, stroke=WOOD)


def _spot(drawing: Drawing, point: int) -> Point:
    place = by_hand(drawing.place(point))
    return round(place.real, 1), round(place.imag, 1)


def _box(centre: Point) -> Box:
    x, y, _, _ = Box.around(centre, SPAN, SPAN)
    return Box(min(max(x, 0), PAGE.width - SPAN), min(max(y, 0), PAGE.height - SPAN), SPAN, SPAN)


def _lines(game: Rules, drawing: Drawing, played: int) -> Iterator[Shape]:
    """Noir's lines are plain; Rouge's have a pale thread down the middle."""
    for rank, line in enumerate(drawing.lines[:played]):
        colour, data = game.side(rank % 2).colour, curve(drawing, line)
        yield Path(data, stroke=colour, width=4 if colour == INK else 5.5)
        if colour != INK:
            yield Path(data, stroke="#FFD9B8", width=1.3)


def _points(drawing: Drawing, lives: Sequence[int | None], chosen: Collection[int]) -> Iterator[Group]:
    for point, free in enumerate(lives):
        look = _CHOSEN if point in chosen else _FULL if free == 0 else _ALIVE
        yield _point(point, _spot(drawing, point), _bud_angles(drawing, point, free or 0), look)


def _point(point: int, at: Point, buds: Iterable[int], look: tuple[Circle, str] = _ALIVE) -> Group:
    disc, letter = look
    leaves = (Group((_BUD,), angle=angle) for angle in buds)
    return Group((*leaves, disc, Text(NAMES[point], (0, 0), 18, letter, bold=True)), at)


def _bud_angles(drawing: Drawing, point: int, buds: int) -> Sequence[int]:
    """Spread through the widest gap between the point's lines."""
    mesh, spot = drawing.mesh, drawing.spots[point]
    taken = sorted(phase(mesh.at[bead] - mesh.at[spot]) for bead in mesh.ink[spot])
    if not taken:
        return _BARE[:buds]
    low, high = max(pairwise((*taken, taken[0] + tau)), key=lambda gap: gap[1] - gap[0])
    return [round(degrees(low + (high - low) * (n + 1) / (buds + 1))) for n in range(buds)]


def _lens(drawing: Drawing, points: Sequence[int], scale: float) -> Group:
    """An empty group that magnifies round these points, as far as the page allows."""
    corner = SHEET / 2 - scale * sum(drawing.place(point) for point in points) / len(points)
    least = SHEET * (1 - scale)
    return Group((), (min(max(corner.real, least.real), 0), min(max(corner.imag, least.imag), 0)), scale)


def _targets(drawing: Drawing, s: Position, lens: Group) -> Iterator[Target]:
    for point, free in enumerate(s.lives):
        x, y = (shift + lens.scale * value for shift, value in zip(lens.at, _spot(drawing, point), strict=True))
        if lens.scale == 1 or (0 < x < PAGE.width and 0 < y < PAGE.height):
            state = count(free, "place libre") if free else "plein"
            name = NAMES[point]
            yield Target(name, f"Point {name}, {state}", _box((x, y)), key=name.lower())


def _bar(game: Rules, s: Position, picks: Move, zoomed: bool, *, waiting: bool) -> Iterator[Item]:
    top, middle = BAR.y + 8, BAR.y + 31
    yield Rect(BAR, 12, fill=SAND)
    glass = Target(ZOOM, "Tout voir" if zoomed else "Loupe", Box(8, top, 112, 46), role="note")
    yield from () if waiting else button(glass, strong=zoomed)
    if ways := game.offered(s, picks):
        yield Text(f"Chemin {len(picks) - 1} sur {len(ways)}", (228, middle), 20, INK)
        if len(ways) > 1:
            yield from button(Target(ANOTHER, "Autre chemin", Box(336, top, 176, 46)))
        yield from button(Target(DRAW, "Tracer", Box(522, top, 150, 46)), strong=True)
        return
    yield Group((_BUD,), (140, middle + 18), 1.3, -50)
    yield Text("= une place libre", (174, middle), 19, INK, align="start")
    played = len(s.lives) - game.spots
    yield Text(count(played, "trait"), (664, middle), 19, INK, align="end")
    yield from (badge(game.side(n % 2), (574 - 17 * (played - 1 - n), middle), 0.65) for n in range(played))


def _prompt(game: Rules, s: Position, picks: Move) -> str:
    if ways := game.offered(s, picks):
        return "trace, ou essaie un autre chemin." if len(ways) > 1 else "touche « Tracer »."
    return f"touche le point à relier à {picks[0]}." if picks else "touche un point qui a un bourgeon."


def _described(s: Position, strokes: Sequence[Stroke]) -> str:
    names = NAMES[: len(s.lives)]
    lines = [
        "de {} à {} par {}".format(*named(sorted((stroke.start.point, stroke.end.point))), new)
        for stroke, new in zip(strokes, names[len(names) - len(strokes) :], strict=True)
    ]
    return f"Une feuille avec {count(len(names), 'point')} : {listed(names)}. " + (
        f"{count(len(lines), 'trait')} : {listed(lines)}." if lines else "Aucun trait."
    )
