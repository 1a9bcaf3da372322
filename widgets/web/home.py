"""The home page: a shelf of cards for each family of games, and one for the workshop.

It is plain HTML, so it needs no kernel.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter

from markupsafe import Markup

import jeux
from jeux.atelier.activities import ACTIVITIES
from jeux.atelier.covers import cover
from jeux.catalogue import ALSO_CALLED, FAMILIES, Entry
from jeux.engine.objectives import OBJECTIVES
from jeux.engine.question import YEARS
from jeux.engine.rulecard import followed
from jeux.engine.svg import svg
from jeux.paper.prose import Prose
from jeux.programme.offers import offers_of
from jeux.programme.pages import TEACHING
from widgets.web import assets, guide
from widgets.web.own import OwnPage
from widgets.web.pages import templates

TITLE, LEAD = "Jeux de classe", "Choisis un jeu, lis la règle, et à toi de jouer !"
DURATIONS = (10, 15, 20, 30)


class Home:
    """The catalogue in a notebook, where each card opens the game's notebook."""

    def __repr__(self) -> str:
        return "\n".join(f"{entry.number} · {entry.title}" for entry in jeux.CATALOGUE)

    def _repr_html_(self) -> str:
        return f"{assets.notebook_style()}{cards(lambda slug, notebook: notebook)}"


def cards(address: Callable[[str, str], str], own: Sequence[OwnPage] = (), *, for_teacher: bool = True) -> Markup:
    """`address` turns a page's slug and notebook into a link. A class's tablets get none of the teacher's tools."""
    most_players = max(entry.players[1] for entry in jeux.CATALOGUE)
    filters = {
        "players": ("Joueurs", "Peu importe", {n: n for n in range(1, most_players + 1)}),
        "minutes": ("Durée", "Peu importe", {n: f"{n} min au plus" for n in DURATIONS}),
    }
    workshop = [(activity, Markup(svg(cover(activity)))) for activity in ACTIVITIES]
    page = templates.get_template("home.html.j2").render(
        address=address,
        guide=guide,
        games=_pictured(),
        families=FAMILIES,
        also_called=ALSO_CALLED,
        own=own,
        workshop=workshop,
        years=YEARS,
        teaching=TEACHING,
        filters=filters,
        domains=[(domain, list(each)) for domain, each in groupby(OBJECTIVES, attrgetter("domain"))],
        offers={entry.slug: _offers(entry) for entry in jeux.CATALOGUE} if for_teacher else {},
        durations=DURATIONS,
        for_teacher=for_teacher,
    )
    return Markup(page)


def _offers(entry: Entry) -> list[tuple[str, str, str]]:
    return [(offer.year, offer.objective, offer.query) for offer in offers_of(entry)]


@cache
def _pictured() -> list[tuple[Entry, Markup, str]]:
    """Each game with its picture and its inviting sentence."""
    games = {entry: jeux.load(entry.slug) for entry in jeux.CATALOGUE}
    return [
        (
            entry,
            Markup(svg(game.example().scene)),
            followed(Prose(assets.NOTEBOOKS / entry.notebook).hook, game.figures),
        )
        for entry, game in games.items()
    ]
