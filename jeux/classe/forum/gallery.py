"""The solutions that the class has found, and which of them are turns or mirror images of one another."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from jeux.classe.forum.exhibits import Find
from jeux.classe.room import Room
from jeux.classe.tasks import Page
from jeux.engine.french import count, listed, typeset
from jeux.engine.game import Specimen


class Solution(TypedDict):
    slug: str
    code: str
    finders: str
    kinship: str  # to the first of its group


class Shelf(TypedDict):
    title: str
    groups: list[list[Solution]]


def specimen(room: Room, find: Find) -> Specimen | None:
    return _specimen(room.pages[find.slug], find.query, find.code) if find.slug in room.pages else None


@lru_cache(maxsize=1024)
def _specimen(page: Page, query: str, code: str) -> Specimen | None:
    return page.setup.with_link(query)[0].game().specimen(code) if page.setup else None


def shelves(room: Room) -> list[Shelf]:
    """The one on which the class has worked last comes first."""
    forum, by_title = room.lesson.forum, defaultdict[str, list[tuple[Find, Specimen]]](list)
    for find in forum.finds:
        if found := specimen(room, find):
            by_title[found.shelf].append((find, found))
    return [_shelf(title, finds, is_grouped=forum.groups_finds) for title, finds in reversed(by_title.items())]


def _shelf(title: str, finds: Sequence[tuple[Find, Specimen]], *, is_grouped: bool) -> Shelf:
    families = defaultdict[str, list[tuple[Find, Specimen]]](list)
    for find, found in finds:
        families[found.family if is_grouped else ""].append((find, found))
    groups = [
        [_solution(find, family[0][1].kinship[find.code] if is_grouped else "") for find, _ in family]
        for family in families.values()
    ]
    total = count(len(finds), "solution") + f", {count(len(groups), 'famille')}" * is_grouped
    return {"title": typeset(f"{title} : {total}"), "groups": groups}


def _solution(find: Find, kinship: str) -> Solution:
    return {"slug": find.slug, "code": find.code, "finders": listed(find.finders), "kinship": kinship}
