"""The pages and the files under the class code."""

from markupsafe import Markup
from tornado.web import HTTPError

from widgets.classe.files import TYPES
from widgets.classe.school import Handler
from widgets.web import guide

SHORTCUT = "jeu"

_MORE_PLACES = Markup("<p>Pour l’enseignant\u00a0: <code>jeux classe --eleves N</code> ouvre plus de places.</p>")


class Page(Handler):
    """The home page or a notebook."""

    def get(self, slug: str) -> None:
        if self.school.key_of(self.request):
            self.viewer = "teacher"
            self._show(slug)
            return
        room, device = self.school.room, self.name_device()
        if not room.has_room_for(device):
            self._turn_away()
        elif (detour := room.detour(room.lesson.tablets.get(device), slug, self.request.query)) is not None:
            self.redirect(self.base + detour)
        else:
            self.viewer = "pupil"
            self._show(slug)

    def _show(self, slug: str) -> None:
        for_teacher = self.viewer == "teacher"
        if not slug:
            self.show_home(for_teacher=for_teacher)
        elif (edition := self.school.library.edition(slug, for_teacher=for_teacher)).zipped:
            self.send_zipped("text/html; charset=utf-8", edition.zipped)
        else:
            self.set_status(500)
            self.viewer = "teacher" if for_teacher else "nobody"
            lead = edition.problem if for_teacher else "Ce jeu n'a pas pu s'ouvrir. Préviens ton enseignant."
            self.show(self.school.library.pages[slug].title, lead, links=[("Tous les jeux", self.base)])

    def _turn_away(self) -> None:
        self.set_status(503)
        self.viewer = "waiting"
        lead = "Toutes les places sont prises. Joue avec un camarade, ou attends : cette page réessaie toute seule."
        self.show("La classe est pleine", lead, _MORE_PLACES)


class OwnPage(Page):
    def prepare(self) -> None:
        self.school.own_pages()

    def get(self, slug: str) -> None:
        if self.school.library.has(slug, for_teacher=bool(self.school.key_of(self.request))):
            super().get(slug)
        else:
            self.lead_on(slug)


class Guide(Handler):
    def get(self) -> None:
        if self.school.key_of(self.request):
            self.viewer = "teacher"
            self.show_guide()
        else:
            self.set_status(403)
            self.show(
                guide.heading()[0], "Cette page est réservée à l'enseignant.", links=[("Tous les jeux", self.base)]
            )


class Shortcut(Handler):
    def get(self) -> None:
        self.redirect(self.base + self.school.room.lesson.wall.link)


class Probe(Handler):
    """By which a page tells a server that has stopped from a network that blocks WebSockets."""

    def get(self) -> None:
        self.set_status(204)


class StaticFile(Handler):
    def get(self, version: str, name: str) -> None:
        if name not in self.school.files.zipped:
            raise HTTPError(404)
        if version == self.school.files.version:
            self.set_header("Cache-Control", "private, max-age=31536000, immutable")
        self.send_zipped(TYPES[name.rpartition(".")[2]], self.school.files.zipped[name])


class Missing(Handler):
    def get(self, path: str) -> None:
        self.lead_on(path)
