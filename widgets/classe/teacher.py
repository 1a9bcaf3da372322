"""The teacher's pages. The gate has already kept everybody else away."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

import jeux
from jeux.atelier.activities import ACTIVITIES
from jeux.classe.console import LONGEST_MESSAGE, USUAL_MESSAGE
from jeux.classe.forum.presenter import ForumPage
from jeux.classe.results.presenter import ResultsPage
from jeux.classe.tournament.presenter import TournamentPage
from jeux.paper import qr
from jeux.table.play.sharing import LONGEST_QR
from jeux.table.setup import TEACHER, Setup
from widgets.classe.gate import LIVE_VIEW, PROJECTION
from widgets.classe.pages import SHORTCUT
from widgets.classe.school import KEY, Handler
from widgets.serving.addresses import with_query
from widgets.serving.gates import is_local
from widgets.web.pages import templates

EVERY_GAME = "tous"
STAGES = {
    "commun": {"title": "Mise en commun", "script": ForumPage.script},
    "tournoi": {"title": "Tournoi", "script": TournamentPage.script},
}


class _Hers(Handler):
    viewer = "teacher"

    def prepare(self) -> None:
        self.set_header("X-Frame-Options", "DENY")
        if is_local(self.request):
            self.give(KEY, self.school.room.lesson.keys.machine)

    def render_page(self, name: str, **details: object) -> None:
        shared = {
            "classroom": self.school.classroom,
            "catalogue": jeux.CATALOGUE,
            "workshop": ACTIVITIES,
            "own": self.own_pages(),
            "local": is_local(self.request),
        }
        self.finish(templates.get_template(f"{name}.html.j2").render(self.details() | shared | details))


class Welcome(_Hers):
    def get(self) -> None:
        self.render_page("welcome")


class LiveView(_Hers):
    def get(self) -> None:
        self.render_page("console", usual_message=USUAL_MESSAGE, longest_message=LONGEST_MESSAGE)


class Forum(_Hers):
    def get(self) -> None:
        self.render_page("activity", **STAGES["commun"])


class Tournament(_Hers):
    def get(self) -> None:
        self.render_page("activity", **STAGES["tournoi"])


class Results(_Hers):
    def get(self) -> None:
        self.render_page("activity", title="Bilan", script=ResultsPage.script)


class Projection(_Hers):
    """The way in, unless she has put something else on the wall."""

    def get(self) -> None:
        if stage := self.school.room.lesson.stage:
            self.render_page("activity", **STAGES[stage], stage=stage)
            return
        classroom, task = self.school.classroom, self.school.room.lesson.wall
        shortcut, link = SHORTCUT * bool(task.slug), classroom.home + task.link
        self.render_page(
            "projection",
            entry=self.school.library.pages.get(task.slug),
            link=link,
            settings=with_query(self.base + task.slug, f"{task.query}&{TEACHER}".lstrip("&")),
            shortcut=shortcut,
            every_game=EVERY_GAME,
            qr_code=_qr_code(link if len(link) <= LONGEST_QR else classroom.home + shortcut),
            lasting_code=_qr_code(classroom.home),
        )


def _qr_code(link: str) -> Markup:
    return Markup(qr.code(link).svg_inline(omitsize=True, light="white"))


class Projecting(_Hers):
    """The wall has one address, so that an old tab cannot bring its old game back."""

    def get(self, slug: str) -> None:
        room = self.school.room
        self.own_pages()
        try:
            query = room.lesson.words.unveiled(self.request.query)
            setup, problem = (None, "") if slug == EVERY_GAME else (room.setup_of(slug) or Setup(slug)).with_link(query)
        except jeux.JeuxError as error:
            setup, problem = None, str(error)
        if problem:
            self.set_status(400)
            self.show("Le lien contient une erreur", problem, links=[("Retour", PROJECTION)])
        else:
            room.lesson.stage = ""
            room.project(room.task_for(slug if setup else "", setup and replace(setup, table="")))
            self.redirect(PROJECTION)


class Pairing(_Hers):
    """It takes a tap, since the application that scans a code may fetch its page first."""

    def get(self, code: str) -> None:
        room = self.school.room
        self.render_page("pairing", is_valid=room.lesson.keys.invites(code, room.clock()))

    def post(self, code: str) -> None:
        room = self.school.room
        if key := room.lesson.keys.pair(code, room.clock()):
            self.give(KEY, key)
            room.steer()
        self.redirect(LIVE_VIEW if key or self.school.key_of(self.request) else self.request.path, status=303)

    def write_error(self, status_code: int, **_: Any) -> None:
        self.render_page("pairing", is_valid=False)
