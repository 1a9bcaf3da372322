"""The path all round, and in the clearing each player's die, on the side of her forest."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from jeux.drawing.controls import keypad, readout, waits
from jeux.drawing.dice import die, rolling, unrolled, written_die
from jeux.drawing.seats import name_plate
from jeux.drawing.theme import DARK_WOOD, GOLD, HEIGHT, PAPER, WIDTH, mixed
from jeux.engine.french import count, ordinal
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Frame, Group, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.des.bucherons import drawing
from jeux.familles.des.bucherons.advice import IDLE_DIE
from jeux.familles.des.bucherons.rules import DIE, HEADINGS, Position, Rules, Walk
from jeux.familles.des.bucherons.track import Track

WARNING = 20  # rolls before the limit, from which they are counted down
HOP = 0.3  # seconds
_TRAYS = (Box(166, 194, 120, 116), Box(394, 194, 120, 116))
_LIFT = 44  # of the trays, to make room for the keypad
_READOUT, _KEYPAD = Box(292, 186, 96, 44), Box(160, 306, 360, 95)
_DIE_SIDE, _WRITTEN_DIE_SIDE = 66, 84
_CLOSE_PITCH = 60


def picture(game: Rules, s: Position, roll: int = 0, *, left: int = 0, touchable: bool = False) -> Scene:
    """The position alone, always numbered, with the mover's roll or the square that she has just left."""
    game, s = replace(game, numbered=True), s._replace(roll=0)
    return Scene(WIDTH, HEIGHT, description=_described(game, s)).plus(
        _ground(game, s),
        drawing.footprint(Track(game.squares), left) if left else (),
        _pawn(game, s, 0),
        _pawn(game, s, 1),
        _die(game, roll, (WIDTH / 2, 260), 96) if roll else Group(drawing.SAW, (WIDTH / 2, 260), 1.5),
        _places(game, s) if touchable else (),
    )


def worked(game: Rules, s: Position, roll: int) -> Scene:
    """The top of the path after a roll, with its steps counted; or all of it, if its squares are far apart."""
    walk = s.walk(roll)
    whole = picture(game, game.walked(s, roll), left=walk.start)
    whole = whole.plus(_figures(game, walk), _die(game, roll, (460, 146), 56))
    if Track(game.squares).pitch > _CLOSE_PITCH:
        return whole
    return replace(whole, width=360, height=184, shapes=(Group(whole.shapes, (-160, 0)),))


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    track, walk, walker = Track(game.squares), _latest(s, view), other(s.mover)
    prompt = _prompt(game, s)
    stage = Scene(WIDTH, HEIGHT, prompt=prompt, description=_described(game, s), remark=_remark(game, s, walk)).plus(
        _ground(game, s),
        drawing.footprint(track, walk.start) if walk else (),
        _pawn(game, s, s.mover),
    )
    over = game.is_over(s) or view.left == 0
    typing = game.is_typing(s) and not waits(view, s.turn)
    scene = stage.plus(
        _clearing(game, view, None if over else s.mover, rolled=bool(s.roll), typing=typing),
        _pawn(game, s, walker),
        _places(game, s),
    )
    if not walk:
        return replace(scene, replay=_throw(game, s.mover, s.roll)) if s.roll and not view.picks else scene
    hops = _hops(game, walker, walk, stage.plus(_clearing(game, view, walker, rolled=True)))
    return replace(scene.plus(_figures(game, walk)), replay=hops)


def _ground(game: Rules, s: Position) -> Iterator[Shape]:
    track = Track(game.squares)
    yield drawing.ground(track, numbered=game.numbered and not game.is_scaled)
    if game.numbered and game.is_scaled:
        yield from drawing.landmarks(track, game.scale, s.pawns)


def _prompt(game: Rules, s: Position) -> str:
    if game.is_typing(s):
        return f"pars de {game.written(s.pawns[s.mover])}, et tape ton arrivée (ou touche ta forêt)."
    return f"compte {s.roll} pas, et touche ton arrivée." if s.roll else "lance le dé."


def _die(game: Rules, face: int, at: Point, side: float) -> Group:
    return written_die(game.written(face), at, side) if game.is_scaled else die(face, at, side)


def _latest(s: Position, view: View[Position]) -> Walk | None:
    """The walk just made. It is rubbed out when the next roll has to be counted."""
    if s.roll or not view.before:
        return None
    return view.before.walk(view.before.roll or int(view.since[-1][0]))


def _remark(game: Rules, s: Position, walk: Walk | None) -> str:
    if walk and not game.is_over(s):
        return f"{game.side(other(s.mover)).name} a fait {game.written(walk.roll)} : {game.told(walk)}."
    return f"{game.side(s.mover).name} fait {game.written(s.roll)}." if s.roll else ""


def _described(game: Rules, s: Position) -> str:
    def whereabouts(seat: int) -> str:
        name, place = game.side(seat).name, s.pawns[seat]
        if not game.is_square(place):
            return f"{name} est dans la forêt."
        ahead = 1 if seat else game.squares
        return f"{name} est sur la case {game.written(place)} et regarde vers la case {game.written(ahead)}."

    rolled = f" Le dé donne {game.written(s.roll)}." * bool(s.roll)
    return f"{path_in_words(game)} {whereabouts(0)} {whereabouts(1)}{rolled}"


