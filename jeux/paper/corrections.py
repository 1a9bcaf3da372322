"""A question away from the touch screen, on paper or on the wall: its wording, and its answer in words and in marks."""

import re
from collections.abc import Iterator, Sequence

from jeux.drawing.marks import cross
from jeux.drawing.theme import INK, WHITE
from jeux.engine.french import listed, number
from jeux.engine.kit import fitting
from jeux.engine.question import (
    DecimalQuestion,
    FractionQuestion,
    NumberQuestion,
    PickQuestion,
    PointQuestion,
    Question,
)
from jeux.engine.scene import Circle, Group, Line, Rect, Scene, Shape, Target
from jeux.paper.blocks import Block, picture

SMALL = 70, 54  # the room for a picture, in millimetres

_ORDER = re.compile(r"\bTouche\b|(?<=[:,] )touche\b|(?<=\bpuis )touche\b")


def wording(question: Question) -> str:
    """What a finger does on screen, a pencil does on paper."""
    verb = "entoure"
    if isinstance(question, PointQuestion):
        verb = "marque d’une croix"
    elif isinstance(question, PickQuestion) and question.choices:
        verb = "coche"
    return question.on_paper or _ordered(verb, question.text)


def aloud(question: Question) -> str:
    """For a whole class, which looks at the wall and touches nothing."""
    return _ordered("choisis" if isinstance(question, PickQuestion) and question.choices else "montre", question.text)


def _ordered(verb: str, text: str) -> str:
    return _ORDER.sub(lambda found: verb.capitalize() if "T" in found[0] else verb, text)


def correction(question: Question, room: tuple[float, float] = SMALL) -> Block:
    scene = marked(question)
    return {
        "text": wording(question),
        "answer": answer_to(question),
        "explanation": question.explanation,
        "picture": picture(scene, fitting(scene, room)),
    }


def marked(question: Question) -> Scene:
    return question.picture.plus(_marks(question))


def answer_to(question: Question) -> str:
    match question:
        case NumberQuestion(value=value):
            return number(value)
        case DecimalQuestion():
            return question.answer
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
