"""The page that the teacher projects, and the short address that leads to the game on it."""

from markupsafe import Markup

import jeux
from jeux.catalogue import entry_for
from jeux.paper import qr
from jeux.table.play.sharing import LONGEST_QR
from jeux.table.setup import Setup
from widgets.classe.classroom import Classroom
from widgets.classe.code import PROJECTION
from widgets.jupyter.server.addresses import with_query
from widgets.jupyter.server.app import Route
from widgets.jupyter.server.room import TEACHER
from widgets.jupyter.server.site import Handler
from widgets.web.pages import templates

SHORTCUT = "jeu"


class _InClassroom(Handler):
    @property
    def classroom(self) -> Classroom:
        classroom: Classroom = self.settings["classroom"]
        return classroom


class Projection(_InClassroom):
    def get(self, slug: str | None) -> None:
        self.name_device(TEACHER)
        classroom, query = self.classroom, self.request.query
        if slug and (problem := Setup(slug).with_link(query)[1]):
            self.set_status(400)
            self.finish(self.site.page("Le lien contient une erreur", problem, links=(("Retour", PROJECTION),)))
            return
        classroom.on_show = with_query(slug, query) if slug else ""
        short, link = classroom.home + SHORTCUT * bool(slug), classroom.home + classroom.on_show
        qr_code = qr.code(link if len(link) <= LONGEST_QR else short)
        page = templates.get_template("projection.html.j2").render(
            static=f"{self.site.static}/jeux",
            base=self.site.base,
            classroom=classroom,
            entry=entry_for(slug) if slug else None,
            catalogue=jeux.CATALOGUE,
            link=link,
            address=classroom.origin.removeprefix("http://"),
            shortcut=SHORTCUT * bool(slug),
            qr_code=Markup(qr_code.svg_inline(omitsize=True, light="white")),
        )
        self.finish(page)


class Attendance(_InClassroom):
    def get(self) -> None:
        room = self.site.room
        ready = min(room.pool.warm, room.places)
        self.finish({"pupils": room.pupils, "places": room.places, "ready": ready, "home": self.classroom.home})


class Shortcut(_InClassroom):
    def get(self) -> None:
        self.redirect(self.site.base + self.classroom.on_show)


def routes(classroom: Classroom) -> list[Route]:
    return [
        (f"{PROJECTION}/etat", Attendance),
        (f"{PROJECTION}(?:/([^/]*))?", Projection),
        (f"/{classroom.code}/(?i:{SHORTCUT})[./]*", Shortcut),
    ]
