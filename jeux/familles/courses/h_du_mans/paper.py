"""The circuit on squared paper, and a log of the speeds."""

from jeux.drawing.theme import INK, WHITE, mixed
from jeux.engine.kit import SIDEWAYS, Form, Kit, Plate, fitting
from jeux.engine.scene import Circle, Plane, Scene
from jeux.familles.courses.h_du_mans.drawing import circuit
from jeux.familles.courses.h_du_mans.rules import Rules
from jeux.familles.courses.h_du_mans.scene import described

SQUARE = 20
TURNS = 12  # to a line of the log


def kit(game: Rules) -> Kit:
    track = game.track
    plane = Plane((1.5 * SQUARE, (track.rows + 0.5) * SQUARE), SQUARE)
    plan = Scene((track.columns + 2) * SQUARE, (track.rows + 2) * SQUARE, description=described(track)).plus(
        circuit(track, plane, road=mixed(INK, WHITE, 0.9)), Circle(plane.place(*track.start), SQUARE / 5, fill=INK)
    )
    note = "Les voitures partent du gros point. Trace chaque trajet à la règle, et fais un rond là où tu t'arrêtes."
    logs = (_log(game, range(first, first + TURNS)) for first in range(1, 3 * TURNS, TURNS))
    return Plate("Le circuit", [plan], fitting(plan, SIDEWAYS), note), *logs


def _log(game: Rules, turns: range) -> Form:
    drivers = [[game.side(seat).name] for seat in range(game.seats)]
    title = f"Les vitesses, du coup {turns[0]} au coup {turns[-1]}"
    return Form(title, ["Voiture", *map(str, turns)], drivers, widths=[2] + [1] * TURNS)
