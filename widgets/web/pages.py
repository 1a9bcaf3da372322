"""The templates of the pages."""

import jinja2

from jeux.engine.french import typeset
from widgets.web import assets

templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(assets.WEB / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)
templates.filters["typeset"] = typeset
templates.globals["built"] = assets.built
