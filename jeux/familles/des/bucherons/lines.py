"""Questions on other paths than the table's: graduated lines, with each year's own numbers."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from jeux.drawing.theme import BLUE, DARK_RED, INK, PAPER
from jeux.engine.kinds import Condition, Kind, about_rules
from jeux.engine.notation import Notation
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, Question
from jeux.engine.scene import Box, Group, Line, Path, Rect, Scene, Shape, Text
from jeux.familles.des.bucherons import drawing
from jeux.familles.des.bucherons.rules import Rules
from jeux.familles.des.bucherons.scales import HUNDREDTHS, TENTHS, WHOLE

_THOUSANDTHS = Notation(1000)
# By year: a notation, a step in its smallest unit, and the number of steps from one landmark to the next.
_GRADUATIONS = {
    CE1: ((WHOLE, 1, 10), (WHOLE, 10, 10), (WHOLE, 10, 5), (WHOLE, 20, 5)),
    CE2: ((WHOLE, 100, 10), (WHOLE, 200, 5), (WHOLE, 250, 4), (WHOLE, 100, 5)),
    CM1: ((TENTHS, 1, 10), (TENTHS, 2, 5), (HUNDREDTHS, 1, 10), (HUNDREDTHS, 25, 4)),
    CM2: tuple((Notation(parts, "parts"), 1, parts) for parts in (3, 4, 5, 6, 8)),
    SIXIEME: ((_THOUSANDTHS, 1, 10), (_THOUSANDTHS, 2, 5), (_THOUSANDTHS, 25, 4), (HUNDREDTHS, 5, 10)),
}
# By year: a notation, and the grain of numbers that go up to a hundred grains.
_GRAINS = {CE1: (WHOLE, 10), CE2: (WHOLE, 100), CM1: (TENTHS, 1), CM2: (HUNDREDTHS, 5), SIXIEME: (_THOUSANDTHS, 25)}
_WIDTH, _HEIGHT, _LEFT, _LENGTH, _LEVEL = 560, 200, 50, 460, 120


def reaches(year: str) -> Condition:
    return lambda game: game.suits(year)


def _ground(description: str) -> Scene:
    return Scene(_WIDTH, _HEIGHT, description=description).plus(
        Rect(Box(0, 0, _WIDTH, _HEIGHT), 16, fill=PAPER),
        Line(((16, _LEVEL), (_WIDTH - 16, _LEVEL)), stroke=INK, width=3),
    )


def _marks(labels: Mapping[float, str]) -> Iterator[Shape]:
    for x, label in labels.items():
        reach = 14 if label else 8
        yield Line(((x, _LEVEL - reach), (x, _LEVEL + reach)), stroke=INK, width=3 if label else 2)
        yield from [Text(label, (x, _LEVEL + 40), 26, bold=True)] * bool(label)


def _read_mark(game: Rules, rng: Random, year: str) -> Question:
    notation, step, parts = rng.choice(_GRADUATIONS[year])
    written, span, as_fraction = notation.written, step * parts, notation.style == "parts"
    first, mark = span * rng.randint(0, 3 if as_fraction else 8), rng.choice([n for n in range(2 * parts) if n % parts])
    landmark, beyond = first + span * (mark // parts), mark % parts
    xs = [_LEFT + _LENGTH * n / (2 * parts) for n in range(2 * parts + 1)]
    start = f"{landmark}/{parts}" if as_fraction and landmark else written(landmark)
    words = (
        f"Une droite graduée. {written(first)} ; {written(first + span)} et {written(first + 2 * span)} sont écrits, "
        f"tous les {parts} pas. Le bûcheron est à {mark} pas à droite du premier."
    )
    return notation.question(
        "Sur ce chemin, tous les pas ont la même longueur. Sur quel nombre est le bûcheron ?"
        + " Réponds par une fraction." * as_fraction,
        first + mark * step,
        nudge="Compte les pas entre deux nombres écrits, et cherche d'abord ce que vaut un seul pas.",
        explanation=f"De {written(first)} à {written(first + span)}, il y a {parts} pas : un pas vaut {written(step)}. "
        f"Le bûcheron est {beyond} pas après {written(landmark)} : "
        f"{start} + {written(beyond * step)} = {written(first + mark * step)}.",
        picture=_ground(words).plus(
            _marks({x: "" if n % parts else written(first + n * step) for n, x in enumerate(xs)}),
            Group(drawing.body(game.side(0), 1), (xs[mark], _LEVEL - 64)),
            Group((Path("M-8-8H8L0 8z", fill=DARK_RED),), (xs[mark], _LEVEL - 21)),
        ),
    )


def _leap(start: float, end: float, height: float, label: str, colour: str) -> Iterator[Shape]:
    top, foot = _LEVEL - height, _LEVEL - 18
    yield Line(((start, foot), (start, top), (end, top), (end, foot - 4)), stroke=colour, width=3)
    yield Group((Path("M-7-12H7L0 2z", fill=colour),), (end, foot))
    yield Text(label, ((start + end) / 2, top - 16), 24, colour, bold=True)


def _sketch(start: str, ahead: str, back: str, end: str) -> Scene:
    """It is not to scale, but the way back is always the shorter."""
    return _ground(f"Un schéma : départ {start}, plus {ahead}, moins {back}, arrivée {end}.").plus(
        _marks({80: start, 300: end, 484: ""}),
        _leap(80, 490, 84, f"+ {ahead}", BLUE),
        _leap(478, 300, 42, f"− {back}", DARK_RED),
    )


def _trip(rng: Random, year: str) -> tuple[Notation, int, int, int]:
    notation, grain = _GRAINS[year]
    ahead = rng.randint(5, 9 if year == CE1 else 30)
    return notation, grain * rng.randint(11, 69), grain * ahead, grain * rng.randint(2, min(ahead - 1, 12))


def _there_and_back(game: Rules, rng: Random, year: str) -> Question:
    notation, start, ahead, back = _trip(rng, year)
    a, b, c, turn, end = map(notation.written, (start, ahead, back, start + ahead, start + ahead - back))
    return notation.question(
        f"Sur un chemin gradué, un bûcheron part de {a}. Il avance de {b}, puis il recule de {c}. "
        "Sur quel nombre arrive-t-il ?",
        start + ahead - back,
        nudge="Cherche d'abord sur quel nombre il fait demi-tour.",
        slips={start + ahead + back: "Quand il recule, les nombres diminuent."},
        explanation=f"Il avance : {a} + {b} = {turn}. Puis il recule : {turn} − {c} = {end}.",
        picture=_sketch(a, b, c, "?"),
    )


def _unknown_start(game: Rules, rng: Random, year: str) -> Question:
    notation, start, ahead, back = _trip(rng, year)
    a, b, c, turn, end = map(notation.written, (start, ahead, back, start + ahead, start + ahead - back))
    return notation.question(
        f"Sur un chemin gradué, un bûcheron avance de {b}, puis il recule de {c}. Il arrive sur {end}. "
        "De quel nombre est-il parti ?",
        start,
        nudge="Pars de l'arrivée, et refais son trajet à l'envers.",
        slips={start + 2 * (ahead - back): "Tu as refait le même trajet. Pour revenir au départ, fais le contraire."},
        explanation=f"À l'envers : {end} + {c} = {turn}, puis {turn} − {b} = {a}.",
        picture=_sketch("?", b, c, end),
    )


def _kind(make: Callable[[Rules, Random, str], Question], year: str, objective: str) -> Kind:
    declare = about_rules(year, objective, when=reaches(year), slate=True)
    return declare(lambda game, rng: make(game, rng, year)).named(f"{make.__name__[1:]}_{year.lower()}")


KINDS = (
    *(_kind(_read_mark, year, "droite-graduee") for year in _GRADUATIONS),
    _kind(_there_and_back, CE1, "calcul-mental"),
    _kind(_there_and_back, CE2, "calcul-mental"),
    _kind(_there_and_back, CM1, "programme-calcul"),
    _kind(_unknown_start, CM2, "nombre-inconnu"),
    _kind(_unknown_start, SIXIEME, "nombre-inconnu"),
)
