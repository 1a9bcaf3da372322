"""A page of questions for one year, and a page of their answers."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from jeux.engine.kit import fitting
from jeux.engine.question import (
    YEARS,
    DecimalQuestion,
    FractionQuestion,
    NumberQuestion,
    PickQuestion,
    PointQuestion,
    Question,
)
from jeux.game import Game
from jeux.paper.blocks import Block, Sheet, picture
from jeux.paper.corrections import correction, wording

QUESTIONS = 4
TRIES = 12  # at a year's kinds, before an earlier year makes up the number
SQUARE, WIDE = (88, 90), (112, 54)  # the room for a picture, in millimetres
LONGEST_BESIDE = 230  # characters of a question and its choices, in the column beside a wide picture
IN_GREY = "Sur une feuille en noir et blanc, ce qui est rouge apparaît en gris."


def questions(game: Game[Any], year: str, seed: int) -> list[Question]:
    """The year's own, made up from earlier years. Without a year, one for each in turn."""
    rng, found = Random(f"{seed}/worksheet/{year}"), list[Question]()
    for question in _of_years(game, year, rng) if year else _across_years(game, rng):
        if _is_new(question, found):
            found.append(question)
        if len(found) == QUESTIONS:
            break
    return found


def _of_years(game: Game[Any], year: str, rng: Random) -> Iterator[Question]:
    """A class that is younger than all the game's questions gets the easiest, which bear their year."""
    for level in [each for each in YEARS[YEARS.index(year) :: -1] if each in game.years] or game.years:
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
    """A kind comes back once at most, with another answer, and with other words or another picture."""
    kin = [other for other in found if other.kind == question.kind]
    twins = [other for other in kin if other.text == question.text]
    return (
        all(other.answer != question.answer for other in kin)
        and all(other.picture != question.picture for other in twins)
        and len(kin) < 2
    )


def sheets(game: Game[Any], title: str, year: str, seed: int) -> list[Sheet]:
    asked, which = questions(game, year, seed), " · ".join(filter(None, (year, f"fiche n° {seed}")))
    if not asked:
        return []
    answers = {"kind": "answers", "items": [correction(question) for question in asked]}
    return [
        Sheet(title, f"À toi de chercher · {which}", [{"kind": "signature"}, page_of(asked, year, _room(asked))]),
        Sheet(title, f"Corrigé · {which}", [answers]),
    ]


def page_of(asked: Sequence[Question], year: str, room: tuple[float, float]) -> Block:
    key = IN_GREY if any("rouge" in wording(question).lower() for question in asked) else ""
    items = [_posed(question, year, room) for question in asked]
    return {"kind": "questions", "wide": room == WIDE, "row": 59.5 if room == WIDE else 119, "items": items, "key": key}


def _room(asked: list[Question]) -> tuple[float, float]:
    """Whichever layout is kinder to the smallest picture."""
    lengths = (len(question.text) + 25 * len(getattr(question, "choices", ())) for question in asked)
    rooms = (SQUARE, WIDE) if max(lengths) <= LONGEST_BESIDE else (SQUARE,)
    return max(rooms, key=lambda room: min(fitting(question.picture, room) for question in asked))


def _posed(question: Question, year: str, room: tuple[float, float]) -> Block:
    blanks: dict[type, str] = {NumberQuestion: "number", DecimalQuestion: "number", FractionQuestion: "fraction"}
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
