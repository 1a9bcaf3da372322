"""The path all round, and in the clearing each player's die, on the side of her forest."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from jeux.drawing.dice import die, rolling, unrolled
from jeux.drawing.seats import name_plate
from jeux.drawing.theme import DARK_WOOD, GOLD, HEIGHT, PAPER, WIDTH, mixed
from jeux.engine.french import count
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Frame, Group, Item, Rect, Scene, Shape, Target, Text
from jeux.familles.des.bucherons import drawing
from jeux.familles.des.bucherons.advice import IDLE_DIE
from jeux.familles.des.bucherons.rules import DIE, HEADINGS, Position, Rules, Walk
from jeux.familles.des.bucherons.track import Track

WARNING = 20  # rolls before the limit, from which they are counted down
HOP = 0.3  # seconds
_TRAYS = (Box(166, 194, 120, 116), Box(394, 194, 120, 116))
_DIE_SIDE = 66
_CLOSE_PITCH = 60


def picture(game: Rules, s: Position, roll: int = 0, *, left: int = 0, touchable: bool = False) -> Scene:
    """The position alone, always numbered, with the mover's roll or the square that she has just left."""
    game, s = replace(game, numbered=True), s._replace(roll=0)
    return Scene(WIDTH, HEIGHT, description=_described(game, s)).plus(
        drawing.ground(Track(game.squares), numbered=True),
        drawing.footprint(Track(game.squares), left) if left else (),
        _pawn(game, s, 0),
        _pawn(game, s, 1),
        die(roll, (WIDTH / 2, 260), 96) if roll else Group(drawing.SAW, (WIDTH / 2, 260), 1.5),
        _places(game, s) if touchable else (),
    )


def worked(game: Rules, s: Position, roll: int) -> Scene:
    """The top of the path after a roll, with its steps counted; or all of it, if its squares are far apart."""
    walk = s.walk(roll)
    whole = picture(game, game.walked(s, roll), left=walk.start).plus(_figures(game, walk), die(roll, (460, 146), 56))
    if Track(game.squares).pitch > _CLOSE_PITCH:
        return whole
    return replace(whole, width=360, height=184, shapes=(Group(whole.shapes, (-160, 0)),))


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    track, walk, walker = Track(game.squares), _latest(s, view), other(s.mover)
    prompt = f"compte {s.roll} pas, et touche ton arrivée." if s.roll else "lance le dé."
    stage = Scene(WIDTH, HEIGHT, prompt=prompt, description=_described(game, s), remark=_remark(game, s, walk)).plus(
        drawing.ground(track, numbered=game.numbered),
        drawing.footprint(track, walk.start) if walk else (),
        _pawn(game, s, s.mover),
    )
    over = game.is_over(s) or view.left == 0
    scene = stage.plus(
        _clearing(game, view, None if over else s.mover, rolled=bool(s.roll)), _pawn(game, s, walker), _places(game, s)
    )
    if not walk:
        return replace(scene, replay=_throw(s.mover, s.roll)) if s.roll else scene
    hops = _hops(game, walker, walk, stage.plus(_clearing(game, view, walker, rolled=True)))
    return replace(scene.plus(_figures(game, walk)), replay=hops)


def _latest(s: Position, view: View[Position]) -> Walk | None:
    """The walk just made. It is rubbed out when the next roll has to be counted."""
    if s.roll or not view.before:
        return None
    return view.before.walk(view.before.roll or int(view.since[-1][0]))


def _remark(game: Rules, s: Position, walk: Walk | None) -> str:
    if walk and not game.is_over(s):
        return f"{game.side(other(s.mover)).name} a fait {walk.roll} : {walk.told}."
    return f"{game.side(s.mover).name} fait {s.roll}." if s.roll else ""


