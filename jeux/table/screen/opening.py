"""What a page finds on the table: the match that its link asks for, or the one that it remembers."""

from dataclasses import replace
from typing import NamedTuple

from jeux.engine.errors import JeuxError
from jeux.table import links
from jeux.table.screen import memory, studying
from jeux.table.screen.history import set_aside
from jeux.table.screen.screen import Screen

NOT_SHARED = "Une table ne se partage qu'entre les tablettes d'une classe, sur l'ordinateur de l'enseignant."


class Arrival(NamedTuple):
    query: str
    is_teacher: bool
    memory: object  # what the browser has kept, if anything
    is_resuming: bool  # a reload, rather than a later visit
    parcel: str  # the match that a relaunch has brought along


def opened(laid: Screen, arrival: Arrival) -> Screen:
    """`laid` is the table as its notebook cell set it."""
    setup, problem = laid.setup.with_link(arrival.query)
    setup = replace(setup, teacher=setup.teacher or arrival.is_teacher)
    screen = Screen.opened(setup) if arrival.query else replace(laid, setup=setup)
    problem = problem or NOT_SHARED * bool(setup.table)
    challenge = (setup.challenge, screen.match.seed) if setup.challenge else None
    step = 0 if setup.learning else None
    if arrival.parcel:
        screen = _carried(screen, arrival.memory, links.unpacked(arrival.parcel))
    elif kept := memory.fitting(setup, arrival.memory):
        screen = memory.resumed(screen, kept, at_once=arrival.is_resuming)
        challenge = memory.challenge_in(kept) if arrival.is_resuming else challenge
        step = memory.step_in(kept) if arrival.is_resuming else step
    try:
        if step is not None:
            screen = studying.learning(screen, step)
        elif challenge:
            screen = studying.challenged(screen, *challenge)
    except JeuxError as error:
        problem = problem or str(error)
    return screen.saying(f"Le lien contient une erreur. {problem}", "refusal") if problem else screen


def _carried(fresh: Screen, stored: object, parcel: object) -> Screen:
    """A relaunch has brought the match along, perhaps to a site where another is waiting."""
    screen = memory.resumed(fresh, parcel, at_once=True)
    if not stored:
        return screen
    here = memory.resumed(fresh, stored, at_once=True)
    steps = here.match.steps
    is_its_beginning = here.game == screen.game and screen.match.steps[: len(steps)] == steps
    return replace(screen, replaced=here.replaced if is_its_beginning else set_aside(here))
