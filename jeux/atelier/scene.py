"""An invented game in play, and its board while it is being made."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from jeux.atelier.drawing import Laid
from jeux.atelier.recipe import CANVAS, Recipe
from jeux.atelier.rules import Position, Rules
from jeux.drawing.controls import waits
from jeux.drawing.marks import badge, cross, tie
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, HEIGHT, SAND, WHITE, WIDTH, WOOD
from jeux.engine.french import count, listed
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Line, Rect, Scene, Shape, Text
from jeux.engine.sides import SIDES

MAT = Box(0, 0, WIDTH, HEIGHT - 34)  # the counts go under it
_MARGINS = {False: 14, True: 32}  # without and with the marks of the edges


def laid(recipe: Recipe, mat: Box = MAT) -> Laid:
    return Laid(recipe.board, mat.grown(-_MARGINS[recipe.goal == "connect"]))


def board(recipe: Recipe, layout: Laid) -> Iterator[Shape]:
    yield from layout.draw()
    yield from layout.edges() if recipe.goal == "connect" else ()
    yield from layout.goals(recipe.goals) if recipe.goal == "reach" else ()


def _mat(description: str, prompt: str = "", height: float = MAT.height) -> Scene:
    return Scene(WIDTH, height, (Rect(MAT, 16, fill=SAND),), prompt=prompt, description=description)


def _labels(pawns: Sequence[Collection[str]]) -> dict[str, str]:
    return {place: f"pion {SIDES[seat].name.lower()}" for seat, places in enumerate(pawns) for place in places}


def _described(recipe: Recipe, pawns: Sequence[Collection[str]]) -> str:
    sides = (f"{SIDES[seat].name} : {listed(sorted(places)) or 'aucun pion'}." for seat, places in enumerate(pawns))
    return f"Un plateau de {count(len(recipe.board.points), 'place')}.\n{' '.join(sides)}"


def setting(recipe: Recipe) -> Scene:
    """The start, where every place can be touched."""
    layout = laid(recipe)
    return _mat(_described(recipe, recipe.pawns)).plus(
        board(recipe, layout), layout.pawns(recipe.pawns), layout.targets(_labels(recipe.pawns))
    )


def canvas(recipe: Recipe, held: str = "") -> Scene:
    """The dots, and the network drawn on them so far. A link is being drawn from `held`."""
    dots = Laid(CANVAS, MAT.grown(-8))
    near = recipe.board.network.neighbours
    labels = {point: f"relié à {listed(near[point]) or 'rien'}" for point in recipe.points}
    return _mat(f"Un réseau de {count(len(recipe.points), 'point')}.").plus(
        (Circle(dots.at(dot), 8, fill=WOOD) for dot in CANVAS.points),
        [Circle(dots.at(held), 32, fill=BLUE)] if held else (),
        (Line(tuple(map(dots.at, line)), stroke=DARK_WOOD, width=6) for line in recipe.board.lines),
        (Circle(dots.at(point), 21, fill=WHITE, stroke=DARK_WOOD, width=4) for point in recipe.points),
        (Text(point, dots.at(point), 18) for point in recipe.points),
        dots.targets(labels),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    recipe, layout, last = game.recipe, laid(game.recipe), view.since[0] if view.since else ()
    movable, ghost = () if s.is_placing or waits(view, s.turn) else s.pawns[s.turn], layout.pawn(s.turn)
    targets = (
        replace(target, draggable=True, ghost=ghost) if target.name in movable else target
        for target in layout.targets(_labels(s.pawns))
    )
    return _mat(_described(recipe, s.pawns), _prompt(game, s, view), HEIGHT).plus(
        board(recipe, layout),
        _highlights(game, s, view, layout),
        layout.pawns(s.pawns, last),
        _pointers(game, s, view, layout),
        _counts(game, s, view),
        targets,
    )


def _highlights(game: Rules, s: Position, view: View[Position], layout: Laid) -> Iterator[Shape]:
    """Under the pawns: the one in hand, or else the last move and what it has won."""
    if view.picks:
        yield Circle(layout.at(view.picks[0]), 1.2 * layout.radius, fill=BLUE)
    elif view.since:
        yield from tie(map(layout.at, view.since[0]), GOLD)
        for place in sorted({view.since[0][-1], *game.winning_pawns(s, other(s.turn))}):
            yield Circle(layout.at(place), 1.2 * layout.radius, fill=GOLD)


def _pointers(game: Rules, s: Position, view: View[Position], layout: Laid) -> Iterator[Shape]:
    """Over them: what was just taken, and where to play if that is not just anywhere."""
    if view.before and view.since and not view.picks:
        for place in sorted(game.captives(view.before, view.since[0]) - s.taken):
            yield from cross(layout.at(place), 0.6 * layout.radius, DARK_RED, 5)
    if view.picks or (s.is_placing and game.recipe.placing != "anywhere" and not waits(view, s.turn)):
        for move in game.moves(s):
            if move[:-1] == view.picks:
                yield Circle(layout.at(move[-1]), 0.75 * layout.radius, stroke=BLUE, width=4)


def _counts(game: Rules, s: Position, view: View[Position]) -> Iterator[Shape]:
    height = (MAT.height + HEIGHT) / 2 + 2
    for seat, x in enumerate((14, WIDTH - 14)):
        held = s.hands[seat]
        told = [f"{held} à poser"] * bool(held) + [f"{s.prizes[seat]} pris"] * (game.recipe.goal == "capture")
        if told:
            yield badge(SIDES[seat], (x, height))
            yield Text(", ".join(told), (x + (18, -18)[seat], height), 19, align="end" if seat else "start")
    if view.left and not any(s.hands) and not game.is_over(s):
        yield Text(f"Encore {count(view.left, game.counted)} avant le match nul", (WIDTH / 2, height), 19)


def _prompt(game: Rules, s: Position, view: View[Position]) -> str:
    if s.is_placing or not view.picks:
        return "pose un pion." if s.is_placing else "déplace un de tes pions."
    return "touche sa place d'arrivée." if game.destinations(s, view.picks[0]) else "ce pion est bloqué."
