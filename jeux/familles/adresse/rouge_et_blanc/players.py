"""A hand that trembles less at each level, and advice for the pupil's."""

from random import Random

from jeux.engine.computer import Strategy, hinted
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.adresse.rouge_et_blanc import tray
from jeux.familles.adresse.rouge_et_blanc.rules import (
    GAIN,
    LONGEST,
    SHORTEST,
    THROW,
    Position,
    Rules,
    flight_to,
    throw,
)
from jeux.familles.adresse.rouge_et_blanc.tray import HOLLOWS, ROWS
from jeux.geometry.vectors import length, scaled

TREMOR = {1: 12, 2: 6, 3: 4}  # the normal error on each axis of the pull, by level
RELEASE = "repere"  # the zone where a hint says to let go


def aimed(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """A throw that the sling could not make is a miss, and so is the nearest one that it can."""
    aim = flight_to(s, tray.centre(HOLLOWS[rng.choice(sorted(s.red))]))
    across, ahead = (rng.gauss(each, GAIN * TREMOR[level]) for each in aim)
    flight = across, max(ahead, GAIN * SHORTEST)
    return throw(scaled(flight, min((GAIN * LONGEST - 1) / length(flight), 1)))


def safest(s: Position) -> str:
    """The red hollow that best forgives a middling hand."""
    red = sorted(s.red)

    def chance(aim: str) -> float:
        chances = tray.chances(aim, GAIN * TREMOR[2])
        return sum(chances[name] for name in red)

    return max(red, key=chance)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    name = safest(s)
    flight, stripe = flight_to(s, tray.centre(HOLLOWS[name])), ROWS - HOLLOWS[name].row
    way = (
        "tout droit"
        if abs(flight[0]) < tray.SIZE / 4
        else f"en biais vers la {'gauche' if flight[0] > 0 else 'droite'}"
    )
    return [
        Hint(
            f"Vise le milieu de {name.upper()} : c'est là qu'une petite erreur coûte le moins.", (name,), proved=False
        ),
        Hint(
            f"Pour {name.upper()}, tire {way}, jusqu'au {stripe}{'e' if stripe > 1 else 'er'} trait du tapis.",
            (name,),
            proved=False,
        ),
        Hint(
            "Pose le doigt bien sur la bille, et lâche au milieu du cadre du bas.",
            (name, RELEASE),
            proved=False,
            move=throw(flight),
        ),
    ]


def blind_hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    return [Hint("Ici, seul le hasard décide : touche « Lancer ».", (THROW,), proved=True, move=(THROW,))]


AIMING, BLIND = Strategy(aimed, hints), Strategy(hinted, blind_hints, has_levels=False)
