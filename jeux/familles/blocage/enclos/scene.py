"""The meadow, with the two halves of a turn beside it. Only the tiles of the present half take taps."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, INK, WHITE, WIDTH, mixed
from jeux.engine.french import listed
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Line, Scene, Shape, Target
from jeux.engine.sides import SIDES
from jeux.familles.blocage.enclos.board import Pasture
from jeux.familles.blocage.enclos.drawing import BLOCKED, FENCE, PILE, SHEEP
from jeux.familles.blocage.enclos.meadow import Meadow
from jeux.familles.blocage.enclos.rules import Rules
from jeux.familles.blocage.walling.panel import AID, ROOM, STOCK, Panel, last_turn
from jeux.familles.blocage.walling.terrain import Position

_PANEL = Panel(
    ("Déplace", "un mouton"),
    ("Pose une", "barrière"),
    "les zones",
    [replace(s, scale=1.8) for s in SHEEP],
    PILE,
    (("Déplacer", "un mouton"), ("Poser une", "barrière")),
)
_LIT = mixed(BLUE, WHITE, 0.75)
# By whether a closed area holds red sheep, and black ones.
_TINTS = {(True, False): "#F7BE94", (False, True): "#A9ABB3", (True, True): "#DCC8EE", (False, False): "#FFFFFF"}
_SHAPES = {1: "figure à 6 côtés", 2: "figure à 4 côtés", 3: "figure à 3 côtés"}


def picture(field: Pasture, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    meadow = Meadow(field, ROOM)
    chosen = f" Dans un cercle : enclos {listed(ringed)}." if ringed else ""
    return Scene(ROOM.width, ROOM.height, description=_described(field, s) + chosen).plus(
        meadow.draw(),
        _fences(meadow, s),
        *map(meadow.circled, ringed),
        _flocks(meadow, s),
        _pens(meadow, s) if touchable else (),
    )


def tiling(field: Pasture) -> Scene:
    """The bare board, on which every tile may be touched."""
    meadow = Meadow(field, Box(0, 0, 480, 460))
    tiles = (*((pen,) for pen in field.pens), *field.squares.values(), *field.triangles)
    return Scene(480, 460, description="Un pavage fait de trois sortes de figures.").plus(
        meadow.draw(), (meadow.target(tile, _SHAPES[len(tile)], 0) for tile in tiles)
    )


def patch(field: Pasture, pens: Collection[str], squares: Collection[str]) -> Scene:
    """The bare board, with a figure made of some of its tiles."""
    meadow = Meadow(field, ROOM)
    tiles = (*((pen,) for pen in pens), *(field.squares[square] for square in squares))
    words = f"Un pavage. La figure coloriée est faite des hexagones {listed(pens)}, reliés par : {listed(squares)}."
    return Scene(ROOM.width, ROOM.height, description=words).plus(
        meadow.draw(),
        (Line(meadow.outline(*tile), closed=True, stroke=INK, width=10) for tile in tiles),
        (meadow.painted(tile, GOLD) for tile in tiles),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    field = game.terrain
    meadow, (step, fence) = Meadow(field, ROOM), last_turn(s, view)
    held = view.picks[0] if view.picks and not s.placing else ""
    squares = field.named(s.gaps) if s.placing and view.studying else ()
    anchors = tuple(((square,), meadow.at(*field.squares[square])) for square in squares)
    return Scene(WIDTH, HEIGHT, prompt=_prompt(s, view), description=_described(field, s), anchors=anchors).plus(
        meadow.draw(),
        _areas(meadow, s) if view.shows(AID) else (),
        _open_squares(meadow, s) if s.placing and view.is_here(s.turn) else (),
        _lifted(meadow, s, held) if held else _trace(meadow, step),
        _fences(meadow, s, fence),
        _flocks(meadow, s, step),
        _squares(meadow, s) if s.placing else _pens(meadow, s, movable=s.pieces[s.turn]),
        _PANEL.draw(s, view, FENCE, over=game.is_over(s)),
    )


def _prompt(s: Position, view: View[Position]) -> str:
    if s.placing:
        return "pose une barrière sur un carré bleu."
    return "mène-le dans un enclos bleu." if view.picks else "touche un de tes moutons."


def _areas(meadow: Meadow, s: Position) -> Iterator[Shape]:
    field = meadow.field
    for area in field.regions(field.mask(field.pens), s.gaps):
        tint = _TINTS[bool(area & s.pieces[0]), bool(area & s.pieces[1])]
        yield from (meadow.painted((pen,), tint) for pen in field.named(area))


def _lifted(meadow: Meadow, s: Position, pen: str) -> Iterator[Shape]:
    field = meadow.field
    yield meadow.painted((pen,), WHITE)
    for goal in field.named(field.goals(s, field.bits[pen])):
        yield meadow.painted((pen, goal), _LIT)
        yield meadow.painted((goal,), _LIT)
        yield from meadow.ringed(goal)


def _trace(meadow: Meadow, step: Move) -> Iterator[Shape]:
    if step:
        yield Line((meadow.at(*step), meadow.at(step[1])), stroke=GOLD, width=meadow.pitch / 6)
        yield meadow.painted(step[1:], GOLD)


def _open_squares(meadow: Meadow, s: Position) -> Iterator[Shape]:
    return (meadow.painted(meadow.field.squares[square], _LIT) for square in meadow.field.named(s.gaps))


def _fences(meadow: Meadow, s: Position, latest: str = "") -> Iterator[Shape]:
    field = meadow.field
    for square in field.named(field.sites ^ s.gaps):
        pens, is_new = field.squares[square], square == latest
        yield meadow.painted(pens, GOLD if is_new else DARK_WOOD)
        yield replace(meadow.placed(FENCE, *pens), key=square, source=STOCK if is_new else None)


def _flocks(meadow: Meadow, s: Position, step: Move = ()) -> Iterator[Shape]:
    field = meadow.field
    yield from meadow.numbers(hidden=field.named(s.taken))
    for seat, flock in enumerate(s.pieces):
        for pen in field.named(flock):
            sheep = (SHEEP if field.goals(s, field.bits[pen]) else BLOCKED)[seat]
            source = meadow.at(step[0]) if step and step[1] == pen else None
            yield replace(meadow.placed(sheep, pen), key=pen, source=source)


def _pens(meadow: Meadow, s: Position, movable: int = 0) -> Iterator[Target]:
    field, ghost = meadow.field, replace(meadow.placed(SHEEP[s.turn], "1"), at=(0, 0))
    sheep = {pen: f"mouton {SIDES[seat].name.lower()}" for seat in (0, 1) for pen in field.named(s.pieces[seat])}
    for pen in field.pens:
        target = meadow.target((pen,), f"enclos {pen}, {sheep.get(pen, 'libre')}", 1)
        yield replace(target, draggable=True, ghost=ghost) if field.bits[pen] & movable else target


def _squares(meadow: Meadow, s: Position) -> Iterator[Target]:
    for square, pens in meadow.field.squares.items():
        state = "libre" if meadow.field.bits[square] & s.gaps else "barrière"
        yield meadow.target(pens, f"carré entre {listed(pens)}, {state}", 0.5)


def _described(field: Pasture, s: Position) -> str:
    flocks = (f"{SIDES[seat].name} : {listed(field.numbers(s.pieces[seat]))}. " for seat in (0, 1) if s.pieces[seat])
    fences = listed(name for name in field.squares if not field.bits[name] & s.gaps) or "aucune"
    return f"{len(field.pens)} enclos, numérotés ligne par ligne.\n{''.join(flocks)}Barrières : {fences}."
