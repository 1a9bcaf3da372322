"""The garden in the middle. In the margins, each player's home with her die beside it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from jeux.drawing.controls import button, waits
from jeux.drawing.dice import die, unrolled
from jeux.drawing.icons import star
from jeux.drawing.marks import lines
from jeux.drawing.theme import BLUE, FINGER, GOLD, HEIGHT, INK, SOFT_INK, WHITE, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.game import RESERVE, Move, View
from jeux.engine.scene import Box, Circle, Group, Item, Point, Scene, Shape, Target, Text
from jeux.familles.des.barricades import drawing
from jeux.familles.des.barricades.board import BOARD, ENTRANCES, GOAL, RINGS, Way, shortest
from jeux.familles.des.barricades.drawing import BARRICADE, at, beside
from jeux.familles.des.barricades.rules import DIE, PASS, Position, Rules

UNAIDED = "sans-aide"  # the pupil counts the steps herself
WARNING = 20  # turns each before the limit, from which they are counted down


class Turn(NamedTuple):
    """What the latest turn has done so far."""

    pawn: str = ""
    way: Way = ()
    barricade: str = ""


def _latest(past: Iterable[Move]) -> Turn:
    turn = Turn()
    for move in past:
        if move[-1] == PASS:
            turn = Turn()
        elif len(move) > 1:
            turn = Turn(move[-2], shortest(*move[-2:]))
        elif move[0] in BOARD.points:
            turn = turn._replace(barricade=move[0])
    return turn


def picture(game: Rules, s: Position, shown: Iterable[str] = (), *, touchable: bool = False) -> Scene:
    """The position alone, for a question."""
    shown = tuple(shown)
    words = _described(game, s) + f" Au bout d'une flèche : {listed(shown)}." * bool(shown)
    return Scene(WIDTH, HEIGHT, description=words).plus(
        ground(game),
        (drawing.spotlight(at(place), 24, 6) for place in shown),
        _pieces(game, s, Turn(), None),
        map(drawing.arrow, shown),
        _points(game, s) if touchable else (),
    )


def lifted(game: Rules, s: Position, pawn: str) -> Scene:
    """The position with a pawn in hand, for the example."""
    under, above = _choices(s, View(), pawn)
    return Scene(WIDTH, HEIGHT, description=_described(game, s)).plus(
        ground(game), under, _pieces(game, s, Turn(), None), above, die(s.roll, _hand(game, s.mover), 60)
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    over, latest = game.is_over(s) or view.left == 0, _latest(view.past)
    held = view.picks[1] if len(view.picks) > 1 else ""
    rolled = f" Le dé donne {s.roll}." * (DIE in view.picks)
    scene = Scene(WIDTH, HEIGHT, prompt=_prompt(s, view, held), description=_described(game, s) + rolled)
    under, above = _choices(s, view, held) if held else _traces(s, latest)
    return scene.plus(
        ground(game, None if over else s.mover),
        [star(at(GOAL), 50)] * game.is_over(s),
        under,
        _invitations(s, view),
        _pieces(game, s, latest, view.before),
        above,
        _dice(game, s, view, over=over),
        () if over else _controls(game, s, view),
        _points(game, s, draggable=DIE in view.picks),
        _homes(game, s, draggable=DIE in view.picks),
    )


def _prompt(s: Position, view: View[Position], held: str) -> str:
    if s.is_placing:
        return "pose la barricade sur un point libre."
    if not view.picks:
        return "lance le dé."
    if not (walks := s.walks(s.roll)):
        return f"{s.roll} ! Rien ne peut bouger : touche « Je passe »."
    if not held:
        return f"{s.roll} ! Touche un pion ou ta maison." if _is_home(s) else f"{s.roll} ! Touche un de tes pions."
    if not _is_aided(view):
        return f"compte {s.roll} pas, et touche l'arrivée."
    return f"touche un point marqué {s.roll}." if held in dict(walks) else f"ce pion ne peut pas faire {s.roll} pas."


def _is_home(s: Position) -> bool:
    return any(pawn in ENTRANCES for pawn in s.pawns[s.mover])


def _described(game: Rules, s: Position) -> str:
    sides = (
        f"{game.side(seat).name} : {listed(_whereabouts(pawns, home))}."
        for seat, (pawns, home) in enumerate(zip(s.pawns, game.homes, strict=True))
    )
    return (
        f"Des chemins de 131 points ; a1 est en bas à gauche, et l'étoile en {GOAL}.\n{' '.join(sides)}\n"
        f"Barricades : {listed(sorted(s.barricades)) or 'aucune'}."
    )


def _whereabouts(pawns: tuple[str, ...], home: str) -> Iterator[str]:
    yield from (pawn for pawn in pawns if pawn != home)
    yield f"{count(pawns.count(home), 'pion')} dans la maison {home}, près de {ENTRANCES[home]}"


def ground(game: Rules, mover: int | None = None) -> Iterator[Shape]:
    yield from drawing.garden(game.start().barricades)
    for seat, home in enumerate(game.homes):
        yield from drawing.house(home, game.side(seat), active=seat == mover)


def _traces(s: Position, latest: Turn) -> tuple[list[Shape], list[Shape]]:
    """What goes under the pieces, and what goes over them, to show the latest turn."""
    under = [drawing.glow(point, GOLD) for point in (*latest.way[-1:], latest.barricade) if point]
    if latest.pawn in BOARD.points:
        under.insert(0, Circle(at(latest.pawn), 7, fill=GOLD, stroke=INK, width=1))
    return under, list(drawing.numbered(latest.way, s.taken, GOLD, INK))


def _choices(s: Position, view: View[Position], held: str) -> tuple[list[Shape], list[Shape]]:
    """The same, for the pawn in hand and the ways open to it."""
    ways = [way for pawn, way in s.walks(s.roll) if pawn == held and _is_aided(view)]
    under = [drawing.spotlight(_standing(s, held)), *(drawing.glow(way[-1], BLUE) for way in ways)]
    return under, [shape for way in ways for shape in drawing.numbered(way, s.taken, BLUE, WHITE)]


def _invitations(s: Position, view: View[Position]) -> Iterator[Shape]:
    """The points that would take the barricade, or the pawns that can use the roll."""
    if s.is_placing and view.is_here(s.turn):
        yield from (Circle(at(point), 4.5, fill=BLUE) for point in s.free_sites)
    elif view.picks == (DIE,) and _is_aided(view):
        for pawn in dict(s.walks(s.roll)):
            yield drawing.spotlight(_standing(s, pawn), 20, 2)


def _standing(s: Position, pawn: str) -> Point:
    """On its point, or else the next to leave home."""
    return at(pawn) if pawn in BOARD.points else drawing.slot(pawn, s.pawns[s.mover].count(pawn) - 1)


def _pieces(game: Rules, s: Position, latest: Turn, before: Position | None) -> Iterator[Group]:
    """The pawn that has just moved hops along its way, and a barricade just placed glides from the hand."""
    hand = _hand(game, before.mover) if before else None
    for point in sorted(s.barricades):
        yield replace(
            BARRICADE, at=at(point), key=f"barricade-{point}", source=hand if point == latest.barricade else None
        )
    for seat, home in enumerate(game.homes):
        pawn, pawns = drawing.pawn(game.side(seat)), s.pawns[seat]
        yield from (replace(pawn, at=drawing.slot(home, n), scale=0.85) for n in range(pawns.count(home)))
        for point in (place for place in pawns if place != home):
            piece = replace(pawn, at=at(point), key=f"{home}-{point}")
            has_moved = latest.way[-1:] == (point,) and not latest.barricade
            yield drawing.hopping(piece, (latest.pawn, *latest.way)) if has_moved else piece


def _hand(game: Rules, seat: int) -> Point:
    return beside(game.homes[seat], 157)


def _dice(game: Rules, s: Position, view: View[Position], *, over: bool) -> Iterator[Item]:
    """The mover's die, or the barricade in her hand. The others keep their last roll in sight."""
    rolls = [int(move[0]) for move in view.past if move[0].isdigit()]
    for seat in range(game.seats):
        if (own := rolls[seat :: game.seats]) and (over or seat != s.mover):
            yield die(own[-1], _hand(game, seat), 40)
    if over:
        return
    hand, caption = _hand(game, s.mover), beside(game.homes[s.mover], 205)
    box = Box.around(hand, 68, 76)
    if s.is_placing:
        yield Circle(hand, 32, fill=BLUE if view.picks else GOLD)
        yield replace(BARRICADE, at=hand, scale=1.35)
        yield Target(RESERVE, "La barricade à poser", box, draggable=True, ghost=BARRICADE)
    elif view.picks:
        yield die(s.roll, hand, 60)
        yield Target(DIE, f"Le dé : {s.roll}", box)
    else:
        yield unrolled(hand, 54, game.side(s.mover).colour)
        yield from [Text("Lance !", caption, 18, bold=True)] * view.is_here(s.turn)
        yield Target(DIE, f"Le dé de {game.side(s.mover).name}" if waits(view, s.turn) else "Lancer le dé", box)


