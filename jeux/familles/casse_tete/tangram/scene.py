"""The figure on the left; on the right, the box of pieces and the buttons that act on the one in hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from jeux.drawing.controls import button, waits
from jeux.drawing.icons import flip, turn
from jeux.drawing.theme import DARK_WOOD, FINGER, GOLD, HEIGHT, INK, PAPER, SAND, SHADOW, WHITE, WIDTH, WOOD, mixed
from jeux.engine.french import coordinates, listed, sentence
from jeux.engine.game import View
from jeux.engine.scene import Box, Circle, Grip, Group, Item, Line, Plane, Rect, Scene, Shape, Target, Text
from jeux.familles.casse_tete.tangram.drawing import centred, framing, hatching, shadow, tile, traced
from jeux.familles.casse_tete.tangram.gallery import GALLERY, gallery
from jeux.familles.casse_tete.tangram.geometry import Polygon, in_units, middle
from jeux.familles.casse_tete.tangram.hand import FLIP, PUT_AWAY, TURN, Hand
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, PIECES, Piece
from jeux.familles.casse_tete.tangram.rules import Position, Rules

HINTED = "place"  # never seen or touched: it only lends its outline to a hint
MAT = Box(0, 0, 462, HEIGHT)
PANEL = Box(MAT.width + 6, 0, WIDTH - MAT.width - 6, HEIGHT)
TRAY = PANEL._replace(height=340)
TRAY_UNIT = 33

_CHOSEN = mixed(PAPER, GOLD, 0.4)
_SLOTS = [
    Box(TRAY.x + 6 + 100 * column, top, 100, height)
    for top, height in ((6, 102), (108, 82), (190, 72), (262, 72))
    for column in (0, 1)
]
_MORE = Target(GALLERY, "Autres figures", Box(PANEL.x + 1, HEIGHT - FINGER - 3, PANEL.width - 2, FINGER), role="note")


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    if GALLERY in view.marks:
        return gallery(game.silhouette)
    last = PIECES.get(view.since[0][0]) if view.since else None
    return _Table(game, s, game.hand(s, view.picks), None if game.is_over(s) else last, waits(view, 0)).scene()


@dataclass(frozen=True)
class _Table:
    game: Rules
    s: Position
    hand: Hand | None
    last: Piece | None  # to have been moved
    is_watched: bool = False  # from another screen, which needs no tools

    @cached_property
    def plane(self) -> Plane:
        return framing(self.game.figure(self.s).outline, MAT.grown(-24), 100)

    @cached_property
    def on_mat(self) -> dict[Piece, Polygon]:
        """Where each piece is seen, with the one in hand on top."""
        places, hand = self.s.laid, self.hand
        if hand and (place := hand.hovering() or hand.home):
            places.pop(hand.piece, None)
            places[hand.piece] = place
        return places

    @property
    def held(self) -> Piece | None:
        return self.hand.piece if self.hand else None

    @cached_property
    def lying(self) -> dict[Piece, Shape]:
        """The pieces on the mat, in the order of painting."""
        pieces = sorted(self.on_mat, key=lambda piece: (piece == self.held, piece == self.last))
        places = {piece: self.on_mat[piece] for piece in pieces}
        return {
            piece: Group(tuple(self._dressed(piece, place)), self.plane.place(*middle(place)), key=piece.name)
            for piece, place in places.items()
        }

    @cached_property
    def backdrop(self) -> Scene:
        """All that a piece can be carried over, but for the others on the mat."""
        figure = self.game.figure(self.s)
        return Scene(WIDTH, HEIGHT).plus(
            Rect(TRAY.grown(-1), 12, fill=WOOD, stroke=DARK_WOOD),
            Rect(TRAY.grown(-5), 9, fill=PAPER),
            Rect(MAT, 12, fill=SAND),
            shadow(figure, self.plane, grid=self.game.show_grid),
            *(self._hollow(piece) for piece in figure.pieces if piece in self.on_mat),
            *(self._in_slot(piece) for piece in figure.pieces if piece not in self.on_mat),
            () if self.game.is_over(self.s) or self.is_watched else self._tools(),
            button(_MORE, size=18) if self.game.chosen == ALL_SEVEN and not self.is_watched else (),
            Target("figure", sentence(figure.title), MAT, role="field", plane=self.plane),
        )

    def scene(self) -> Scene:
        grasps = (self._grasp(piece, place) for piece, place in self.on_mat.items())
        return replace(
            self.backdrop.plus(self.lying.values(), grasps, self._hinted()),
            prompt=self._prompt(),
            remark=self.hand.trouble() if self.hand and self.hand.hovering() else "",
            description=self._description(),
        )

    def _description(self) -> str:
        figure = self.game.figure(self.s)
        corners = listed(coordinates(in_units(corner)) for corner in figure.outline)
        laid = listed(f"{piece.called} en {coordinates(middle(place))}" for piece, place in self.s.laid.items())
        return f"{sentence(figure.title)} a pour sommets {corners}.\nPièces posées : {laid or 'aucune'}."

    def _prompt(self) -> str:
        if not self.hand:
            return f"recouvre {self.game.figure(self.s).title} avec les pièces."
        return "tourne la pièce, ou fais-la glisser." if self.hand.where else "tourne la pièce, puis pose-la."

    def _dressed(self, piece: Piece, place: Polygon) -> Iterator[Shape]:
        """The piece in hand is lifted, a given one screwed down, and the last one edged with white."""
        hand, unit, (x, y) = self.hand, self.plane.unit, middle(place)
        yield from self._lifted(piece, place) if piece == self.held else tile(piece, place, unit)
        if hand and piece == self.held and hand.hovering():
            yield from hatching(place, hand.figure, hand.others, Plane((-x * unit, y * unit), unit))
        elif piece in self.game.fixed(self.s):
            yield Circle((0, 0), 6, fill=SAND, stroke=INK)
            yield Line(((-3, 3), (3, -3)), stroke=INK)
        elif piece == self.last and not hand:
            yield Line(centred(place, (0, 0), unit), closed=True, stroke=WHITE, width=3.5)

    def _lifted(self, piece: Piece, form: Polygon) -> tuple[Shape, ...]:
        unit = self.plane.unit
        return (
            Line(centred(form, (5, 7), unit), closed=True, fill=SHADOW, stroke=SHADOW, width=6),
            Line(centred(form, (0, 0), unit), closed=True, stroke=WHITE, width=8),
            *tile(piece, form, unit),
        )

    def _target(self, piece: Piece, form: Polygon, box: Box, grip: Grip, where: str) -> Target:
        """A second tap on a piece turns it."""
        return Target(
            piece.name,
            f"{sentence(piece.kind)} {piece.colour}, {where}",
            box,
            area=centred(form, grip.origin, self.plane.unit * grip.scale),
            draggable=piece not in self.game.fixed(self.s) and not self.game.is_over(self.s),
            takes_drops=False,
            ghost=Group(self._lifted(piece, form)),
            grip=grip,
            sends=(piece.name, TURN) if piece == self.held else (),
        )

    def _grasp(self, piece: Piece, place: Polygon) -> Target:
        x, y = at = self.plane.place(*middle(place))
        reachable = min(max(x, FINGER), WIDTH - FINGER), min(max(y, FINGER), HEIGHT - FINGER)
        cover = Group((*self.backdrop.shapes, *(shape for other, shape in self.lying.items() if other != piece)))
        where = "en main" if piece == self.held else "sur la figure"
        return self._target(piece, place, Box.around(reachable, FINGER, FINGER), Grip(at, cover=cover), where)

    def _hollow(self, piece: Piece) -> Shape:
        """Where a piece lay in the box."""
        form = self.game.figure(self.s).at_rest(piece)
        plane = framing(form, _SLOTS[ALL_SEVEN.index(piece)], TRAY_UNIT)
        return Line(traced(form, plane), closed=True, fill=SAND)

    def _in_slot(self, piece: Piece) -> Iterator[Item]:
        slot, scale = _SLOTS[ALL_SEVEN.index(piece)], TRAY_UNIT / self.plane.unit
        form = self.hand.form if self.hand and piece == self.held else self.game.figure(self.s).at_rest(piece)
        at = framing(form, slot, TRAY_UNIT).place(*middle(form))
        if piece == self.held:
            yield Rect(slot.grown(-2), 8, fill=_CHOSEN, stroke=GOLD, width=3)
        yield Group(tile(piece, form, TRAY_UNIT), at, key=piece.name)
        grip = Grip(at, scale, Rect(slot.grown(-4), fill=_CHOSEN if piece == self.held else PAPER), in_slot=True)
        yield self._target(piece, form, slot, grip, "dans la boîte")

    def _tools(self) -> Iterator[Item]:
        """With nothing in hand, they turn the piece that has just been laid."""
        piece = self.held or (self.last if self.last in self.s.laid else None)
        for row, (name, icon) in enumerate(((TURN, turn), (FLIP, flip))):
            box = Box(PANEL.x + 1, TRAY.height + 7 + 58 * row, PANEL.width - 2, 51)
            yield from button(
                Target(name, sentence(name), box, key=name[0], sends=(piece.name, name) if piece else ()), text=""
            )
            yield icon((box.x + 36, box.centre[1]))
            yield Text(sentence(name), (box.x + 68, box.centre[1]), 22, bold=True, align="start")
        spare = Target(PUT_AWAY, "Ranger", _SLOTS[-1].grown(-6))
        if self.hand:
            yield from (item for item in button(spare, size=18) if not isinstance(item, Target))
        yield replace(spare, area=PANEL.corners)

    def _hinted(self) -> Iterator[Target]:
        for place in list(self.game.way_on(self.s).values())[:1]:
            box = Box.around(self.plane.place(*middle(place)), FINGER, FINGER)
            yield Target(HINTED, "", box, role="zone", area=traced(place, self.plane), takes_drops=False)
