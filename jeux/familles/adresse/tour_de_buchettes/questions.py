"""Gains and losses, a total that never changes, and offsets that cancel out."""

from collections.abc import Iterator, Sequence
from random import Random

from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, PAPER, WHITE
from jeux.engine.french import count, listed, number, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM2, SIXIEME, NumberQuestion, Question
from jeux.engine.scene import Box, Group, Line, Path, Rect, Scene, Shape, Text
from jeux.engine.sides import SIDES, Side
from jeux.familles.adresse.tour_de_buchettes import measures
from jeux.familles.adresse.tour_de_buchettes.drawing import Stack, axis, bottle, bundle, heap, room, stick
from jeux.familles.adresse.tour_de_buchettes.rules import Position, Rules, Stick, sticks

WIDTH = 520
AXIS = WIDTH / 2
MARKS, MARK = 9, 20  # on either side of the axis, and the width of one
BALANCE = "Pour l'équilibre, les décalages à gauche doivent faire autant, en tout, que les décalages à droite."
IN_THE_HEAPS = "Ça, ce sont les bûchettes des tas. Combien en manque-t-il ?"
_CLOTH = Path("M-70 4V-84q0-20 20-20H50q20 0 20 20V4q-17 12-35 0t-35 0t-35 0t-35 0z", fill=BLUE)


def _heap(side: Side, box: Box, held: int) -> Iterator[Shape]:
    yield Rect(box, 12, fill=PAPER, stroke=side.colour)
    yield from heap(side, box.grown(-10), held, min(held, 80))


def _covered() -> Iterator[Shape]:
    yield bottle((AXIS, 120), 90, 0.62)
    yield Group((_CLOTH, Text("?", (0, -50), 54, WHITE, bold=True)), (AXIS, 118))


def _strewn(fallen: int) -> Iterator[Shape]:
    for n in range(fallen):
        yield Group(stick(120 + 2 * n), (410 + 12 * (n % 3), 190 - 19 * n), 0.9, 5 - 4 * (n % 3))


@about_position(CE1, "problemes-etapes", slate=True)
def after_a_fall(game: Rules, s: Position, rng: Random) -> Question | None:
    held, side = s.heaps[s.mover], game.side(s.mover)
    if not s.tower or not 2 <= held <= 30:
        return None
    fallen = rng.randint(2, min(len(s.tower) + 1, 9))
    return NumberQuestion(
        f"{side.name} a {held} bûchettes. Imagine qu'il en pose une, et que {fallen} bûchettes tombent. "
        "Il les ramasse. Combien en a-t-il maintenant ?",
        value=held - 1 + fallen,
        slips={held + fallen: "As-tu enlevé la bûchette qu'il a posée ?"},
        nudge="Il y a deux étapes : enlève d'abord la bûchette posée, puis ajoute celles qui sont tombées.",
        explanation=f"Il en pose une : {held} − 1 = {held - 1}. Il en ramasse {fallen} : "
        f"{worked_sum((held - 1, fallen))}.",
        picture=room(WIDTH, 230, 180, f"Un tas de {held} bûchettes, et {fallen} bûchettes qui tombent.").plus(
            _heap(side, Box(12, 100, 190, 116), held), bottle((280, 88), 90, 0.62), _strewn(fallen)
        ),
    )


@standalone(CE1, "problemes-etapes", slate=True)
def after_a_giant_fall(rng: Random) -> Question:
    held, laid, fallen = rng.randrange(210, 900, 10), rng.randrange(30, 100, 10), rng.randint(4, 9)
    side = rng.choice(SIDES[:2])
    return NumberQuestion(
        f"Imagine une tour géante. {side.name} a {held} bûchettes dans son tas. Il en pose {laid}. Puis {fallen} "
        "bûchettes tombent, et il les remet dans son tas. Combien en a-t-il maintenant ?",
        value=held - laid + fallen,
        nudge="Il y a deux étapes : enlève d'abord les bûchettes posées, puis ajoute celles qui sont tombées.",
        slips={held - laid - fallen: "Les bûchettes tombées reviennent dans son tas : il faut les ajouter."},
        explanation=f"Il en pose {laid} : {held} − {laid} = {held - laid}. Il en ramasse {fallen} : "
        f"{worked_sum((held - laid, fallen))}.",
        picture=room(WIDTH, 230, 180, f"Un tas de {held} bûchettes, et {fallen} bûchettes qui tombent.").plus(
            _heap(side, Box(12, 100, 190, 116), held), bottle((280, 88), 90, 0.62), _strewn(fallen)
        ),
    )


