"""The teacher's own words, in the games that take them."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from jeux.engine.errors import OptionError
from jeux.engine.french import folded
from jeux.engine.game import Game, S
from jeux.engine.options import word_option


@dataclass(frozen=True)
class WordGame(Game[S]):
    word_list: tuple[str, ...] = word_option("Mots de la semaine")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.word_list and not self.own_words:
            raise OptionError(f"Mots de la semaine (word_list) : il faut au moins un mot de {self.lengths_told}.")

    @property
    @abstractmethod
    def word_lengths(self) -> range:
        """How many letters one of her words may have, under these options."""

    @property
    def lengths_told(self) -> str:
        lengths = self.word_lengths
        return f"{lengths[0]} à {lengths[-1]} lettres" if len(lengths) > 1 else f"{lengths[0]} lettres"

    @cached_property
    def own_words(self) -> Mapping[str, str]:
        """Those that fit, folded and in her order, each with her spelling."""
        return {word: written for written in self.word_list if len(word := folded(written)) in self.word_lengths}
