"""The pages' paths, also as they are typed or cut out of a sentence: « /Hex », « /hex. », « /hex/ »."""

from urllib.parse import unquote

from jeux.atelier.activities import ACTIVITIES, Activity
from jeux.catalogue import CATALOGUE, Entry
from jeux.engine.french import folded
from widgets.web import assets, guide

_PAGES: list[Entry | Activity] = [*CATALOGUE, *ACTIVITIES]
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
