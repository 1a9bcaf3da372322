"""The site's pages, from the templates that every host uses."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from widgets.site.visit import Visit
from widgets.web import guide, home
from widgets.web.own import OwnPage
from widgets.web.pages import templates
from widgets.web.plan import Plan

INDEX = "index.html"  # links name it, since nothing else would on a USB stick
VERSION = "@version@"  # until all the pages are written, and it is known
LICENCES = "licences.txt"

Assets = Mapping[str, str]  # the paths of the style sheet, the icon and the scripts


def path_of(slug: str) -> str:
    return f"{slug}/{INDEX}"


def home_page(assets: Assets, own: Sequence[OwnPage]) -> str:
    cards = home.cards(lambda slug, notebook: path_of(slug), own)
    return _plain(assets, "", home.TITLE, home.LEAD, cards, ())


def guide_page(assets: Assets) -> str:
    return _plain(assets, "../", *guide.heading(), guide.body(), (("Tous les jeux", f"../{INDEX}"),))


def _plain(assets: Assets, root: str, title: str, lead: str, content: str, links: tuple[tuple[str, str], ...]) -> str:
    words = {"title": title, "lead": lead, "content": content, "links": links, "licences": LICENCES}
    return templates.get_template("site-page.html.j2").render(words, assets=assets, root=root, version=VERSION)


def notebook_page(assets: Assets, visit: Visit, plan: Plan) -> str:
    details = {"picture": Markup(visit.picture()), "plan": plan, "assets": assets, "root": "../", "version": VERSION}
    return visit.page("site-notebook.html.j2", lambda slug: f"../{path_of(slug)}", home=f"../{INDEX}", **details)
