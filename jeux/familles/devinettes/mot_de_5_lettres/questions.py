"""Comparing place by place, eliminating, and counting possibilities. Every hidden word here is an imagined one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from jeux.drawing.keyboard import slots
from jeux.drawing.marks import cross
from jeux.drawing.theme import DARK_RED, SOFT_INK, WHITE, WIDTH
from jeux.engine.french import count, listed, number, ordinal
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE2, CM2, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Box, Group, Item, Rect, Scene, Target, Text
from jeux.familles.devinettes.mot_de_5_lettres import tiles
from jeux.familles.devinettes.mot_de_5_lettres.codes import (
    LENGTH,
    SHAPES,
    Answer,
    full_answer,
    letters,
    named,
    plain_answer,
)
from jeux.familles.devinettes.mot_de_5_lettres.rules import Position, Rules
from jeux.familles.devinettes.stationery import sheet
from jeux.search.deduction import Clue, fitting

LOOKED_AT = 300  # imagined secrets tried on a guess


def _pair(whole: str, secret: str, guess: str) -> Scene:
    return sheet(520, 176, f"Le {whole} caché est {named(secret)}. L'essai est {named(guess)}.").plus(
        Text(f"{whole.capitalize()} caché", (22, 52), 24, align="start"),
        tiles.row(secret, (330, 52), 1.5),
        Text("Essai", (22, 124), 24, align="start"),
        tiles.row(guess, (330, 124), 1.5),
    )


def _riddle(clues: Sequence[Clue[str, Answer]], words: Sequence[str]) -> Scene:
    """Guesses with their answers, above a list of words to touch."""
    top, told = 22 + 52 * len(clues), letters().told
    said = " ".join(f"{named(guess)} : {told(answer)}." for guess, answer in clues)
    drawn = sheet(WIDTH, top + 132, f"{said} Liste : {listed(map(named, words))}.")
    for index, (guess, answer) in enumerate(clues):
        y = 38 + 52 * index
        drawn = drawn.plus(
            tiles.row(guess, (200, y), 1.1),
            tiles.chips(answer, (356, y)),
            Text(told(answer).split(maxsplit=1)[1], (382, y), 22, align="start"),
        )
    return drawn.plus(_listed(words, Box(16, top, WIDTH - 32, 116)))


def _listed(words: Sequence[str], area: Box) -> Iterator[Item]:
    for word, box in zip(words, slots(area, len(words), len(words) // 2, 10), strict=True):
        yield from tiles.card(word, box)
        yield Target(word, named(word), box)


def _imagined(game: Rules, s: Position, rng: Random) -> dict[Answer, tuple[str, str]]:
    """For each answer that the latest guess could get, a secret that would give it, and that guess."""
    column = s.columns[(s.turn - 1) % game.players]
    if not column:
        return {}
    guess = column[-1].probe
    secrets = rng.sample((letters() if game.symbols == "letters" else game.alphabet).secrets, LOOKED_AT)
    return {full_answer(secret, guess): (secret, guess) for secret in secrets if secret != guess}


def _in_place(unit: str, secret: str, guess: str) -> str:
    places = [f"la {ordinal(place, '1re')} ({named(guess[place])})" for place in tiles.agreeing(secret, guess)]
    if not places:
        return f"Aucune {unit} n'est à la même place"
    return f"{count(len(places), unit)} {'sont' if places[1:] else 'est'} à la même place : {listed(places)}"


@about_position(CE2, "denombrer")
def same_place(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (pairs := _imagined(game, s, rng)):
        return None
    placed = rng.choice(sorted({answer.placed for answer in pairs}))
    secret, guess = rng.choice([pair for answer, pair in pairs.items() if answer.placed == placed])
    unit, whole = game.alphabet.unit, game.alphabet.whole
    return NumberQuestion(
        f"Imagine ce {whole} caché. Combien de {unit}s de l'essai sont à la même place que dans le {whole} caché ?",
        value=placed,
        nudge=f"Compare chaque {unit} avec celle qui est juste au-dessus.",
        explanation=f"{_in_place(unit, secret, guess)}.",
        picture=_pair(whole, secret, guess),
    )


@standalone(CE2, "justifier")
def ruled_out(rng: Random) -> Question:
    guess, *others = rng.sample(letters().secrets, len(letters().secrets))
    clue, wrong = Clue(guess, Answer(0)), rng.randint(2, 4)
    impossible = sorted([word for word in others if tiles.agreeing(word, guess)][:wrong])
    possible = fitting(others, [clue], plain_answer)
    possible.sort(key=lambda word: set(word).isdisjoint(guess))  # a shared letter elsewhere is the trap
    reasons = (
        f"{named(word)} ({named(word[place])} en {ordinal(place, '1re')} place)"
        for word in impossible
        for place in tiles.agreeing(word, guess)[:1]
    )
    text = (
        f"L'essai {named(guess)} n'a aucune lettre bien placée. Barre tous les mots qui ne peuvent plus être le mot "
        "caché."
    )
    return PickQuestion(
        text,
        on_paper=text,
        right=[impossible],
        stamp=Group(tuple(cross((0, 0), 20, DARK_RED, 4))),
        nudge=f"Barre un mot seulement s'il a une lettre à la même place que dans {named(guess)}.",
        explanation=f"Ces mots ont une lettre à la même place que dans {named(guess)} : {listed(reasons)}. "
        "Avec eux, la réponse n'aurait pas été 0.",
        picture=_riddle([clue], sorted(impossible + possible[: 6 - wrong])),
    )


@about_position(CM2, "justifier")
def misplaced(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (pairs := [pair for answer, pair in _imagined(game, s, rng).items() if answer.misplaced]):
        return None
    secret, guess = rng.choice(pairs)
    unit, whole, placed = game.alphabet.unit, game.alphabet.whole, tiles.agreeing(secret, guess)
    hidden, tried = (Counter(word[at] for at in range(LENGTH) if at not in placed) for word in (secret, guess))
    moved = [named(symbol) for symbol in (tried & hidden).elements()]
    return NumberQuestion(
        f"Imagine ce {whole} caché. Combien de {unit}s de l'essai sont dans le {whole} caché, mais mal placées ? "
        f"Chaque {unit} du {whole} caché ne sert qu'une fois.",
        value=len(moved),
        nudge=f"Mets d'abord de côté les {unit}s bien placées. Avec les autres, forme des paires de {unit}s pareilles.",
        explanation=f"{_in_place(unit, secret, guess)}. Dans ce qui reste, on retrouve {listed(moved)} des deux "
        f"côtés : cela fait {count(len(moved), f'{unit} mal placée')}.",
        picture=_pair(whole, secret, guess),
    )


@standalone(CM2, "justifier")
def only_fit(rng: Random) -> Question:
    """Each answer is needed: for each, some word of the list fits the two others."""
    while True:
        secret, *others = rng.sample(letters().secrets, len(letters().secrets))
        guesses = [*[word for word in others if tiles.agreeing(word, secret)][:2], others[-1]]
        clues = [Clue(guess, plain_answer(secret, guess)) for guess in guesses]
        decoys: dict[str, Clue[str, Answer]] = {}
        for clue, wanted in zip(clues, (2, 2, 1), strict=True):
            near = fitting(others, [kept for kept in clues if kept != clue], plain_answer)
            failing = [word for word in near if word not in guesses and plain_answer(word, clue.probe) != clue.answer]
            decoys |= dict.fromkeys(failing[:wanted], clue)
        if len(decoys) == 5 and len(set(guesses)) == 3:
            break
    reasons = (
        f"avec {named(word)}, {named(guess)} aurait eu {plain_answer(word, guess).placed}"
        for word, (guess, _) in sorted(decoys.items())
    )
    return PickQuestion(
        "Un seul de ces six mots s'accorde avec les trois réponses. Lequel ?",
        right=[(secret,)],
        needs=1,
        nudge="Prends un mot et imagine que c'est le mot caché. Chaque essai aurait-il eu cette réponse ?",
        explanation=f"Seul {named(secret)} donne {listed(clue.answer.placed for clue in clues)}. "
        f"Les autres sont éliminés : {' ; '.join(reasons)}.",
        picture=_riddle(clues, sorted([secret, *decoys])),
    )


@standalone(CM2, "denombrement", slate=True)
def possible_codes(rng: Random) -> Question:
    places = rng.randint(2, LENGTH)
    symbols = sorted(rng.sample(list(SHAPES), rng.randint(2, 6 if places < 4 else 8 - places)))
    choices = len(symbols)
    drawn = sheet(520, 176, "").plus(
        Text("Formes", (22, 52), 24, align="start"),
        (tiles.glyph(symbol, (170 + 60 * index, 52), 1.7) for index, symbol in enumerate(symbols)),
        Text("Code", (22, 124), 24, align="start"),
        (
            Rect(Box.around((170 + 60 * place, 124), 52, 52), 9, fill=WHITE, stroke=SOFT_INK, dashed=True)
            for place in range(places)
        ),
    )
    return NumberQuestion(
        f"Un code a {places} places. À chaque place, on met une de ces {choices} formes ; la même forme peut servir "
        "plusieurs fois. Combien de codes différents peut-on faire ?",
        value=choices**places,
        slips={choices * places: "Chaque nouvelle place multiplie le nombre de codes. Commence un arbre pour le voir."},
        nudge="Combien de choix as-tu pour la 1re place ? Et, pour chacun de ces choix, combien pour la 2e ?",
        explanation=f"Chaque place multiplie le nombre de codes par {choices} : "
        f"{' × '.join([str(choices)] * places)} = {number(choices**places)}.",
        picture=replace(drawn, description=f"{places} places vides. Formes : {listed(map(named, symbols))}."),
    )


KINDS = (same_place, ruled_out, misplaced, only_fit, possible_codes)
