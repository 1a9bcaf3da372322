"""An invented game with its name and its card, and the file that holds them."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from jeux.atelier import card
from jeux.atelier.recipe import Recipe
from jeux.engine.envelope import INVENTION
from jeux.engine.errors import OptionError, RecordError
from jeux.engine.french import number, quoted

LONGEST_NAME = 40  # characters
LONGEST_SECTION = 1500
UNNAMED = "Mon jeu"


@dataclass(frozen=True)
class Invention:
    name: str = ""
    recipe: Recipe = field(default_factory=Recipe)
    rewritten: Mapping[str, str] = field(default_factory=dict)  # the sections of the card that are in her own words

    def __post_init__(self) -> None:
        name = " ".join(_text(self.name, "Le nom du jeu", LONGEST_NAME).splitlines())
        for section in self.rewritten.keys() - set(card.SECTIONS):
            raise OptionError(f"La fiche n'a pas de rubrique {quoted(section)}.")
        rewritten = {
            section: _text(text, f"La rubrique « {section} »", LONGEST_SECTION)
            for section, text in self.rewritten.items()
        }
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "rewritten", rewritten)

    @property
    def title(self) -> str:
        return self.name.strip() or UNNAMED

    @property
    def card(self) -> dict[str, str]:
        """What she has not rewritten follows her rules as they change."""
        return card.drafted(self.recipe) | {**self.rewritten}

    def save(self) -> str:
        return INVENTION.write({"name": self.name, "recipe": self.recipe.choices, "card": self.rewritten})

    @classmethod
    def load(cls, data: str | bytes) -> Invention:
        fields = INVENTION.read(data)
        name, rewritten = INVENTION.field(fields, "name", str), INVENTION.field(fields, "card", dict)
        choices = INVENTION.field(fields, "recipe", dict)
        for choice in sorted(choices.keys() ^ Recipe.declared().keys()):
            raise INVENTION.damaged(choice)
        try:
            return cls(name, Recipe(**choices), rewritten)
        except OptionError as error:
            raise RecordError(f"Ce jeu ne peut pas être ouvert. {error}") from error


def _text(value: object, what: str, longest: int) -> str:
    """Control characters, and halves of characters, can be neither shown nor printed."""
    if not isinstance(value, str) or len(value) > longest:
        raise OptionError(f"{what} doit être un texte de {number(longest)} caractères au plus.")
    spaced = value.replace("\t", " ")
    return "".join(char for char in spaced if char == "\n" or unicodedata.category(char) not in ("Cc", "Cs"))
