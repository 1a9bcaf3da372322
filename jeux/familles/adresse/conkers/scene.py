"""The table: two arms, two nuts, and the traces of the last throws."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing import controls
from jeux.drawing.controls import waits
from jeux.drawing.marks import lines
from jeux.drawing.theme import DARK_WOOD, FINGER, GOLD, HEIGHT, SAND, SOFT_INK, WHITE, WIDTH
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Circle, Item, Line, Plane, Rect, Scene, Shape, Sling, Target, Text
from jeux.familles.adresse.conkers import drawing, film, stage, words
from jeux.familles.adresse.conkers.flight import FASTEST, RADIUS, SLOWEST, Throw, hardest
from jeux.familles.adresse.conkers.players import MARKER
from jeux.familles.adresse.conkers.rules import HANGING, THROWN, Position, Rules, struck, throw_in
from jeux.geometry.vectors import scaled

SLING = Sling(gain=1, least=SLOWEST, most=FASTEST)
GRASP = 96  # across the square in which a finger takes the nut
DOTS = 6  # points of a course from one dot to the next


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    over = game.is_over(s)
    prompt = "tape la solidité qui reste au marron touché." if s.blow else "recule ton marron, vise, puis lâche."
    scene = Scene(WIDTH, HEIGHT, stage.PARK, prompt=prompt, description=words.description(game, s))
    if view.before:
        scene = _after_a_move(game, scene, view.before, view.since[0], s)
    pupil_to_throw = not over and not s.blow and view.is_here(s.striker)
    shares = [strength / game.full for strength in s.strengths]
    return scene.plus(
        _cues(s) if pupil_to_throw else (),
        stage.hanging(s, shares[other(s.striker)]),
        stage.thrown(s, stage.rest(s, s.striker), shares[s.striker]),
        (stage.arm(game, s, seat) for seat in (0, 1)),
        stage.scoreboard(game, s),
        () if over else _slate(game, s, view) if s.blow else () if waits(view, s.turn) else _targets(game, s),
    )


def _after_a_move(game: Rules, scene: Scene, before: Position, move: Move, s: Position) -> Scene:
    if before.blow:
        blow, scene = before.blow, replace(scene, replay=tuple(film.after_subtracting(game, before, s)))
    else:
        throw = throw_in(before, move)
        blow, scene = 0 if s.blow else throw.blow, replace(scene, replay=tuple(film.frames(game, before, throw, s)))
        scene = scene.plus(_trace(game, before.striker, throw))
    return scene.plus(
        stage.sums(game, before, blow) if s.throws else (), () if all(struck(before, blow)) else stage.debris(before)
    )


def _slate(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    """Over the thrower, so that the nut which was hit stays in sight."""
    waiting = waits(view, s.turn)
    panel, victim = Box(WIDTH - 338 if s.striker else 8, 76, 330, 126 if waiting else HEIGHT - 82), other(s.striker)
    left, middle, room = panel.x + 14, panel.centre[0], panel.width - 28
    yield Rect(panel, 14, fill=SAND, stroke=DARK_WOOD, width=1.5)
    yield Text(
        f"Solidité de {game.side(victim).name} : {game.written(s.strengths[victim])}", (middle, 104), 24, bold=True
    )
    yield Text(f"Choc : {game.written(s.blow)}", (middle, 138), 24, bold=True)
    if waiting:
        yield Text(f"{game.side(s.turn).name} fait le calcul…", (middle, 174), 19)
        return
    yield from lines(("Que lui reste-t-il ?", "Si le marron éclate, tape 0."), (middle, 174), 19)
    yield from controls.readout(Box(left, 220, room, 48), view.picks)
    yield from controls.keypad(Box(left, 278, room, 212), columns=4, sign=game.notation.sign)


def _trace(game: Rules, seat: int, throw: Throw) -> Iterator[Shape]:
    """The last throw, and where the nut that it was meant for then hung."""
    yield from drawing.dotted(stage.course(seat, throw)[::DOTS], game.side(seat).colour + "90")
    yield Circle(stage.place(seat, throw.target), RADIUS, stroke=SOFT_INK + "70", dashed=True)


def _cues(s: Position) -> Iterator[Shape]:
    """The nut to take, and how far back the strongest pull goes."""
    seat = s.striker
    arc = tuple(stage.place(seat, drawing.polar(FASTEST, degrees)) for degrees in range(150, 219, 4))
    yield Line((stage.place(seat, (0, 0)), *arc), closed=True, fill=GOLD + "48")
    yield Line(arc, stroke=GOLD, width=5)
    yield Text("Force maximale", stage.place(seat, (-98, -110)), 18, SOFT_INK)
    yield Circle(stage.place(seat, (0, 0)), RADIUS + 12, fill=GOLD, stroke=WHITE)
    if not s.results and s.throws < 2:
        advice = ("Pose le doigt sur ton marron,", f"recule-le vers la {('gauche', 'droite')[seat]},", "puis lâche !")
        yield from lines(advice, stage.place(seat, (-20, 148)), 20)


def _targets(game: Rules, s: Position) -> Iterator[Target]:
    """The hanging nut answers a pull too, so that the refusal may teach the rule."""
    for name, seat in ((THROWN, s.striker), (HANGING, other(s.striker))):
        at, size = stage.rest(s, seat), GRASP if name == THROWN else 3 * RADIUS
        label = f"Marron de {game.side(seat).name}, {'à lancer' if name == THROWN else 'suspendu'}"
        yield Target(name, label, Box.around(at, size, size), role="aim", plane=Plane(at, 1), sling=SLING)
    release = stage.place(s.striker, scaled(hardest(s.target), -1))
    yield Target(MARKER, "Où lâcher", Box.around(release, FINGER, FINGER), role="zone")
