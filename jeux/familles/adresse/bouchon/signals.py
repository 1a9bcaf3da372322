"""Questions on cards: the number that gives the signal, the cards that do, and their share of the deck."""

from collections.abc import Callable, Sequence
from random import Random

from jeux.drawing.networks import plank
from jeux.drawing.theme import GOLD, INK, WHITE
from jeux.engine.french import count, listed, number
from jeux.engine.kinds import Condition, Kind, about_rules
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, FractionQuestion, NumberQuestion, Question
from jeux.engine.scene import Box, Line, Rect, Scene, Text
from jeux.familles.adresse.bouchon.decks import DECKS, Deck
from jeux.familles.adresse.bouchon.rules import Rules
from jeux.familles.adresse.bouchon.scene import card

WIDTH = 480
_DECK_OF = {deck.year: deck for deck in DECKS.values()}
_GRAINS = {CE1: 1, CE2: 10, CM1: 1, CM2: 5}  # of the number that is given
_SHARES = {
    CM1: {"la moitié": (1, 2), "le tiers": (1, 3), "le quart": (1, 4), "le cinquième": (1, 5), "le dixième": (1, 10)},
    CM2: {
        "les deux tiers": (2, 3),
        "les trois quarts": (3, 4),
        "les deux cinquièmes": (2, 5),
        "les trois dixièmes": (3, 10),
    },
}
_UNITS = {10: "dixième", 100: "centième", 1000: "millième"}
_IMAGINE = "Imagine un jeu de cartes où le signal est"


def reaches(year: str) -> Condition:
    return lambda game: game.suits(year)


def table_top(height: float, description: str) -> Scene:
    return Scene(WIDTH, height, description=description).plus(plank(Box(0, 0, WIDTH, height)))