def path_in_words(game: Rules) -> str:
    steps = f" de {game.written(1)} en {game.written(1)}," * game.is_scaled
    return f"Un chemin de {game.squares} cases,{steps} avec une forêt à chaque bout."


def _pawn(game: Rules, s: Position, seat: int) -> Iterator[Shape]:
    side, track, place = game.side(seat), Track(game.squares), s.pawns[seat]
    if game.is_square(place):
        yield from drawing.signpost(side, track, place, HEADINGS[seat], numbered=game.numbered and not game.is_scaled)
    if s.roll and seat == s.mover:
        yield Circle(track.at(place), track.radius + 1, fill=GOLD)
    yield drawing.lumberjack(side, track, place, HEADINGS[seat])
    if game.is_scaled and game.is_square(place):
        yield drawing.bib(side, track, place, HEADINGS[seat], game.written(place))


def _figures(game: Rules, walk: Walk) -> Iterator[Group]:
    """A square that is crossed twice has its second figure further off."""
    track, steps = Track(game.squares), game.steps(walk)
    for n, place in enumerate(steps, 1):
        clearance = track.box(place).width / 2 + 25 * steps[:n].count(place) - 10
        yield drawing.figure(n, track.at(place, clearance), back=n > walk.forward)


def _throw(game: Rules, seat: int, roll: int) -> tuple[Frame, ...]:
    """A written die tumbles blank."""
    at, side = _tray_box(game, seat).centre, _die_side(game)
    frames = tuple(rolling([roll], at, side, [_tray(game, seat, active=True)]))
    if not game.is_scaled:
        return frames

    def redrawn(frame: Frame, face: Group) -> Frame:
        return frame._replace(cels=(*frame.cels[:-1], replace(frame.cels[-1], shapes=face.shapes)))

    blank = die(0, at, side)
    return *(redrawn(frame, blank) for frame in frames[:-1]), redrawn(frames[-1], _die(game, roll, at, side))


def _hops(game: Rules, seat: int, walk: Walk, stage: Scene) -> tuple[Frame, ...]:
    """The `stage` hides the final picture. It lacks the walker, and does not yet invite the next roll."""
    side, track = game.side(seat), Track(game.squares)
    first, *others = (
        replace(drawing.lumberjack(side, track, place, walk.heading), key="walker")
        for place in (walk.start, *game.steps(walk))
    )
    hops = (Frame(HOP, cels) for cels in zip(others, _figures(game, walk), strict=True))
    opening = Frame(0, (Group(stage.shapes, key="stage"), first))
    return opening, *([Frame(HOP / 3)] if game.predict else _throw(game, seat, walk.roll)), *hops


def _die_side(game: Rules) -> float:
    return _WRITTEN_DIE_SIDE if game.is_scaled else _DIE_SIDE


def _tray_box(game: Rules, seat: int) -> Box:
    return _TRAYS[seat]._replace(y=_TRAYS[seat].y - _LIFT * game.is_scaled)


def _tray(game: Rules, seat: int, *, active: bool) -> Shape:
    return Rect(_tray_box(game, seat), 22, fill=PAPER, stroke=GOLD if active else DARK_WOOD, width=6 if active else 1.5)


def _clearing(
    game: Rules, view: View[Position], mover: int | None, *, rolled: bool, typing: bool = False
) -> Iterator[Item]:
    rolls = [int(face[0]) for move, face in pairwise(view.past) if move == (DIE,)]
    lift, die_side = _LIFT * game.is_scaled, _die_side(game)
    if typing:
        yield from readout(_READOUT, view.picks)
        yield from keypad(_KEYPAD, 7, "Valider", game.scale.notation.sign)
    else:
        yield Text("Un jeu de hasard : le dé décide !", (WIDTH / 2, 330 if lift else 170), 19)
        yield Group(drawing.SAW, (WIDTH / 2, 256 - lift))
    for seat in range(game.seats):
        side, active, tray = game.side(seat), seat == mover, _tray_box(game, seat)
        yield _tray(game, seat, active=active)
        yield from name_plate(side, Box(tray.x, 272 if lift else 318, tray.width, 30), playing=active)
        if active and not rolled:
            yield unrolled(tray.centre, die_side, side.colour)
        elif own := rolls[seat::2]:
            yield _die(game, own[-1], tray.centre, die_side)
        else:
            yield unrolled(tray.centre, die_side, mixed(side.colour, PAPER, 0.7), 0)
        if active and not waits(view, seat):
            yield Target(DIE, "Le dé, déjà lancé" if rolled else "Lancer le dé", tray)
        else:
            yield Target(DIE if active else IDLE_DIE, f"Le dé de {side.name}", tray)
    if mover is not None and view.left and view.left <= WARNING and not typing:
        yield Text(f"Encore {count(view.left, 'lancer')}", (WIDTH / 2, 364), 18, bold=True)


def _places(game: Rules, s: Position) -> Iterator[Target]:
    """Where a number is to be typed, no square tells its own."""
    track = Track(game.squares)
    for place, name in enumerate(game.places):
        if game.is_scaled and game.is_square(place):
            yield Target(f"case-{place}", f"La {ordinal(place - 1, '1re')} case", track.box(place))
            continue
        label = f"Case {place}" if game.is_square(place) else f"La forêt de {game.side(bool(place)).name}"
        standing = f", {game.side(s.pawns.index(place)).name}" if place in s.pawns else ""
        yield Target(name, label + standing, track.box(place))
