"""Continuing a pattern, checking it, and reaching far into it by division. Only laws already revealed are used."""

from collections.abc import Iterator
from itertools import combinations, groupby
from random import Random

from jeux.drawing.theme import WIDTH, WOOD
from jeux.engine.french import count, listed, ordinal, worked_sum
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Item, Rect, Scene, Shape, Target, Text
from jeux.familles.devinettes.eleusis.drawing import PITCH, Track, counter, socket
from jeux.familles.devinettes.eleusis.laws import (
    BLACK,
    NAMES,
    OPPOSITE,
    TELLING,
    Growth,
    Law,
    Motif,
    beginning,
    colour_at,
    first_difference,
    one_by_one,
    runs,
)
from jeux.familles.devinettes.eleusis.rules import Position, Rules, place_name
from jeux.familles.devinettes.stationery import sheet

SHORT = 4  # counters, in a motif for the youngest
COUNTED, FAR = 30, 100


def _centred(length: int, y: float) -> Track:
    scale = min(1.4, (WIDTH - 56) / (length * PITCH))
    return Track(WIDTH / 2 - (length - 1) * PITCH * scale / 2, y, scale)


def _both_colours(y: float) -> Iterator[Item]:
    for (colour, name), x in zip(NAMES.items(), (WIDTH / 2 - 95, WIDTH / 2 + 95), strict=True):
        box = Box.around((x, y), 170, 76)
        yield Rect(box, 14, stroke=WOOD)
        yield counter(colour, (x - 44, y), 1.4)
        yield Text(name, (x + 32, y), 26, bold=True)
        yield Target(name, name.capitalize(), box)


def _named(title: str, row: str, y: float) -> Iterator[Shape]:
    yield Text(title, (20, y), 24, bold=True, align="start")
    yield from Track(170, y, 1.1).counters(row)


def _start_of(law: Law, height: float) -> Scene:
    length = 2 * len(law.counters) if isinstance(law, Motif) else TELLING
    track = _centred(length, 76)
    return sheet(WIDTH, height, f"Le début de la rangée : {one_by_one(beginning(law, length))}.").plus(
        track.numbers(length), track.law(law, length)
    )


def _revealed(s: Position) -> Law | None:
    return next((each.law for each in reversed(s.rounds) if not each.is_open), None)


def _short_motif(game: Rules, rng: Random) -> Motif:
    return rng.choice([law for law in game.laws if isinstance(law, Motif) and len(law.counters) <= SHORT])


@about_rules(CE1)
def next_colour(game: Rules, rng: Random) -> Question:
    motif = _short_motif(game, rng).counters
    row, name = motif * 3, NAMES[motif[0]]
    track = _centred(len(row) + 1, 60)
    return PickQuestion(
        "Dans cette rangée, un motif se répète. Touche la couleur du jeton suivant.",
        right=any_of([name]),
        needs=1,
        nudge="Dis les couleurs à voix basse. Quel morceau revient toujours ?",
        explanation=f"Le motif est « {one_by_one(motif)} ». On le voit 3 fois en entier. Il recommence par un {name}.",
        picture=sheet(WIDTH, 220, f"La rangée : {one_by_one(row)}.").plus(
            track.counters(row), socket(track.at(len(row)), track.scale, is_next=True), _both_colours(160)
        ),
    )


@about_rules(CE2)
def intruder(game: Rules, rng: Random) -> Question:
    law = _short_motif(game, rng)
    lawful, size = beginning(law, 12), len(law.counters)
    place = rng.randrange(size, len(lawful))
    row, start = lawful[:place] + OPPOSITE[lawful[place]] + lawful[place + 1 :], place - place % size
    track = _centred(len(row), 156)
    return PickQuestion(
        f"La loi est : {law}. Touche le jeton de la rangée qui ne respecte pas cette loi.",
        right=any_of([place_name(place)]),
        needs=1,
        nudge=f"Découpe la rangée en morceaux de {size} jetons. Compare chaque morceau au motif.",
        explanation=f"Le motif recommence au {ordinal(start)} jeton : {one_by_one(law.counters)}. "
        f"Le {ordinal(place)} jeton devrait donc être {NAMES[lawful[place]]}.",
        picture=sheet(WIDTH, 204, f"Le motif : {one_by_one(law.counters)}. La rangée : {one_by_one(row)}.").plus(
            _named("Le motif", law.counters, 48),
            track.numbers(len(row)),
            track.counters(row),
            (
                Target(place_name(n), f"{ordinal(n)} jeton, {NAMES[colour]}", Box.around(track.at(n), 52, 64))
                for n, colour in enumerate(row)
            ),
        ),
    )


