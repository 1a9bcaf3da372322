"""A page of questions for one year, and a page of their answers."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from jeux.drawing.marks import cross
from jeux.drawing.theme import INK, WHITE
from jeux.engine.french import listed, number
from jeux.engine.kit import fitting
from jeux.engine.question import YEARS, FractionQuestion, NumberQuestion, PickQuestion, PointQuestion, Question
from jeux.engine.scene import Circle, Group, Line, Rect, Scene, Shape, Target
from jeux.game import Game
from jeux.paper.blocks import Block, Sheet, picture

QUESTIONS = 4
TRIES = 12  # at a year's kinds, before an earlier year makes up the number
SQUARE, WIDE, SMALL = (88, 90), (112, 54), (70, 54)  # the room for a picture, in millimetres
LONGEST_BESIDE = 230  # characters of a question and its choices, in the column beside a wide picture
IN_GREY = "Sur une feuille en noir et blanc, ce qui est rouge apparaît en gris."

_ORDER = re.compile(r"\bTouche\b|(?<=[:,] )touche\b|(?<=\bpuis )touche\b")


def questions(game: Game[Any], year: str, seed: int) -> list[Question]:
    """The year's own, made up from the nearest years, the earlier first. Without a year, one for each in turn."""
    rng, found = Random(f"{seed}/worksheet/{year}"), list[Question]()
    for question in _of_years(game, year, rng) if year else _across_years(game, rng):
        if _is_new(question, found):
            found.append(question)
        if len(found) == QUESTIONS:
            break
    return found


def _of_years(game: Game[Any], year: str, rng: Random) -> Iterator[Question]:
    rank = YEARS.index(year)
    for level in (*YEARS[rank::-1], *YEARS[rank + 1 :]):
        yield from islice(_in_turn(game, level, rng), TRIES)


def _across_years(game: Game[Any], rng: Random) -> Iterator[Question]:
    for batch in [_in_turn(game, level, rng) for level in game.years] * TRIES:
        yield from islice(batch, 1)


def _in_turn(game: Game[Any], year: str, rng: Random) -> Iterator[Question]:
    """The year's kinds, round and round, less each that turns out to have no question."""
    kinds = [kind for kind in game.kinds if kind.level == year]
    waiting = deque(rng.sample(kinds, len(kinds)))
    while waiting:
        kind = waiting.popleft()
        if question := kind.ask(game, rng):
            yield question
            if not kind.fixed:
                waiting.append(kind)


def _is_new(question: Question, found: Sequence[Question]) -> bool:
    """A kind comes back only with another answer, and the same words only once, over another picture."""
    kin = [other for other in found if other.kind == question.kind]
    twins = [other for other in kin if other.text == question.text]
    return (
        all(other.answer != question.answer for other in kin)
        and all(other.picture != question.picture for other in twins)
        and len(twins) < 2
    )


def sheets(game: Game[Any], title: str, year: str, seed: int) -> list[Sheet]:
    asked, which = questions(game, year, seed), " · ".join(filter(None, (year, f"fiche n° {seed}")))
    if not asked:
        return []
    room = _room(asked)
    key = IN_GREY if any("rouge" in wording(question).lower() for question in asked) else ""
    items = [_posed(question, year, room) for question in asked]
    posed = {"kind": "questions", "wide": room == WIDE, "items": items, "key": key}
    answers = {"kind": "answers", "items": [_answered(question) for question in asked]}
    return [
        Sheet(title, f"À toi de chercher · {which}", [{"kind": "signature"}, posed]),
        Sheet(title, f"Corrigé · {which}", [answers]),
    ]


def wording(question: Question) -> str:
    """What a finger does on screen, a pencil does on paper."""
    verb = "entoure"
    if isinstance(question, PointQuestion):
        verb = "marque d’une croix"
    elif isinstance(question, PickQuestion) and question.choices:
        verb = "coche"
    return question.on_paper or _ORDER.sub(lambda found: verb.capitalize() if "T" in found[0] else verb, question.text)


def _room(asked: list[Question]) -> tuple[float, float]:
    """Whichever layout is kinder to the smallest picture."""
    lengths = (len(question.text) + 25 * len(getattr(question, "choices", ())) for question in asked)
    rooms = (SQUARE, WIDE) if max(lengths) <= LONGEST_BESIDE else (SQUARE,)
    return max(rooms, key=lambda room: min(fitting(question.picture, room) for question in asked))


def _posed(question: Question, year: str, room: tuple[float, float]) -> Block:
    blanks: dict[type, str] = {NumberQuestion: "number", FractionQuestion: "fraction"}
    choices = question.choices if isinstance(question, PickQuestion) else ()
    is_silent = not (choices or type(question) in blanks or question.on_paper) and wording(question) == question.text
    order = "Marque ta réponse d’une croix." if isinstance(question, PointQuestion) else "Entoure ta réponse."
    return {
        "year": "" if question.level == year else question.level,
        "text": wording(question) + f" {order}" * is_silent,
        "picture": picture(question.picture, fitting(question.picture, room)),
        "blank": blanks.get(type(question), ""),
        "choices": choices,
    }


def _answered(question: Question) -> Block:
    scene = question.picture.plus(_marks(question))
    return {
        "text": wording(question),
        "answer": _answer(question),
        "explanation": question.explanation,
        "picture": picture(scene, fitting(scene, SMALL)),
    }


def _answer(question: Question) -> str:
    match question:
        case NumberQuestion(value=value):
            return number(value)
        case FractionQuestion(part=part, whole=whole):
            return f"{number(part)} sur {number(whole)}"
        case PickQuestion(choices=(_, *_)):
            return listed(_picked(question), "ou" if question.needs == 1 else "et")
        case PickQuestion() if (right := len(question.solutions)) > 1:
            shown = "Elles sont encadrées, et une seule suffit." if question.needs == 1 else "L’une est encadrée."
            return f"Il y a {number(right)} réponses justes. {shown}"
        case PickQuestion():
            return "La réponse est encadrée."
    return "La croix marque une réponse juste."


def _picked(question: PickQuestion) -> Sequence[str]:
    """Where one pick is asked for, all those that are right."""
    if question.needs == 1:
        return [name for name in question.offered if question.accepts(name)]
    return question.answer


def _marks(question: Question) -> Iterator[Shape]:
    scene: Scene = question.picture
    weight = max(scene.width, scene.height) / 110
    if isinstance(question, PointQuestion) and (plane := scene.targets[0].plane):
        at = plane.place(*question.example)
        yield Circle(at, 4 * weight, fill=WHITE, stroke=INK)
        yield from cross(at, 2 * weight, INK, weight)
    elif isinstance(question, PickQuestion) and not question.choices:
        for target in filter(None, map(scene.target, _picked(question))):
            if question.stamp:
                yield Group((question.stamp,), target.box.centre)
            yield _frame(target, WHITE, 2 * weight)
            yield _frame(target, INK, weight)


def _frame(target: Target, colour: str, width: float) -> Shape:
    if target.area:
        return Line(target.area, closed=True, stroke=colour, width=width)
    return Rect(target.box, 8, stroke=colour, width=width)
