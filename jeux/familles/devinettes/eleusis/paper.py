"""Counters, a score sheet, a card to hide a law on, and rows for playing with a pencil."""

from collections.abc import Iterator

from jeux.drawing.cutouts import disc
from jeux.drawing.theme import SOFT_INK
from jeux.engine.french import ordinal
from jeux.engine.kit import Form, Kit, Plate, fitting
from jeux.engine.scene import Box, Circle, Rect, Scene, Shape, Text
from jeux.familles.devinettes.eleusis.drawing import PITCH, RADIUS, Track, counter
from jeux.familles.devinettes.eleusis.laws import NAMES
from jeux.familles.devinettes.eleusis.rules import LONGEST_ROW, MISS, NOT_FOUND, Rules

LINE = LONGEST_ROW // 2
WIDTH = 760


def kit(game: Rules) -> Kit:
    """A place takes at most one counter of each colour: one in the row, and one refused."""
    faces = [disc(RADIUS + 2, counter(colour, (0, 0)), name=f"Jeton {name}") for colour, name in NAMES.items()]
    law, row = _card("Ta loi", 66, refusals=False), _card("Accepté", 104, refusals=True)
    allowed = f"un motif de 2 à {game.max_motif} jetons, avec les deux couleurs"
    allowed += ", ou des paquets qui grandissent" * game.growing
    lost = f"À la {ordinal(game.max_misses - 1, '1re')} loi fausse, ou si tu abandonnes"
    return (
        Plate(
            "Les jetons",
            [face for face in faces for _ in range(LONGEST_ROW)],
            0.46,
            "Découpe-les sur les pointillés. Les rouges ont un rond, les noirs ont un carré.",
        ),
        Form(
            "Les points",
            ("Qui cherche ?", "Jetons dans la rangée", f"Lois fausses × {MISS}", "Total"),
            [()] * 4,
            f"{lost}, ton total est {NOT_FOUND}. Le plus petit total gagne.",
        ),
        Plate(
            "Ta loi secrète",
            [law] * 2,
            fitting(law),
            f"Découpe ta carte et cache-la. Choisis {allowed}. Écris toute la rangée : R pour rouge, N pour noir.",
        ),
        Plate("Pour jouer sans jetons", [row] * 2, fitting(row), "Écris R ou N dans les ronds."),
    )


def _card(label: str, line_height: float, *, refusals: bool) -> Scene:
    height = 2 * line_height + 12
    return Scene(WIDTH, height, description=f"Une rangée de {LONGEST_ROW} places vides.").plus(
        Rect(Box(1, 1, WIDTH - 2, height - 2), 8, stroke=SOFT_INK, width=1.2, dashed=not refusals),
        *(_line(Track(112, 48 + line * line_height), 1 + line * LINE, label, refusals) for line in range(2)),
    )


def _line(track: Track, first: int, label: str, refusals: bool) -> Iterator[Shape]:
    yield from (Text(str(first + place), track.at(place, -30), 14) for place in range(LINE))
    for below, name in enumerate((label, "Refusé")[: 1 + refusals]):
        yield Text(name, (12, track.y + below * (PITCH - 6)), 17, align="start")
        for place in range(LINE):
            at = track.at(place, below * (PITCH - 6))
            yield Circle(at, RADIUS - 3 * below, stroke=SOFT_INK, width=1.4, dashed=bool(below))
