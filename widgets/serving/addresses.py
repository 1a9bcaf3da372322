"""The pages' paths, also as they are typed or cut out of a sentence: « /Hex », « /hex. », « /hex/ »."""

from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher

from jeux.atelier.activities import ACTIVITIES, Activity
from jeux.catalogue import CATALOGUE, Entry
from jeux.engine.french import folded
from jeux.programme.pages import TEACHING
from widgets.web import assets, guide
from widgets.web.own import OwnPage, own_pages

_PAGES: list[Entry | Activity] = [*CATALOGUE, *ACTIVITIES, *TEACHING]
PAGES = {page.slug: page for page in _PAGES}
# Every path that leads to a page, with its usual one. Those of the workshop link to one another by their files' names.
PATHS = {
    **dict.fromkeys(("", "voila/tree", f"voila/render/{assets.HOME}"), ""),
    **dict.fromkeys((guide.SLUG, f"voila/render/{guide.NOTEBOOK}"), guide.SLUG),
    **{path: slug for slug, page in PAGES.items() for path in (slug, f"voila/render/{page.notebook}")},
    **{f"{activity.slug}.ipynb": activity.slug for activity in ACTIVITIES},
}


def tidied(path: str) -> str:
    return folded(unquote(path)).rstrip("/.,;:!)» \u00a0\u202f")


def with_query(path: str, query: str) -> str:
    return f"{path}?{query}" if query else path


class OwnAddress(Matcher):
    """A route to the teacher's own notebooks, which may come and go while the server runs."""

    def __init__(self, base: str, folder: Path, argument: Callable[[OwnPage], str]) -> None:
        """The handler is given the page's `argument`."""
        self._base, self._folder, self._argument = base, folder, argument

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        if "/" in request.path.removeprefix(self._base):
            return None
        pages = (page for page in own_pages(self._folder) if request.path == self._base + page.slug)
        return next(({"path_args": [self._argument(page)]} for page in pages), None)
