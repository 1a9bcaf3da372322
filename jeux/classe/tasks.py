"""A game that the teacher has set, and what it leaves to a pupil's own link."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

from jeux.atelier.activities import ACTIVITIES
from jeux.catalogue import CATALOGUE
from jeux.engine.french import slugged
from jeux.table import links
from jeux.table.setup import TABLE, TEACHER, Setup

CARRIED = ("level", "indices", "chercher", "annee", "lecture", "fruits")  # to every other game that a pupil opens
RESERVED = "classe"  # begins the name of a table to which only the teacher can send a tablet


def table_in(query: str) -> str:
    """The name of the shared table to which it leads, if any."""
    return slugged(dict(links.parameters(query)).get(TABLE, ""))


def is_reserved(table: str) -> bool:
    return table.startswith(f"{RESERVED}-")


@dataclass(frozen=True, eq=False)
class Page:
    """One to which the class can be sent."""

    title: str
    setup: Setup | None = None  # of its table, if it has one
    problem: str = ""  # why her own notebook cannot be played


USUAL_PAGES = {entry.slug: Page(entry.title, Setup(entry.slug)) for entry in CATALOGUE} | {
    activity.slug: Page(activity.title) for activity in ACTIVITIES
}


@dataclass(frozen=True)
class Task:
    slug: str = ""  # or else all the games
    query: str = ""
    is_sent: bool = False  # rather than picked up from the wall
    stays: bool = False

    @property
    def link(self) -> str:
        """From the class's home page."""
        return f"{self.slug}?{self.query}" if self.query else self.slug

    def is_at(self, slug: str, query: str) -> bool:
        return slug == self.slug and dict(links.parameters(query)) == dict(links.parameters(self.query))

    def at_table(self, name: str) -> "Task":
        pairs = dict(links.parameters(self.query)) | {TABLE: name}
        return replace(self, query=urlencode(pairs, safe=","))

    def lets_pupils_pair(self, slug: str) -> bool:
        has_table = slug == self.slug and table_in(self.query)
        return not has_table and dict(links.parameters(self.query)).get("level", "0") == "0"

    def obeyed(self, slug: str, query: str, setup: Setup | None) -> str:
        """What becomes of the parameters that a pupil brings to that page."""
        table = table_in(query) if self.lets_pupils_pair(slug) and not is_reserved(table_in(query)) else ""
        if slug == self.slug and self.query:
            return self.at_table(table).query if table else self.query
        asked = {name: text for name, text in links.parameters(query) if name != TEACHER and (table or name != TABLE)}
        fixed = {name: text for name, text in links.parameters(self.query) if name in CARRIED and setup}
        if setup and fixed.get("indices") == "non":
            aids = {"chercher", *(name for name, each in setup.usual.declared().items() if each.aid or each.head_start)}
            asked = {name: text for name, text in asked.items() if name not in aids}
        return urlencode(asked | fixed, safe=",")
