"""Questions on strengths and blows: in the table's numbers, and in each year's own."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from jeux.drawing.theme import DARK_WOOD, PAPER, SAND
from jeux.engine.french import count
from jeux.engine.game import other
from jeux.engine.kinds import about_position, about_rules, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Point, Rect, Scene, Shape, Text
from jeux.engine.sides import SIDES
from jeux.familles.adresse.conkers import drawing, slips, words
from jeux.familles.adresse.conkers.rules import RECOIL, Position, Rules

WIDTH, HEIGHT = 480, 250


class _Imagined(Rules):
    outcome = words.outcome


HUNDREDS, THOUSANDS, TENTHS, HUNDREDTHS = (
    _Imagined(amounts=name) for name in ("mille", "dixmille", "dixiemes", "centiemes")
)


def outdoors(description: str) -> Scene:
    park = Group(tuple(drawing.park(WIDTH, HEIGHT, HEIGHT - 24)), paper="omitted")
    return Scene(WIDTH, HEIGHT, description=description).plus(park)


def _nut(game: Rules, x: float, title: str, strength: int) -> Iterator[Shape]:
    written = game.written(strength)
    yield Text(title, (x, 64), 22, bold=True)
    yield drawing.nut((x, 126), strength / game.full, 2.1)
    yield drawing.label(f"Solidité {written}", (x, 198), max(150, 108 + 11 * len(written)))


def _shock(at: Point, text: str) -> Iterator[Shape]:
    yield drawing.burst(at, 66, DARK_WOOD)
    yield Text("Choc", (at[0], at[1] - 15), 20, bold=True)
    yield Text(text, (at[0], at[1] + 12), 28 if len(text) < 5 else 25, bold=True)


def _blow(game: Rules, rng: Random) -> int:
    return rng.randint(11 * game.fineness, game.hardest)


def _is_whole(game: Rules) -> bool:
    return not game.notation.sign


def _is_decimal(game: Rules) -> bool:
    return bool(game.notation.sign)


def _left(game: Rules, text: str, name: str, strength: int, blow: int) -> Question:
    """The blow is taken away in two parts: its first digit's worth, then the rest."""
    head = blow - blow % 10 ** (len(str(blow)) - 1)
    steps = words.subtraction(game, strength, head)
    if head < blow:
        steps += f", puis {words.subtraction(game, strength - head, blow - head)}"
    shock = game.written(blow)
    return game.notation.question(
        text,
        strength - blow,
        slips=slips.of_subtraction(game.notation, strength, blow),
        nudge=f"Le choc enlève {shock} à la solidité du marron : c'est une soustraction.",
        explanation=f"On enlève {shock}{' en deux fois' * (head < blow)} : {steps}.",
        picture=outdoors(f"Un marron de solidité {game.written(strength)} reçoit un choc de {shock}.").plus(
            _shock((150, 130), shock), _nut(game, 310, name, strength)
        ),
    )


@about_position(CE1, "calcul-mental", when=lambda game: _is_whole(game) and game.full <= 1000, slate=True)
def strength_left(game: Rules, s: Position, rng: Random) -> Question | None:
    victim, blow = other(s.striker), _blow(game, rng) if game.is_worked_out else rng.choice((5, 9, 10, 19, 20, 29, 30))
    name, strength = game.side(victim).name, s.strengths[victim]
    if strength <= blow:
        return None
    text = (
        f"Le marron de {name} a une solidité de {game.written(strength)}. Imagine qu'un choc lui enlève "
        f"{game.written(blow)}. Quelle solidité lui reste-t-il ?"
    )
    return _left(game, text, name, strength, blow)


