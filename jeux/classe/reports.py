"""The class in words, for its teacher."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypedDict

from jeux.classe.animals import name_of, picture_of
from jeux.classe.lesson import Miss
from jeux.classe.room import Room
from jeux.classe.tablet import Need, Tablet
from jeux.classe.tasks import Page, Task
from jeux.classe.wordlists import LIST
from jeux.engine.french import count, listed, typeset
from jeux.table.study.guided import Guided

EXAMPLES = 15  # questions of one kind


class Card(TypedDict):
    number: int
    name: str
    picture: str
    glimpse: int | None  # changes with its board, if it has one
    game: str
    pupils: str  # their numbers
    progress: str
    answers: str
    needs: list[tuple[Need, str]]
    task: str  # in words, if it is not the wall's
    given: tuple[str, str]  # its slug and query
    stays: bool


class Missed(TypedDict):
    question: str
    solution: str
    picture: str  # its name
    entries: list[tuple[str, str]]  # each with those who gave it


class MissedKind(TypedDict):
    title: str
    errors: int
    questions: list[Missed]


def card(room: Room, tablet: Tablet) -> Card:
    now, task = room.clock(), room.task_of(tablet)
    answers = f"{count(tablet.right, 'réponse juste')}, " + count(tablet.wrong, "fausse").replace(" ", "\u00a0")
    needs = tablet.needs(now, is_paused=room.lesson.pause is not None)
    return {
        "number": tablet.number,
        "name": tablet.name,
        "picture": picture_of(tablet.number),
        "glimpse": tablet.glimpse if tablet.screen else None,
        "game": room.title_of(tablet.slug, "Choisit un jeu"),
        "pupils": numbered(tablet.pupils),
        "progress": " · ".join(_progress(tablet)),
        "answers": answers if tablet.right or tablet.wrong else "",
        "needs": [(need, _told(need, tablet, now)) for need in needs],
        "task": "" if room.lesson.wall.is_at(task.slug, task.query) else described(task, room.pages.get(task.slug)),
        "given": (task.slug, task.query),
        "stays": task.stays,
    }


def numbered(pupils: Sequence[int]) -> str:
    return listed(f"n°\u00a0{number}" for number in pupils)


def _progress(tablet: Tablet) -> Iterator[str]:
    if screen := tablet.screen:
        if isinstance(screen.lesson, Guided):
            yield "Apprend\u00a0: étape {} sur {}".format(*screen.lesson.progress)
        elif screen.lesson:
            yield "A fini d’apprendre" if screen.is_guided else "Dans «\u00a0Chercher\u00a0»"
        else:
            yield count(screen.timeline.played, "coup")
    if tablet.finished:
        yield count(tablet.finished, "partie finie")


def _told(need: Need, tablet: Tablet, now: float) -> str:
    def since(moment: float) -> str:
        return f" depuis {minutes}\u00a0min" if (minutes := int(now - moment) // 60) > 0 else ""

    match need:
        case "help":
            return f"Demande de l’aide{since(tablet.asked_at or now)}"
        case "lost":
            return f"Connexion perdue{since(tablet.heard_at)}"
        case "refusals":
            return f"{tablet.refusals}\u00a0coups refusés de suite"
        case "errors":
            return f"{tablet.errors}\u00a0réponses fausses de suite"
        case "silence":
            return f"Ne joue plus{since(tablet.touched_at)}"


@lru_cache(maxsize=64)
def described(task: Task, page: Page | None) -> str:
    """Its game, and all that it fixes."""
    if not (page and page.setup):
        return page.title if page else "Tous les jeux"
    setup, _ = page.setup.with_link(task.query)
    declared = setup.game().declared()
    terms = {
        **{f"{declared[name].label} : {declared[name].shown(value)}": True for name, value in setup.options.items()},
        "mots de la semaine": f"{LIST}=" in task.query,
        f"ordinateur, niveau {setup.level}": bool(setup.level),
        "entre élèves": setup.level == 0 and not setup.table,
        "à plusieurs tablettes": bool(setup.table),
        "à partir d'une position": bool(setup.position),
        f"questions de {setup.school_year}": bool(setup.year),
        "sans indices": not setup.hints,
        f"{'avec' if setup.allows_study else 'sans'} « Chercher »": setup.allows_study != setup.hints,
        "« Apprendre » d'abord": setup.learning,
        "lecture facile": setup.easy_reading,
        "défi": bool(setup.challenge),
        "même donne": setup.seed is not None,
        "réglages fixés": not setup.adjustable,
    }
    return typeset(" · ".join([page.title, *(words for words, holds in terms.items() if holds)]))


def missed(room: Room) -> list[MissedKind]:
    """By kind of question, since each tablet has its own numbers. The kind that most have missed comes first."""
    kinds = defaultdict[tuple[str, str, str], list[Miss]](list)
    for miss in room.lesson.misses:
        kinds[miss.slug, miss.year, miss.kind].append(miss)
    return [_kind(room, group) for group in sorted(kinds.values(), key=_tablets, reverse=True)]


def _tablets(misses: Sequence[Miss]) -> int:
    return len({miss.tablet for miss in misses})


def _kind(room: Room, misses: Sequence[Miss]) -> MissedKind:
    questions = defaultdict[tuple[str, str, str], list[Miss]](list)
    for miss in reversed(misses):
        questions[miss.question, miss.solution, miss.picture].append(miss)
    first, figures = misses[0], f"{count(len(misses), 'erreur')}, {count(_tablets(misses), 'tablette')}"
    return {
        "title": f"{room.title_of(first.slug, first.slug)} · {first.year} · {figures}",
        "errors": len(misses),
        "questions": [_question(each) for each in sorted(questions.values(), key=_tablets, reverse=True)[:EXAMPLES]],
    }


def _question(misses: Sequence[Miss]) -> Missed:
    entries = defaultdict[str, set[int]](set)
    for miss in misses:
        entries[miss.entry].add(miss.tablet)
    ranked = sorted(entries.items(), key=lambda pair: -len(pair[1]))
    return {
        "question": misses[0].question,
        "solution": misses[0].solution,
        "picture": misses[0].picture,
        "entries": [(entry, ", ".join(map(name_of, sorted(numbers)))) for entry, numbers in ranked],
    }
