"""The sky on the left; on the right, the flight log or the colouring tools."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import badge, lines, ring
from jeux.drawing.theme import DARK_RED, FELT, GOLD, HEIGHT, PAPER, SAND, SOFT_INK, WIDTH, WOOD
from jeux.engine.french import count, listed
from jeux.engine.game import View
from jeux.engine.scene import Box, Group, Rect, Scene, Shape, Target, Text
from jeux.familles.nombres.cible.colouring import SWITCH, Colouring, mistakes
from jeux.familles.nombres.cible.drawing import BULLSEYE, ROCKET, SIDE, Sky, swatch
from jeux.familles.nombres.cible.flight import heading, in_line, is_safe, names
from jeux.familles.nombres.cible.rules import Position, Rules
from jeux.geometry.grid import Square

PANEL = Box(SIDE + 8, 0, WIDTH - SIDE - 8, HEIGHT)
LOG_LINES = 8
_MIDDLE = PANEL.centre[0]
_PROMPTS = ("touche la case de départ de la fusée.", "touche la case de la cible.", "fais avancer la fusée.")
_COLOURS = {None: "sans couleur", False: "perdante", True: "gagnante"}
_ALIGNED = (
    "Attention !",
    "Le départ est",
    "en ligne avec",
    "la cible : le",
    "premier à jouer",
    "peut gagner",
    "tout de suite.",
)


def empty_sky(game: Rules, words: str) -> Scene:
    description = f"Grille de {game.size} cases sur {game.size}, avec a1 en bas à gauche. {words}"
    return Scene(SIDE, SIDE, description=description).plus(Sky(game.size).draw())


def _whereabouts(s: Position) -> str:
    return " ".join(f"{figure} en {square.name}." for figure, square in zip(("Fusée", "Cible"), s.placed, strict=False))


def picture(game: Rules, s: Position) -> Scene:
    """The rocket and the target alone, for a question."""
    return empty_sky(game, _whereabouts(s)).plus(_figures(game, s, None))


def square_targets(game: Rules) -> Iterator[Target]:
    return (Target(name, name, Sky(game.size).touch_box(square)) for name, square in game.squares.items())


def board(game: Rules, s: Position, view: View[Position]) -> Scene:
    """The sky in mid-match: the rays ahead of the rocket, and its trail behind."""
    sky = Sky(game.size)
    return empty_sky(game, _whereabouts(s)).plus(
        *(sky.lit(s.rocket, square) for square in (s.reach if s.is_set and not waits(view, s.turn) else ())),
        *(sky.trail(game.side(seat), start, end) for seat, start, end in _flights(game, s, view)),
        ring(sky.box(s.rocket).grown(-2), GOLD) if view.picks else (),
        _figures(game, s, view.before),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    colouring = Colouring(view.marks)
    if _may_colour(game, s, view) and colouring.is_open:
        return _colouring_table(game, s, view, colouring)
    prompt = "touche sa case d'arrivée." if view.picks else _PROMPTS[len(s.placed)]
    return replace(board(game, s, view), width=WIDTH, prompt=prompt).plus(
        (_square_target(game, s, square) for square in game.squares.values()),
        Rect(PANEL, 12, fill=SAND),
        _key(s),
        _log(game, s, view),
        button(Target(SWITCH, "Colorier", _slot(452), role="note")) if _may_colour(game, s, view) else (),
    )


def _may_colour(game: Rules, s: Position, view: View[Position]) -> bool:
    return s.is_set and (not waits(view, s.turn) or game.is_over(s))


def _flights(game: Rules, s: Position, view: View[Position]) -> list[tuple[int, Square, Square]]:
    """Who flew from where to where, since the match began."""
    if not view.before or not view.before.is_set:
        return []
    stops = [game.squares[move[-1]] for move in view.past[:-1]]
    stops = stops[:1] + stops[2:] if game.choose_cells else [game.departure, *stops]
    earlier = [(n % 2, *leg) for n, leg in enumerate(pairwise(stops), start=game.choose_cells)]
    return [*earlier, (view.before.turn, view.before.rocket, s.rocket)]


def _figures(game: Rules, s: Position, before: Position | None) -> Iterator[Shape]:
    """The rocket faces the target and, once there, the way that it came in."""
    sky, landed = Sky(game.size), game.is_over(s)
    if s.is_set:
        yield sky.target(s.target, hit=landed)
        yield sky.rocket(s.rocket, heading(before.rocket if landed and before else s.rocket, s.target))
    elif s.placed:
        yield sky.rocket(s.rocket, (0, 1))


def _square_target(game: Rules, s: Position, square: Square) -> Target:
    sky, figures = Sky(game.size), dict(zip(s.placed, (", fusée", ", cible"), strict=False))
    target = Target(square.name, square.name + figures.get(square, ""), sky.touch_box(square))
    if s.is_set and square == s.rocket:
        return replace(target, draggable=True, ghost=replace(sky.rocket(square, heading(*s.placed)), at=(0, 0)))
    return target


def _slot(y: float, height: float = 50) -> Box:
    return Box(PANEL.x + 6, y, PANEL.width - 12, height)


def _key(s: Position) -> Iterator[Shape]:
    places = (*names(s.placed), "?", "?")
    for row, (figure, word) in enumerate(((ROCKET, "Fusée"), (BULLSEYE, "Cible"))):
        y = 32 + 50 * row
        yield Group(figure, (PANEL.x + 29, y), 0.7, -45)
        yield Text(word, (PANEL.x + 56, y), 19, align="start")
        yield Text(places[row], (PANEL.x + 135, y), 22, bold=True)


def _log(game: Rules, s: Position, view: View[Position]) -> Iterator[Shape]:
    flights = _flights(game, s, view)
    yield Rect(_slot(116, 326 if _may_colour(game, s, view) else 386), 10, fill=PAPER, stroke=WOOD)
    yield Text("Carnet de vol", (_MIDDLE, 138), 19, bold=True)
    for row, (seat, start, end) in enumerate(flights[-LOG_LINES:]):
        yield badge(game.side(seat), (PANEL.x + 27, 175 + 34 * row))
        yield Text(f"{start.name} – {end.name}", (PANEL.x + 47, 175 + 34 * row), 21, align="start")
    if not flights and s.is_set and in_line(*s.placed):
        yield from lines(_ALIGNED, (_MIDDLE, 190), colour=DARK_RED)
    elif not flights:
        yield from lines(("Les vols", "s'écriront ici."), (_MIDDLE, 190), colour=SOFT_INK)


def _colouring_table(game: Rules, s: Position, view: View[Position], colouring: Colouring) -> Scene:
    sky, claims = Sky(game.size), colouring.claims(game.squares.values())
    wrong = mistakes(claims, s.target) if colouring.is_checked else []
    verdict = _verdict(game, s, claims) if colouring.is_checked else ()
    words = f"{_whereabouts(s)} {' '.join(verdict)} {listed(names(wrong))}".strip()
    return replace(empty_sky(game, words), width=WIDTH, prompt="colorie les cases, puis vérifie.").plus(
        _figures(game, s, view.before),
        *(swatch(sky.corner(at) if at in s.placed else sky.box(at), wins) for at, wins in claims.items()),
        *map(sky.query, wrong),
        (
            Target(colouring.next_touch(at), f"{name}, {_COLOURS[claims.get(at)]}", sky.touch_box(at), role="note")
            for name, at in game.squares.items()
        ),
        Rect(PANEL, 12, fill=SAND),
        _legend(),
        Rect(_slot(250, 132), 10, fill=PAPER, stroke=WOOD),
        lines(
            verdict or ("Touche une case", "une ou deux fois.", "La troisième", "fois efface."),
            (_MIDDLE, 281),
            colour=DARK_RED if wrong else FELT if verdict else SOFT_INK,
        ),
        button(Target(colouring.check, "Cacher" if verdict else "Vérifier", _slot(392), role="note")),
        button(Target(SWITCH, "Jouer", _slot(452), role="note"), strong=True),
    )


def _legend() -> Iterator[Shape]:
    yield from lines(("J'y pose la fusée.", "Si personne ne", "se trompe…"), (_MIDDLE, 26))
    for y, wins, words in ((106, False, "je perds"), (174, True, "je gagne")):
        yield from swatch(Box(PANEL.x + 6, y, 54, 54), wins)
        yield Text(words, (PANEL.x + 66, y + 27), 20, bold=True, align="start")


def _verdict(game: Rules, s: Position, claims: dict[Square, bool]) -> tuple[str, ...]:
    """A colouring is complete once it has every winning square; the target goes without saying."""
    if not claims:
        return "Colorie d'abord", "quelques cases.", "Commence près", "de la cible."
    if wrong := mistakes(claims, s.target):
        return count(len(wrong), "case"), "à revoir :", "cherche les", "signes « ? »."
    if left := sum(is_safe(at, s.target) for at in game.squares.values() if at not in claims and at != s.target):
        return "Tout est juste !", "Il reste", count(left, "étoile"), "à trouver."
    return "Bravo !", "Tu as trouvé", "toutes les cases", "gagnantes."
