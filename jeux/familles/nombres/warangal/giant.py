"""Questions on a track too long to draw, where counting has to give way to calculation."""

from collections.abc import Sequence
from random import Random

from jeux.drawing.theme import DARK_WOOD, GOLD, PAPER, SAND
from jeux.engine.french import count, listed, number, worked_sum
from jeux.engine.kinds import standalone
from jeux.engine.question import CE2, CM1, CM2, SIXIEME, NumberQuestion, Question
from jeux.engine.scene import Box, Rect, Scene, Text
from jeux.familles.nombres.warangal.rules import NUMBERS

GAP = "…"
CELL = 84


def _strip(cells: Sequence[int | str], lit: int, captions: Sequence[str] = ()) -> Scene:
    labels = [cell if isinstance(cell, str) else number(cell) for cell in cells]
    width, height = CELL * len(cells) + 24, CELL + (54 if captions else 24)
    scene = Scene(width, height, description=f"Des cases de la piste : {', '.join(labels)}.")
    boxes = [Box(12 + CELL * rank, 12, CELL, CELL) for rank in range(len(cells))]
    return scene.plus(
        Rect(Box(0, 0, width, height), 14, fill=PAPER),
        (
            Rect(box, fill=GOLD if rank == lit else SAND, stroke=DARK_WOOD)
            for rank, box in enumerate(boxes)
            if labels[rank] != GAP
        ),
        (Text(label, box.centre, 25, bold=True) for label, box in zip(labels, boxes, strict=True)),
        (Text(words, (box.centre[0], CELL + 32), 19) for words, box in zip(captions, boxes, strict=False)),
    )


@standalone(CE2, "complements", slate=True)
def far_to_go(rng: Random) -> Question:
    last = 1000 * rng.randint(2, 9)
    hundred = last - 100 * rng.randint(1, 8)
    cell = hundred - 5 * rng.randint(1, 19)
    steps = hundred - cell, last - hundred
    return NumberQuestion(
        f"Sur une piste géante, on est arrivé sur la case {number(cell)}. De combien de cases faut-il encore avancer "
        f"pour atteindre la case {number(last)} ?",
        value=last - cell,
        nudge=f"Va d'abord jusqu'à la case {number(hundred)}, puis jusqu'au bout.",
        slips={last - cell + 100: f"Une centaine de trop : à partir de {number(hundred)}, combien en manque-t-il ?"},
        explanation=f"Il faut {steps[0]} cases pour aller à {number(hundred)}, puis {steps[1]} pour aller à "
        f"{number(last)} : {worked_sum(steps)}.",
        picture=_strip((cell, GAP, hundred, GAP, last), 0),
    )


@standalone(CM1, "multiples", slate=True)
def next_multiple(rng: Random) -> Question:
    step = rng.randint(4, 9)
    tens, units = 10 * rng.randint(1, 3), rng.randint(2, 9)
    trap = step * (tens + units)
    cell = trap - rng.randint(1, step - 1)
    return NumberQuestion(
        f"Sur une piste géante, les cases qui font perdre sont les multiples de {step}. On est sur la case {cell}. "
        "Quel est le numéro de la prochaine case qui fait perdre ?",
        value=trap,
        nudge=f"Pars d'un multiple facile, comme {step} × {tens}, puis avance de {step} en {step}.",
        slips={
            cell + step: f"{cell} n'est pas un multiple de {step} : en lui ajoutant {step}, tu n'en obtiens pas un."
        },
        explanation=f"{step} × {tens} = {step * tens} et {step} × {units} = {step * units}, donc "
        f"{worked_sum((step * tens, step * units))} est un multiple de {step}. "
        f"Le précédent, {trap - step}, est déjà dépassé.",
        picture=_strip((step, GAP, 2 * step, GAP, cell, GAP, "?"), 4, ("perd", "", "perd", "", "ici", "", "perd")),
    )


@standalone(CM2, "suites", slate=True)
def cell_after_rounds(rng: Random) -> Question:
    white, black = rng.sample(NUMBERS, 2)
    step, rounds = white + black, 5 * rng.randint(5, 50)
    return NumberQuestion(
        f"Sur une piste géante, on part de la case 1. À chaque tour, Blanc avance le repère de "
        f"{count(white, 'case')}, puis Noir de {count(black, 'case')}. Sur quelle case est-on après {rounds} tours ?",
        value=1 + step * rounds,
        nudge="De combien de cases avance-t-on en un tour ? Et en tout ?",
        slips={step * rounds: "C'est le nombre de cases parcourues. Mais on n'est pas parti de 0."},
        explanation=f"Un tour fait avancer de {worked_sum((white, black))} cases. On part de la case 1 : "
        f"1 + ({rounds} × {step}) = {number(1 + step * rounds)}.",
        picture=_strip(
            (*range(1, 4 * step, step), GAP, "?"), 5, ("départ", "tour 1", "tour 2", "tour 3", "", f"tour {rounds}")
        ),
    )


@standalone(
    SIXIEME,
    "division",
    debate="Deux joueurs font avancer le même repère sur une piste numérotée. Personne ne peut passer son tour.",
)
def giant_opening(rng: Random) -> Question:
    most = rng.randint(3, 9)
    step, rounds, first = most + 1, rng.randint(12, 60), rng.randint(1, most)
    brink = 1 + first + rounds * step
    return NumberQuestion(
        f"Sur une piste géante, on part de la case 1, et chacun à son tour avance de 1 à {most} cases. Celui qui "
        f"atteint ou dépasse la case {brink + 1} perd. Tu commences : de combien de cases avances-tu pour être sûr "
        "de gagner ?",
        value=first,
        nudge=f"Tu veux arriver sur la case {brink}. Quel total peux-tu toujours faire avec le coup de l'autre ?",
        explanation=f"Tu veux arriver sur la case {brink}, à {brink - 1} cases du départ. Tu peux toujours compléter "
        f"le coup de l'autre à {step}. Or {brink - 1} = ({rounds} × {step}) + {first} : avance de {first}, puis "
        f"passe par les cases {listed(1 + first + n * step for n in (1, 2, 3))}, et ainsi de suite.",
        picture=_strip((1, 2, GAP, brink - 1, brink, brink + 1), 0),
    )
