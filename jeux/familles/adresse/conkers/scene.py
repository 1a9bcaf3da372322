"""The table: two arms, two nuts, and the traces of the last throws."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.marks import lines
from jeux.drawing.theme import FINGER, GOLD, HEIGHT, SOFT_INK, WHITE, WIDTH
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Line, Plane, Scene, Shape, Sling, Target, Text
from jeux.familles.adresse.conkers import drawing, film, stage, words
from jeux.familles.adresse.conkers.flight import FASTEST, RADIUS, SLOWEST, Throw, hardest
from jeux.familles.adresse.conkers.players import MARKER
from jeux.familles.adresse.conkers.rules import HANGING, THROWN, Position, Rules, struck, throw_in
from jeux.geometry.vectors import scaled

SLING = Sling(gain=1, least=SLOWEST, most=FASTEST)
GRASP = 96  # across the square in which a finger takes the nut
DOTS = 6  # points of a course from one dot to the next


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    over, before = game.is_over(s), view.before
    scene = Scene(WIDTH, HEIGHT, stage.PARK, prompt="recule ton marron, vise, puis lâche.")
    if before:
        throw = throw_in(before, view.since[0])
        scene = replace(scene, replay=tuple(film.frames(game, before, throw, s))).plus(
            _trace(game, before.striker, throw),
            stage.sums(game, before, throw) if s.throws else (),
            () if all(struck(before, throw.blow)) else stage.debris(before),
        )
    pupil_to_throw = not over and s.striker not in view.computers
    shares = [strength / game.strength for strength in s.strengths]
    return replace(scene, description=words.description(game, s)).plus(
        _cues(s) if pupil_to_throw else (),
        stage.hanging(s, shares[other(s.striker)]),
        stage.thrown(s, stage.rest(s, s.striker), shares[s.striker]),
        (stage.arm(game, s, seat) for seat in (0, 1)),
        stage.scoreboard(game, s),
        () if over else _targets(game, s),
    )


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
