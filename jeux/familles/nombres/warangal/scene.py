"""The spiral on the left; on the right, the goal, the last numbers and the three handfuls of pawns."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.keyboard import veil
from jeux.drawing.marks import lines
from jeux.drawing.stones import stone
from jeux.drawing.theme import DARK_RED, DARK_WOOD, HEIGHT, PAPER, SAND, WIDTH, WOOD
from jeux.engine.french import count, listed
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Group, Item, Line, Rect, Scene, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.familles.nombres.warangal.drawing import BOXES, PAWN, SIDE, frame, heap, road, signpost, steps
from jeux.familles.nombres.warangal.rules import NUMBERS, Position, Rules, cell_pick

PANEL = Box(SIDE + 8, 0, WIDTH - SIDE - 8, HEIGHT)
_MIDDLE = PANEL.centre[0]


def goal(game: Rules) -> tuple[str, ...]:
    return "Gagne celui qui", "est envoyé" if game.receiver_wins else "envoie l'autre", f"sur la case {game.cells}"


def picture(game: Rules, words: str = "", lit: int = 0) -> Scene:
    """The bare spiral, for a question."""
    return Scene(SIDE, SIDE, description=f"Une spirale de {game.cells} cases. {words}".strip()).plus(
        road(game.cells, lit)
    )


def cell_targets(last: int) -> Iterator[Target]:
    return (Target(str(cell), f"case {cell}", BOXES[cell]) for cell in range(1, last + 1))


def board(game: Rules, s: Position, view: View[Position]) -> Scene:
    """The spiral as the match has left it."""
    playing = not game.is_over(s)
    words = f"{game.side(s.turn).name} {'joue dans' if playing else 'est envoyé sur'} la case {s.cell}."
    return picture(game, words, lit=s.cell).plus(
        _heaps(game, s, view),
        frame(s.cell, key="ici"),
        [signpost(game.side(s.turn), s.cell)] if playing else [],
        steps(view.before.cell, s.cell) if view.before else (),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    scene = board(game, s, view)
    lasts = (f"{game.side(seat).name} {last or 'aucun'}" for seat, last in enumerate(s.last))
    return replace(
        scene,
        width=WIDTH,
        prompt=f"pose tes pions dans la case {s.cell}.",
        description=f"{scene.description}\nDerniers nombres : {listed(lasts)}. {' '.join(goal(game))}.",
    ).plus(
        (Target(cell_pick(n), f"case {n}", BOXES[n], takes_drops=n == s.cell) for n in sorted(BOXES)),
        Rect(PANEL, 12, fill=SAND),
        lines(goal(game), (_MIDDLE, 22)),
        _last_numbers(game, s),
        _podium(game, s) if game.is_over(s) else _choices(game, s, view),
    )


def _heaps(game: Rules, s: Position, view: View[Position]) -> Iterator[Shape]:
    """The position forgets the pawns, so they are found by walking the match backwards."""
    cell, seat = s.cell, s.turn
    for age, (pick,) in enumerate(reversed(view.past)):
        pawns = int(pick)
        cell, seat = cell - pawns, other(seat)
        yield heap(game.side(seat), pawns, cell, None if age else _button_box(pawns).centre)


def _last_numbers(game: Rules, s: Position) -> Iterator[Shape]:
    yield Rect(Box(PANEL.x + 6, 90, PANEL.width - 12, 126), 10, fill=PAPER, stroke=WOOD)
    yield Text("Dernier nombre", (_MIDDLE, 109), 18)
    for seat, last in enumerate(s.last):
        y, side = 146 + 42 * seat, game.side(seat)
        yield stone(side, (PANEL.x + 32, y), PAWN)
        yield Text(side.name, (PANEL.x + 56, y), 20, align="start")
        yield Text(str(last or "–"), (PANEL.x + 133, y), 28, bold=True)


def _button_box(pawns: int) -> Box:
    return Box(PANEL.x + 6, 226 + 94 * (pawns - 1), PANEL.width - 12, 86)


def _handful(side: Side, pawns: int) -> Group:
    return Group(tuple(stone(side, (42 * n - 21 * (pawns - 1), 0), 19) for n in range(pawns)))


def _choices(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    """A number that may not be laid is struck out, and still says why when it is touched."""
    if waits(view, s.turn):
        yield from lines((game.side(s.turn).name, "choisit", "son nombre…"), (_MIDDLE, 330), 20)
        return
    for pawns in NUMBERS:
        name, box, handful = str(pawns), _button_box(pawns), _handful(game.side(s.turn), pawns)
        allowed, label = game.allows(s, (name,)), count(pawns, "pion")
        spoken = label if allowed else f"{label}, interdit"
        yield from button(Target(name, spoken, box, draggable=True, ghost=handful, key=name), text="")
        yield replace(handful, at=(_MIDDLE, box.y + 29))
        yield Text(label, (_MIDDLE, box.y + 67), 22, bold=True)
        if not allowed:
            yield veil(box)
            yield Line(((box.x + 16, box.y + 72), (box.x + box.width - 16, box.y + 14)), stroke=DARK_RED, width=4)


def _podium(game: Rules, s: Position) -> Iterator[Shape]:
    side = game.side(game.outcome(s).winners[0])
    yield stone(side, (_MIDDLE, 325), 48)
    yield from lines((side.name, "gagne !"), (_MIDDLE, 406), 28, DARK_WOOD)
