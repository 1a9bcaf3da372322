"""The pages that run no notebook."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup
from tornado.web import RequestHandler

from jeux.engine.french import nearest, quoted
from widgets.serving.addresses import PAGES, PATHS, tidied, with_query
from widgets.web import guide, home
from widgets.web.own import OwnPage, own_pages
from widgets.web.pages import templates


class Plain(RequestHandler):
    """Its application's settings give `base` (the home page's path, with both slashes), `static` and `notebooks`."""

    template = "page.html.j2"

    @property
    def base(self) -> str:
        return str(self.settings["base"])

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")

    def details(self) -> dict[str, object]:
        """What every template is given."""
        return {"base": self.base, "static": self.settings["static"]}

    def show(self, title: str, lead: str, content: str = "", links: Sequence[tuple[str, str]] = ()) -> None:
        words = {"title": title, "lead": lead, "content": content, "links": links}
        self.finish(templates.get_template(self.template).render(self.details() | words))

    def own_pages(self) -> tuple[OwnPage, ...]:
        return own_pages(self.settings["notebooks"])

    def show_home(self, *, for_teacher: bool = True) -> None:
        self.show(home.TITLE, home.LEAD, cards(self.base, self.own_pages(), for_teacher=for_teacher))

    def show_guide(self) -> None:
        self.show(*guide.heading(), guide.body(), [("Tous les jeux", self.base)])

    def lead_on(self, path: str) -> None:
        """To the page that was meant, or else to a suggestion."""
        own = {page.slug: page for page in self.own_pages()}
        if (meant := ({slug: slug for slug in own} | PATHS).get(tidied(path))) is not None:
            self.redirect(with_query(self.base + meant, self.request.query))
            return
        closest = nearest(path[:60], pages := {**PAGES, **own})
        links = [(pages[closest].title, self.base + closest), ("Tous les jeux", self.base)]
        self.set_status(404)
        self.show("Page introuvable", f"Aucun jeu ne s'appelle {quoted(path)}. Cherchais-tu celui-ci ?", links=links)

    def write_error(self, status_code: int, **_: Any) -> None:
        lead = "Cette page n'existe pas" if status_code == 404 else "Cette page n'a pas pu s'ouvrir"
        self.show("Page indisponible", f"{lead} (erreur {status_code}).", links=[("Tous les jeux", self.base)])


@lru_cache(maxsize=4)
def cards(base: str, own: tuple[OwnPage, ...], *, for_teacher: bool) -> Markup:
    return home.cards(lambda slug, notebook: base + slug, own, for_teacher=for_teacher)
