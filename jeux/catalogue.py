"""The list of games. A game's module is imported only when that game is loaded."""

from dataclasses import dataclass
from importlib import import_module
from string import digits
from typing import Any

from jeux.engine.errors import OptionError
from jeux.engine.french import count, nearest, quoted, slugged
from jeux.engine.question import CE1, CE2, CM1
from jeux.game import Game

EASY, MIDDLING, HARD = "règle facile", "règle moyenne", "règle difficile"
FAMILIES = {
    "alignements": "Alignements",
    "cartes": "Cartes",
    "casse_tete": "Casse-tête",
    "des": "Dés",
    "nombres": "Nombres et stratégie",
    "blocage": "Blocages",
    "prises": "Jeux de prise",
    "crayon": "Papier et crayon",
    "devinettes": "Mots et devinettes",
    "courses": "Courses",
    "adresse": "Adresse",
}

# What children may type in the search box, besides the title.
ALSO_CALLED = {
    "tic-tac-toe": "morpion tictactoe",
    "paires": "memory mémoire",
    "mot-de-5-lettres": "mastermind motus wordle",
    "lettris": "boggle",
    "halma": "dames chinoises",
    "damier-foot": "dames football",
    "foot-caps": "football capsules",
    "huit-pions": "dames reines échecs",
    "targui": "awalé",
    "rencontre-spatiale": "bataille navale",
    "conkers": "marrons",
}


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str
    title: str
    family: str
    players: tuple[int, int]  # fewest and most
    minutes: int
    since: str  # the year from which it suits
    rule: str  # how hard it is to learn

    @property
    def notebook(self) -> str:
        """Its path under `notebooks/`."""
        return f"{self.family}/{self.number:02}-{self.slug}.ipynb"

    @property
    def module(self) -> str:
        """A module's name cannot begin with a number, so 24-h-du-mans is h_du_mans."""
        return f"jeux.familles.{self.family}.{self.slug.lstrip(digits + '-').replace('-', '_')}"

    @property
    def facts(self) -> str:
        """Dès le CE1 · règle facile · 2 à 6 joueurs · 10 min"""
        fewest, most = self.players
        players = f"{fewest} {'ou' if most == fewest + 1 else 'à'} " * (fewest < most) + count(most, "joueur")
        return f"Dès le {self.since} · {self.rule} · {players} · {self.minutes} min"


