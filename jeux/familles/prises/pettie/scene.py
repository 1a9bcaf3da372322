"""The slab in the middle, each side's prisoners beside it, and under it the count and the aid."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing.controls import aid
from jeux.drawing.marks import badge, cross
from jeux.drawing.networks import Layout
from jeux.drawing.stones import Stones, stone
from jeux.drawing.theme import DARK_RED, HEIGHT, WIDTH
from jeux.drawing.trays import Tray
from jeux.engine.french import count
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Frame, Group, Item, Scene, Shape, Text
from jeux.familles.prises.pettie.drawing import SIDE, burst, glow, layout_of, slab, warning
from jeux.familles.prises.pettie.rules import Position, Rules

AID = "dangers"
STEP, FLASH, DARK = 0.25, 0.35, 0.15  # seconds

_LEFT = (WIDTH - SIDE) / 2
_PRISONER = 26  # its radius
_FOOT = Box(_LEFT, HEIGHT - 47, SIDE, 44)


def _stones(game: Rules, s: Position, left: float = 0) -> Stones:
    return Stones(layout_of(game.board, game.size, left), (game.side(0), game.side(1)), s.pawns, game.size)


def _described(game: Rules, stones: Stones) -> str:
    return f"Un quadrillage de {game.size} points sur {game.size} ; a1 est en bas à gauche.\n{stones.description}"


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question."""
    stones = _stones(game, s)
    layout = stones.layout
    return Scene(SIDE, SIDE, description=_described(game, stones)).plus(
        slab(layout, game.size),
        layout._replace(radius=1.55 * layout.radius).ringed(ringed),
        layout.pieces(stones.pieces),
        layout.targets(stones.labels, layout.plane.unit) if touchable else (),
    )


def foretold(game: Rules, s: Position, move: Move) -> Scene:
    """A capture, just before the pawn leaves the board."""
    stones = _stones(game, _before_removal(s, move))
    layout = stones.layout
    return Scene(SIDE, SIDE, description=_described(game, stones)).plus(
        slab(layout, game.size),
        layout.trace(move),
        _flash(layout, game.victims(s, move)),
        layout.pieces(stones.pieces),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    stones, over = _stones(game, s, _LEFT), game.is_over(s) or view.left == 0
    layout, last = stones.layout, view.since[0] if view.since else ()
    victims = game.victims(view.before, last) if view.before else []
    cornered = [pawn for seat in (0, 1) for pawn in game.cornered(s, seat)] if view.shows(AID) and not over else []
    scene = Scene(WIDTH, HEIGHT, prompt=_prompt(game, s, view), description=_described(game, stones)).plus(
        _furniture(game, s, layout, None if over else s.turn),
        stones.marks(view),
        (shape for point in victims for shape in cross(layout.at(point), 0.55 * layout.radius, DARK_RED, 7)),
        layout.after(last, stones.pieces, (0, 0)),
        layout.barred(s.pawns[s.turn]) if game.is_over(s) else (),
        (shape for pawn in cornered for shape in warning(layout.at(pawn), layout.radius)),
        layout.targets(
            stones.labels | {pawn: f"{stones.labels[pawn]}, en danger" for pawn in cornered},
            min(layout.plane.unit, 120),
            s.pawns[s.turn],
            stone(game.side(s.turn), (0, 0), layout.radius),
        ),
        _result(game, s) if over else _foot(view),
    )
    return replace(scene, replay=tuple(_replay(game, view.before, last))) if view.before and victims else scene


def _prompt(game: Rules, s: Position, view: View[Position]) -> str:
    if not view.picks:
        return "déplace un de tes pions."
    free = game.board.exits(view.picks[0], s.taken)
    return "touche un point voisin." if free else "ce pion est bloqué, prends-en un autre."


def _tray(game: Rules, seat: int) -> Tray:
    x, height = abs(seat * WIDTH - (_LEFT - 6) / 2), 150 + 60 * game.size
    box = Box.around((x, SIDE / 2), _LEFT - 6, height)
    return Tray(box, [(x, box.y + 172 + 60 * index) for index in range(game.size)], _PRISONER)


def _furniture(game: Rules, s: Position, layout: Layout, active: int | None) -> Iterator[Shape]:
    yield from slab(layout, game.size, _LEFT)
    for seat in (0, 1):
        tray, side = _tray(game, seat), game.side(seat)
        prisoners = [stone(game.side(other(seat)), (0, 0), _PRISONER)] * (game.size - len(s.pawns[other(seat)]))
        x, top = tray.box.centre[0], tray.box.y
        yield from tray.draw(side.name, prisoners, active=seat == active)
        yield badge(side, (x, top + 58))
        yield Text(count(len(s.pawns[seat]), "pion"), (x, top + 86), 21, bold=True)
        yield Text("Ses prises", (x, top + 128), 18)


def _foot(view: View[Position]) -> Iterator[Item]:
    box = _FOOT._replace(x=WIDTH - 232, width=230)
    yield from aid(AID, "les dangers", box, view)
    if view.left:
        yield Text(f"Sans prise, on compte dans {count(view.left, 'tour')}.", (6, box.centre[1]), 20, align="start")


def _result(game: Rules, s: Position) -> Iterator[Shape]:
    winners = (game.outcome(s) if game.is_over(s) else game.limit.verdict(s)).winners
    yield Text(f"{game.side(winners[0]).name} gagne !" if winners else "Match nul", _FOOT.centre, 26, bold=True)


def _before_removal(s: Position, move: Move) -> Position:
    red, black = (pawns.symmetric_difference(move) if seat == s.turn else pawns for seat, pawns in enumerate(s.pawns))
    return Position(s.turn, (red, black))


def _flash(layout: Layout, victims: Collection[str]) -> Iterator[Shape]:
    yield from (glow(layout.at(near), layout.radius) for pawn in victims for near in layout.board.neighbours[pawn])
    yield from (burst(layout.at(pawn), layout.radius) for pawn in victims)


def _replay(game: Rules, s: Position, move: Move) -> Iterator[Frame]:
    """The step, two flashes of the victims with their captors, and the way to the tray."""
    stones, victims = _stones(game, s, _LEFT), game.victims(s, move)
    layout = stones.layout
    pawns = {pawn.key: pawn for pawn in layout.pieces(stones.pieces)}
    lit, unlit = Group(tuple(_flash(layout, victims)), key="éclat"), Group((), key="éclat")
    slots = _tray(game, s.turn).slots[game.size - len(s.pawns[other(s.turn)]) :]
    yield Frame(DARK / 2, (Group(tuple(_furniture(game, s, layout, s.turn)), key="fond"), unlit, *pawns.values()))
    yield Frame(STEP, (replace(pawns[move[0]], at=layout.at(move[1])),))
    yield from (Frame(FLASH, (lit,)), Frame(DARK, (unlit,)), Frame(FLASH, (lit,)))
    prisoners = (stone(game.side(other(s.turn)), slot, _PRISONER) for slot in slots)
    yield Frame(STEP, (unlit, *(replace(cel, key=pawn) for pawn, cel in zip(victims, prisoners, strict=False))))