@about_position(CE2, "problemes-etapes")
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
        slips={sum(s.heaps): IN_THE_HEAPS},
        nudge="Aucune bûchette ne quitte le jeu : celles qui ne sont pas dans les tas sont dans la tour.",
        explanation=f"Dans les tas : {worked_sum(s.heaps)}. Dans la tour : {total} − {sum(s.heaps)} = {len(s.tower)}.",
        picture=room(WIDTH, 260, 210, f"{told}. La tour est cachée.").plus(
            *map(_heap, sides, boxes, s.heaps),
            _covered(),
        ),
    )


@standalone(CE2, "problemes-etapes", slate=True)
def giant_hidden_tower(rng: Random) -> Question:
    total = rng.randrange(2000, 5001, 500)
    first, hidden = rng.randrange(total // 4 // 10 * 10, total // 2, 10), rng.randrange(120, 480, 10)
    heaps = first, total - first - hidden
    cards = (
        shape
        for x, held in zip((95, 425), heaps, strict=True)
        for shape in (
            Rect(Box.around((x, 200), 170, 100), 12, fill=PAPER, stroke=DARK_WOOD),
            Text(number(held), (x, 174), 26, bold=True),
            *bundle(30, Box(x - 75, 194, 150, 46)),
        )
    )
    return NumberQuestion(
        f"Imagine une tour géante, cachée sous un foulard. On avait {number(total)} bûchettes en tout. Il en reste "
        f"{number(heaps[0])} dans un tas et {number(heaps[1])} dans l'autre. Combien y en a-t-il dans la tour ?",
        value=hidden,
        nudge="Additionne les deux tas. Toutes les autres bûchettes sont dans la tour.",
        slips={sum(heaps): IN_THE_HEAPS},
        explanation=f"Dans les tas : {worked_sum(heaps)}. "
        f"Dans la tour : {number(total)} − {number(sum(heaps))} = {hidden}.",
        picture=room(WIDTH, 260, 210, f"Deux tas, de {listed(map(number, heaps))} bûchettes. La tour est cachée.").plus(
            cards, _covered()
        ),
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


@standalone(CM2, "problemes-additifs")
def counterweight(rng: Random) -> Question:
    first, second = sorted(rng.sample(range(1, 6), 2))
    sign, side, opposite = rng.choice([(1, "droite", "gauche"), (-1, "gauche", "droite")])
    return NumberQuestion(
        f"{BALANCE} Deux bûchettes sont décalées de {first} et de {second} graduations vers la {side} des "
        f"pointillés. De combien faut-il en décaler une troisième vers la {opposite} pour compenser ?",
        value=first + second,
        nudge="La troisième bûchette doit compenser les deux autres à elle seule.",
        explanation=f"Vers la {side}, les décalages s'ajoutent : {worked_sum((first, second))}. "
        f"Il en faut autant vers la {opposite}.",
        picture=_graduated((sign * first, sign * second)),
    )


@standalone(SIXIEME, "nombre-inconnu")
def counterweight_of_three(rng: Random) -> Question:
    first, last = sorted(rng.sample(range(2, 6), 2))
    against = rng.randint(1, 2)
    offsets, value = (-against, first, last), first + last - against
    return NumberQuestion(
        f"{BALANCE} Trois bûchettes sont décalées de {listed(map(_offset, offsets))} des pointillés. "
        "De combien faut-il en décaler une quatrième vers la gauche pour compenser ?",
        value=value,
        nudge="Additionne les décalages vers la droite. Une bûchette en compense déjà une partie.",
        explanation=f"À droite : {worked_sum((first, last))}. À gauche, il y a déjà {against}. "
        f"Il manque {first + last} − {against} = {value}.",
        picture=_graduated(offsets),
    )


KINDS = (
    *(after_a_fall, after_a_giant_fall, measures.stick_length, measures.middle_from_zero),
    *(hidden_tower, giant_hidden_tower, measures.middle_anywhere, measures.length_in_millimetres),
    *(measures.decimal_length, measures.decimal_middle),
    *(counterweight, measures.taller_tower),
    *(counterweight_of_three, measures.any_tower),
)
