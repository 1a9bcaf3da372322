"""Beside the board: the two halves of a turn, the stock of walls, and the switch of the aid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import lines
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, SAND, WHITE, WIDTH, mixed
from jeux.engine.game import RESERVE, Move, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Rect, Shape, Target, Text
from jeux.engine.sides import SIDES
from jeux.familles.blocage.walling.terrain import Position

AID, ELSEWHERE = "aide", "consigne"
ROOM = Box(0, 0, WIDTH - 128, HEIGHT)  # for the board

_STEP, _WALL = Box(WIDTH - 120, 2, 118, 208), Box(WIDTH - 120, 218, 118, 208)
_SWITCH = Box(WIDTH - 120, 436, 118, 68)
_EVERYWHERE = Box(0, 0, WIDTH, HEIGHT).corners
STOCK = (_WALL.centre[0], _WALL.y + 146)


class Panel(NamedTuple):
    step: Sequence[str]  # the lines of each order
    wall: Sequence[str]
    aid: str  # what it shows: « les sorties »
    pieces: Sequence[Group]  # by seat
    stock: Group
    watched: tuple[Sequence[str], Sequence[str]]  # the two orders, for those who only look on

    def draw(self, s: Position, view: View[Position], ghost: Shape, *, over: bool) -> Iterator[Item]:
        """The first card takes every tap that hits nothing else, so that each gets an answer."""
        if not over and waits(view, s.turn):
            yield from self._replace(step=self.watched[0], wall=self.watched[1])._orders(s, lifted=False)
            return
        yield from self._victory(other(s.turn)) if over else self._orders(s, lifted=view.picks == (RESERVE,))
        yield Target(ELSEWHERE, "Rappeler la consigne", _STEP, area=_EVERYWHERE, takes_drops=False)
        if not over:
            yield Target(RESERVE, " ".join(self.wall), _WALL, draggable=s.placing, takes_drops=False, ghost=ghost)
        if view.aids:
            yield from self._switch(aided=view.shows(AID))

    def _switch(self, *, aided: bool) -> Iterator[Item]:
        verb, (x, y) = "Cacher" if aided else "Voir", _SWITCH.centre
        yield from button(Target(AID, f"{verb} {self.aid}", _SWITCH, role="note"), text="", strong=aided)
        yield from lines((verb, self.aid), (x, y - 12), 19, WHITE if aided else INK)

    def _orders(self, s: Position, *, lifted: bool) -> Iterator[Shape]:
        yield from _card(_STEP, 1, self.step, active=not s.placing)
        yield replace(self.pieces[s.turn], at=(STOCK[0], _STEP.y + 150))
        yield from _card(_WALL, 2, self.wall, active=s.placing)
        if lifted:
            yield Circle(STOCK, 50, stroke=BLUE, width=5)
        yield replace(self.stock, at=STOCK)

    def _victory(self, winner: int) -> Iterator[Shape]:
        box = _STEP._replace(height=_WALL.y + _WALL.height - _STEP.y)
        x, y = box.centre
        yield Rect(box, 14, fill=mixed(GOLD, WHITE, 0.55), stroke=DARK_WOOD, width=4)
        yield replace(self.pieces[winner], at=(x, y - 40))
        yield from lines((SIDES[winner].name, "gagne !"), (x, y + 36), 26)


def _card(box: Box, rank: int, order: Sequence[str], *, active: bool) -> Iterator[Shape]:
    x = box.centre[0]
    yield Rect(box, 14, fill=PAPER if active else SAND, stroke=BLUE if active else "", width=4)
    yield Circle((x, box.y + 26), 16, fill=BLUE if active else DARK_WOOD)
    yield Text(str(rank), (x, box.y + 26), 22, WHITE, bold=True)
    yield from lines(order, (x, box.y + 60), 18)


def last_turn(s: Position, view: View[Position]) -> tuple[Move, str]:
    """The latest step, and the wall that followed it if it has been built."""
    if not view.past:
        return (), ""
    return (view.past[-1], "") if s.placing else (view.past[-2], view.past[-1][0])
