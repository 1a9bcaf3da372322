"""Gains and losses, a total that never changes, middles, and offsets that cancel out."""

from collections.abc import Iterator, Sequence
from random import Random

from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, INK, PAPER, WHITE
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Item, Line, Path, Rect, Scene, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.familles.adresse.tour_de_buchettes.drawing import Stack, axis, bottle, heap, room, stick
from jeux.familles.adresse.tour_de_buchettes.rules import Position, Rules, Stick, sticks

WIDTH = 520
AXIS = WIDTH / 2
RULER, CENTIMETRE = 10, 46  # its length, and the width of one unit
MARKS, MARK = 9, 20  # on either side of the axis, and the width of one
_CLOTH = Path("M-70 4V-84q0-20 20-20H50q20 0 20 20V4q-17 12-35 0t-35 0t-35 0t-35 0z", fill=BLUE)


def _heap(side: Side, box: Box, held: int) -> Iterator[Shape]:
    yield Rect(box, 12, fill=PAPER, stroke=side.colour)
    yield from heap(side, box.grown(-10), held, held)


@about_position(CE1)
def after_a_fall(game: Rules, s: Position, rng: Random) -> Question | None:
    held, side = s.heaps[s.mover], game.side(s.mover)
    if not s.tower or not 2 <= held <= 30:
        return None
    fallen = rng.randint(2, min(len(s.tower) + 1, 9))
    strewn = (
        Group(stick(120 + 2 * n), (410 + 12 * (n % 3), 190 - 19 * n), 0.9, 5 - 4 * (n % 3)) for n in range(fallen)
    )
    return NumberQuestion(
        f"{side.name} a {held} bûchettes. Imagine qu'il en pose une, et que {fallen} bûchettes tombent. "
        "Il les ramasse. Combien en a-t-il maintenant ?",
        value=held - 1 + fallen,
        nudge="Il y a deux étapes : enlève d'abord la bûchette posée, puis ajoute celles qui sont tombées.",
        explanation=f"Il en pose une : {held} − 1 = {held - 1}. Il en ramasse {fallen} : "
        f"{worked_sum((held - 1, fallen))}.",
        picture=room(WIDTH, 230, 180, f"Un tas de {held} bûchettes, et {fallen} bûchettes qui tombent.").plus(
            _heap(side, Box(12, 100, 190, 116), held), bottle((280, 88), 90, 0.62), strewn
        ),
    )