@about_position(CM1)
def black_counters(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (law := _revealed(s)):
        return None
    if isinstance(law, Motif):
        nudge, working = f"Combien de motifs entiers y a-t-il dans {COUNTED} jetons ?", _by_motifs(law.counters)
    else:
        nudge, working = f"Écris la taille des paquets, jusqu'à {COUNTED} jetons en tout.", _by_blocks(law)
    return NumberQuestion(
        f"La loi est : {law}. Combien y a-t-il de jetons noirs parmi les {COUNTED} premiers ?",
        value=beginning(law, COUNTED).count(BLACK),
        nudge=nudge,
        explanation=working,
        picture=_start_of(law, 140),
    )


def _division(total: int, size: int) -> str:
    whole, rest = divmod(total, size)
    return f"{total} = {whole} × {size}" + f" + {rest}" * bool(rest)


def _by_motifs(motif: str) -> str:
    whole, rest = divmod(COUNTED, len(motif))
    each, extra = motif.count(BLACK), motif[:rest].count(BLACK)
    told = f"{_division(COUNTED, len(motif))} : il y a {whole} motifs entiers, avec {count(each, 'noir')} chacun"
    told += f", puis {runs(motif[:rest])}" * bool(rest)
    return f"{told}. {whole} × {each}{f' + {extra}' * bool(extra)} = {whole * each + extra} noirs."


def _by_blocks(law: Growth) -> str:
    row = beginning(law, COUNTED)
    sizes = [len(list(run)) for colour, run in groupby(row) if colour == BLACK]
    return f"Les {COUNTED} premiers jetons sont : {runs(row)}. Cela fait {worked_sum(sizes)} noirs."


@about_position(CM2)
def hundredth(game: Rules, s: Position, rng: Random) -> Question | None:
    if not isinstance(law := _revealed(s), Motif):
        return None
    size, name = len(law.counters), NAMES[beginning(law, FAR)[-1]]
    whole, rest = divmod(FAR, size)
    where = (
        f"après {whole} motifs entiers, le {FAR}e jeton est le {ordinal(rest - 1)} du motif suivant"
        if rest
        else f"le {FAR}e jeton est le dernier du {whole}e motif"
    )
    return PickQuestion(
        f"La loi est : {law}. Touche la couleur du {FAR}e jeton.",
        right=any_of([name]),
        needs=1,
        nudge=f"Le motif a {size} jetons. Divise {FAR} par {size}, et regarde le reste.",
        explanation=f"{_division(FAR, size)} : {where}. Il est {name}.",
        picture=_start_of(law, 230).plus(_both_colours(172)),
    )


@about_position(SIXIEME)
def parting(game: Rules, s: Position, rng: Random) -> Question | None:
    """Two motifs that still agree on the next counter, and that both have to be repeated before they part."""
    if not s.is_decoding or len(row := s.current.row) < 2:
        return None
    motifs = [law for law in game.candidates(s) if isinstance(law, Motif)]
    pairs = [
        (one, two, place)
        for one, two in combinations(motifs, 2)
        if (place := first_difference(beginning(one), beginning(two))) and place > len(row)
        if place >= len(two.counters)
    ]
    if not pairs:
        return None
    one, two, place = rng.choice(pairs)
    given = listed(f"un {NAMES[colour_at(law, place)]} avec {name}" for name, law in (("A", one), ("B", two)))
    shown = {"La rangée": row, "Motif A": one.counters, "Motif B": two.counters}
    return NumberQuestion(
        "La loi A répète le motif A, et la loi B répète le motif B. Toutes deux donnent cette rangée. "
        "Quelle est la première position où elles ne donnent pas la même couleur ?",
        value=place + 1,
        nudge="Écris les deux rangées l'une sous l'autre, en répétant chaque motif.",
        explanation=f"Les deux lois donnent les mêmes {place} premiers jetons : {one_by_one(beginning(one, place))}. "
        f"En {ordinal(place)} position, on obtient {given}.",
        picture=sheet(560, 210, " ".join(f"{title} : {one_by_one(each)}." for title, each in shown.items())).plus(
            *(_named(title, each, 42 + 63 * rank) for rank, (title, each) in enumerate(shown.items()))
        ),
    )


KINDS = (next_colour, intruder, black_counters, hundredth, parting)