CATALOGUE = (
    Entry(1, "solitaire", "Le solitaire", "casse_tete", (1, 1), 15, CE1, EASY),
    Entry(2, "tangram", "Tangram", "casse_tete", (1, 1), 10, CE1, EASY),
    Entry(3, "tic-tac-toe", "Tic-tac-toe", "alignements", (2, 2), 5, CE1, EASY),
    Entry(4, "tour-de-buchettes", "La tour de bûchettes", "adresse", (2, 4), 10, CE1, EASY),
    Entry(5, "rouge-et-blanc", "Rouge et blanc", "adresse", (1, 6), 10, CE1, EASY),
    Entry(6, "hex", "Hex", "alignements", (2, 2), 10, CE1, EASY),
    Entry(7, "chasse-au-lievre", "La chasse au lièvre", "blocage", (2, 2), 10, CE1, EASY),
    Entry(8, "fer-a-cheval", "Fer à cheval", "blocage", (2, 2), 5, CE1, EASY),
    Entry(9, "nains-et-geant", "Les nains et le géant", "blocage", (2, 2), 5, CE1, EASY),
    Entry(10, "warangal", "Warangal", "nombres", (2, 2), 5, CE2, MIDDLING),
    Entry(11, "derrou", "Derrou", "prises", (2, 2), 10, CE1, MIDDLING),
    Entry(12, "cible", "La cible", "nombres", (2, 2), 5, CE1, EASY),
    Entry(13, "roi-prisonnier", "Le roi prisonnier", "blocage", (2, 2), 10, CE1, EASY),
    Entry(14, "enclos", "L’enclos", "blocage", (2, 2), 25, CE2, MIDDLING),
    Entry(15, "quinze", "Le quinze", "cartes", (2, 6), 10, CE1, EASY),
    Entry(16, "echelle", "L’échelle", "nombres", (2, 2), 5, CE1, EASY),
    Entry(17, "enneagramme", "Ennéagramme", "nombres", (2, 2), 5, CE1, EASY),
    Entry(18, "marelles", "Marelles", "alignements", (2, 2), 5, CE1, EASY),
    Entry(19, "bucherons", "Les bûcherons", "des", (2, 2), 10, CE1, EASY),
    Entry(20, "pettie", "Pettie", "prises", (2, 2), 10, CE2, MIDDLING),
    Entry(21, "lettris", "Lettris", "devinettes", (1, 4), 10, CE2, MIDDLING),
    Entry(22, "mot-de-5-lettres", "Le mot de 5 lettres", "devinettes", (1, 2), 15, CE2, MIDDLING),
    Entry(23, "pendu", "Le pendu", "devinettes", (2, 2), 10, CE1, EASY),
    Entry(24, "attaque-des-deux-chateaux", "L’attaque des deux châteaux", "prises", (2, 2), 15, CE2, MIDDLING),
    Entry(25, "etoile", "L’étoile", "casse_tete", (1, 1), 10, CE1, MIDDLING),
    Entry(26, "eleusis", "Éleusis", "devinettes", (2, 2), 10, CE2, MIDDLING),
    Entry(27, "tigre", "Tigre", "prises", (2, 2), 10, CE1, MIDDLING),
    Entry(28, "passage-du-gue", "Passage du gué", "casse_tete", (1, 1), 10, CE1, EASY),
    Entry(29, "triangle", "Triangle", "crayon", (2, 2), 5, CE2, MIDDLING),
    Entry(30, "hexominos", "Hexominos", "casse_tete", (1, 2), 15, CE2, MIDDLING),
    Entry(31, "assiette-au-beurre", "L’assiette au beurre", "des", (2, 6), 15, CE1, EASY),
    Entry(32, "chemins", "Chemins", "crayon", (2, 2), 5, CE1, EASY),
    Entry(33, "paires", "Les paires", "cartes", (1, 4), 10, CE1, EASY),
    Entry(34, "bourgeons", "Bourgeons", "crayon", (2, 2), 10, CE2, MIDDLING),
    Entry(35, "tour-de-france", "Tour de France", "cartes", (2, 6), 10, CE1, MIDDLING),
    Entry(36, "24-h-du-mans", "24 h du Mans", "courses", (1, 4), 10, CM1, HARD),
    Entry(37, "halma", "Halma", "courses", (1, 2), 20, CE2, MIDDLING),
    Entry(38, "reussites", "Réussites", "cartes", (1, 1), 5, CE1, MIDDLING),
    Entry(39, "bouchon", "Le bouchon", "adresse", (2, 4), 10, CE1, MIDDLING),
    Entry(40, "targui", "Targui", "nombres", (2, 2), 20, CM1, HARD),
    Entry(41, "agon", "L’agon", "courses", (2, 2), 30, CM1, HARD),
    Entry(42, "barricades", "Les barricades", "des", (2, 4), 25, CE2, MIDDLING),
    Entry(43, "crosses", "Les crosses", "blocage", (2, 2), 10, CE2, MIDDLING),
    Entry(44, "huit-pions", "Huit pions", "casse_tete", (1, 1), 15, CE1, EASY),
    Entry(45, "rencontre-spatiale", "Rencontre spatiale", "devinettes", (2, 2), 10, CE2, MIDDLING),
    Entry(46, "invasion-des-fourmis", "L’invasion des fourmis", "crayon", (2, 2), 20, CE1, MIDDLING),
    Entry(47, "conkers", "Conkers", "adresse", (2, 2), 10, CE1, EASY),
    Entry(48, "damier-foot", "Damier Foot", "prises", (2, 2), 20, CM1, HARD),
    Entry(49, "foot-caps", "Foot cap’s", "adresse", (2, 2), 15, CE2, HARD),
)
_BY_MODULE = {entry.module: entry for entry in CATALOGUE}


def entry_for(slug: str) -> Entry:
    for entry in CATALOGUE:
        if entry.slug == slug:
            return entry
    closest = nearest(slug, (entry.slug for entry in CATALOGUE))
    raise OptionError(f"Le jeu {quoted(slug)} n'existe pas. Le nom le plus proche est « {closest} ».")


def entry_of(game: Game[Any]) -> Entry:
    return _BY_MODULE[type(game).__module__]


def is_catalogued(game: Game[Any]) -> bool:
    return type(game).__module__ in _BY_MODULE


def slug_of(game: Game[Any]) -> str:
    """No slug of the catalogue begins as an author's game's does."""
    return entry_of(game).slug if is_catalogued(game) else f"jeu-{slugged(game.title)}"


def title_of(game: Game[Any]) -> str:
    return entry_of(game).title if is_catalogued(game) else game.title


def load(slug: str, /, **options: object) -> Game[Any]:
    """The game called `slug`, with these options and the defaults for the others."""
    game_class: type[Game[Any]] = import_module(entry_for(slug).module).GAME
    return game_class(**game_class.fields_for(options))
