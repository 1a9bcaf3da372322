"""What every handler of the class's server shares."""

import gzip
import re
import secrets
from pathlib import Path

from tornado.httputil import HTTPServerRequest

from jeux.classe.cohort import Cohort
from jeux.classe.tasks import USUAL_PAGES, Page
from widgets.classe.classroom import Classroom
from widgets.classe.files import Files
from widgets.classe.invented import page_of
from widgets.classe.library import Library
from widgets.classe.visits import Visits
from widgets.classe.workers import Pool
from widgets.serving.plain import Plain
from widgets.web.own import OwnPage

TABLET, KEY = "jeux-tablette", "jeux-enseignant"  # the two cookies
A_YEAR = 365  # days


class School:
    def __init__(self, classroom: Classroom, cohort: Cohort, notebooks: Path) -> None:
        self.classroom, self.cohort, self.room, self.notebooks = classroom, cohort, cohort.room, notebooks
        self.files, self.pool, self.visits = Files(), Pool(), Visits(cohort.room)
        self.base = f"/{classroom.code}/"
        self.paths = {"base": self.base, "static": f"{self.base}static/{self.files.version}"}
        self.library = Library(notebooks, self.paths, self.room.warn)
        self.own_pages()
        cohort.inventions.verdicts.follow(self._look_again)

    def _look_again(self, _: None) -> None:
        self.own_pages()

    def own_pages(self) -> tuple[OwnPage, ...]:
        """The teacher's notebooks as they are now, and the inventions that she has accepted."""
        own = self.library.look_again([*map(page_of, self.cohort.inventions.entries)])
        editions = {page: self.library.edition(page.slug, for_teacher=False) for page in own}
        pages = {page.slug: Page(page.title, each.setup, each.problem) for page, each in editions.items()}
        altered = {entry.slug: Page(entry.title, setup) for entry, setup in self.library.altered_games().items()}
        self.room.pages = USUAL_PAGES | altered | pages
        return tuple(OwnPage(page.slug, page.title, "") for page in own)

    def key_of(self, request: HTTPServerRequest) -> str | None:
        """If that browser is the teacher's."""
        key = _cookie(request, KEY)
        return key if self.room.lesson.keys.admit(key) else None

    def knows(self, request: HTTPServerRequest) -> bool:
        """Whether that browser is in already."""
        tablet = self.room.lesson.tablets.get(_cookie(request, TABLET))
        return bool(self.key_of(request) or (tablet and tablet.is_present))


def _cookie(request: HTTPServerRequest, name: str) -> str:
    cookie = request.cookies.get(name)
    return cookie.value if cookie and re.fullmatch(r"[\w-]{22}", cookie.value, re.ASCII) else ""


class Handler(Plain):
    template = "class-page.html.j2"
    viewer = "nobody"  # as the page's script must know

    @property
    def school(self) -> School:
        school: School = self.settings["school"]
        return school

    @property
    def device(self) -> str:
        return _cookie(self.request, TABLET)

    def own_pages(self) -> tuple[OwnPage, ...]:
        """Pupils are not led to one that is broken."""
        own, pages = self.school.own_pages(), self.school.room.pages
        return tuple(page for page in own if self.viewer != "pupil" or not pages[page.slug].problem)

    def details(self) -> dict[str, object]:
        return super().details() | {"viewer": self.viewer, "slug": ""}

    def name_device(self) -> str:
        """Each page renews it, so that a tablet keeps its animal from one year to the next."""
        self.give(TABLET, device := self.device or secrets.token_urlsafe(16))
        return device

    def give(self, cookie: str, secret: str) -> None:
        self.set_cookie(cookie, secret, expires_days=A_YEAR, httponly=True, samesite="Lax")

    def send_zipped(self, content_type: str, zipped: bytes) -> None:
        self.set_header("Content-Type", content_type)
        if takes_gzip := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(zipped if takes_gzip else gzip.decompress(zipped))
