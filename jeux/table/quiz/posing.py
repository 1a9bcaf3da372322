"""A question as the browser gets it: without its answer."""

from collections.abc import Sequence
from typing import Literal

from jeux.drawing.marks import halo
from jeux.drawing.theme import DARK_RED
from jeux.engine.french import typeset
from jeux.engine.question import DecimalQuestion, FractionQuestion, PickQuestion, PointQuestion, Question
from jeux.engine.scene import Group
from jeux.engine.svg import elements
from jeux.table.board.targets import Pictured, pictured

Form = Literal["number", "decimal", "price", "fraction", "point", "choices", "picks"]


class Posed(Pictured):
    year: str
    text: str
    own: bool
    form: Form
    single: bool  # one pick is the whole answer
    choices: tuple[str, ...]
    stamps: dict[str, str]  # what to draw on each target once it is picked


def posed(question: Question) -> Posed:
    picking = question if isinstance(question, PickQuestion) else None
    return {
        **pictured(question.picture),
        "year": question.level,
        "text": question.text,
        "own": question.own,
        "form": _form(question),
        "single": picking is not None and picking.needs == 1,
        "choices": picking.choices if picking else (),
        "stamps": _stamps(picking) if picking and not picking.choices else {},
    }


def solution(question: Question) -> list[str]:
    answer = question.answer
    return [str(part) for part in (answer if isinstance(answer, tuple) else [answer])]


def in_words(question: Question, entry: str | Sequence[str]) -> str:
    """An answer, for a teacher who does not have the picture before her."""
    parts = [entry] if isinstance(entry, str) else entry
    labels = {target.name: target.label for target in question.picture.targets}
    if _form(question) == "picks":
        return typeset(" ; ".join(labels.get(part, part) for part in parts))
    return ("/" if _form(question) == "fraction" else " ; ").join(part.strip() for part in parts)


def _form(question: Question) -> Form:
    match question:
        case PickQuestion():
            return "choices" if question.choices else "picks"
        case DecimalQuestion():
            return "price" if question.is_price else "decimal"
        case FractionQuestion():
            return "fraction"
    return "point" if isinstance(question, PointQuestion) else "number"


def _stamps(question: PickQuestion) -> dict[str, str]:
    stamp = question.stamp
    return {
        target.name: elements([Group((stamp,), target.box.centre)] if stamp else halo(target, DARK_RED))
        for target in question.picture.targets
    }
