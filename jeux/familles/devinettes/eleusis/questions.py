"""Continuing a pattern, checking it, and reaching far into it by division. Only laws already revealed are used."""

from collections.abc import Iterator
from itertools import combinations, groupby
from random import Random

from jeux.drawing.theme import WIDTH
from jeux.engine.french import count, listed, ordinal, worked_sum
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE2, CM1, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Scene, Shape, Target, Text
from jeux.familles.devinettes.eleusis import programs
from jeux.familles.devinettes.eleusis.drawing import PITCH, Track, socket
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
COUNTED = 30  # counters, under a law that grows


def _centred(length: int, y: float) -> Track:
    scale = min(1.4, (WIDTH - 56) / (length * PITCH))
    return Track(WIDTH / 2 - (length - 1) * PITCH * scale / 2, y, scale)


def _named(title: str, row: str, y: float) -> Iterator[Shape]:
    yield Text(title, (20, y), 24, bold=True, align="start")
    yield from Track(170, y, 1.1).counters(row)


def _start_of(law: Law) -> Scene:
    length = 2 * len(law.counters) if isinstance(law, Motif) else TELLING
    track = _centred(length, 76)
    return sheet(WIDTH, 140, f"Le début de la rangée : {one_by_one(beginning(law, length))}.").plus(
        track.numbers(length), track.law(law, length)
    )


def _revealed(s: Position) -> Law | None:
    return next((each.law for each in reversed(s.rounds) if not each.is_open), None)


def _short_motif(game: Rules, rng: Random) -> Motif:
    return rng.choice([law for law in game.laws if isinstance(law, Motif) and len(law.counters) <= SHORT])


@about_rules(CE2, "suites", slate=True)
def next_colour(game: Rules, rng: Random) -> Question:
    law = _short_motif(game, rng)
    row = beginning(law, rng.randint(9, 12))
    name, begun = NAMES[colour_at(law, len(row))], row[len(row) - len(row) % len(law.counters) :]
    track = _centred(len(row) + 1, 60)
    sequel = f"À la fin, on a déjà « {one_by_one(begun)} » : il continue" if begun else "Il recommence"
    return PickQuestion(
        "Dans cette rangée, un motif se répète. Quelle est la couleur du jeton suivant ?",
        right=any_of([name]),
        needs=1,
        choices=tuple(NAMES.values()),
        nudge="Dis les couleurs à voix basse. Quel morceau revient toujours ?",
        explanation=f"Le motif est « {one_by_one(law.counters)} ». {sequel} par un {name}.",
        picture=sheet(WIDTH, 120, f"La rangée : {one_by_one(row)}.").plus(
            track.counters(row), socket(track.at(len(row)), track.scale, is_next=True)
        ),
    )


@about_rules(CE2, "suites")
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


@about_position(CM1, "division", slate=True)
def black_counters(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (law := _revealed(s)):
        return None
    if isinstance(law, Motif):
        total = rng.choice((50, 100, 150, 200, 250, 500))
        nudge, working = f"Combien de motifs entiers y a-t-il dans {total} jetons ?", _by_motifs(law.counters, total)
    else:
        total = COUNTED
        nudge, working = f"Écris la taille des paquets, jusqu'à {total} jetons en tout.", _by_blocks(law)
    return NumberQuestion(
        f"On aligne des jetons : {law}. Combien y a-t-il de jetons noirs parmi les {total} premiers ?",
        value=beginning(law, total).count(BLACK),
        nudge=nudge,
        explanation=working,
        picture=_start_of(law),
    )


def _times_and(times: int, size: int, rest: int) -> str:
    return f"({times} × {size}) + {rest}" if rest else f"{times} × {size}"


def _division(total: int, size: int) -> str:
    return f"{total} = {_times_and(total // size, size, total % size)}"


def _by_motifs(motif: str, total: int) -> str:
    whole, rest = divmod(total, len(motif))
    each, extra = motif.count(BLACK), motif[:rest].count(BLACK)
    told = f"{_division(total, len(motif))} : il y a {whole} motifs entiers, avec {count(each, 'noir')} chacun"
    told += f", puis {runs(motif[:rest])}" * bool(rest)
    return f"{told}. {_times_and(whole, each, extra)} = {whole * each + extra} noirs."


def _by_blocks(law: Growth) -> str:
    row = beginning(law, COUNTED)
    sizes = [len(list(run)) for colour, run in groupby(row) if colour == BLACK]
    return f"Les {COUNTED} premiers jetons sont : {runs(row)}. Cela fait {worked_sum(sizes)} noirs."


@about_position(CM1, "division", slate=True)
def far_counter(game: Rules, s: Position, rng: Random) -> Question | None:
    if not isinstance(law := _revealed(s), Motif):
        return None
    far, size = rng.randint(50, 500), len(law.counters)
    whole, rest = divmod(far, size)
    name = NAMES[law.counters[rest - 1]]
    where = (
        f"après {whole} motifs entiers, le {far}e jeton est le {ordinal(rest - 1)} du motif suivant"
        if rest
        else f"le {far}e jeton est le dernier du {whole}e motif"
    )
    return PickQuestion(
        f"On aligne des jetons : {law}. Quelle est la couleur du {far}e jeton ?",
        right=any_of([name]),
        needs=1,
        choices=tuple(NAMES.values()),
        nudge=f"Le motif a {size} jetons. Divise {far} par {size}, et regarde le reste.",
        explanation=f"{_division(far, size)} : {where}. Il est {name}.",
        picture=_start_of(law),
    )


@about_position(
    CM1, "suites", debate="Une loi répète toujours le même motif de jetons, du début à la fin de la rangée."
)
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


KINDS = (
    next_colour,
    intruder,
    black_counters,
    far_counter,
    parting,
    programs.run_the_program,
    programs.missing_repeats,
)
