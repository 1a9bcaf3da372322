"""The sheet, and beside it each player's pencil and list of segments."""

from collections.abc import Iterator

from jeux.drawing.controls import button
from jeux.drawing.theme import BLUE, DARK_WOOD, FINGER, HEIGHT, SAND, WIDTH
from jeux.engine.game import View
from jeux.engine.scene import Box, Item, Rect, Scene, Shape, Target, Text
from jeux.engine.typed import END
from jeux.familles.crayon.triangle.drawing import SIDE, Sheet, described, pencil, stroke
from jeux.familles.crayon.triangle.rules import BLACK, RED, THINK_AGAIN, Position, Rules, segment_of
from jeux.familles.crayon.triangle.segments import triangles, written

_EVERYWHERE = Box(0, 0, WIDTH, HEIGHT).corners  # so that a stray tap is answered too


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    sheet, ghost = Sheet(game), pencil(game.side(s.turn).colour, (0, 0), -55, 0.8)
    studied, warned = game.moves(s) if view.studying else [], len(view.picks) == 2
    return Scene(
        WIDTH,
        HEIGHT,
        prompt=_prompt(game, view),
        remark="Le traces-tu quand même ? Touche « Je trace » ou « Je change »." if warned else "",
        description=described(game, s),
        anchors=tuple((move, sheet.spots[segment_of(move)]) for move in studied),
    ).plus(
        sheet.paper(),
        [sheet.highlight(segment_of(view.since[0]))] if view.since and not (s.closed or warned) else [],
        sheet.guides(map(segment_of, studied)),
        _begun(game, s, view, sheet),
        sheet.drawing(s),
        sheet.points(view.picks),
        sheet.targets(game.letters, ghost),
        Target("feuille", "Feuille", Box.around(sheet.centre, FINGER, FINGER), area=_EVERYWHERE, takes_drops=False),
        *(_card(game, s, view, seat) for seat in (BLACK, RED)),
    )


def _prompt(game: Rules, view: View[Position]) -> str:
    if len(view.picks) == 2:
        return f"attention, [{segment_of(view.picks)}] te fait perdre !"
    if view.picks:
        return f"relie {view.picks[0]} à un autre point."
    return "relie deux points, vise un triangle." if game.closing_wins else "relie deux points."


def _begun(game: Rules, s: Position, view: View[Position], sheet: Sheet) -> Iterator[Shape]:
    """The free segments from the point chosen; or, during a warning, the triangles that the segment would close."""
    if len(view.picks) == 1:
        yield from sheet.guides((segment for segment in game.free(s) if view.picks[0] in segment), BLUE + "80")
    elif view.picks:
        yield from map(sheet.highlight, triangles(s.drawn[s.turn] | {segment_of(view.picks)}))
        yield from sheet.guides([segment_of(view.picks)], BLUE)


def _card(game: Rules, s: Position, view: View[Position], seat: int) -> Iterator[Item]:
    box, side = Box(SIDE + 10, 260 * seat, WIDTH - SIDE - 10, 250), game.side(seat)
    middle, playing = box.centre[0], seat == s.turn and not game.is_over(s)
    yield Rect(box.grown(-2), 14, fill=SAND, stroke=DARK_WOOD if playing else "", width=4)
    yield Text(side.name, (middle, box.y + 28), 22, bold=True)
    yield stroke(game, seat, ((middle - 62, box.y + 94), (middle + 56, box.y + 94)))
    yield pencil(side.colour, (middle - 65, box.y + 64))
    if playing and len(view.picks) == 2:
        yield from button(Target(THINK_AGAIN, "Je change", Box.around((middle, box.y + 144), 136, 52)), strong=True)
        yield from button(Target(END, "Je trace", Box.around((middle, box.y + 207), 136, 52)))
        return
    for n, name in enumerate(written(s.drawn[seat])):
        yield Text(name, (middle + 48 * (n % 3 - 1), box.y + 130 + 31 * (n // 3)), 18)
