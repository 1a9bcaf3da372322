"""The games that pupils have handed in. Each is a file such as « Enregistrer » makes, in one of two folders."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypedDict

from jeux.atelier import checks
from jeux.atelier.invention import Invention
from jeux.classe.animals import name_of
from jeux.engine.errors import JeuxError
from jeux.engine.french import slugged
from jeux.table.protocol import Feed

WAITING, ACCEPTED = "essai", "invention"  # the folders, and the beginnings of their pages' slugs
MOST_WAITING = 5  # from one tablet


class Submission(TypedDict):
    slug: str
    title: str
    who: str
    accepted: bool


class Entry(NamedTuple):
    path: Path
    tablet: int
    invention: Invention

    @property
    def slug(self) -> str:
        return f"{self.path.parent.name}-{self.path.stem}"

    @property
    def is_accepted(self) -> bool:
        return self.path.parent.name == ACCEPTED

    @property
    def told(self) -> Submission:
        return {
            "slug": self.slug,
            "title": self.invention.title,
            "who": name_of(self.tablet),
            "accepted": self.is_accepted,
        }


class Inventions:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.entries, self.verdicts = self._read(), Feed[None]()

    def take(self, tablet: int, file: str) -> None:
        """It takes the place of one that is still waiting under the same name, from the same tablet."""
        path = self._folder / WAITING / f"{tablet}-{slugged(Invention.load(file).title) or 'jeu'}.json"
        if (
            sum(each.tablet == tablet and each.path != path for each in self.entries if not each.is_accepted)
            >= MOST_WAITING
        ):
            raise JeuxError("Ton enseignant a déjà plusieurs jeux de cette tablette à lire. Attends sa réponse.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            (draft := path.with_suffix(".draft")).write_text(file, encoding="utf-8")
            draft.replace(path)
        except OSError as error:
            raise JeuxError("Ton jeu n'a pas pu être rendu. Préviens ton enseignant.") from error
        self.entries = self._read()

    def judge(self, slug: str, *, accepts: bool) -> None:
        """One that she does not accept, or no longer wants, is deleted. None takes another's place."""
        try:
            for path in (
                each.path for each in self.entries if each.slug == slug and not (accepts and each.is_accepted)
            ):
                if accepts:
                    (self._folder / ACCEPTED).mkdir(exist_ok=True)
                    stems = (f"{path.stem}-{rank}" if rank > 1 else path.stem for rank in count(1))
                    places = (self._folder / ACCEPTED / f"{stem}.json" for stem in stems)
                    path.rename(next(place for place in places if not place.exists()))
                else:
                    path.unlink(missing_ok=True)
        except OSError as error:
            raise JeuxError(f"Impossible de modifier le dossier {self._folder}.") from error
        self.entries = self._read()
        self.verdicts.send(None)

    def _read(self) -> list[Entry]:
        """A file that is no playable game is left where it is."""
        entries = []
        for path in (path for name in (WAITING, ACCEPTED) for path in sorted(self._folder.glob(f"{name}/*.json"))):
            with suppress(OSError, ValueError, JeuxError):
                entry = Entry(path, int(path.stem.partition("-")[0]), Invention.load(path.read_bytes()))
                if not checks.problem(entry.invention.recipe):
                    entries.append(entry)
        return entries
