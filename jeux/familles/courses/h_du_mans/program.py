"""A question on running a driver's program, drawn as blocks."""

from collections.abc import Iterator, Sequence
from random import Random

from jeux.drawing.theme import GOLD, INK, PAPER, WHITE
from jeux.engine.french import listed, worked_sum
from jeux.engine.kinds import standalone
from jeux.engine.question import SIXIEME, NumberQuestion, Question
from jeux.engine.scene import Box, Rect, Scene, Shape, Text

Loop = tuple[int, tuple[str, ...]]  # how many times, and what

FASTER, SLOWER, GO = "Accélérer", "Freiner", "Rouler"
_CHANGES = {FASTER: 1, SLOWER: -1}
_ROW = 44


def _run(speed: int, loops: Sequence[Loop]) -> Iterator[list[int]]:
    """For each loop, the steps of each of its drives."""
    for times, body in loops:
        drives = []
        for order in body * times:
            speed += _CHANGES.get(order, 0)
            if order == GO:
                drives.append(speed)
        yield drives


def _blocks(loops: Sequence[Loop]) -> Scene:
    shapes, y = list[Shape](), 14
    for times, body in loops:
        height = _ROW * (len(body) + 1) + 8
        shapes += [
            Rect(Box(14, y, 312, height), 10, fill=GOLD, stroke=INK),
            Text(f"Répéter {times} fois", (30, y + _ROW / 2), 26, bold=True, align="start"),
        ]
        for n, order in enumerate(body, 1):
            block = Box(60, y + n * _ROW, 250, _ROW - 4)
            shapes += [Rect(block, 8, fill=WHITE, stroke=INK), Text(order, (76, block.centre[1]), 26, align="start")]
        y += height + 8
    description = "\n".join(f"Répéter {times} fois : {', '.join(body)}." for times, body in loops)
    return Scene(340, y + 6, description=description).plus(Rect(Box(0, 0, 340, y + 6), 14, fill=PAPER), shapes)


@standalone(SIXIEME, "algorithmes", slate=True)
def steps_of_the_program(rng: Random) -> Question:
    speed, rises = rng.randint(1, 4), rng.randint(2, 4)
    loops: list[Loop] = [
        (rises, rng.choice(((FASTER, GO), (GO, FASTER)))),
        (rng.randint(2, rises), rng.choice(((SLOWER, GO), (GO, SLOWER), (GO,)))),
    ]
    first, second = _run(speed, loops)
    return NumberQuestion(
        f"La voiture est à la vitesse {speed}. « {FASTER} » ajoute 1 à sa vitesse, « {SLOWER} » enlève 1. « {GO} » la "
        "fait avancer d'autant de pas que sa vitesse. Combien de pas fait-elle avec ce programme ?",
        value=sum(first + second),
        nudge=f"Exécute les instructions une à une, dans l'ordre. Note la vitesse à chaque « {GO} ».",
        explanation=f"Dans le premier bloc, elle roule aux vitesses {listed(first)} ; dans le second, aux vitesses "
        f"{listed(second)}. En tout : {worked_sum(first + second)} pas.",
        picture=_blocks(loops),
    )
