"""The grid on the left; on the right, the pawns still to place, the tools and the solutions found."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from jeux.drawing.controls import button, waits
from jeux.drawing.grids import Chequer, pawn
from jeux.drawing.icons import cup
from jeux.drawing.marks import cross, lines, tie
from jeux.drawing.theme import BLUE, DARK_RED, GOLD, HEIGHT, INK, PAPER, RED, SAND, SOFT_INK, WIDTH, WOOD
from jeux.engine.french import count, listed
from jeux.engine.game import Specimen, View
from jeux.engine.scene import Box, Group, Item, Path, Rect, Scene, Shape, Target, Text
from jeux.familles.casse_tete.huit_pions.rules import (
    IMPOSSIBLE,
    Pawns,
    Position,
    Rules,
    clashes,
    code,
    free_squares,
    solutions,
)
from jeux.geometry.grid import Square, reflections, squares, turns

PENCIL = "crayon"
PANEL = Box(HEIGHT + 8, 0, WIDTH - HEIGHT - 8, HEIGHT)
NOTEBOOK_LINES = 8
_HATCHING = Path("M0 24L24 0M0 48L48 0M24 48L48 24", stroke="#5F554B99", width=1.6)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    grid = Chequer(game.size, 0, 0, HEIGHT)
    pencil = PENCIL in view.marks
    empty = [square for square in game.squares.values() if square not in s.pawns]
    barred = set(empty).difference(free_squares(s.pawns, game.size)) if game.show_barred else set()
    crossed = [square for square in empty if square.name in view.marks]
    last = game.squares.get(view.since[0][0]) if view.since else None
    found = _found(game, s, view)
    scene = Scene(WIDTH, HEIGHT).plus(
        grid.draw(),
        [Rect(grid.box(last).grown(-1), 4, fill=GOLD + "B0")] if last else [],
        (Group((_HATCHING,), grid.box(square)[:2], grid.cell / 48) for square in sorted(barred)),
        *(cross(grid.centre(square), grid.cell / 6, BLUE) for square in crossed),
        *(tie(map(grid.centre, pair), DARK_RED) for pair in clashes(s.pawns)),
        pawns_on(grid, s.pawns - game.fixed),
        pawns_on(grid, game.fixed, INK),
        (Rect(grid.box(square).grown(-3), 4, stroke=INK) for square in sorted(game.fixed)),
        (_target(game, s, grid, square, pencil, square in crossed) for square in game.squares.values()),
        _panel(game, s, pencil, found, has_tools=not waits(view, 0)),
    )
    left = game.size - len(s.pawns)
    prompt = f"place {'encore ' if s.pawns else ''}{count(left, 'pion')}." if left else "déplace un pion en conflit."
    return replace(
        scene,
        prompt="barre les cases que tu élimines." if pencil else prompt,
        remark=_novelty(game, s, view),
        description=f"{described(s.pawns, game.size)}\nCarnet de solutions : {listed(found) or 'vide'}.",
    )


def pawns_on(grid: Chequer, pawns: Iterable[Square], colour: str = RED) -> Iterator[Shape]:
    return (pawn(colour, grid.centre(square), grid.cell) for square in sorted(pawns))


def described(pawns: Pawns, size: int) -> str:
    where = listed(square.name for square in sorted(pawns)) or "aucun"
    return f"Grille de {size} cases sur {size}, avec a1 en haut à gauche. Pions : {where}."


def _target(game: Rules, s: Position, grid: Chequer, square: Square, pencil: bool, crossed: bool) -> Target:
    if square in s.pawns:
        fixed = square in game.fixed
        label = f"{square.name}, pion{' imposé' * fixed}"
        return Target(square.name, label, grid.box(square), draggable=not fixed, takes_drops=False)
    label = f"{square.name}, case {'barrée' if crossed else 'vide'}"
    return Target(square.name, label, grid.box(square), role="note" if pencil else "pick")


def _tools(waiting: int, *, pencil: bool) -> Iterator[Item]:
    x, width = PANEL.x + 6, PANEL.width - 12
    yield Text("À placer", (PANEL.centre[0], 20), 19, bold=True)
    for index in range(waiting):
        yield pawn(RED, (x + 15 + 30 * (index % 5), 54 + 38 * (index // 5)), 40)
    tool = Target(PENCIL, "Poser le crayon" if pencil else "Crayon", Box(x, 120, width, 48), role="note")
    yield from button(tool, strong=pencil, size=18)
    yield from button(Target(IMPOSSIBLE, "C'est impossible", Box(x, 178, width, 48), takes_drops=False), size=17)


def _panel(game: Rules, s: Position, pencil: bool, found: list[str], *, has_tools: bool) -> Iterator[Item]:
    x, middle, width = PANEL.x + 6, PANEL.centre[0], PANEL.width - 12
    yield Rect(PANEL, 12, fill=SAND)
    if game.is_over(s):
        yield cup((middle, 124), 110)
    elif has_tools:
        yield from _tools(game.size - len(s.pawns), pencil=pencil)
    yield Rect(Box(x, 242, width, 262), 8, fill=PAPER, stroke=WOOD)
    yield Text("Mon carnet", (middle, 262), 19, bold=True)
    if not found:
        yield from lines(("Tes solutions", "s'écriront ici."), (middle, 300), colour=SOFT_INK)
    latest = list(enumerate(found, 1))[-NOTEBOOK_LINES:]
    for line, (rank, text) in enumerate(latest):
        yield Text(f"{rank}.", (x + 30, 292 + 27 * line), 16, SOFT_INK, align="end")
        yield Text(text, (x + 36, 292 + 27 * line), 22 if game.size <= 8 else 18, BLUE, align="start")


def _found(game: Rules, s: Position, view: View[Position]) -> list[str]:
    """The notebook: earlier solutions, then this one if it is new."""
    codes = [*view.finds, game.find(s, view)] if game.is_over(s) else view.finds
    return [text for text in dict.fromkeys(codes) if text in _by_code(game.size)]


@cache
def _by_code(size: int) -> dict[str, Pawns]:
    return {code(solution): solution for solution in solutions(size)}


def specimen(game: Rules, find: str) -> Specimen | None:
    if not (pawns := _by_code(size := game.size).get(find)):
        return None
    mirrored = {code(image): "dans un miroir" for image in reflections(pawns, size)}
    turned = dict(zip(map(code, turns(pawns, size)), ("", "quart de tour", "demi-tour", "quart de tour"), strict=True))
    grid = Chequer(size, 0, 0, 120, frame=4)
    picture = Scene(120, 120, description=described(pawns, size)).plus(grid.draw(), pawns_on(grid, pawns, INK))
    return Specimen(f"{size} pions", min(mirrored | turned), mirrored | turned | {find: ""}, picture)


def _novelty(game: Rules, s: Position, view: View[Position]) -> str:
    """How a finished solution stands to those in the notebook."""
    if not game.is_over(s) or s.proved_impossible:
        return ""
    earlier = [_by_code(game.size)[text] for text in _found(game, s, view) if text in view.finds]
    kinships = (
        ([s.pawns], "Tu l'avais déjà trouvée : c'est ta solution n° {}."),
        (turns(s.pawns, game.size), "C'est ta solution n° {}, tournée."),
        (reflections(s.pawns, game.size), "C'est ta solution n° {}, vue dans un miroir."),
    )
    for images, words in kinships:
        for rank, solution in enumerate(earlier, 1):
            if solution in images:
                return words.format(rank)
    return "C'est une solution vraiment nouvelle !" if earlier else "Sauras-tu en trouver une autre ?"


def square_targets(grid: Chequer, pawns: Pawns) -> Iterator[Target]:
    """The empty squares, for a question."""
    return (Target(name, name, grid.box(at)) for name, at in squares(grid.size).items() if at not in pawns)
