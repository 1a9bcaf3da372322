"""The map, and beside it the two armies and the keys for the move in hand."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing import controls
from jeux.drawing.controls import waits
from jeux.drawing.icons import cup
from jeux.drawing.marks import lines
from jeux.drawing.theme import BLUE, GOLD, HEIGHT, PAPER, SAND, SOFT_INK, WHITE, WIDTH
from jeux.engine.french import count
from jeux.engine.game import View
from jeux.engine.scene import Box, Item, Rect, Scene, Shape, Target, Text
from jeux.familles.crayon.invasion_des_fourmis import atlas
from jeux.familles.crayon.invasion_des_fourmis.rules import INVADE, Position, Rules

PANEL = Box(504, 0, WIDTH - 504, HEIGHT)
LEFT, MIDDLE, ROOM = PANEL.x + 6, PANEL.centre[0], PANEL.width - 12


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    chosen = game.territory(view.picks[0]) if view.picks else None
    scene = Scene(WIDTH, HEIGHT).plus(
        atlas.ground(game, s),
        _highlights(game, s, view, chosen),
        atlas.labels(game, s, range(game.territories)),
        Rect(PANEL, 12, fill=SAND),
        *(_army(game, s, seat) for seat in (0, 1)),
        _result(game, s) if game.is_over(s) else _keys(game, s, view, chosen),
    )
    return replace(scene, prompt=_prompt(game, s, view), description=atlas.described(game, s))


def _highlights(game: Rules, s: Position, view: View[Position], chosen: int | None) -> Iterator[Shape]:
    """The chosen territory and its neighbours; otherwise the last move, with the attackers that made it."""
    lands = atlas.lands(game, s)
    if chosen is not None:
        for t in game.borders(s)[chosen]:
            yield from atlas.outlined(lands[t], BLUE, dashed=True)
        yield from atlas.outlined(lands[chosen], BLUE)
    elif view.before and (last := game.territory(view.since[0][0])) is not None:
        for t in game.attackers(view.before, last, view.before.turn) if last in s.struck else ():
            yield from atlas.outlined(lands[t], game.side(view.before.turn).colour)
        yield from atlas.outlined(lands[last], GOLD)


def _army(game: Rules, s: Position, seat: int) -> Iterator[Shape]:
    side = game.side(seat)
    card = Box(LEFT, 6 + 96 * game.occupant(seat), ROOM, 91)
    playing = seat == s.turn and not game.is_over(s)
    yield Rect(card, 9, fill=PAPER, stroke=side.colour if playing else "", width=3)
    yield atlas.ant(side, (LEFT + 34, card.y + 20), 1.05)
    yield Text(side.name, (LEFT + 66, card.y + 18), 20, bold=True, align="start")
    if not game.is_placing(s):
        rows = [count(len(s.held_by(seat)), "territoire"), game.quantity(s.surviving(seat))]
    elif game.show_reserve:
        placed = f"déjà {game.amount(s.placed(seat))}" if game.is_weighed else count(s.placed(seat), "placée")
        rows = [f"{placed},", f"il en reste {game.amount(game.reserve(s, seat))}"]
        bar = Box(LEFT + 8, card.y + 79, ROOM - 16, 6)
        yield Rect(bar, 3, fill=SAND)
        yield Rect(bar._replace(width=bar.width * s.placed(seat) / game.total), 3, fill=side.colour)
    else:
        rows = [game.quantity(game.total), "en tout"]
    yield from lines(rows, (MIDDLE, card.y + 43), 17.5)


def _keys(game: Rules, s: Position, view: View[Position], chosen: int | None) -> Iterator[Item]:
    if waits(view, s.turn):
        doing = ("choisit un", "territoire…") if game.is_placing(s) else ("prépare", "son attaque…")
        yield from lines((game.side(s.turn).name, *doing), (MIDDLE, 310), 20, SOFT_INK)
        return
    if game.is_placing(s) or game.justify:
        yield from controls.readout(Box(LEFT, 200, ROOM, 44), view.picks[1:])
        confirm = "Valider" if game.is_placing(s) else "Envahir"
        yield from controls.keypad(Box(LEFT, 250, ROOM, 251), confirm=confirm, sign=game.notation.sign)
        return
    if chosen is None:
        yield from lines(("Qui peux-tu", "envahir ?"), (MIDDLE, 290), 20, SOFT_INK)
    else:
        forces = game.forces(s, chosen, s.turn)
        yield Rect(Box(LEFT, 214, ROOM, 196), 9, fill=WHITE)
        yield Text(f"En {view.picks[0]} :", (MIDDLE, 236), 18)
        yield Text(game.written(s.ants[chosen]), (MIDDLE, 268), 30, bold=True)
        yield Text("Tes voisines :", (MIDDLE, 312), 18)
        yield from _sum(game, forces)
    invade = Target(INVADE, "Envahir", Box(LEFT, 430, ROOM, 68), key="enter")
    yield from controls.button(invade, strong=chosen is not None, size=24)


def _sum(game: Rules, forces: list[int]) -> Iterator[Shape]:
    """Three terms to a row, or two long ones."""
    terms = 3 if len(game.addition(forces[:3])) <= 12 else 2
    rows = [
        "+ " * (start > 0) + game.addition(forces[start : start + terms]) for start in range(0, len(forces) or 1, terms)
    ]
    top, pitch = (346, 32) if len(rows) < 3 else (340, 26)
    for index, row in enumerate(rows):
        yield Text(row, (MIDDLE, top + pitch * index), min(pitch - 2, 270 / len(row)), bold=True)


def _result(game: Rules, s: Position) -> Iterator[Shape]:
    if winners := game.outcome(s).winners:
        side = game.side(winners[0])
        yield cup((MIDDLE, 340), 120)
        yield atlas.ant(side, (MIDDLE, 260), 2)
        yield from lines((side.name, "gagne !"), (MIDDLE, 432), 26)
    else:
        yield Text("Match nul", (MIDDLE, 340), 26)


def _prompt(game: Rules, s: Position, view: View[Position]) -> str:
    if game.is_placing(s):
        if game.is_last_chance(s):
            return "dernier territoire, place toutes tes fourmis."
        return f"combien de {game.unit} en {view.picks[0]} ?" if view.picks else "choisis un territoire vide."
    if not view.picks:
        return "choisis un territoire à envahir."
    return "tape la somme de tes fourmis voisines." if game.justify else "compare, puis touche « Envahir »."
