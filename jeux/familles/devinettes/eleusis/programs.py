"""Questions on a law that is written as a program: a few counters, then a loop."""

from random import Random
from typing import NamedTuple

from jeux.drawing.theme import BLUE, SAND, WHITE
from jeux.engine.french import count
from jeux.engine.kinds import standalone
from jeux.engine.question import SIXIEME, NumberQuestion, Question
from jeux.engine.scene import Box, Rect, Scene, Text
from jeux.familles.devinettes.eleusis.drawing import Track
from jeux.familles.devinettes.eleusis.laws import NAMES, OPPOSITE
from jeux.familles.devinettes.stationery import sheet


class Program(NamedTuple):
    """Each run is the counters, all of one colour, that one instruction lays."""

    opening: str
    repeats: int
    loop: tuple[str, str]


def _program(rng: Random) -> Program:
    first, second = rng.sample(list(NAMES), 2)
    loop = first * rng.randint(2, 4), second * rng.randint(2, 4)
    return Program(OPPOSITE[first] * rng.randint(2, 4), rng.randint(12, 60), loop)


def _instruction(run: str) -> str:
    return f"Pose {count(len(run), NAMES[run[0]])}"


def _picture(program: Program, repeats: str) -> Scene:
    first, second = map(_instruction, program.loop)
    told = f"{_instruction(program.opening)}. Répète {repeats} fois : {first.lower()}, puis {second.lower()}."
    drawn = sheet(520, 306, told).plus(
        Rect(Box(16, 92, 488, 198), 12, fill=SAND, stroke=BLUE),
        Text(f"Répète {repeats} fois", (32, 122), 28, BLUE, bold=True, align="start"),
    )
    for run, left, y in zip((program.opening, *program.loop), (16, 60, 60), (48, 182, 248), strict=True):
        drawn = drawn.plus(
            Rect(Box(left, y - 30, 492 - left, 60), 10, fill=WHITE, stroke=BLUE),
            Text(_instruction(run), (left + 16, y), 26, align="start"),
            Track(310, y).counters(run),
        )
    return drawn


@standalone(SIXIEME, "algorithmes", slate=True)
def run_the_program(rng: Random) -> Question:
    program, colour = _program(rng), rng.choice(list(NAMES))
    before, each = program.opening.count(colour), "".join(program.loop).count(colour)
    looped, name = program.repeats * each, NAMES[colour]
    opening = f" Avec les {before} du début : {before} + {looped} = {before + looped}." * bool(before)
    return NumberQuestion(
        f"Un robot aligne des jetons en suivant ce programme. Combien de jetons {name}s pose-t-il en tout ?",
        value=before + looped,
        nudge="Seules les instructions du grand cadre sont répétées. La première ne sert qu'une fois.",
        explanation=f"La boucle pose {program.repeats} fois {count(each, name)} : "
        f"{program.repeats} × {each} = {looped}.{opening}",
        picture=_picture(program, str(program.repeats)),
    )


@standalone(SIXIEME, "algorithmes", slate=True)
def missing_repeats(rng: Random) -> Question:
    program = _program(rng)
    before, each = len(program.opening), sum(map(len, program.loop))
    looped = program.repeats * each
    return NumberQuestion(
        f"En suivant ce programme, un robot doit aligner {before + looped} jetons en tout. "
        "Quel nombre manque dans le programme ?",
        value=program.repeats,
        nudge="Enlève d'abord les jetons du début. Combien de jetons chaque répétition pose-t-elle ?",
        explanation=f"La boucle doit poser {before + looped} − {before} = {looped} jetons. "
        f"Chaque répétition en pose {each} : {looped} ÷ {each} = {program.repeats}.",
        picture=_picture(program, "…"),
    )
