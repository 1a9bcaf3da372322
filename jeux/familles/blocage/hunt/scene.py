"""The board on the left; on the right a card for each side, with the pieces to place and the prey's count."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from jeux.drawing.marks import lines
from jeux.drawing.networks import Layout
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, SAND, SHADOW, WIDTH
from jeux.engine.french import count, listed, sentence
from jeux.engine.game import RESERVE, Move, View
from jeux.engine.scene import Box, Circle, Group, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.blocage.hunt.rules import HUNTERS, PREY, Hunt, Position
from jeux.familles.blocage.hunt.trails import Edge, Trails, meadow

SIDE = HEIGHT  # of the board
A_ROW = 5  # boxes of the count
_CARDS = (Box(SIDE + 8, 0, WIDTH - SIDE - 8, 184), Box(SIDE + 8, 190, WIDTH - SIDE - 8, HEIGHT - 190))
_MIDDLE = _CARDS[0].centre[0]
_SLOTS = ([(_MIDDLE + x, y) for y in (80, 144) for x in (-35, 35)], [(_MIDDLE, 282)])
_STRIP = Box(_MIDDLE - 73, 328, 146, 142)


class Art(NamedTuple):
    """Drawn round the origin: the faces for a pawn of radius 30, the token for a box 26 wide and 40 high."""

    faces: tuple[tuple[Shape, ...], tuple[Shape, ...]]  # by seat
    token: tuple[Shape, ...]  # stands for one of the prey's moves
    heights: tuple[float, float]  # how far each pawn rises above its centre
    prey_scale: float = 1


class Stage(NamedTuple):
    """One hunt, ready to be drawn."""

    game: Hunt
    trails: Trails
    art: Art
    setting: str  # the board in words

    @property
    def layout(self) -> Layout:
        return self.trails.layout

    def table(self, s: Position, view: View[Position]) -> Scene:
        left = self.game.move_limit if view.left is None else view.left
        last, lit = _last_way(view), self._goals(s, view.picks)
        over = not left or self.game.is_over(s)
        movable = () if over or not s.prey else s.hunters if s.turn == HUNTERS else (s.prey,)
        return Scene(WIDTH, HEIGHT, prompt=self._prompt(s, view.picks), description=self.described(s)).plus(
            *(self._card(s, seat, over=over) for seat in (HUNTERS, PREY)),
            self._count(self.game.move_limit - left),
            self._ground(s, last, lit),
            self._halos(s, [point for point in view.picks if point != RESERVE], BLUE),
            self._pieces(s, *self._arrival(s, view)),
            self._targets(s, movable),
        )

    def picture(
        self, s: Position | None = None, ringed: Collection[str] = (), *, last: Move = (), touchable: bool = False
    ) -> Scene:
        """The board alone, for a question or the example; bare if there is no position."""
        s = s or Position(HUNTERS, frozenset(), "")
        return Scene(SIDE, SIDE, description=self.described(s)).plus(
            self._ground(s, last),
            (Circle(self.layout.at(point), self.layout.radius + 2, stroke=BLUE, width=7) for point in ringed),
            self._pieces(s),
            self._targets(s) if touchable else (),
        )

    def tally(self, made: int) -> Scene:
        """The prey and the moves that it has made, with nothing to show how many remain."""
        rows = max(2, -(-made // A_ROW))
        description = f"{sentence(self.game.quarry)} et {count(made, 'case remplie')}."
        return Scene(420, 30 + 66 * rows, description=description).plus(
            self.pawn(PREY, (80, 25 + 33 * rows), 54),
            *(self._box(Box(170 + 48 * (n % A_ROW), 18 + 66 * (n // A_ROW), 43, 61), full=True) for n in range(made)),
        )

    def described(self, s: Position) -> str:
        places = listed(self.game.in_order(s.hunters)), s.prey
        pieces = (f"{side.name} : {place}." for side, place in zip(self.game.sides, places, strict=True) if place)
        return f"{self.setting}\n{' '.join(pieces)}".strip()

    def _prompt(self, s: Position, picks: Move) -> str:
        game = self.game
        if s.turn == PREY:
            return "touche un point voisin et libre." if s.prey else "choisis ton point de départ."
        if not s.prey:
            return f"pose {'encore ' * bool(s.hunters)}{count(game.pack - len(s.hunters), game.hunter)}."
        if not picks:
            return f"touche un {game.hunter}."
        return "touche un point bleu." if game.steps(s, picks[0]) else "il est bloqué, prends-en un autre."

    # The board

    def _goals(self, s: Position, picks: Move) -> list[str]:
        if not picks:
            return []
        return self.game.steps(s, picks[0]) if s.prey else [point for (point,) in self.game.moves(s)]

    def _ground(self, s: Position, last: Move, lit: Collection[str] = ()) -> Iterator[Shape]:
        """The last move is in gold, and the barred exits of a trapped prey in red."""
        trapped = s.turn == PREY and self.game.is_over(s)
        gates = self.game.board.neighbours[s.prey] if trapped else []
        colours: dict[Edge, str] = {frozenset(last): GOLD} if len(last) == 2 else {}
        yield from meadow(SIDE)
        yield from self.trails.paths(colours | {frozenset((s.prey, gate)): DARK_RED for gate in gates})
        yield from self.trails.points(lit)
        yield from self._halos(s, last[-1:], GOLD)
        yield from self._halos(s, [s.prey] if trapped else [], DARK_RED)

    def _halos(self, s: Position, points: Collection[str], colour: str) -> Iterator[Shape]:
        return (Circle(self.layout.at(point), self._radius(s.owner(point)) + 7, fill=colour) for point in points)

    def _radius(self, seat: int) -> float:
        return self.layout.radius * (self.art.prey_scale if seat == PREY else 1)

    def pawn(self, seat: int, at: Point = (0, 0), radius: float = 0) -> Group:
        base = Circle((0, 0), 30, fill=self.game.side(seat).colour, stroke=INK, width=1.5)
        radius = radius or self._radius(seat)
        return Group((Circle((1.5, 3), 30, fill=SHADOW), base, *self.art.faces[seat]), at, radius / 30)

    def _pieces(self, s: Position, arrival: str = "", source: Point | None = None) -> Iterator[Shape]:
        pawns = {point: self.pawn(s.owner(point)) for point in s.taken}
        yield from sorted(self.layout.pieces(pawns, arrival, source), key=lambda pawn: pawn.at[1])
        yield from self.trails.tags(self.game.in_order(s.taken))

    def _arrival(self, s: Position, view: View[Position]) -> tuple[str, Point | None]:
        """Where the last piece to move stands, and where it came from."""
        if not (way := _last_way(view)):
            return "", None
        seat = s.owner(way[-1])
        return way[-1], self.layout.at(way[0]) if len(way) == 2 else _SLOTS[seat][self._waiting(s, seat)]

    def _targets(self, s: Position, movable: Collection[str] = ()) -> Iterator[Target]:
        labels = dict.fromkeys(s.hunters, self.game.hunter) | {s.prey: self.game.side(PREY).name.lower()}
        return self.layout.targets(labels, 2.4 * self.layout.radius, movable, self.pawn(s.turn))

    # The cards

    def _waiting(self, s: Position, seat: int) -> int:
        """How many of a side's pieces are still to be placed."""
        return self.game.pack - len(s.hunters) if seat == HUNTERS else int(not s.prey)

    def _card(self, s: Position, seat: int, *, over: bool) -> Iterator[Item]:
        """The card of the side to play is framed, and the winner's is gold: it is always the last to have moved."""
        box, waiting = _CARDS[seat], self._waiting(s, seat)
        active, won = not over and seat == s.turn, over and seat != s.turn
        yield Rect(box.grown(-2), 14, fill=GOLD if won else SAND, stroke=DARK_WOOD if active else "", width=4)
        yield Text(self.game.side(seat).name, (_MIDDLE, box.y + 25), 22, bold=True)
        if waiting:
            yield from (self.pawn(seat, slot, 29) for slot in _SLOTS[seat][:waiting])
        elif seat == PREY:
            yield Group(self.art.faces[PREY], _SLOTS[PREY][0], 1.1)
        else:
            yield Group(self.art.faces[HUNTERS], (_MIDDLE, 88), 1.1)
            yield from lines(["But : enfermer", self.game.quarry], (_MIDDLE, 138))
        if waiting and active:
            label = f"{count(waiting, 'pion')} à poser"
            yield Target(RESERVE, label, box, draggable=True, takes_drops=False, ghost=self.pawn(seat))

    def _count(self, made: int) -> Iterator[Shape]:
        goal = self.game.move_limit
        width, height = _STRIP.width / A_ROW, _STRIP.height / max(3, -(-goal // A_ROW))
        for n in range(goal):
            row, column = divmod(n, A_ROW)
            box = Box(_STRIP.x + column * width, _STRIP.y + row * height, width, height)
            yield from self._box(box.grown(-1.5), full=n < made)
        yield Text(f"{made} sur {goal}", (_MIDDLE, HEIGHT - 23), 22, bold=True)

    def _box(self, box: Box, *, full: bool) -> Iterator[Shape]:
        yield Rect(box, 5, fill="#FFE9A8" if full else PAPER, stroke=DARK_WOOD, width=1.5)
        if full:
            yield Group(self.art.token, box.centre, min(box.width / 26, box.height / 40))


def _last_way(view: View[Position]) -> Move:
    """The two ends of the last move, or the one point of a placing."""
    if not view.since or view.before is None:
        return ()
    before, move = view.before, view.since[0]
    if not before.prey:
        return move[-1:]
    return (before.prey, move[-1]) if before.turn == PREY else move
