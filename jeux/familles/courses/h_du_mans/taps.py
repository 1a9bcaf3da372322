"""From taps to a move. An arrow, a speed or a point sets the plan; `fin`, or its end point again, drives it."""

import re

from jeux.engine.game import Move, Refusal
from jeux.engine.scene import picked_point
from jeux.engine.typed import END
from jeux.familles.courses.h_du_mans.rules import PASS, Car, Position, Rules, move_of, steps
from jeux.familles.courses.h_du_mans.track import COMPASS, HEADINGS, Drive, bend, steps_between

CAR = "voiture"  # touching or dragging it clears the plan, and is no part of the move
_HOW = "Touche un rond devant ta voiture, ou choisis une vitesse et une flèche."


def _meant(car: Car, plan: Drive | None, pick: str) -> Drive | None:
    """The drive that a tap asks for, legal or not. A button changes one half of the plan and keeps the other."""
    heading, speed = plan or (car.drive.heading, max(car.drive.speed, 1))
    if pick in COMPASS:
        return Drive(COMPASS.index(pick), speed)
    if re.fullmatch(r"-?[0-9]{1,3}", pick):
        return Drive(heading, int(pick))
    if point := picked_point(pick):
        node = round(point[0]), round(point[1])
        length = steps_between(car.node, node)
        drives = (Drive(heading, length) for heading in HEADINGS)
        return next((drive for drive in drives if length and drive.end(car.node) == node), None)
    return None


def planned(game: Rules, car: Car, picks: Move) -> tuple[Drive | None, Move]:
    """The plan so far, and the taps from the first that does not change it: it confirms, or is a mistake."""
    plan = None
    for index, pick in enumerate(picks):
        drive = _meant(car, plan, pick)
        if pick != CAR and (drive not in game.drives_after(car.drive) or (drive == plan and picked_point(pick))):
            return plan, picks[index:]
        plan = drive
    return plan, ()


def tidy(game: Rules, s: Position, picks: Move) -> Move:
    if s.car.wait or picks in game.moves(s):
        return picks
    plan, rest = planned(game, s.car, picks)
    if not rest:
        return move_of(plan)[:-1] if plan else picks[-1:]
    confirmed = len(rest) == 1 and (rest[0] == END or _meant(s.car, plan, rest[0]) == plan)
    return move_of(plan) if plan and confirmed else picks


def awaits_more(game: Rules, s: Position, picks: Move) -> bool:
    return not (game.is_over(s) or s.car.wait or planned(game, s.car, picks)[1])


def why_not(game: Rules, s: Position, picks: Move) -> Refusal:
    car = s.car
    if car.wait:
        return Refusal(f"Ta voiture est en réparation : passe encore {car.wait} fois ton tour.", PASS)
    plan, rest = planned(game, car, picks)
    if not rest:
        return Refusal("Pour avancer, termine par « Roule ! » (fin).", (END,))
    if drive := _meant(car, plan, rest[0]):
        return _why_not_drive(game, car.drive, drive)
    if picked_point(rest[0]):
        return Refusal("Va en ligne droite, en suivant les côtés ou les diagonales des carreaux.")
    return Refusal(_HOW)


def _why_not_drive(game: Rules, last: Drive, drive: Drive) -> Refusal:
    if not last.speed and drive.speed != 1:
        return Refusal("Ta voiture est à l'arrêt : elle démarre à la vitesse 1.", ("1",))
    if drive.speed < 1:
        return Refusal("La vitesse ne descend jamais en dessous de 1.")
    if abs(drive.speed - last.speed) > 1:
        change = f"tu roules à la vitesse {last.speed}, tu ne peux pas faire {steps(drive.speed)}"
        return Refusal(f"La vitesse change de 1 au plus : {change}.")
    if (degrees := abs(bend(last.heading, drive.heading))) > game.max_turn and last.speed:
        most = "un demi-angle droit" if game.max_turn == 45 else "un angle droit"
        return Refusal(f"Ce virage de {degrees}° est trop serré. Tu peux tourner de {game.max_turn}° au plus : {most}.")
    return Refusal(_HOW)