@about_position(CE2)
def hidden_tower(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.tower) < 3:
        return None
    total, sides = game.players * game.matches, [game.side(seat) for seat in range(game.players)]
    boxes = [Box(10 + 330 * (seat % 2), 150 - 110 * (seat // 2), 170, 100) for seat in range(game.players)]
    told = listed(f"{side.name} a {sticks(held)}" for side, held in zip(sides, s.heaps, strict=True))
    return NumberQuestion(
        f"Au départ, il y avait {total} bûchettes en tout. Regarde les tas. Combien de bûchettes y a-t-il dans la "
        "tour, sous le foulard ?",
        value=len(s.tower),
        nudge="Aucune bûchette ne quitte le jeu : celles qui ne sont pas dans les tas sont dans la tour.",
        explanation=f"Dans les tas : {worked_sum(s.heaps)}. Dans la tour : {total} − {sum(s.heaps)} = {len(s.tower)}.",
        picture=room(WIDTH, 260, 210, f"{told}. La tour est cachée.").plus(
            *map(_heap, sides, boxes, s.heaps),
            bottle((AXIS, 120), 90, 0.62),
            Group((_CLOTH, Text("?", (0, -50), 54, WHITE, bold=True)), (AXIS, 118)),
        ),
    )


def _ruler() -> Iterator[Item]:
    yield Rect(Box(8, 70, WIDTH - 16, 72), 6, fill=PAPER, stroke=DARK_WOOD)
    for mark in range(RULER + 1):
        x = _along(mark)
        yield Line(((x, 70), (x, 92)), stroke=INK)
        yield Text(str(mark), (x, 114), 22, bold=True)
        yield Target(str(mark), f"Graduation {mark}", Box.around((x, 106), CENTIMETRE, 72))


def _along(mark: float) -> float:
    return AXIS + CENTIMETRE * (mark - RULER / 2)


def _middle(start: int, half: int, nudge: str, explanation: str) -> Question:
    end = start + 2 * half
    return PickQuestion(
        "Où est le milieu de cette bûchette ? Touche la bonne graduation de la règle.",
        right=any_of([str(start + half)]),
        needs=1,
        nudge=nudge,
        explanation=explanation,
        picture=room(WIDTH, 170, 130, f"Sur une règle, une bûchette va de {start} à {end}.").plus(
            Group(stick(2 * half * CENTIMETRE, 22), (_along(start + half), 57)), _ruler()
        ),
    )


@standalone(CE2)
def middle_from_zero(rng: Random) -> Question:
    half = rng.randint(2, RULER // 2)
    return _middle(
        0,
        half,
        "Lis la longueur de la bûchette, puis cherche sa moitié.",
        f"La bûchette va de 0 à {2 * half}. La moitié de {2 * half} est {half}, car {worked_sum((half, half))}.",
    )


@standalone(CM1)
def middle_anywhere(rng: Random) -> Question:
    half = rng.randint(2, 4)
    start = rng.randint(1, RULER - 2 * half)
    return _middle(
        start,
        half,
        "La bûchette ne commence pas à 0. Son milieu est à la même distance de ses deux bouts.",
        f"Sa longueur est {start + 2 * half} − {start} = {2 * half}, dont la moitié est {half}. "
        f"Son milieu est en {worked_sum((start, half))}.",
    )


def _offset(marks: int) -> str:
    return f"{count(abs(marks), 'graduation')} à {'droite' if marks > 0 else 'gauche'}"


def _graduated(offsets: Sequence[int]) -> Scene:
    stack = Stack((AXIS, 150), 24, dotted=True)
    tower = tuple(Stick(MARK * marks, 280 + 2 * layer) for layer, marks in enumerate(offsets))
    scene = room(WIDTH, 290, 250, f"Les milieux sont à {listed(map(_offset, offsets))} de l'axe de la bouteille.")
    for mark in range(-MARKS, MARKS + 1):
        x = AXIS + MARK * mark
        scene = scene.plus(Line(((x, 42), (x, 150)), stroke="#B8C8CC", width=1), Text(str(abs(mark)), (x, 26), 18))
    plumb_lines = (
        Line(((x, 42), (x, y)), stroke=DARK_RED) for x, y in (stack.place(*each) for each in enumerate(tower))
    )
    return scene.plus(bottle(stack.mouth, 220, 0.62), stack.tower(tower), plumb_lines, axis(AXIS, 42, 276))


@standalone(CM2)
def counterweight(rng: Random) -> Question:
    first, second = sorted(rng.sample(range(1, 6), 2))
    sign, side, opposite = rng.choice([(1, "droite", "gauche"), (-1, "gauche", "droite")])
    return NumberQuestion(
        f"Par rapport aux pointillés, deux bûchettes sont décalées de {first} et de {second} graduations vers la "
        f"{side}. De combien de graduations faut-il décaler une troisième vers la {opposite} pour compenser ?",
        value=first + second,
        nudge="La troisième bûchette doit compenser les deux autres à elle seule.",
        explanation=f"Vers la {side}, les décalages s'ajoutent : {worked_sum((first, second))}. "
        f"Il en faut autant vers la {opposite}.",
        picture=_graduated((sign * first, sign * second)),
    )


@standalone(SIXIEME)
def counterweight_of_three(rng: Random) -> Question:
    first, last = sorted(rng.sample(range(2, 6), 2))
    against = rng.randint(1, 2)
    offsets, value = (-against, first, last), first + last - against
    return NumberQuestion(
        f"Par rapport aux pointillés, trois bûchettes sont décalées de {listed(map(_offset, offsets))}. De combien de "
        "graduations faut-il décaler une quatrième vers la gauche pour compenser ?",
        value=value,
        nudge="Additionne les décalages vers la droite. Une bûchette en compense déjà une partie.",
        explanation=f"À droite : {worked_sum((first, last))}. À gauche, il y a déjà {against}. "
        f"Il manque {first + last} − {against} = {value}.",
        picture=_graduated(offsets),
    )


KINDS = (after_a_fall, hidden_tower, middle_from_zero, middle_anywhere, counterweight, counterweight_of_three)
