"""What a page finds on the table: the match that its link asks for, or the one that it remembers."""

from dataclasses import replace

from jeux import JeuxError
from widgets.shared.part import Event
from widgets.study import mode
from widgets.table import links, memory
from widgets.table.session import Session


def opened(laid: Session, hello: Event) -> Session:
    """`laid` is the table as its notebook cell set it."""
    setup, problem = laid.setup.with_link(hello["query"])
    setup = replace(setup, teacher=setup.teacher or not hello["dashboard"])
    session = Session.opened(setup) if hello["query"] else replace(laid, setup=setup)
    challenge = (setup.challenge, session.match.seed) if setup.challenge else None
    if parcel := hello.get("parcel"):
        session = _carried(session, hello["memory"], links.unpacked(parcel))
    elif hello["memory"]:
        session = memory.resumed(session, hello["memory"], at_once=hello["resuming"])
        challenge = memory.challenge_in(hello["memory"]) if hello["resuming"] else challenge
    if challenge:
        try:
            mode.set_challenge(session, *challenge)
        except JeuxError as error:
            problem = problem or str(error)
    if problem:
        session.say(f"Le lien contient une erreur. {problem}", "refusal")
    return session


def _carried(fresh: Session, stored: object, parcel: object) -> Session:
    """A relaunch on Binder has brought the match along, perhaps to a site where another is waiting."""
    session = memory.resumed(replace(fresh), parcel, at_once=True)
    if stored and not session.replaced:
        here = memory.resumed(fresh, stored, at_once=True)
        is_same = here.match.seed == session.match.seed
        session.replaced = None if is_same else here.set_aside()
    return session
