"""The teacher's guide as one piece of HTML, pictures included, so that any host can show it."""

import base64
import re

import mistune
from markupsafe import Markup

from jeux.engine.french import folded
from widgets.web import assets

SLUG, NOTEBOOK = "guide", "guide.ipynb"


class Guide:
    """The teacher's guide in a notebook."""

    def __repr__(self) -> str:
        return "Guide()"

    def _repr_html_(self) -> str:
        return f"{assets.notebook_style()}{body()}"


def heading() -> tuple[str, str]:
    """The title and the first paragraph, which a page shows by itself."""
    title, lead, _ = _source().split("\n\n", 2)
    return title.removeprefix("# "), lead.replace("\n", " ")


def body() -> Markup:
    html = str(mistune.html(_source().split("\n\n", 2)[2]))
    contents = "".join(f'<li><a href="#{_anchor(text)}">{text}</a></li>' for text in re.findall("<h2>(.*)</h2>", html))
    html = re.sub("<h2>(.*)</h2>", lambda found: f'<h2 id="{_anchor(found[1])}">{found[1]}</h2>', html)
    html = re.sub(r'src="(images/[\w-]+\.png)"', _inlined, html)
    return Markup(
        f'<style>{assets.built("guide.css")}</style><div class="jeux jeux-guide" lang="fr">'
        f'<nav aria-label="Sommaire"><ul>{contents}</ul></nav>{html}</div>'
    )


def _source() -> str:
    return (assets.DOCS / "guide.md").read_text(encoding="utf-8")


def _anchor(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", folded(text)))


def _inlined(found: re.Match[str]) -> str:
    return f'src="data:image/png;base64,{base64.b64encode((assets.DOCS / found[1]).read_bytes()).decode()}"'
