"""Calculating with lengths: in millimetres, then with decimals, then in proportion."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import sqrt
from random import Random

from jeux.drawing.marks import arrow
from jeux.drawing.theme import GOLD, INK, WHITE, WIDTH
from jeux.engine.french import addition, count, listed, number, worked_sum
from jeux.engine.kinds import about_rules, standalone
from jeux.engine.question import CE2, CM1, CM2, SIXIEME, DecimalQuestion, NumberQuestion, Question
from jeux.engine.scene import Circle, Line, Plane, Point, Scene, Shape
from jeux.familles.adresse.foot_caps import drawing
from jeux.familles.adresse.foot_caps.close_ups import (
    GOAL_END,
    MIDFIELD,
    ball,
    goal_end,
    grass,
    label,
    penalty_spot,
    player,
)
from jeux.familles.adresse.foot_caps.pitch import GOAL_LINE, MOUTH, PENALTY_DISTANCE, RADIUS, TOUCHLINE
from jeux.familles.adresse.foot_caps.rules import Rules
from jeux.geometry.vectors import along

CAP_WIDTHS = (2, 3, 3, 4)  # in centimetres; a water bottle's is 3
MILLIMETRES = (26, 27, 28, 29, 31, 32, 33, 34, 38)  # the same, when they are measured with care


def _laid_caps(spots: list[Point]) -> Iterator[Shape]:
    """Plain caps, laid as a ruler."""
    for spot in spots:
        yield Circle(GOAL_END.place(*spot), RADIUS * GOAL_END.unit - 1, fill=GOLD, stroke=INK, width=1.5)


def _in_centimetres(question: str, caps: int, picture: Scene, rng: Random) -> Question:
    width = rng.choice(CAP_WIDTHS)
    return NumberQuestion(
        f"Chaque capsule mesure {width} cm de large. {question}",
        value=caps * width,
        nudge=f"Compte les capsules jaunes. Chacune ajoute {width} cm.",
        explanation=f"Il y a {count(caps, 'capsule')} de {width} cm : {caps} × {width} = {caps * width} cm.",
        picture=picture,
    )


@standalone(CE2, "longueurs", slate=True)
def goal_width(rng: Random) -> Question:
    ruler = _laid_caps([(n - (MOUTH - 1) / 2, 0) for n in range(MOUTH)])
    picture = goal_end(f"Un but, avec {MOUTH} capsules alignées d'un poteau à l'autre.", 150).plus(ruler)
    return _in_centimetres("Quelle est la largeur du but entre les poteaux, en centimètres ?", MOUTH, picture, rng)


@standalone(CE2, "longueurs", slate=True)
def penalty_distance(rng: Random) -> Question:
    ruler = _laid_caps([(0, -n - RADIUS) for n in range(PENALTY_DISTANCE)])
    picture = goal_end(f"{PENALTY_DISTANCE} capsules sont alignées du milieu du but au point de penalty.")
    question = "À combien de centimètres du but se trouve le point de penalty ?"
    return _in_centimetres(question, PENALTY_DISTANCE, picture.plus(ruler, penalty_spot()), rng)


def _passes(game: Rules, lengths: Sequence[int], labels: Sequence[str]) -> Scene:
    """A zigzag of passes, drawn to scale."""
    legs = [length / max(lengths) for length in lengths]
    rise, spots = min(legs) / 2, [(0.0, 0.0)]
    for rank, leg in enumerate(legs, 1):
        spots.append((spots[-1][0] + sqrt(leg**2 - rise**2), rise * (rank % 2)))
    stretch = (WIDTH - 80) / spots[-1][0]
    spots = [(40 + x * stretch, 140 + (y - rise / 2) * stretch) for x, y in spots]
    return grass(280, f"Des passes à la suite : {listed(labels)}.").plus(
        *(arrow(leg, WHITE, short=22) for leg in pairwise(spots)),
        (drawing.cap(game.side(0), 2 + rank % (game.team_size - 1), at, 40) for rank, at in enumerate(spots)),
        *(label(words, along(*leg, 0.46)) for words, leg in zip(labels, pairwise(spots), strict=True)),
    )


@about_rules(CE2, "longueurs", slate=True)
def passes_in_millimetres(game: Rules, rng: Random) -> Question:
    lengths = [5 * n for n in rng.sample(range(70, 120), 3)]
    labels = [f"{length} mm" for length in lengths]
    return NumberQuestion(
        f"Le ballon fait trois passes, de {listed(labels)}. Combien de millimètres parcourt-il en tout ?",
        value=sum(lengths),
        nudge="Additionne les deux premières passes, puis ajoute la troisième. Pense aux retenues.",
        explanation=f"{worked_sum(lengths[:2])}, puis {worked_sum((sum(lengths[:2]), lengths[2]))} mm. "
        "C'est plus d'un mètre, car 1 m = 1\u202f000 mm.",
        picture=_passes(game, lengths, labels),
    )


@standalone(CE2, "perimetre", slate=True)
def pitch_perimeter(rng: Random) -> Question:
    cap, plane = rng.randint(26, 40), Plane((WIDTH / 2 - 30, 195), 15)
    long, wide = 2 * GOAL_LINE * cap, 2 * TOUCHLINE * cap
    return NumberQuestion(
        f"Ce terrain est un rectangle de {number(long)} mm de long et {wide} mm de large. On colle un ruban tout "
        "autour. Combien de millimètres de ruban faut-il ?",
        value=2 * (long + wide),
        nudge="Un rectangle a deux longueurs et deux largeurs.",
        slips={long + wide: "Tu n'as fait que la moitié du tour."},
        explanation=f"Une longueur et une largeur font {worked_sum((long, wide))} mm. "
        f"Le tour complet en fait le double : {number(2 * (long + wide))} mm.",
        picture=grass(370, f"Un terrain de {number(long)} mm sur {wide} mm.").plus(
            drawing.markings(plane),
            label(f"{number(long)} mm", plane.place(0, TOUCHLINE + 1.5)),
            label(f"{wide} mm", plane.place(GOAL_LINE + 4.2, 0)),
        ),
    )


@about_rules(CM1, "decimaux", slate=True)
def passes_in_centimetres(game: Rules, rng: Random) -> Question:
    tenths = [10 * whole + rng.randint(2, 9) for whole in rng.sample(range(30, 56), 2)]
    lengths = [Fraction(length, 10) for length in tenths]
    wholes, parts = zip(*(divmod(length, 10) for length in tenths), strict=True)
    labels, total = [f"{number(length)} cm" for length in lengths], Fraction(sum(tenths), 10)
    uncarried = {f"{sum(wholes)},{sum(parts)}": "10 dixièmes font une unité : n'oublie pas la retenue."}
    return DecimalQuestion(
        f"Le ballon fait une passe de {labels[0]}, puis une passe de {labels[1]}. Combien de centimètres "
        "parcourt-il en tout ?",
        value=total,
        nudge="Ajoute les unités aux unités, et les dixièmes aux dixièmes.",
        slips=uncarried if sum(parts) >= 10 else {},
        explanation=f"Les unités : {worked_sum(wholes)}. Les dixièmes : {addition(parts)} = {sum(parts)} dixièmes, "
        f"soit {number(Fraction(sum(parts), 10))}. En tout, le ballon parcourt {number(total)} cm.",
        picture=_passes(game, tenths, labels),
    )


def _row(caps: int, y: float, measured: int, words: str) -> Iterator[Shape]:
    """Caps side by side, with a length written under the first few."""
    left = WIDTH / 2 - 16 * caps
    yield from (Circle((left + 32 * n + 16, y), 15, fill=GOLD, stroke=INK, width=1.5) for n in range(caps))
    right = left + 32 * measured
    yield Line(((left, y + 18), (left, y + 30), (right, y + 30), (right, y + 18)), stroke=WHITE, width=3)
    yield from label(words, ((left + right) / 2, y + 54))


def _two_rows(few: int, length: str, many: int) -> Scene:
    return grass(250, f"Une rangée de {few} capsules mesure {length}. Une autre rangée a {many} capsules.").plus(
        _row(few, 36, few, length), _row(many, 156, many, "?")
    )


@standalone(CM1, "proportionnalite", slate=True)
def longer_row(rng: Random) -> Question:
    few, times = rng.randint(3, 5), rng.randint(2, 4)
    length = few * rng.choice(MILLIMETRES)
    return NumberQuestion(
        f"Une rangée de {few} capsules mesure {length} mm. Combien de millimètres mesure une rangée de "
        f"{few * times} capsules pareilles ?",
        value=times * length,
        nudge="Combien de fois la petite rangée tient-elle dans la grande ?",
        slips={few * times * length: f"{length} mm, c'est la longueur de {few} capsules, pas d'une seule."},
        explanation=f"Il y a {times} fois plus de capsules, donc la rangée est {times} fois plus longue : "
        f"{times} × {length} = {times * length} mm.",
        picture=_two_rows(few, f"{length} mm", few * times),
    )


@standalone(CM2, "decimaux", slate=True)
def row_of_caps(rng: Random) -> Question:
    caps, tenths = rng.randint(4, 12), rng.choice(MILLIMETRES)
    width = Fraction(tenths, 10)
    return DecimalQuestion(
        f"Une capsule mesure {number(width)} cm de large. On aligne {caps} capsules qui se touchent. "
        "Quelle est la longueur de la rangée, en centimètres ?",
        value=caps * width,
        nudge=f"{number(width)}, c'est {tenths} dixièmes. Multiplie les dixièmes.",
        slips={caps * tenths: "Ce sont des millimètres. Où va la virgule, en centimètres ?"},
        explanation=f"{caps} × {tenths} dixièmes = {caps * tenths} dixièmes, "
        f"donc {caps} × {number(width)} = {number(caps * width)} cm.",
        picture=grass(130, f"{caps} capsules alignées.").plus(_row(caps, 36, 1, f"{number(width)} cm")),
    )


@standalone(CM2, "division", slate=True)
def cap_width(rng: Random) -> Question:
    caps, tenths = rng.randint(3, 9), rng.choice(MILLIMETRES)
    width = Fraction(tenths, 10)
    length = number(caps * width)
    return DecimalQuestion(
        f"On aligne {caps} capsules pareilles : la rangée mesure {length} cm. Quelle est la largeur d'une capsule, "
        "en centimètres ?",
        value=width,
        nudge=f"Écris la longueur en dixièmes, puis partage-la en {caps}.",
        explanation=f"{length}, c'est {caps * tenths} dixièmes, et {caps * tenths} ÷ {caps} = {tenths}. "
        f"Une capsule mesure {tenths} dixièmes de centimètre, soit {number(width)} cm.",
        picture=grass(130, f"{caps} capsules alignées.").plus(_row(caps, 36, caps, f"{length} cm")),
    )


@standalone(SIXIEME, "proportionnalite", slate=True)
def stray_shot(rng: Random) -> Question:
    near, far = rng.choice(((2, 5), (2, 7), (3, 5), (3, 7), (3, 8), (4, 7), (4, 9), (5, 8)))
    drift = Fraction(rng.randint(11, 19), 10)  # for every ten centimetres
    gap, start = f"{number(near * drift)} cm", (-8, -1.2)
    ahead = {tens: (start[0] + 15 * tens / far, start[1]) for tens in (near, far)}
    aside = {tens: (x, y + (x - start[0]) * float(drift) / 10) for tens, (x, y) in ahead.items()}
    plane = MIDFIELD._replace(origin=(WIDTH / 2, 130))
    return DecimalQuestion(
        f"Un tir part un peu de travers. L'écart est proportionnel à la distance : à {10 * near} cm, il est de {gap}. "
        f"Combien de centimètres mesure l'écart à {10 * far} cm ?",
        value=far * drift,
        nudge="Cherche d'abord l'écart à 10 cm.",
        slips={near * drift + 10 * (far - near): "L'écart ne grandit pas aussi vite que la distance."},
        explanation=f"À 10 cm, l'écart est de {number(near * drift)} ÷ {near} = {number(drift)} cm. "
        f"À {10 * far} cm, il est {far} fois plus grand : {far} × {number(drift)} = {number(far * drift)} cm.",
        picture=grass(240, f"Un tir s'écarte de la ligne visée : de {gap} à {10 * near} cm du départ.").plus(
            Line((plane.place(*start), plane.place(*ahead[far])), stroke=WHITE, width=3, dashed=True),
            Line((plane.place(*start), plane.place(*aside[far])), stroke=WHITE, width=4),
            (Line((plane.place(*ahead[n]), plane.place(*aside[n])), stroke=GOLD, width=6) for n in ahead),
            *(label(f"à {10 * n} cm", plane.place(x, y - 1)) for n, (x, y) in ahead.items()),
            *(label(words, plane.place(x, y + 0.8)) for words, (x, y) in zip((gap, "?"), aside.values(), strict=True)),
            ball(plane, start),
        ),
    )


@about_rules(SIXIEME, "proportionnalite", slate=True)
def real_pass(game: Rules, rng: Random) -> Question:
    """A pitch of about a metre stands for one of about a hundred."""
    known, metres = rng.choice((4, 5, 10)), Fraction(rng.choice((8, 9, 11, 12)), 10)
    length, plane = rng.choice([n for n in range(12, 46) if n % known]), Plane((WIDTH / 2, 60), 12)
    ends = (-length / 2, 0), (length / 2, 0)
    return DecimalQuestion(
        f"Sur ce terrain en miniature, {known} cm représentent {number(known * metres)} m d'un vrai terrain. "
        f"Combien de mètres représente une passe de {length} cm ?",
        value=length * metres,
        nudge="Cherche d'abord ce que représente 1 cm.",
        explanation=f"1 cm représente {number(known * metres)} ÷ {known} = {number(metres)} m. "
        f"La passe représente {length} × {number(metres)} = {number(length * metres)} m.",
        picture=grass(220, f"Une passe de {length} cm, et l'échelle du terrain.").plus(
            arrow([plane.place(*end) for end in ends], WHITE, short=20),
            (player(game.side(0), n, plane._replace(unit=36), (x / 3, y)) for n, (x, y) in enumerate(ends, 2)),
            label(f"{length} cm", plane.place(0, 3)),
            Line((plane.place(-known / 2, -7), plane.place(known / 2, -7)), stroke=GOLD, width=8),
            label(f"{known} cm pour {number(known * metres)} m", plane.place(0, -10)),
        ),
    )
