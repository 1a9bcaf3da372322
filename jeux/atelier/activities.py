"""The workshop's pages."""

from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import nearest, quoted


class Activity(NamedTuple):
    slug: str
    title: str
    summary: str
    folder: str = "creer"

    @property
    def notebook(self) -> str:
        """Its path under `notebooks/`."""
        return f"{self.folder}/{self.slug}.ipynb"


ACTIVITIES = INVENTING, TESTING, VARYING, WRITING, BUILDING, DRAWING = (
    Activity("inventer-un-jeu", "Inventer un jeu", "Choisis ta grille, tes pions et tes règles."),
    Activity("tester-mon-jeu", "Tester mon jeu", "Est-il juste ? Se termine-t-il ?"),
    Activity("trouver-des-variantes", "Trouver des variantes", "Change un réglage, prévois, compare."),
    Activity("ma-fiche", "Ma fiche", "Écris ta règle avec tes mots."),
    Activity("construire-un-jeu", "Construire un jeu", "Fabrique ton plateau et tes pions."),
    Activity("des-grilles-pour-creer", "Des grilles pour créer", "Imprime des grilles vierges."),
)


def activity_for(slug: str) -> Activity:
    by_slug = {activity.slug: activity for activity in ACTIVITIES}
    if slug not in by_slug:
        raise OptionError(f"L'atelier {quoted(slug)} n'existe pas. Le plus proche est « {nearest(slug, by_slug)} ».")
    return by_slug[slug]
