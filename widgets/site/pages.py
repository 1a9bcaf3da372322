"""The site's pages, from the templates that every host uses."""

import base64
import mimetypes
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

import jinja2
import mistune
from markupsafe import Markup

from jeux.engine.errors import JeuxError
from widgets.site.visit import Visit
from widgets.web import guide, home
from widgets.web.pages import templates
from widgets.web.plan import Plan

INDEX = "index.html"  # links name it, since nothing else would on a USB stick
VERSION = "@version@"  # until all the pages are written, and it is known
LICENCES = "licences.txt"

# A notebook's cells need not have every field.
_lenient = templates.overlay(undefined=jinja2.Undefined, extensions=["jinja2.ext.do"])
_lenient.filters["markdown2html"] = mistune.html

Assets = Mapping[str, str]  # the paths of the style sheet, the icon and the scripts


def path_of(slug: str) -> str:
    return f"{slug}/{INDEX}"


def home_page(assets: Assets) -> str:
    cards = home.cards(lambda slug, notebook: path_of(slug))
    return _plain(assets, "", home.TITLE, home.LEAD, cards, ())


def guide_page(assets: Assets) -> str:
    return _plain(assets, "../", *guide.heading(), guide.body(), (("Tous les jeux", f"../{INDEX}"),))


def _plain(assets: Assets, root: str, title: str, lead: str, content: str, links: tuple[tuple[str, str], ...]) -> str:
    words = {"title": title, "lead": lead, "content": content, "links": links, "licences": LICENCES}
    return templates.get_template("site-page.html.j2").render(words, assets=assets, root=root, version=VERSION)


def notebook_page(assets: Assets, visit: Visit, plan: Plan) -> str:
    page = _lenient.get_template("site-notebook.html.j2").render(
        nb={"cells": visit.cells},
        start=lambda notebook: None,
        executed=lambda notebook, kernel: notebook["cells"],
        home=f"../{INDEX}",
        picture=Markup(visit.picture()),
        plan=plan,
        assets=assets,
        root="../",
        version=VERSION,
    )
    page = re.sub(r'(?<=<img src=")[^":]+(?=")', lambda source: _inlined(visit.folder / unquote(source[0])), page)
    return re.sub(r'href="([\w-]+)\.ipynb"', lambda link: f'href="../{path_of(link[1])}"', page)


def _inlined(picture: Path) -> str:
    """One that a teacher has put in her copy of a notebook."""
    kind = mimetypes.guess_type(picture.name)[0] or ""
    if not kind.startswith("image/") or not picture.is_file():
        raise JeuxError(f"Un carnet montre l'image {picture}, qui est introuvable.")
    return f"data:{kind};base64,{base64.b64encode(picture.read_bytes()).decode()}"
