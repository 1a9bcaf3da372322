"""Questions on fractions and percentages: of a match, of the pitch, and of a team's shots."""

from dataclasses import replace
from math import gcd
from random import Random

from jeux.drawing.football import ball
from jeux.drawing.marks import ring
from jeux.drawing.theme import DARK_FELT, GOLD, INK, WHITE
from jeux.engine.french import count
from jeux.engine.kinds import about_rules, standalone
from jeux.engine.question import CM2, SIXIEME, FractionQuestion, NumberQuestion, Question
from jeux.engine.scene import Box, Rect, Scene, Text
from jeux.familles.prises.damier_foot import drawing
from jeux.familles.prises.damier_foot.drawing import CELL, box
from jeux.familles.prises.damier_foot.pitch import SIZE
from jeux.familles.prises.damier_foot.rules import Rules


def _clock(length: int, gone: int, parts: int) -> Scene:
    bar, width = Box(30, 70, 420, 44), 420 / parts
    description = f"Une bande de {length} minutes en {parts} parts égales, dont {count(gone, 'coloriée')}."
    return Scene(480, 170, description=description).plus(
        Rect(Box(0, 0, 480, 170), 14, fill=DARK_FELT),
        Text(f"Le match dure {length} minutes.", (240, 36), 24, WHITE, bold=True),
        (
            Rect(bar._replace(x=bar.x + n * width, width=width), fill=GOLD if n < gone else WHITE, stroke=INK)
            for n in range(parts)
        ),
        Text("début", (bar.x, 138), 19, WHITE, align="start"),
        Text("fin", (bar.x + bar.width, 138), 19, WHITE, align="end"),
    )


@about_rules(CM2, "fraction-quantite", slate=True)
def minutes_left(game: Rules, rng: Random) -> Question:
    length = game.minutes or rng.choice((20, 24, 30, 40, 45, 60, 90))
    match = "Le match" if game.minutes else "Imagine un match au chronomètre. Il"
    parts = rng.choice([n for n in range(3, 11) if length % n == 0] or [length])
    gone = rng.choice([n for n in range(2, parts) if gcd(n, parts) == 1])
    each = length // parts
    played = gone * each
    return NumberQuestion(
        f"{match} dure {length} minutes. On a déjà joué les {gone}/{parts} du match. Combien de minutes reste-t-il ?",
        value=length - played,
        nudge=f"Partage les {length} minutes en {parts} parts égales. Combien de parts reste-t-il à jouer ?",
        slips={played: "Tu as trouvé le temps déjà joué. On demande le temps qui reste."},
        explanation=f"Une part dure {length} ÷ {parts} = {count(each, 'minute')}. On a joué {gone} × {each} = "
        f"{played} minutes. Il reste {length} − {played} = {count(length - played, 'minute')}.",
        picture=_clock(length, gone, parts),
    )


@standalone(SIXIEME, "fractions", slate=True)
def share_of_the_pitch(rng: Random) -> Question:
    columns, rows = rng.choice((4, 6, 8, 10)), rng.randint(2, 5)
    zone = box(f"{'abcd'[(SIZE - columns) // 2]}{rows}")._replace(width=columns * CELL, height=rows * CELL)
    part, whole = columns * rows, SIZE * SIZE
    common = gcd(part, whole)
    description = f"Un terrain de {SIZE} cases sur {SIZE}. La zone encadrée fait {columns} cases sur {rows}."
    return FractionQuestion(
        "Une équipe défend la zone encadrée. Quelle fraction du terrain cette zone représente-t-elle ? "
        "Compte les cases claires comme les foncées.",
        part=part,
        whole=whole,
        nudge="Combien de cases sont encadrées ? Combien le terrain en a-t-il en tout ?",
        explanation=f"La zone a {columns} × {rows} = {part} cases, et le terrain {SIZE} × {SIZE} = {whole}. "
        f"La fraction est {part}/{whole}, ou {part // common}/{whole // common} : c'est {part} % du terrain.",
        picture=replace(drawing.ground().plus(ring(zone, GOLD)), description=description),
    )


def _shots(shots: int, goals: int) -> Scene:
    across = 10 if shots % 10 == 0 else 5
    height = 70 + 46 * shots // across
    places = [(240 + 46 * (n % across - (across - 1) / 2), 80 + 46 * (n // across)) for n in range(shots)]
    return Scene(480, height, description=f"{shots} ballons, dont {goals} sont encadrés.").plus(
        Rect(Box(0, 0, 480, height), 14, fill=DARK_FELT),
        Text("Un ballon par tir. Les buts sont encadrés.", (240, 30), 20, WHITE, bold=True),
        (Rect(Box.around(at, 42, 42), 6, fill=GOLD, stroke=INK) for at in places[:goals]),
        (ball(at, 14) for at in places),
    )


@standalone(SIXIEME, "proportionnalite", slate=True)
def shots_scored(rng: Random) -> Question:
    shots = rng.choice((10, 20, 20, 25, 25, 50))
    goals, times = rng.randint(2, 4 * shots // 5), 100 // shots
    return NumberQuestion(
        f"Pendant un tournoi, une équipe a tiré {shots} fois et a marqué {goals} buts. "
        "Quel pourcentage de ses tirs a-t-elle réussi ?",
        value=goals * times,
        nudge="Avec la même réussite, combien de buts marquerait-elle en 100 tirs ?",
        explanation=f"100 tirs, c'est {times} fois plus que {shots}. Avec la même réussite, elle marquerait "
        f"{goals} × {times} = {goals * times} buts sur 100 tirs : {goals * times} %.",
        picture=_shots(shots, goals),
    )
