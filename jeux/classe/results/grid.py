"""Pupils by objective. A cell is the middle one of her last three answers, so that one slip does not change it."""

import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import median_low
from typing import TypedDict

from jeux.classe.results.ledger import Evidence
from jeux.engine.french import count, typeset
from jeux.engine.objectives import OBJECTIVES

LEVELS = NOT_YET, HELPED, ALONE = 0, 1, 2
WORDS = {ALONE: "Sans aide", HELPED: "Avec aide", NOT_YET: "Pas encore"}
LATEST = 3
KEY = typeset(
    "Chaque case résume les trois dernières réponses. Sans aide : trouvé du premier coup, sans camarade. Avec aide : "
    "trouvé au deuxième essai, ou à plusieurs. Les réponses individuelles passent avant les autres."
)


class Mastery(TypedDict):
    level: int
    words: str
    grounds: str


class PupilRow(TypedDict):
    number: int
    name: str
    cells: list[Mastery | None]


class Grid(TypedDict):
    objectives: list[str]  # those that somebody has worked on
    rows: list[PupilRow]


def grid(names: Mapping[int, str], evidence: Iterable[Evidence]) -> Grid:
    """`evidence` is in the order of time."""
    answers = defaultdict[tuple[int, str], list[Evidence]](list)
    for each in evidence:
        answers[each.pupil, each.objective].append(each)
    worked = {objective for _, objective in answers}
    objectives = [objective for objective in OBJECTIVES if objective.id in worked]
    rows: list[PupilRow] = [
        {"number": number, "name": name, "cells": [_mastery(answers[number, each.id]) for each in objectives]}
        for number, name in names.items()
    ]
    return {"objectives": [objective.label for objective in objectives], "rows": rows}


def _mastery(answers: Sequence[Evidence]) -> Mastery | None:
    """What she has answered by herself counts before what she has answered with others."""
    if not (telling := [each for each in answers if each.alone] or answers):
        return None
    level = median_low(map(_level, telling[-LATEST:]))
    day = time.strftime("%d/%m/%Y", time.localtime(telling[-1].at))
    company = " à plusieurs" * (not telling[-1].alone)
    return {"level": level, "words": WORDS[level], "grounds": f"{count(len(telling), 'réponse')}{company}, au {day}"}


def _level(answer: Evidence) -> int:
    """A nudge is help, and so is a partner."""
    return NOT_YET if not answer.found else ALONE if answer.alone and answer.tries == 1 else HELPED
