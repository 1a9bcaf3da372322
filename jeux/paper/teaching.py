"""The ritual and the plans, on paper."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.engine.french import typeset
from jeux.engine.objectives import objective_for
from jeux.engine.question import Question
from jeux.paper import qr, worksheet
from jeux.paper.blocks import Block, Sheet, paragraph
from jeux.paper.corrections import correction, wording
from jeux.programme.pages import PLANS, RITUAL
from jeux.programme.plans import Lesson
from jeux.programme.ritual import Ritual

ROOM, ROW = (88, 52), 79  # millimetres: for a picture, and for a third of a page
STAMP = 70, 32  # for a picture among six answers
SOURCES = "Les objectifs sont reformulés d'après des transcriptions du programme de 2025, et non du Bulletin officiel."


class Linked(NamedTuple):
    lesson: Lesson
    link: str
    is_shared: bool  # it opens on other machines too, so it gets a QR code


def ritual_sheets(ritual: Ritual, seed: int) -> Iterator[Sheet]:
    asked = [*(item.question for item in ritual.questions), _debated(ritual)]
    which = f"{ritual.year} · n° {seed}"
    posed = worksheet.page_of(asked, ritual.year, ROOM) | {"row": ROW}
    yield Sheet(RITUAL.title, which, [{"kind": "signature"}, posed])
    yield Sheet(
        RITUAL.title, f"Corrigé · {which}", [{"kind": "answers", "items": [correction(each, STAMP) for each in asked]}]
    )


def _debated(ritual: Ritual) -> Question:
    title, question, rule = ritual.debate
    return replace(question, on_paper=f"À débattre. {title} : {rule[0].lower()}{rule[1:]} {wording(question)}")


def plan_sheet(name: str, weeks: Sequence[Sequence[Linked]]) -> Sheet:
    rows = [[_lesson(*linked) for linked in week] for week in weeks]
    return Sheet(
        PLANS.title, name, [{"kind": "weeks", "rows": rows}, paragraph(typeset(SOURCES)) | {"kind": "small"}], True
    )


def _lesson(lesson: Lesson, link: str, is_shared: bool) -> Block:
    code = io.BytesIO()
    if is_shared:
        qr.code(link).save(code, kind="svg", border=0)
    return {
        "title": f"{lesson.offer.year} · {lesson.offer.entry.title}",
        "objective": objective_for(lesson.offer.objective).label,
        "sentence": lesson.sentence,
        "link": link,
        "code": code.getvalue().decode(),
    }