def _spread(texts: Sequence[str], columns: int) -> Scene:
    pitch, rows = (WIDTH - 20) / columns, -(-len(texts) // columns)
    return table_top(80 * rows + 20, f"Les cartes : {' ; '.join(texts)}.").plus(
        card(text, (10 + pitch * (n % columns + 0.5), 50 + 80 * (n // columns)), pitch - 14, 66)
        for n, text in enumerate(texts)
    )


def _one_card(text: str) -> Scene:
    return table_top(150, f"Une carte : {text}.").plus(card(text, (WIDTH / 2, 75), 400, 110))


def _piles(size: int, part: int, whole: int) -> Scene:
    """The deck as a bar, cut into equal parts."""
    width = (WIDTH - 60) / whole
    return table_top(170, f"Une barre de {size} cartes, en {count(whole, 'part')}, dont {part} pour le signal.").plus(
        Text(f"{size} cartes", (WIDTH / 2, 30), 26, bold=True),
        (Rect(Box(30 + n * width, 56, width, 56), fill=GOLD if n < part else WHITE, stroke=INK) for n in range(whole)),
        Line(((30, 118), (30, 126), (30 + part * width, 126), (30 + part * width, 118)), stroke=INK),
        Text("?", (30 + part * width / 2, 146), 26, bold=True),
    )


def _missing_term(rng: Random, year: str) -> Question:
    deck, grain = _DECK_OF[year], _GRAINS[year]
    written, tenth = deck.notation.written, deck.target // 10
    first = rng.choice([n for n in range(tenth, 9 * tenth, grain) if n % tenth])
    gap, missing = -first % tenth, deck.target - first
    return deck.notation.question(
        f"Pour donner le signal, cette carte doit faire {deck.goal}. Quel nombre faut-il ajouter à {written(first)} ?",
        missing,
        nudge=f"Va d'abord de {written(first)} à {written(first + gap)}, puis jusqu'à {deck.goal}.",
        slips={missing + tenth: "Vérifie ta somme : il y a une retenue."},
        explanation=f"De {written(first)} à {written(first + gap)}, il y a {written(gap)}. Il faut encore "
        f"{written(missing - gap)} pour aller à {deck.goal} : {deck.notation.worked_sum((gap, missing - gap))}.",
        picture=_one_card(f"{written(first)} + ? = {deck.goal}"),
    )


def _missing_factor(rng: Random, year: str) -> Question:
    notation, factor = _DECK_OF[year].notation, rng.choice((4, 5, 20, 25, 40, 50, 100, 200, 500))
    whole = rng.choice([n for n in (1, 2, 3, 6, 10) if n % factor])
    target = notation.per_unit * whole
    parts, unit = next((whole * per_unit, unit) for per_unit, unit in _UNITS.items() if not whole * per_unit % factor)
    goal, missing = notation.written(target), notation.written(target // factor)
    return notation.question(
        f"Pour donner le signal, cette carte doit faire {goal}. Par quel nombre faut-il multiplier {factor} ?",
        target // factor,
        nudge=f"Partage {goal} en {factor} parts égales. Tu peux compter en dixièmes, en centièmes ou en millièmes.",
        explanation=f"{goal}, c'est {number(parts)} {unit}s, et {number(parts)} ÷ {factor} = {parts // factor}. "
        f"Il faut multiplier par {count(parts // factor, unit)} : {factor} × {missing} = {goal}.",
        picture=_one_card(f"{factor} × ? = {goal}"),
    )


def _mixed(rng: Random, signals: Sequence[int], traps: Sequence[int], size: int) -> tuple[list[int], list[int]]:
    """A hand, then those of its cards that give the signal."""
    good = rng.sample(signals, rng.randint(1, size - 2))
    hand = rng.sample(good + rng.sample(traps, size - len(good)), size)
    return hand, [n for n in hand if n in good]


def _even_cards(rng: Random, year: str) -> Question:
    hand, good = _mixed(rng, range(10, 1000, 2), range(11, 1000, 2), 8)
    return NumberQuestion(
        f"{_IMAGINE} un nombre pair. Combien de ces cartes donnent le signal ?",
        value=len(good),
        nudge="Regarde seulement le chiffre des unités.",
        explanation=f"Un nombre pair finit par 0, 2, 4, 6 ou 8. "
        f"Ici, il y a {listed(good)} : {count(len(good), 'carte')}.",
        picture=_spread(list(map(str, hand)), 4),
    )


def _multiples(rng: Random, year: str) -> Question:
    base, size = rng.randint(3, 9), 8 if year == CE2 else rng.choice((8, 10, 12))
    span = range(2 * base, (10 if year == CE2 else 15) * base + 1)
    hand, good = _mixed(rng, span[::base], [n for n in span if n % base], size)
    facts, shown = f"{_IMAGINE} un multiple de {base}.", _spread(list(map(str, hand)), 5 if size == 10 else 4)
    nudge = f"Cherche les nombres que l'on dit en comptant de {base} en {base}."
    found = f"{listed(f'{n} = {base} × {n // base}' for n in good)}. Cela fait {count(len(good), 'carte')}"
    if year == CE2:
        text = f"{facts} Combien de ces cartes donnent le signal ?"
        return NumberQuestion(text, value=len(good), nudge=nudge, explanation=f"{found}.", picture=shown)
    facts, found = f"{facts} On tire une de ces cartes au hasard.", f"{found} sur {size}."
    if year == CM2:
        text = f"{facts} Combien de chances sur {size} a-t-on d'avoir le signal ?"
        return NumberQuestion(text, value=len(good), nudge=nudge, explanation=found, picture=shown)
    text = f"{facts} Quelle est la probabilité d'avoir le signal ?"
    return FractionQuestion(text, part=len(good), whole=size, nudge=nudge, explanation=found, picture=shown)


def _share_of_deck(rng: Random, year: str) -> Question:
    words, (part, whole) = rng.choice(list(_SHARES[year].items()))
    size = whole * (pile := rng.choice((8, 9, 12, 15, 18, 20, 24, 25, 30)))
    several = f" Puis {part} × {pile} = {part * pile}." * (part > 1)
    return NumberQuestion(
        f"Dans un paquet de {size} cartes, celles qui donnent le signal font {words} du paquet. Combien y en a-t-il ?",
        value=part * pile,
        nudge=f"Partage les {size} cartes en {whole} tas égaux.",
        explanation=f"On fait {whole} tas égaux : {size} ÷ {whole} = {pile}.{several}",
        picture=_piles(size, part, whole),
    )


def _cards_that_count(deck: Deck, rng: Random) -> Question:
    is_good = [deck.result(each) == deck.target for each in deck.cards]
    signals, traps = ([n for n, good in enumerate(is_good) if good == wanted] for wanted in (True, False))
    hand = [deck.cards[n] for n in _mixed(rng, signals, traps, 6)[0]]
    good = [deck.written(each) for each in hand if deck.result(each) == deck.target]
    return NumberQuestion(
        f"Dans ce jeu, il faut réagir à un signal : {deck.signal}. Combien de ces cartes le donnent ?",
        value=len(good),
        nudge="Calcule chaque carte jusqu'au bout : les pièges ressemblent beaucoup aux bonnes cartes.",
        explanation=f"{' ; '.join(map(deck.worked, hand))}. Il y a {count(len(good), 'bonne carte')}.",
        picture=_spread(list(map(deck.written, hand)), 2),
    )


def _table_cards(deck: Deck) -> Kind:
    declare = about_rules(deck.year, "calcul-mental", when=lambda game: game.deck == deck, slate=True)
    return declare(lambda game, rng: _cards_that_count(deck, rng)).named(f"good_cards_{deck.year.lower()}")


def _kind(make: Callable[[Random, str], Question], year: str, objective: str) -> Kind:
    def ask(game: Rules, rng: Random) -> Question:
        return make(rng, year)

    return about_rules(year, objective, when=reaches(year), slate=True)(ask).named(
        f"{make.__name__[1:]}_{year.lower()}"
    )


KINDS = (
    *map(_table_cards, DECKS.values()),
    _kind(_even_cards, CE1, "parite"),
    _kind(_missing_term, CE1, "complements"),
    _kind(_multiples, CE2, "multiples"),
    _kind(_missing_term, CE2, "complements"),
    _kind(_missing_term, CM1, "decimaux"),
    _kind(_share_of_deck, CM1, "fraction-quantite"),
    _kind(_missing_term, CM2, "calcul-mental"),
    _kind(_share_of_deck, CM2, "fraction-quantite"),
    _kind(_multiples, CM2, "probabilites"),
    _kind(_missing_factor, SIXIEME, "nombre-inconnu"),
    _kind(_multiples, SIXIEME, "probabilites"),
)
