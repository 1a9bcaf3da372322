"""Points and free places in matches too long to draw."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from jeux.drawing.marks import arrow
from jeux.drawing.theme import DARK_WOOD, PAPER, SAND, WOOD
from jeux.engine.french import worked_sum
from jeux.engine.kinds import about_rules, standalone
from jeux.engine.question import CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Rect, Scene, Text
from jeux.familles.crayon.bourgeons.rules import DRAW, Rules
from jeux.familles.crayon.bourgeons.scene import close_up, seeds


@standalone(CM1, "parentheses", slate=True)
def places_in_brackets(rng: Random) -> Question:
    points = rng.randint(15, 40)
    moves = rng.randint(4, points - 3)
    choices = (
        f"3 × ({points} + {moves})",
        f"(3 × {points}) + {moves}",
        f"3 × ({points} − {moves})",
        f"(3 × {points}) − {moves}",
    )
    if rng.random() < 0.5:
        story, sought = f"On ajoute {moves} points, qui ont aussi 3 places chacun", "en tout"
        right, why = choices[0], f"On compte d'abord les points : {worked_sum((points, moves))}. Chacun a 3 places"
        result = 3 * (points + moves)
    else:
        story, sought = f"On joue {moves} coups, et chaque coup fait perdre une place", "qui restent"
        right, why = choices[3], f"On compte d'abord les places : 3 × {points} = {3 * points}. On en retire {moves}"
        result = 3 * points - moves
    return PickQuestion(
        f"Une partie géante commence avec {points} points. Chacun a 3 places, comme sur le dessin. {story}. "
        f"Quel calcul donne le nombre de places {sought} ?",
        right=any_of([right]),
        needs=1,
        choices=choices,
        nudge="Que faut-il calculer en premier ? C'est ce qui va entre parenthèses.",
        explanation=f"{why} : {right} = {result}.",
        picture=seeds(3),
    )


def _machine(numbers: Sequence[str], steps: Sequence[str]) -> Scene:
    """Boxes in a row, with a step on each arrow."""
    boxes = [Box(20 + 200 * rank, 34, 90, 64) for rank in range(len(numbers))]
    words = f"Un programme de calcul : {', puis '.join(steps)}. Le résultat est {numbers[-1]}."
    return Scene(200 * len(numbers) - 70, 120, description=words).plus(
        Rect(Box(1, 1, 200 * len(numbers) - 72, 118), 14, fill=PAPER, stroke=WOOD),
        (Rect(box, 10, fill=SAND, stroke=DARK_WOOD) for box in boxes),
        (Text(label, box.centre, 30, bold=True) for label, box in zip(numbers, boxes, strict=True)),
        *(arrow([(box.x + 98, 66), (box.x + 192, 66)], DARK_WOOD) for box in boxes[:-1]),
        (Text(step, (box.x + 143, 38), 26, bold=True) for step, box in zip(steps, boxes, strict=False)),
    )


@standalone(CM2, "programme-calcul", slate=True)
def points_from_length(rng: Random) -> Question:
    points = rng.randint(12, 150)
    moves = 3 * points - 1
    return NumberQuestion(
        "Pour savoir combien de coups une partie peut durer au plus, on multiplie le nombre de points du départ "
        f"par 3, puis on retire 1. On trouve {moves}. Combien y avait-il de points au départ ?",
        value=points,
        nudge="Remonte le programme en partant de la fin, avec les opérations contraires.",
        slips={3 * moves - 1: f"{moves} est le résultat du programme, pas son nombre de départ."},
        explanation=f"On remonte le programme : {worked_sum((moves, 1))}, puis {moves + 1} ÷ 3 = {points}.",
        picture=_machine(("?", "", str(moves)), ("× 3", "− 1")),
    )


@about_rules(SIXIEME, "nombre-inconnu", slate=True)
def points_at_the_start(game: Rules, rng: Random) -> Question:
    start = rng.randint(12, 60)
    moves = rng.randint(5, start)
    points, places = start + moves, 3 * start - moves
    return NumberQuestion(
        "Au départ, chaque point a 3 places libres. Un coup, comme celui-ci, ajoute 1 point et fait perdre 1 place. "
        f"Une partie géante en est à {points} points et {places} places libres. Combien de points avait-elle au "
        "départ ?",
        value=start,
        nudge="Additionne les points et les places libres. Ce total change-t-il quand on joue un coup ?",
        explanation=f"Le total des points et des places libres ne change jamais : {worked_sum((points, places))}. "
        f"Au départ, chaque point comptait pour 1 + 3 = 4. Il y en avait {4 * start} ÷ 4 = {start}.",
        picture=close_up(replace(game, spots=2), [("A", "B", DRAW)]),
    )