def _is_aided(view: View[Position]) -> bool:
    return view.aids and UNAIDED not in view.marks


def _controls(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    left, right = (Box.around((x, HEIGHT / 2), 66, 54) for x in (34, WIDTH - 34))
    if view.aids and not waits(view, s.turn):
        aided = _is_aided(view)
        label = f"{'Cacher' if aided else 'Voir'} les points d'arrivée"
        yield from button(Target(UNAIDED, label, left, role="note"), text="")
        yield from lines(("Aide :", "oui" if aided else "non"), (left.centre[0], HEIGHT / 2 - 12))
    if DIE in view.picks and not s.walks(s.roll):
        yield from button(Target(PASS, "Je passe", right), text="", strong=True)
        yield from lines(("Je", "passe"), (right.centre[0], HEIGHT / 2 - 12), 18, WHITE)
    elif view.left and (turns := -(-view.left // game.seats)) <= WARNING:
        yield from lines(("Encore", *count(turns, "tour").split()), (right.centre[0], HEIGHT / 2 - 23), 18, SOFT_INK)


def _points(game: Rules, s: Position, *, draggable: bool = False) -> Iterator[Target]:
    labels = dict.fromkeys(RINGS, "cerclé de rouge") | dict.fromkeys(s.barricades, "barricade") | {GOAL: "l'étoile"}
    labels |= {pawn: f"pion {game.side(seat).name.lower()}" for seat, pawns in enumerate(s.pawns) for pawn in pawns}
    for point in BOARD.points:
        target = _point(point, labels.get(point, "libre"))
        yield _lifting(game, s, target) if draggable else target


@cache
def _point(point: str, label: str) -> Target:
    """Neighbours' targets overlap, and the nearest centre takes the tap."""
    return Target(point, f"{point}, {label}", Box.around(at(point), FINGER, FINGER))


def _homes(game: Rules, s: Position, *, draggable: bool) -> Iterator[Target]:
    for seat, home in enumerate(game.homes):
        label = f"Maison de {game.side(seat).name}, {count(s.pawns[seat].count(home), 'pion')}"
        target = Target(home, label, Box.around(at(home), *drawing.HOUSE))
        yield _lifting(game, s, target) if draggable else target


def _lifting(game: Rules, s: Position, target: Target) -> Target:
    is_mine = target.name in s.pawns[s.mover]
    return replace(target, draggable=True, ghost=drawing.pawn(game.side(s.mover))) if is_mine else target
