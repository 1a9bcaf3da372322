"""The tray between the players' cards and, below it, the mat over which the marble is pulled."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.icons import cup
from jeux.drawing.marks import arrow, cross
from jeux.drawing.seats import felt
from jeux.drawing.theme import DARK_FELT, FINGER, GOLD, HEIGHT, INK, WHITE, WIDTH
from jeux.engine.game import View
from jeux.engine.scene import Box, Circle, Item, Line, Plane, Point, Rect, Scene, Shape, Sling, Target, Text
from jeux.familles.adresse.rouge_et_blanc import drawing, flight, painting, players, tray
from jeux.familles.adresse.rouge_et_blanc.rules import (
    GAIN,
    LINE,
    LONGEST,
    MARBLE,
    SHORTEST,
    THROW,
    TRAY,
    Position,
    Rules,
    flight_to,
    landing_of,
)
from jeux.familles.adresse.rouge_et_blanc.tray import HOLLOWS
from jeux.geometry.grid import Square
from jeux.geometry.vectors import moved

# The tray is drawn small so that the pull may be drawn large, and the longest one still end on the board.
CARTON = drawing.Carton((205, 32), 45)
PULL_UNIT = 1.25
SLING = Sling(GAIN, SHORTEST / 2, GAIN * LONGEST, 90)  # a pull that is nearly long enough is refused in words
GRASP = 72
CHALK = "#FFFFFFB0"
MAT = Box(180, CARTON.place((0, LINE))[1], 320, 152)
CARD_WIDTH, CARD_HEIGHT = 152, 128


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    playing = not game.is_over(s)
    may_paint = playing and not any(s.tallies[s.turn]) and view.is_here(s.turn)
    if may_paint and painting.BRUSH in view.marks:
        return painting.easel(view.marks)
    landing = _last_landing(game, view)
    scene = felt(WIDTH, HEIGHT).plus(
        _mat(striped=not game.blind),
        CARTON.draw(s.red),
        *(_card(game, s, seat, lit=playing and seat == s.turn) for seat in range(game.players)),
        _furniture(game, s),
        Text(f"Lancer {sum(s.tallies[s.turn]) + 1} sur {game.throws}" * playing, (590, 470), 18, WHITE, bold=True),
        _last_throw(game, view.before, landing) if view.before and landing else (),
        _next_throw(game, s, coached=may_paint, waiting=waits(view, s.turn)) if playing else (),
        button(Target(painting.BRUSH, "Peindre", Box(14, 446, CARD_WIDTH, 48), role="note")) if may_paint else (),
    )
    return replace(
        scene,
        prompt="touche « Lancer »." if game.blind else "recule la bille, puis lâche.",
        remark=game.report(view.before, landing) if game.blind and view.before and landing else "",
        description=_description(game, s),
    )


def _origin(s: Position) -> Point:
    return CARTON.place((s.start, LINE))


def _release(s: Position, landing: Point) -> Point:
    """Where a finger that took the marble by its middle lets go, for it to land there."""
    across, ahead = flight_to(s, landing)
    return moved(_origin(s), (-across, ahead), PULL_UNIT / GAIN)


def _mat(*, striped: bool) -> Iterator[Shape]:
    """Each stripe is the pull that reaches the middle of a row, for the pupil to find out."""
    left, right = MAT.x, MAT.x + MAT.width
    yield Rect(MAT, 10, fill=DARK_FELT)
    yield Line(((left, MAT.y), (right, MAT.y)), stroke=WHITE, width=4)
    for row in range(tray.ROWS if striped else 0):
        y = MAT.y + (LINE - (row + 0.5) * tray.SIZE) * PULL_UNIT / GAIN
        yield Line(((left + 10, y), (right - 10, y)), stroke="#FFFFFF55", width=3 if row % 2 == 0 else 1.5)


def _slot(index: int) -> Box:
    """Six stand beside the tray: left, right, then the next row."""
    row, column = divmod(index, 2)
    return Box(WIDTH - 14 - CARD_WIDTH if column else 14, 24 + row * (CARD_HEIGHT + 10), CARD_WIDTH, CARD_HEIGHT)


def _furniture(game: Rules, s: Position) -> Iterator[Shape]:
    """In the last two slots, unless players need them."""
    if game.players <= 4:
        yield from drawing.scale_of_points(_slot(4))
    if game.players <= 5:
        at, waiting = moved(_slot(5).centre, (0, 12)), game.throws - sum(s.tallies[s.turn]) - 1
        yield from [cup(at, 110)] if game.is_over(s) else drawing.bowl(game.side(s.turn), waiting, game.throws, at)


def _card(game: Rules, s: Position, seat: int, *, lit: bool) -> Iterator[Shape]:
    box, tally = _slot(game.occupant(seat)), s.tallies[seat]
    yield from drawing.card(box, lit=lit)
    yield from drawing.name_tag(game.side(seat), (box.x + 24, box.y + 22))
    columns = 5 if game.throws <= 10 else 7 if game.throws <= 21 else 10
    yield from drawing.beads(tally, game.throws, Box(box.x + 9, box.y + 40, CARD_WIDTH - 18, 56), columns)
    score = f"{tally.red} sur {sum(tally)}" if any(tally) else "0 point"
    yield Text(score, (box.centre[0], box.y + 111), 20, bold=True)


def _last_landing(game: Rules, view: View[Position]) -> Point | None:
    if view.before is None:
        return None
    return tray.centre(HOLLOWS[view.since[1][0]]) if game.blind else landing_of(view.before, view.since[0])


def _on_the_table(point: Point) -> Point:
    x, y = CARTON.place(point)
    return min(max(x, 16), WIDTH - 16), min(max(y, 13), HEIGHT - 16)


def _last_throw(game: Rules, before: Position, landing: Point) -> Iterator[Shape]:
    """The marble where it lies, with a cross where it landed and a ring where the finger let go."""
    struck, end, hollow = CARTON.place(landing), _on_the_table(flight.end_of(landing)), tray.resting(landing)
    if hollow:
        yield Circle(end, CARTON.cell / 2, stroke=GOLD, width=5)
    if not game.blind:
        release = _release(before, landing)
        yield Line((release, _origin(before)), stroke=CHALK, dashed=True)
        yield Circle(release, 7, stroke=CHALK)
        yield Line((struck, end), stroke=INK, dashed=True)
        yield from cross(struck, 5, WHITE, 7)
        yield from cross(struck, 5, INK, 3)
    moments = flight.path(_origin(before), struck, end, bounces=hollow is None or hollow != tray.struck(landing))
    yield from flight.filmed(drawing.marble(game.side(before.turn), end), before.thrown, moments)


def _next_throw(game: Rules, s: Position, *, coached: bool, waiting: bool) -> Iterator[Item]:
    origin = _origin(s)
    grasp = Target(MARBLE, "Bille à lancer", Box.around(origin, GRASP, GRASP))
    yield Circle(origin, 23, fill=GOLD + "90", stroke=GOLD)
    yield from flight.filmed(drawing.marble(game.side(s.turn), origin), s.thrown, [])
    if waiting:
        return
    if game.blind:
        yield from button(
            Target(THROW, "Lancer", Box.around((WIDTH / 2, 440), 190, 60), key="enter"), strong=True, size=26
        )
        yield replace(grasp, sends=(THROW,))
    else:
        yield replace(grasp, role="aim", plane=Plane(origin, PULL_UNIT), sling=SLING)
        release = _release(s, tray.centre(HOLLOWS[players.safest(s)]))
        yield Target(players.RELEASE, "Où lâcher", Box.around(release, FINGER, FINGER), role="zone")
        yield from (replace(target, role="zone") for target in CARTON.targets())
        if coached:
            yield from _coaching(origin)
    yield Target(TRAY, "Plateau", CARTON.inside)


def _coaching(origin: Point) -> Iterator[Shape]:
    x, y = origin
    yield from arrow(((x, y + 30), (x, y + 84)), WHITE)
    yield Text("Tire la bille vers toi !", (WIDTH / 2, MAT.y + 137), 18, WHITE)


def _description(game: Rules, s: Position) -> str:
    column = Square(s.start // tray.SIZE, 0).letter.upper()
    marble = [] if game.is_over(s) else [f"La bille est en face de la colonne {column}."]
    tallies = (drawing.spoken(game.side(seat), tally) for seat, tally in enumerate(s.tallies))
    return "\n".join([drawing.described(s.red), *marble, *tallies])
