"""What every handler shares."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler, decode_signed_value

from widgets.jupyter.server.files import Files
from widgets.jupyter.server.room import Room
from widgets.web.pages import templates

DEVICE = "jeux-appareil"  # a cookie, which only tells one tablet's pages from another's and ends with the browser


@dataclass(frozen=True)
class Site:
    base: str  # the path of the home page, with both its slashes
    room: Room
    files: Files = field(default_factory=Files)
    secret: str = field(default_factory=secrets.token_hex)

    @property
    def static(self) -> str:
        return f"{self.base}static/{self.files.version}"

    def device_of(self, request: HTTPServerRequest) -> str | None:
        cookie = request.cookies.get(DEVICE)
        device = decode_signed_value(self.secret, DEVICE, cookie.value if cookie else None)
        return device.decode() if device else None

    def page(self, title: str, lead: str, content: str = "", links: tuple[tuple[str, str], ...] = ()) -> str:
        """One that needs no kernel."""
        template = templates.get_template("page.html.j2")
        return template.render(static=f"{self.static}/jeux", title=title, lead=lead, content=content, links=links)


class Handler(RequestHandler):
    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")

    @cached_property
    def device(self) -> str:
        return self.site.device_of(self.request) or self.name_device(secrets.token_hex(8))

    def name_device(self, name: str) -> str:
        self.set_signed_cookie(DEVICE, name, expires_days=None, path=self.site.base, httponly=True, samesite="Lax")
        return name

    def write_error(self, status_code: int, **_: Any) -> None:
        lead = "Cette page n'existe pas" if status_code == 404 else "Cette page n'a pas pu s'ouvrir"
        links = (("Tous les jeux", self.site.base),)
        self.finish(self.site.page("Page indisponible", f"{lead} (erreur {status_code}).", links=links))
