"""Complements, tallies, a bar chart and fractions. The lists hold words without accents, so that counting is plain."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from jeux.drawing.theme import WIDTH
from jeux.engine.french import count, listed
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CM1, FractionQuestion, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Box, Target
from jeux.familles.devinettes import words
from jeux.familles.devinettes.pendu.players import BY_FREQUENCY, tally
from jeux.familles.devinettes.pendu.rules import Position, Rules
from jeux.familles.devinettes.pendu.sheets import chart, picture
from jeux.familles.devinettes.pendu.slate import DASH, Slate, places
from jeux.familles.devinettes.stationery import sheet

LISTED = 8  # words in a list
BARS = 8
USUAL = BY_FREQUENCY[:12]


@cache
def _plain_words(length: int) -> list[str]:
    return [word for word, spelling in words.secret(length).items() if word == spelling]


def _some_words(rng: Random) -> list[str]:
    return sorted(rng.sample([word for length in range(4, 8) for word in _plain_words(length)], LISTED))


def _named(found: Sequence[str]) -> str:
    return listed(word.upper() for word in found)


@about_position(CE1, "complements")
def errors_left(game: Rules, s: Position, rng: Random) -> Question | None:
    misses, left = s.slate.misses, game.errors_left(s)
    if s.is_settled or not misses or any(len(miss) > 1 for miss in misses):
        return None
    return NumberQuestion(
        f"On perd à la {game.max_errors}e erreur. {game.side(s.guesser).name} a déjà fait "
        f"{count(len(misses), 'erreur')}. Combien d'erreurs de plus lui feraient perdre le mot ?",
        value=left,
        nudge=f"Pars de {len(misses)} et compte jusqu'à {game.max_errors}.",
        explanation=f"{len(misses)} + {left} = {game.max_errors} : encore {count(left, 'erreur')} pour perdre.",
        picture=picture(s.slate),
    )


@standalone(CE1, "denombrer")
def words_with_letter(rng: Random) -> Question:
    """The trap is a word that has the letter twice."""
    while True:
        among, letter = _some_words(rng), rng.choice(USUAL)
        found = [word for word in among if letter in word]
        if len(found) > 1 and any(word.count(letter) > 1 for word in found):
            break
    return NumberQuestion(
        f"Combien de mots de cette liste contiennent la lettre {letter.upper()} ?",
        value=len(found),
        nudge=f"Compte les mots, pas les lettres : un mot qui a deux {letter.upper()} ne compte qu'une fois.",
        explanation=f"Il y en a {len(found)} : {_named(found)}.",
        picture=picture(among=among),
    )


@standalone(CE1, "donnees", slate=True)
def gap_between_bars(rng: Random) -> Question:
    """The list is an imagined one, in which commoner letters have higher bars."""
    letters = sorted(rng.sample(USUAL, 5), key=USUAL.index)
    heights = dict(sorted(zip(letters, sorted(rng.sample(range(1, 11), 5), reverse=True), strict=True)))
    rare, common = sorted(rng.sample(letters, 2), key=heights.__getitem__)
    low, high = heights[rare], heights[common]
    bars = listed(f"{letter.upper()} dans {count(height, 'mot')}" for letter, height in heights.items())
    return NumberQuestion(
        f"Dans une liste, il y a plus de mots avec la lettre {common.upper()} que de mots avec la lettre "
        f"{rare.upper()}. Combien de plus ?",
        value=high - low,
        slips={high + low: "On ne cherche pas le total, mais l'écart entre les deux barres."},
        nudge="Lis la hauteur des deux barres. Combien manque-t-il à la plus petite pour rattraper la plus grande ?",
        explanation=f"La barre du {common.upper()} monte à {high} et celle du {rare.upper()} à {low} : "
        f"{high} − {low} = {high - low}.",
        picture=sheet(WIDTH, 380, f"Diagramme : {bars}.").plus(
            item for item in chart(heights, 10, Box(56, 24, 596, 348)) if not isinstance(item, Target)
        ),
    )


@standalone(CM1, "hasard")
def first_call(rng: Random) -> Question:
    """The letter is drawn before the list, or it would nearly always be E."""
    best = rng.choice(BY_FREQUENCY[:BARS])
    while True:
        among = _some_words(rng)
        found = tally(among)
        ranked = sorted(BY_FREQUENCY, key=lambda letter: -found[letter])
        if ranked[0] == best and found[best] > found[ranked[1]]:
            break
    heights = {letter: found[letter] for letter in sorted(ranked[:BARS])}
    bars = listed(f"{letter.upper()} dans {count(height, 'mot')}" for letter, height in heights.items())
    return PickQuestion(
        "Le mot caché est tiré au hasard dans cette liste. Quelle lettre faut-il demander d'abord, pour risquer le "
        "moins possible une erreur ? Touche sa barre.",
        right=[(best,)],
        needs=1,
        nudge="Cherche la lettre qui est dans le plus grand nombre de mots.",
        explanation=f"La barre du {best.upper()} est la plus haute : il est dans {found[best]} mots sur {LISTED}.",
        picture=picture(among=among, below=290, more=f"Diagramme : {bars}.").plus(
            chart(heights, LISTED, Box(56, 152, 596, 268))
        ),
    )


def _puzzles(rng: Random) -> Iterator[tuple[Slate, list[str]]]:
    """Endless slates with two letters found and two wrong, each with every word of its length, shuffled."""
    while True:
        stock = _plain_words(rng.randint(5, 6))
        secret = rng.choice(stock)
        right, wrong = sorted(set(secret)), [letter for letter in USUAL if letter not in secret]
        yield Slate.of(secret, rng.sample(right, 2) + rng.sample(wrong, 2)), rng.sample(stock, len(stock))


def _objections(slate: Slate, word: str) -> list[str]:
    """Why a word does not fit, for each letter on which it fails."""

    def objection(letter: str, filled: tuple[int, ...]) -> str:
        if set(places(word, letter)) > set(filled):
            return f"{word.upper()} a un {letter.upper()}{' de trop' * bool(filled)}"
        return f"{word.upper()} n'a pas de {letter.upper()} là où il en faut un"

    return [objection(letter, filled) for letter, filled in slate.clues if places(word, letter) != filled]


@standalone(CM1, "justifier")
def still_fitting(rng: Random) -> Question:
    """Each of the other words fails on one letter only, and at least one has all the letters shown."""
    wanted = rng.randint(2, 5)
    for slate, stock in _puzzles(rng):
        fits = sorted(slate.fitting(stock)[:wanted])
        if len(fits) < wanted:
            continue
        near = [word for word in stock if len(_objections(slate, word)) == 1]
        alike = [
            word
            for word in near
            if all(known in (DASH, letter) for known, letter in zip(slate.shown, word, strict=True))
        ]
        decoys = sorted(list(dict.fromkeys(alike[:3] + near))[: LISTED - wanted])
        if alike and len(fits + decoys) == LISTED:
            break
    return NumberQuestion(
        "Les lettres marquées d'une croix ne sont pas dans le mot, et une lettre trouvée est écrite partout où elle "
        "se trouve. Combien de mots de la liste peuvent encore être le mot caché ?",
        value=len(fits),
        nudge="Pour chaque mot, vérifie les lettres trouvées, puis celles qui iraient sur les tirets.",
        explanation=f"Il en reste {len(fits)} : {_named(fits)}. "
        f"{' ; '.join(_objections(slate, word)[0] for word in decoys)}.",
        picture=picture(slate, sorted(fits + decoys)),
    )


@standalone(CM1, "fractions")
def share_with_letter(rng: Random) -> Question:
    for slate, stock in _puzzles(rng):
        among = sorted(slate.fitting(stock)[: rng.randint(5, LISTED)])
        telling = sorted(letter for letter, times in tally(among).items() if 1 < times < len(among))
        if len(among) >= 5 and telling:
            break
    letter = rng.choice(telling)
    found = [word for word in among if letter in word]
    return FractionQuestion(
        f"Le mot caché est l'un des mots de cette liste. Quelle fraction de ces mots contient un {letter.upper()} ?",
        part=len(found),
        whole=len(among),
        nudge=f"Compte les mots qui ont un {letter.upper()}, puis tous les mots de la liste.",
        explanation=f"{len(found)} mots sur {len(among)} ont un {letter.upper()} : {_named(found)}. "
        f"Cela fait {len(found)}/{len(among)} de la liste.",
        picture=picture(slate, among),
    )


KINDS = (errors_left, words_with_letter, gap_between_bars, first_call, still_fitting, share_with_letter)