def _imagined_blow(game: Rules, rng: Random) -> Question:
    strength, blow = rng.randrange(4 * game.full // 10, game.full), _blow(game, rng)
    text = (
        f"Imagine un marron qui a une solidité de {game.written(strength)}. Un choc lui enlève {game.written(blow)}. "
        "Quelle solidité lui reste-t-il ?"
    )
    return _left(game, text, "", strength, blow)


@standalone(CE1, "problemes-additifs", slate=True)
def hundreds_left(rng: Random) -> Question:
    return _imagined_blow(HUNDREDS, rng)


@standalone(CM1, "decimaux", slate=True)
def tenths_left(rng: Random) -> Question:
    return _imagined_blow(TENTHS, rng)


def _ranked(game: Rules, strengths: Sequence[int], rng: Random, why: str, nudge: str) -> Question:
    """`nudge` is for a pupil who takes the second strongest for the strongest."""
    shown, ranked = rng.sample(strengths, len(strengths)), [game.written(n) for n in sorted(strengths, reverse=True)]
    choices = tuple(map(game.written, shown))
    return PickQuestion(
        f"Imagine trois marrons. Leurs solidités sont {' ; '.join(choices)}. Quelle est la plus grande ?",
        choices=choices,
        right=any_of(ranked[:1]),
        needs=1,
        nudge="Compare les chiffres de même rang, en partant de la gauche.",
        slips={ranked[1]: nudge},
        explanation=f"{why} : {' > '.join(ranked)}.",
        picture=outdoors(f"Trois marrons, de solidités {' ; '.join(choices)}.").plus(
            *(_nut(game, 82 + 158 * rank, "", strength) for rank, strength in enumerate(shown))
        ),
    )


@standalone(CE1, "comparer-nombres", slate=True)
def soundest(rng: Random) -> Question:
    *others, second, first = sorted(100 * a + 10 * b + c for a, b, c in permutations(rng.sample(range(10), 3)))
    nudge = "Deux nombres ont autant de centaines. Compare leurs dizaines, avant les unités."
    return _ranked(
        HUNDREDS, (first, second, rng.choice(others)), rng, "On compare les centaines, puis les dizaines", nudge
    )


@standalone(CM1, "decimaux", slate=True)
def soundest_in_decimals(rng: Random) -> Question:
    units, (low, middle, high) = 100 * rng.randint(1, 9), sorted(rng.sample(range(10), 3))
    hundredths = (rng.randint(1, 9), 0) if rng.random() < 0.3 else (0, rng.randint(1, 9))
    strengths = (
        units + 10 * high + hundredths[0],
        units + 10 * middle + hundredths[1],
        units + 10 * low + rng.randint(1, 9),
    )
    nudge = "Le nombre de chiffres après la virgule ne dit pas qui est le plus grand : compare les dixièmes."
    return _ranked(HUNDREDTHS, strengths, rng, "Les unités sont les mêmes, alors on compare les dixièmes", nudge)


@about_position(CE2, "problemes-additifs", when=_is_whole, slate=True)
def size_of_the_blow(game: Rules, s: Position, rng: Random) -> Question | None:
    victim, blow = other(s.striker), _blow(game, rng)
    before = s.strengths[victim]
    if (after := before - blow) <= 0:
        return None
    was, now = game.written(before), game.written(after)
    return game.notation.question(
        f"Imagine qu'un choc fait passer la solidité du marron de {game.side(victim).name} de {was} à {now}. "
        "Combien ce choc a-t-il enlevé ?",
        blow,
        slips=slips.of_subtraction(game.notation, before, after),
        nudge=f"Combien manque-t-il à {now} pour revenir à {was} ?",
        explanation=f"Le choc est l'écart entre les deux solidités : {words.subtraction(game, before, after)}.",
        picture=outdoors(f"Solidité avant le choc : {was}. Après : {now}.").plus(
            _nut(game, 90, "Avant", before), _shock((240, 116), "?"), _nut(game, 390, "Après", after)
        ),
    )


def _two_blows(game: Rules, rng: Random, steps: tuple[int, int, int]) -> Question:
    """`steps` say how round the strength and each blow are."""
    drawn = rng.randrange(7 * game.full // 10, game.full), _blow(game, rng), _blow(game, rng)
    strength, first, second = (n - n % step for n, step in zip(drawn, steps, strict=True))
    had, one, two = map(game.written, (strength, first, second))
    wrong = slips.of_subtraction(game.notation, strength, first + second) | {
        first + second: "Ça, c'est ce que les deux chocs enlèvent. Que reste-t-il au marron ?",
        **dict.fromkeys((strength - first, strength - second), "Tu n'as enlevé qu'un choc. Il y en a deux."),
    }
    return game.notation.question(
        f"Imagine un marron qui a une solidité de {had}. Un premier choc lui enlève {one}, un second {two}. "
        "Quelle solidité lui reste-t-il ?",
        strength - first - second,
        slips=wrong,
        nudge="Additionne les deux chocs, puis enlève-les à la solidité.",
        explanation=f"Les deux chocs font {game.notation.worked_sum((first, second))}. "
        f"Il reste {words.subtraction(game, strength, first + second)}.",
        picture=outdoors(f"Un marron de solidité {had} reçoit un choc de {one}, puis un choc de {two}.").plus(
            _shock((80, 130), one), _shock((220, 130), two), _nut(game, 380, "", strength)
        ),
    )


@standalone(CE2, "problemes-etapes", slate=True)
def two_blows_in_thousands(rng: Random) -> Question:
    return _two_blows(THOUSANDS, rng, (100, 10, 10))


@standalone(CM2, "problemes-etapes", slate=True)
def two_blows_in_hundredths(rng: Random) -> Question:
    return _two_blows(HUNDREDTHS, rng, (10, 1, 10))


def _grid(rows: Sequence[Sequence[str]]) -> Iterator[Shape]:
    for row, texts in enumerate(rows):
        for column, text in enumerate(texts):
            cell = Box(16 + 112 * column, 56 + 52 * row, 112, 52)
            yield Rect(cell, fill=PAPER if row and column else SAND, stroke=DARK_WOOD, width=1.5)
            yield Text(text, cell.centre, 26 if row and column else 21, bold=True)


@standalone(CE2, "donnees", slate=True)
def spread_of_blows(rng: Random) -> Question:
    game, seat, drawn = THOUSANDS, rng.randrange(2), rng.sample(range(600, 3000, 10), 6)
    blows, name = (drawn[:3], drawn[3:]), SIDES[seat].name
    rows = [[side.name, *map(game.written, row)] for side, row in zip(SIDES, blows, strict=False)]
    most, least = max(blows[seat]), min(blows[seat])
    misread = dict.fromkeys(
        (max(row) - min(row) for row in (drawn, blows[other(seat)])), f"Lis seulement la ligne de {name}."
    )
    misread.pop(most - least, None)
    return game.notation.question(
        f"Imagine un duel : le tableau donne la force de chaque choc. Quel est l'écart entre le choc le plus fort "
        f"de {name} et son choc le plus faible ?",
        most - least,
        slips=slips.of_subtraction(game.notation, most, least) | misread,
        nudge=f"Dans la ligne de {name}, cherche le plus grand nombre et le plus petit, puis soustrais.",
        explanation=f"Dans la ligne de {name}, le plus grand nombre est {game.written(most)} et le plus petit "
        f"{game.written(least)} : {words.subtraction(game, most, least)}.",
        picture=outdoors(" ".join(f"Chocs de {row[0]} : {' ; '.join(row[1:])}." for row in rows)).plus(
            _grid([["", "Choc 1", "Choc 2", "Choc 3"], *rows])
        ),
    )


@about_rules(CM1, "division", when=_is_whole, slate=True)
def blows_to_burst(game: Rules, rng: Random) -> Question | None:
    blow = game.fineness * rng.choice((8, 9, 12, 15, 20, 25))
    strength = game.fineness * rng.randrange(40, game.strength + 1, 5)
    whole, rest = divmod(strength, blow)
    if not rest or whole >= min(game.max_throws, 10):
        return None
    had, shock, left = map(game.written, (strength, blow, rest))
    return NumberQuestion(
        f"Un marron a une solidité de {had}. Chaque choc lui enlève {shock}. Il éclate quand il ne lui reste rien. "
        "Combien de chocs faut-il pour le faire éclater ?",
        value=whole + 1,
        nudge=f"Cherche combien de fois il y a {shock} dans {had}, et regarde ce qui reste.",
        slips={whole: "Tant qu'il lui reste de la solidité, même très peu, le marron tient bon."},
        explanation=f"{had} = ({whole} × {shock}) + {left}. Après {count(whole, 'choc')}, il reste encore {left} : "
        f"il faut un choc de plus, donc {whole + 1}.",
        picture=outdoors(f"Un marron de solidité {had}, et des chocs de {shock}.").plus(
            _shock((150, 130), shock), _nut(game, 310, "", strength)
        ),
    )


@standalone(SIXIEME, "fraction-quantite", slate=True)
def recoil(rng: Random) -> Question:
    game, strength, blow = HUNDREDTHS, rng.randrange(400, 1000, 10), rng.randrange(60, 301, 20)
    had, shock, loss = game.written(strength), game.written(blow), blow // RECOIL
    wrong = slips.of_subtraction(game.notation, strength, loss) | {
        loss: "Ça, c'est ce que le marron perd. Que lui reste-t-il ?",
        strength - blow: "Il ne perd pas tout le choc, seulement le quart.",
    }
    return game.notation.question(
        f"Imagine qu'un marron de solidité {had} donne un choc de {shock}. Sa propre solidité baisse du quart de ce "
        "choc. Quelle solidité lui reste-t-il ?",
        strength - loss,
        slips=wrong,
        nudge="Le quart, c'est la moitié de la moitié. Enlève-le ensuite à la solidité.",
        explanation=f"Le quart du choc : {shock} ÷ {RECOIL} = {game.written(loss)}. "
        f"Il reste {words.subtraction(game, strength, loss)}.",
        picture=outdoors(f"Un marron de solidité {had} donne un choc de {shock}.").plus(
            _nut(game, 170, "", strength), _shock((330, 130), shock)
        ),
    )


KINDS = (
    *(strength_left, hundreds_left, soundest),
    strength_left.again("strength_left_in_thousands", CE2, "calcul-mental", lambda game: game.full > 1000),
    *(size_of_the_blow, two_blows_in_thousands, spread_of_blows),
    strength_left.again("strength_left_in_decimals", CM1, "decimaux", _is_decimal),
    size_of_the_blow.again("blow_in_tenths", CM1, "problemes-additifs", lambda game: game.amounts == "dixiemes"),
    *(tenths_left, soundest_in_decimals, blows_to_burst),
    size_of_the_blow.again("blow_in_hundredths", CM2, "decimaux", lambda game: game.amounts == "centiemes"),
    blows_to_burst.again("decimal_blows_to_burst", CM2, "problemes-multiplicatifs", _is_decimal),
    *(two_blows_in_hundredths, recoil),
)
