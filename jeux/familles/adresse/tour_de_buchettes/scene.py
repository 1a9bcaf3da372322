"""The bottle in the middle, the tower above it, and a heap for each player on either side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import badge
from jeux.drawing.theme import FINGER, GOLD, HEIGHT, INK, PAPER, SOFT_INK, WIDTH, mixed
from jeux.engine.french import listed, number
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Frame, Grip, Group, Item, Path, Plane, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.adresse.tour_de_buchettes import balance, drawing, hand
from jeux.familles.adresse.tour_de_buchettes.drawing import BOTTLE_HEIGHT, THICKNESS, WALL, Stack
from jeux.familles.adresse.tour_de_buchettes.hand import BOTTLE, DROP, HEAP, HOVER, LEFT, RIGHT, STICK, TOWER, WAYS
from jeux.familles.adresse.tour_de_buchettes.players import BEST
from jeux.familles.adresse.tour_de_buchettes.replay import Drop
from jeux.familles.adresse.tour_de_buchettes.rules import Position, Rules, middles, sticks

AXIS, MOUTH = WIDTH / 2, 290
NECK = MOUTH + 24  # a finger any lower is on the bottle, not above it
PLANE = Plane((AXIS, MOUTH), 1)
HEADROOM = 16 * THICKNESS
TABLE_TOP = 440
CARD_WIDTH, CARD_HEIGHT = 228, 98

_ACTIVE = mixed(PAPER, GOLD, 0.3)
_POINTER = Path("M-9-12L12 0L-9 12z", fill=INK)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    return _Table(game, s, view).scene()


@dataclass(frozen=True)
class _Table:
    game: Rules
    s: Position
    view: View[Position]

    @property
    def lifted(self) -> bool:
        return hand.is_lifted(self.view.picks)

    @cached_property
    def last(self) -> tuple[Position, Move] | None:
        return (self.view.before, self.view.since[0]) if self.view.before else None

    @cached_property
    def stack(self) -> Stack:
        """There is room for the tower as it was before a fall, since its outline stays."""
        layers = len(self.last[0].tower) + 1 if self.last else len(self.s.tower)
        return Stack.fitting(layers, PLANE.origin, HEADROOM, dotted=self.game.show_middles)

    def scene(self) -> Scene:
        game, s = self.game, self.s
        scene = self._setting(s.heaps, s.mover if s.length else None).plus(
            self.stack.tower(s.tower), self._last_move(), self._counters(), self._targets() if s.length else ()
        )
        heaps = listed(f"{game.side(seat).name} a {sticks(heap)}" for seat, heap in enumerate(s.heaps))
        places = f" Leurs milieux, de bas en haut : {listed(map(number, middles(s.tower)))}." if s.tower else ""
        base = "tour" if s.tower else "bouteille"
        return replace(
            scene,
            prompt="place ta bûchette, puis lâche-la." if self.lifted else f"fais glisser ta bûchette sur la {base}.",
            remark="Touche l'endroit où elle doit tomber, ou guide-la avec les flèches." if self.lifted else "",
            description=f"{heaps}.\nLa tour compte {sticks(len(s.tower))}.{places}{self._in_words()}",
            replay=tuple(self._replay(*self.last)) if self.last and not self.lifted else (),
        )

    def _in_words(self) -> str:
        if not self.lifted:
            return ""
        return f"\nLe milieu de ta bûchette est en {number(self._hovering())} ; celui de la bouteille est en 0."

    def _hovering(self) -> int:
        return hand.hovering(self.s.length, self.view.picks)

    def _card(self, seat: int) -> Box:
        row, column = divmod(self.game.occupant(seat), 2)
        x = WIDTH - 8 - CARD_WIDTH if column else 8
        if self.game.players == 2:
            return Box(x, HEIGHT - 158, CARD_WIDTH, 150)
        return Box(x, HEIGHT - (2 - row) * (CARD_HEIGHT + 7), CARD_WIDTH, CARD_HEIGHT)

    def _lying(self, seat: int, length: int) -> Point:
        """Against the edge of the card, whose own middle would otherwise show the stick's."""
        x, y, _, height = self._card(seat)
        return x + 14 + length / 2, y + height - 16

    def _setting(self, heaps: tuple[int, ...], mover: int | None) -> Scene:
        """All but the tower and the stick in hand."""
        bottle = drawing.bottle(PLANE.origin, 2 * self.game.grip)
        scene = drawing.room(WIDTH, HEIGHT, TABLE_TOP).plus(drawing.furniture(WIDTH), bottle)
        for seat, held in enumerate(heaps):
            box, side, playing = self._card(seat), self.game.side(seat), seat == mover
            scene = scene.plus(
                Rect(box, 12, fill=_ACTIVE if playing else PAPER, stroke=side.colour, width=4 if playing else 2),
                drawing.heap(side, Box(box.x + 12, box.y + 5, box.width - 24, box.height - 36), held, held - playing),
            )
        return scene.plus(drawing.axis(AXIS, 6, MOUTH + BOTTLE_HEIGHT) if self.game.show_middles else ())

    def _counters(self) -> Iterator[Shape]:
        """Beneath the height at which a lifted stick hovers."""
        yield Text("Hauteur", (16, 68), 18, SOFT_INK, align="start")
        yield Text(str(len(self.s.tower)), (16, 96), 30, bold=True, align="start")
        if self.view.left is not None:
            rounds = self.game.max_rounds
            current = rounds - self.view.left + bool(self.s.length)
            yield Text("Manche", (WIDTH - 16, 68), 18, SOFT_INK, align="end")
            yield Text(f"{current} sur {rounds}", (WIDTH - 16, 94), 20, bold=True, align="end")

    def _last_move(self) -> Iterator[Shape]:
        if not self.last:
            return
        tower, collapse = self.game.landing(*self.last)
        if collapse:
            yield from self.stack.ruin(tower, collapse)
            yield from self.stack.arrow(tower, collapse)
        else:
            x, y = self.stack.place(len(tower) - 1, tower[-1])
            yield badge(self.game.side(self.last[0].mover), (x + tower[-1].length / 2 + 14, y - 4), 0.8)

    def _targets(self) -> Iterator[Item]:
        game, s = self.game, self.s
        if waits(self.view, s.turn):
            yield from (item for item in self._at_rest() if not isinstance(item, Target))
            return
        yield from self._steered() if self.lifted else self._at_rest()
        for seat in range(game.players):
            name = HEAP if seat == s.mover else f"{HEAP}-{seat}"
            yield Target(name, f"Le tas de {game.side(seat).name}", self._card(seat))
        yield Target("ciel", "Au-dessus de la bouteille", Box(0, 0, WIDTH, NECK), role="field", plane=PLANE)
        clear_of_buttons = FINGER if self.lifted else HEIGHT - NECK
        yield Target(BOTTLE, "La bouteille", Box(AXIS - 90, NECK, 180, clear_of_buttons))
        places, floor = game.best_places(s), self.stack.joint(len(s.tower))[1]
        frame = Box(AXIS + places[0], 8, places[-1] - places[0], floor - 8)
        yield Target(BEST, "", frame._replace(width=FINGER), role="zone", area=frame.corners, takes_drops=False)

    def _in_hand(self, at: Point, box: Box, beneath: str) -> tuple[Group, Target]:
        piece = drawing.stick(self.s.length, dotted=self.game.show_middles)
        cover = Rect(Box.around(at, self.s.length + 4, THICKNESS + 4), THICKNESS / 2, fill=beneath)
        key = f"{STICK}-{len(self.view.past)}"  # or each new stick would glide in from the last player's heap
        return Group(piece, at, key=key), Target(
            STICK, "Ta bûchette", box, draggable=True, takes_drops=False, ghost=Group(piece), grip=Grip(at, cover=cover)
        )

    def _at_rest(self) -> Iterator[Item]:
        """The whole heap takes the stick, so that a finger need not hide it."""
        s, card = self.s, self._card(self.s.mover)
        strip = card._replace(y=card.y + card.height - FINGER, height=FINGER)
        piece, target = self._in_hand(self._lying(s.mover, s.length), strip, _ACTIVE)
        yield piece
        yield replace(target, area=card.corners, key="arrowup")
        if s.tower:
            left = min(laid.middle - laid.length / 2 for laid in s.tower)
            right = max(laid.middle + laid.length / 2 for laid in s.tower)
            top = self.stack.joint(len(s.tower))[1]
            box = Box(AXIS + left, top, right - left, max(MOUTH - top, FINGER))
            # Draggable, with nothing to show for it, so that a pull gets the same answer as a touch.
            yield Target(TOWER, "La tour", box, draggable=True, takes_drops=False, ghost=Group(()))

    def _steered(self) -> Iterator[Item]:
        s, at = self.s, PLANE.place(self._hovering(), HOVER)
        piece, target = self._in_hand(at, Box.around(at, s.length, FINGER), WALL)
        yield piece
        yield replace(target, sends=(HEAP,))
        for name, key in ((LEFT, "arrowleft"), (RIGHT, "arrowright")):
            box = Box.around((AXIS + 40 * WAYS[name], MOUTH + 112), 74, 50)
            yield from button(Target(name, f"Vers la {name}", box, key=key), text="")
            yield Group((_POINTER,), box.centre, WAYS[name])
        yield from button(
            Target(DROP, "Lâcher", Box.around((AXIS, MOUTH + 170), 154, 50), key="arrowdown"), strong=True
        )

    def _replay(self, before: Position, move: Move) -> Iterator[Frame]:
        game, seat = self.game, before.mover
        tower, collapse = game.landing(before, move)
        _, height = hand.released(move)
        drop = Drop(self.stack, tower, game.top(()))
        carried_from = self._lying(seat, before.length) if not self.view.is_here(seat) else None
        yield from drop.landing(self._setting(before.heaps, seat).shapes, height, carried_from)
        if collapse:
            yield from drop.falling(collapse, HEIGHT - 24, self._card(seat).centre)
        elif wobble := balance.wobble(middles(tower), game.grip):
            yield from drop.swaying(wobble)
