"""Questions in each year's own numbers, about a short row of territories, whatever the table's numbers are."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from jeux.drawing.theme import DARK_WOOD, PAPER, SAND, SEA
from jeux.engine.french import count, listed, number, worked_sum
from jeux.engine.kinds import standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Rect, Scene, Shape, Text
from jeux.engine.sides import SIDES
from jeux.familles.crayon.invasion_des_fourmis import atlas, slips
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS
from jeux.familles.crayon.invasion_des_fourmis.rules import NOBODY, Position, Rules
from jeux.familles.crayon.invasion_des_fourmis.slips import amount_question, gathered

WIDTH = 520
RED, BLACK = 0, 1
USUAL, HUNDREDS, THOUSANDS, TENTHS, HUNDREDTHS = (
    Rules(amounts=name) for name in ("carte", "mille", "dixmille", "dixiemes", "centiemes")
)
INVADING = (
    "Pour envahir un territoire, on additionne ses propres fourmis dans les territoires qui le touchent. "
    "Il en faut plus que l'adversaire."
)


def _row(game: Rules, owners: Sequence[int], ants: Sequence[int]) -> Scene:
    s, side = Position(0, tuple(owners), tuple(ants)), min(160, (WIDTH - 24) / len(ants))
    words = " ".join(f"{atlas.named(game, s, t)}." for t in range(len(ants)))
    scene = Scene(WIDTH, side + 32, description=f"Des territoires en ligne. {words}")
    scene = scene.plus(Rect(Box(0, 0, WIDTH, side + 32), 16, fill=SEA))
    for t, owner in enumerate(owners):
        plot = Box((WIDTH - side * len(ants)) / 2 + side * t, 16, side, side)
        scene = scene.plus(
            Rect(plot, fill=atlas.tint(game, owner), stroke=DARK_WOOD, width=2.5),
            Group(tuple(atlas.label(game, s, t)), plot.centre, side / 88),
        )
    return scene


def _colony(game: Rules, rng: Random) -> int:
    """Thousands are round enough for a slate, and hundredths are often mere tenths."""
    ants = rng.randint(game.total * 11 // 100, game.total * 44 // 100)
    return ants - ants % 10 if game is THOUSANDS or (game is HUNDREDTHS and rng.random() < 0.4) else ants


def _joint_attack(game: Rules, rng: Random) -> Question:
    forces = [_colony(game, rng), _colony(game, rng)]
    while sum(ants % 10 for ants in forces) < 10:
        forces = [_colony(game, rng), _colony(game, rng)]
    first, second = forces
    units = second % 10
    return amount_question(
        game,
        f"Sur cette île, les territoires A et C attaquent B ensemble. Combien de {game.unit} attaquent B ?",
        first + second,
        [*((ants, slips.ALONE) for ants in forces), *slips.wrong_sums(game, forces)],
        nudge="Additionne les nombres de A et de C. Celui de B ne sert pas.",
        explanation=f"On ajoute {game.written(second)} en deux fois : {game.worked_sum((first, second - units))}, "
        f"puis {game.worked_sum((first + second - units, units))}.",
        picture=_row(game, (BLACK, RED, BLACK), (first, _colony(game, rng), second)),
    )


@standalone(CE1, "problemes-additifs", slate=True)
def hundreds_attack(rng: Random) -> Question:
    return _joint_attack(HUNDREDS, rng)


@standalone(CM1, "decimaux", slate=True)
def tenths_attack(rng: Random) -> Question:
    return _joint_attack(TENTHS, rng)


def _largest(game: Rules, text: str, ants: list[int], rng: Random, why: str, wrong: dict[int, str]) -> Question:
    rng.shuffle(ants)
    names = LETTERS[: len(ants)]
    return PickQuestion(
        text,
        choices=tuple(names),
        right=any_of(names[ants.index(max(ants))]),
        needs=1,
        nudge="Compare les chiffres de même rang, en partant de la gauche.",
        slips={names[ants.index(slip)]: nudge for slip, nudge in wrong.items()},
        explanation=f"{why} : {' > '.join(map(game.written, sorted(ants, reverse=True)))}.",
        picture=_row(game, [rng.choice((RED, BLACK)) for _ in ants], ants),
    )


@standalone(CE1, "comparer-nombres", slate=True)
def most_ants(rng: Random) -> Question:
    digits = rng.sample(range(1, 5), 3)
    ants = sorted(100 * a + 10 * b + c for a, b, c in permutations(digits))
    text = "Imagine ces trois territoires. Lequel a le plus de fourmis ?"
    why = "On compare les centaines, puis les dizaines"
    wrong = {ants[-2]: "Deux territoires ont autant de centaines. Compare leurs dizaines, avant les unités."}
    return _largest(HUNDREDS, text, [*ants[-2:], rng.choice(ants[:-2])], rng, why, wrong)


@standalone(CM1, "decimaux", slate=True)
def heaviest(rng: Random) -> Question:
    units, tenths = 100 * rng.randint(1, 2), rng.randint(4, 9)
    longer = [units + 10 * rank + rng.randint(1, 9) for rank in rng.sample(range(tenths), 2)]
    short = units + 10 * tenths
    ants = [short, longer[0], short + rng.randint(1, 9) if rng.random() < 0.25 else longer[1]]
    text = "Imagine que l'on pèse les fourmis, en grammes. Dans quel territoire pèsent-elles le plus lourd ?"
    why = "Les unités sont les mêmes. On compare les dixièmes, puis les centièmes"
    return _largest(HUNDREDTHS, text, ants, rng, why, {n: slips.LONGER for n in ants if n < short == max(ants)})


def _groups(sizes: Sequence[int], times: Sequence[int]) -> Iterator[Shape]:
    for row, (size, many) in enumerate(zip(sizes, times, strict=True)):
        for index in range(many):
            box = Box(18 + 70 * (index % 7), 14 + 58 * (row + index // 7 + sum(n > 7 for n in times[:row])), 64, 52)
            if size > 1:
                yield Rect(box, 10, fill=PAPER, stroke=DARK_WOOD, width=1.5)
                yield Text(number(size), (box.centre[0], box.y + 37), 20, bold=True)
            yield atlas.ant(SIDES[BLACK], (box.centre[0], box.y + (14 if size > 1 else 26)), 0.8 if size > 1 else 1.2)


def _marching(sizes: Sequence[int], rng: Random) -> Question:
    times = [rng.randint(2, 7), rng.choice((rng.randint(2, 7), rng.randint(11, 14))), rng.randint(2, 7)]
    told = listed(
        f"{many} groupes de {number(size)}" if size > 1 else count(many, "fourmi seule")
        for size, many in zip(sizes, times, strict=True)
    )
    parts = [size * many for size, many in zip(sizes, times, strict=True)]
    height = 22 + 58 * (3 + (times[1] > 7))
    strung = int("".join(map(str, times)))
    return NumberQuestion(
        f"Imagine une armée de fourmis : {told}. Combien de fourmis y a-t-il en tout ?",
        value=sum(parts),
        nudge="Écris combien de fourmis il y a dans chaque sorte de groupes, puis additionne.",
        slips=gathered([(strung, "N'écris pas les nombres à la suite : cherche ce que vaut chacun.")], sum(parts)),
        explanation=f"{times[1]} groupes de {sizes[1]} font {number(parts[1])}. En tout : {worked_sum(parts)}.",
        picture=Scene(WIDTH, height, description=f"Une armée de fourmis : {told}.").plus(
            Rect(Box(0, 0, WIDTH, height), 16, fill=SAND), _groups(sizes, times)
        ),
    )


@standalone(CE1, "numeration", slate=True)
def hundreds_marching(rng: Random) -> Question:
    return _marching((100, 10, 1), rng)


@standalone(CE2, "numeration", slate=True)
def thousands_marching(rng: Random) -> Question:
    return _marching((1000, 100, rng.choice((10, 1))), rng)


def _which_fall(game: Rules, rng: Random, step: int) -> Question:
    black = [step * rng.randint(game.total // 10 // step, game.total * 24 // 100 // step) for _ in range(3)]
    sieges = {"B": black[:2], "D": black[1:]}
    red = {name: sum(forces) + step * rng.choice((-3, -2, -1, 0, 0, 2)) for name, forces in sieges.items()}
    falling = {name for name, forces in sieges.items() if red[name] < sum(forces)}
    errors = {name: slips.errors_in_judging(game, red[name], forces) for name, forces in sieges.items()}

    def said(names: set[str]) -> str:
        return listed(sorted(names)) or "Aucun"

    wrong = [
        (said(falling ^ {name for name in sieges if nudge in errors[name]}), nudge)
        for nudge in (slips.TIE, slips.ALONE, slips.CARRY)
    ]
    working = (
        f"Contre {name} : {worked_sum(forces)}, et {number(red[name])} {slips.sign(red[name], sum(forces))} "
        f"{number(sum(forces))}. Il {'peut être envahi' if name in falling else 'résiste'}."
        for name, forces in sieges.items()
    )
    return PickQuestion(
        "Sur cette île, quels territoires rouges Noir peut-il envahir ?",
        choices=("B", "D", "B et D", "Aucun"),
        right=any_of([said(falling)]),
        needs=1,
        nudge="Pour chaque territoire rouge, additionne ses deux voisins, puis compare.",
        slips=gathered(wrong, said(falling)),
        explanation=" ".join(working),
        picture=_row(game, (BLACK, RED, BLACK, RED, BLACK), (black[0], red["B"], black[1], red["D"], black[2])),
    )


@standalone(CE1, "comparer-nombres", debate=INVADING)
def which_fall(rng: Random) -> Question:
    return _which_fall(USUAL, rng, 1)


@standalone(CE2, "comparer-nombres", debate=INVADING)
def which_fall_in_thousands(rng: Random) -> Question:
    return _which_fall(THOUSANDS, rng, 50)


def _remainder(game: Rules, rng: Random) -> Question:
    placed = [_colony(game, rng), _colony(game, rng)]
    left = game.total - sum(placed)
    return amount_question(
        game,
        f"Imagine que Rouge a {game.quantity(game.total)}. Il en place {game.amount(placed[0])} en A, "
        f"{game.amount(placed[1])} en B, et tout le reste en C. Combien de {game.unit} place-t-il en C ?",
        left,
        slips.wrong_remainders(game, game.total, placed),
        nudge=f"Additionne A et B, puis cherche ce qui manque pour aller à {game.written(game.total)}.",
        explanation=f"Déjà placé : {game.worked_sum(placed)}. Il reste {game.difference(game.total, sum(placed))}.",
        picture=_row(game, (RED, RED, NOBODY), (*placed, 0)),
    )


@standalone(CE2, "problemes-etapes", slate=True)
def thousands_left(rng: Random) -> Question:
    return _remainder(THOUSANDS, rng)


@standalone(CM2, "problemes-etapes", slate=True)
def hundredths_left(rng: Random) -> Question:
    return _remainder(HUNDREDTHS, rng)


@standalone(CM2, "proportionnalite", slate=True)
def ants_by_weight(rng: Random) -> Question:
    game, tenths, times, each = TENTHS, rng.choice((2, 3, 4, 5, 6, 8, 12, 15)), rng.randint(2, 6), rng.choice((20, 30))
    known, weight = tenths * each, tenths * times
    return NumberQuestion(
        f"Imagine que chaque fourmi a la même masse. En A, {known} fourmis pèsent {game.amount(tenths)}. "
        f"En B, les fourmis pèsent {game.amount(weight)} en tout. Combien y a-t-il de fourmis en B ?",
        value=known * times,
        nudge=f"Combien de fois y a-t-il {game.amount(tenths)} dans {game.amount(weight)} ?",
        slips={times: "Tu as trouvé combien de fois B est plus lourd que A. Combien de fourmis cela fait-il ?"},
        explanation=f"{times} × {game.written(tenths)} = {game.written(weight)} : B est {times} fois plus lourd. "
        f"Il a {times} fois plus de fourmis : {times} × {known} = {number(known * times)}.",
        picture=_row(game, (RED, RED), (tenths, weight)),
    )


@standalone(SIXIEME, "decimaux", slate=True)
def hundredths_lacking(rng: Random) -> Question:
    game = HUNDREDTHS
    first, lacking = _colony(game, rng), _colony(game, rng)
    return amount_question(
        game,
        "Imagine que l'on pèse les fourmis, en grammes. Combien de grammes faut-il placer en C pour que A et C "
        "pèsent, ensemble, autant que B ?",
        lacking,
        [
            (2 * first + lacking, "Tu as additionné A et B. Cherche plutôt ce qui manque à A pour égaler B."),
            *(wrong for wrong in slips.wrong_remainders(game, first + lacking, [first]) if wrong[1] == slips.CARRY),
        ],
        nudge="Soustrais A de B, en alignant les virgules.",
        explanation=f"On aligne les virgules : {game.difference(first + lacking, first)}. "
        f"On vérifie : {game.worked_sum((first, lacking))}.",
        picture=_row(game, (BLACK, RED, NOBODY), (first, first + lacking, 0)),
    )


@standalone(SIXIEME, "proportionnalite", slate=True)
def weight_by_ants(rng: Random) -> Question:
    game, each = HUNDREDTHS, rng.choice((30, 40, 45, 60, 70))
    known, wanted = rng.choice([(a, b) for a in range(2, 7) for b in range(3, 10) if b % a])
    return amount_question(
        game,
        f"Imagine que chaque fourmi a la même masse. Les {100 * known} fourmis de A pèsent "
        f"{game.amount(known * each)}. Combien de grammes pèsent les {100 * wanted} fourmis de B ?",
        wanted * each,
        [(each, f"Ça, c'est la masse de 100 fourmis. Il y en a {100 * wanted} en B.")],
        nudge="Cherche d'abord combien pèsent 100 fourmis.",
        explanation=f"100 fourmis pèsent {game.written(known * each)} ÷ {known} = {game.amount(each)}. "
        f"{100 * wanted} fourmis pèsent {wanted} × {game.written(each)} = {game.amount(wanted * each)}.",
        picture=_row(HUNDREDS, (RED, RED), (100 * known, 100 * wanted)),
    )


KINDS = (
    *(hundreds_attack, most_ants, hundreds_marching, which_fall),
    *(thousands_marching, which_fall_in_thousands, thousands_left),
    *(tenths_attack, heaviest),
    *(hundredths_left, ants_by_weight),
    *(hundredths_lacking, weight_by_ants),
)
