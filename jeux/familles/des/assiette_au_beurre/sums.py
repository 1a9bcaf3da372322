"""Questions on other dice than the table's, with each year's own numbers, and on a chart of sums."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random

from jeux.drawing.dice import written_die
from jeux.drawing.theme import INK, SAND
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import Condition, Kind, about_rules
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, FractionQuestion, NumberQuestion, Question
from jeux.engine.scene import Box, Rect, Scene, Text
from jeux.familles.des.assiette_au_beurre import drawing
from jeux.familles.des.assiette_au_beurre.rules import SUMS, THROWS, Rules
from jeux.familles.des.assiette_au_beurre.scales import HUNDREDTHS, PRICES, TENTHS, THOUSANDTHS, WHOLE

# By year: a notation, the grain of the faces, and the round number that a sum goes past.
_FACES = {
    CE1: (WHOLE, 10, 100),
    CE2: (WHOLE, 100, 1000),
    CM1: (TENTHS, 1, 10),
    CM2: (HUNDREDTHS, 5, 100),
    SIXIEME: (THOUSANDTHS, 25, 1000),
}
_NOTES = (500, 1000)  # in cents


def reaches(year: str) -> Condition:
    return lambda game: game.suits(year)


def _throw(first: str, second: str, total: str) -> Scene:
    return Scene(500, 150, description=f"Deux dés : {first} et {second}. Leur somme : {total}.").plus(
        drawing.card(Box(2, 2, 496, 146)),
        written_die(first, (76, 75), 110),
        Text("+", (158, 75), 44, bold=True),
        written_die(second, (240, 75), 110),
        Text(f"= {total}", (312, 75), 44, bold=True, align="start"),
    )


def _purchase(first: str, second: str, note: str) -> Scene:
    return Scene(500, 150, description=f"Deux dés : {first} et {second}. Un billet de {note}.").plus(
        drawing.card(Box(2, 2, 496, 146)),
        written_die(first, (76, 75), 110),
        written_die(second, (200, 75), 110),
        Rect(Box(300, 30, 176, 90), 6, fill=SAND, stroke=INK),
        Text(note, (388, 75), 44, bold=True),
    )


def _faces(rng: Random, grain: int, unit: int) -> tuple[int, int]:
    """Their sum calls for a carry, and the first is the larger."""
    parts = unit // grain
    high = rng.randint(parts // 2, parts - 1)
    low = rng.randint(parts - high + 1, parts - 1)
    return unit * rng.randint(2, 6) + grain * high, unit * rng.randint(0, 1) + grain * low


def _sum_of_dice(rng: Random, year: str) -> Question:
    notation, grain, unit = _FACES[year]
    first, second = _faces(rng, grain, unit)
    written, gap = notation.written, -first % unit
    return notation.question(
        f"Avec deux dés spéciaux, tu fais {written(first)} et {written(second)}. Quelle est leur somme ?",
        first + second,
        nudge=f"Pars de {written(first)}, et va d'abord jusqu'à {written(first + gap)}.",
        slips={first + second - unit: "N'oublie pas la retenue."},
        explanation=f"{notation.worked_sum((first, gap))}. Il reste {written(second - gap)} à ajouter : "
        f"{notation.worked_sum((first + gap, second - gap))}.",
        picture=_throw(written(first), written(second), "?"),
    )


def _hidden_die(rng: Random, year: str) -> Question:
    notation, grain, unit = _FACES[year]
    first, second = _faces(rng, grain, unit)
    written, gap = notation.written, -first % unit
    return notation.question(
        f"Avec deux dés spéciaux, tu fais {written(first + second)} en tout. Un dé montre {written(first)}. "
        "Que montre l'autre ?",
        second,
        nudge=f"Cherche ce qui manque à {written(first)} pour faire {written(first + second)}.",
        slips={2 * first + second: "Tu connais déjà la somme : le dé caché est plus petit qu'elle."},
        explanation=f"De {written(first)} à {written(first + gap)}, il y a {written(gap)}. Il faut encore "
        f"{written(second - gap)} pour aller à {written(first + second)} : {notation.worked_sum((gap, second - gap))}.",
        picture=_throw(written(first), "?", written(first + second)),
    )


def _prices(rng: Random, year: str) -> Question:
    """Their sum at CE1, and the change afterwards."""
    first, second = _faces(rng, 10, 100)
    written, total = PRICES.written, first + second
    facts = f"Deux dés montrent des prix : {written(first)} et {written(second)}."
    euros = first - first % 100 + second - second % 100
    added = (
        f"{worked_sum((first % 100, second % 100))} centimes, soit {written(total - euros)}. "
        f"Avec les euros : {PRICES.worked_sum((euros, total - euros))}."
    )
    if year == CE1:
        text, answer = f"{facts} Combien faut-il payer en tout ?", total
        nudge = "Additionne les centimes, puis les euros. 100 centimes font 1 €."
        shown = _throw(written(first), written(second), "?")
    else:
        note = next(note for note in _NOTES if note > total)
        text, answer = f"{facts} Tu paies le tout avec un billet de {written(note)}. Combien te rend-on ?", note - total
        nudge = "Calcule le total, puis cherche ce qui manque pour aller jusqu'au billet."
        added += f" On te rend {written(note)} − {written(total)} = {written(answer)}."
        shown = _purchase(written(first), written(second), written(note))
    return PRICES.question(text, answer, nudge=nudge, explanation=added, picture=shown)


def _tally(rng: Random, throws: int) -> Counter[int]:
    return Counter(map(sum, rng.choices(THROWS, k=throws)))


def _chart(game: Rules, tally: Counter[int]) -> Scene:
    words = listed(f"{tally[total]} fois la somme {game.written(total)}" for total in SUMS if tally[total])
    return Scene(460, 260, description=f"Un diagramme en barres : {words}.").plus(
        drawing.chart(Box(2, 2, 456, 256), tally, "Les sommes de deux dés", 0, game.scale)
    )


def _heights(tally: Counter[int], totals: Iterable[int]) -> list[int]:
    return [tally[total] for total in totals if tally[total]]


@about_rules(CE1, "donnees", when=reaches(CE1), slate=True)
def compare_bars(game: Rules, rng: Random) -> Question | None:
    tally = _tally(rng, 50)
    often, seldom = rng.sample(sorted(tally), 2)
    if (lead := tally[often] - tally[seldom]) < 2:
        return None
    first, second = game.written(often), game.written(seldom)
    return NumberQuestion(
        f"Le diagramme dit combien de fois chaque somme est sortie. Le {first} est sorti plus souvent que "
        f"le {second}. Combien de fois de plus ?",
        value=lead,
        nudge="Les sommes sont écrites sous les barres. Lis le nombre en haut de chacune des deux barres.",
        explanation=f"Le {first} est sorti {tally[often]} fois, et le {second} est sorti {tally[seldom]} fois : "
        f"{tally[often]} − {tally[seldom]} = {lead}.",
        picture=_chart(game, tally),
    )


@about_rules(SIXIEME, "donnees", slate=True)
def share_of_throws(game: Rules, rng: Random) -> Question | None:
    tally, least = _tally(rng, throws := rng.choice((20, 25, 40, 50))), rng.randint(7, 10)
    if len(heights := _heights(tally, range(least, SUMS[-1] + 1))) < 2:
        return None
    return FractionQuestion(
        f"Le diagramme montre les sommes de {throws} lancers. Quelle fraction des lancers a donné au moins "
        f"{game.written(least)} ?",
        part=sum(heights),
        whole=throws,
        nudge=f"« Au moins {game.written(least)} », c'est cette somme et toutes celles qui sont plus grandes.",
        explanation=f"On additionne les barres à partir de {game.written(least)} : {worked_sum(heights)}. "
        f"Cela fait {count(sum(heights), 'lancer')} sur {throws}.",
        picture=_chart(game, tally),
    )


def _kind(make: Callable[[Random, str], Question], year: str, objective: str) -> Kind:
    declare = about_rules(year, objective, when=reaches(year), slate=True)
    return declare(lambda game, rng: make(rng, year)).named(f"{make.__name__[1:]}_{year.lower()}")


KINDS = (
    compare_bars,
    _kind(_sum_of_dice, CE1, "calcul-mental"),
    _kind(_prices, CE1, "monnaie"),
    _kind(_sum_of_dice, CE2, "calcul-mental"),
    _kind(_prices, CE2, "monnaie"),
    _kind(_sum_of_dice, CM1, "decimaux"),
    _kind(_hidden_die, CM1, "nombre-inconnu"),
    _kind(_hidden_die, CM2, "nombre-inconnu"),
    _kind(_sum_of_dice, SIXIEME, "decimaux"),
    share_of_throws,
)