def _described(game: Rules, s: Position) -> str:
    def whereabouts(seat: int) -> str:
        name, place = game.side(seat).name, s.pawns[seat]
        if not game.is_square(place):
            return f"{name} est dans la forêt."
        return f"{name} est sur la case {place} et regarde vers la case {1 if seat else game.squares}."

    rolled = f" Le dé donne {s.roll}." * bool(s.roll)
    return f"Un chemin de {game.squares} cases, avec une forêt à chaque bout. {whereabouts(0)} {whereabouts(1)}{rolled}"


def _pawn(game: Rules, s: Position, seat: int) -> Iterator[Shape]:
    side, track, place = game.side(seat), Track(game.squares), s.pawns[seat]
    if game.is_square(place):
        yield from drawing.signpost(side, track, place, HEADINGS[seat], numbered=game.numbered)
    if s.roll and seat == s.mover:
        yield Circle(track.at(place), track.radius + 1, fill=GOLD)
    yield drawing.lumberjack(side, track, place, HEADINGS[seat])


def _figures(game: Rules, walk: Walk) -> Iterator[Group]:
    """A square that is crossed twice has its second figure further off."""
    track, steps = Track(game.squares), game.steps(walk)
    for n, place in enumerate(steps, 1):
        clearance = track.box(place).width / 2 + 25 * steps[:n].count(place) - 10
        yield drawing.figure(n, track.at(place, clearance), back=n > walk.forward)


def _throw(seat: int, roll: int) -> tuple[Frame, ...]:
    return tuple(rolling([roll], _TRAYS[seat].centre, _DIE_SIDE, [_tray(seat, active=True)]))


def _hops(game: Rules, seat: int, walk: Walk, stage: Scene) -> tuple[Frame, ...]:
    """The `stage` hides the final picture. It lacks the walker, and does not yet invite the next roll."""
    side, track = game.side(seat), Track(game.squares)
    first, *others = (
        replace(drawing.lumberjack(side, track, place, walk.heading), key="walker")
        for place in (walk.start, *game.steps(walk))
    )
    hops = (Frame(HOP, cels) for cels in zip(others, _figures(game, walk), strict=True))
    opening = Frame(0, (Group(stage.shapes, key="stage"), first))
    return opening, *([Frame(HOP / 3)] if game.predict else _throw(seat, walk.roll)), *hops


def _tray(seat: int, *, active: bool) -> Shape:
    return Rect(_TRAYS[seat], 22, fill=PAPER, stroke=GOLD if active else DARK_WOOD, width=6 if active else 1.5)


def _clearing(game: Rules, view: View[Position], mover: int | None, *, rolled: bool) -> Iterator[Item]:
    rolls = [int(face[0]) for move, face in pairwise(view.past) if move == (DIE,)]
    yield Text("Un jeu de hasard : le dé décide !", (WIDTH / 2, 170), 19)
    yield Group(drawing.SAW, (WIDTH / 2, 256))
    for seat, tray in enumerate(_TRAYS):
        side, active = game.side(seat), seat == mover
        yield _tray(seat, active=active)
        yield from name_plate(side, Box(tray.x, 318, tray.width, 30), playing=active)
        if active and not rolled:
            yield unrolled(tray.centre, _DIE_SIDE, side.colour)
        elif own := rolls[seat::2]:
            yield die(own[-1], tray.centre, _DIE_SIDE)
        else:
            yield unrolled(tray.centre, _DIE_SIDE, mixed(side.colour, PAPER, 0.7), 0)
        if active:
            yield Target(DIE, "Le dé, déjà lancé" if rolled else "Lancer le dé", tray)
        else:
            yield Target(IDLE_DIE, f"Le dé de {side.name}", tray)
    if mover is not None and view.left and view.left <= WARNING:
        yield Text(f"Encore {count(view.left, 'lancer')}", (WIDTH / 2, 364), 18, bold=True)


def _places(game: Rules, s: Position) -> Iterator[Target]:
    track = Track(game.squares)
    for place, name in enumerate(game.places):
        label = f"Case {place}" if game.is_square(place) else f"La forêt de {game.side(bool(place)).name}"
        standing = f", {game.side(s.pawns.index(place)).name}" if place in s.pawns else ""
        yield Target(name, label + standing, track.box(place))
