"""What word games share: the teacher's own words, and the edition of the game's lists."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from jeux.engine.errors import OptionError
from jeux.engine.french import folded
from jeux.engine.game import Game, S
from jeux.engine.options import word_option

EDITION = 2  # a saved match is replayed with the lists that it was played with


@dataclass(frozen=True)
class WordGame(Game[S]):
    word_list: tuple[str, ...] = word_option("Mots de la semaine")
    # Not options:
    edition: int = field(default=EDITION, kw_only=True, repr=False)
    served: tuple[str, ...] = field(default=(), kw_only=True, repr=False)  # her words that earlier matches used

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.word_list and not self.own_words:
            raise OptionError(f"Mots de la semaine : il faut au moins un mot de {self.lengths_told}.")

    @property
    @abstractmethod
    def word_lengths(self) -> range:
        """How many letters one of her words may have, under these options."""

    @abstractmethod
    def words_played(self, s: S) -> Iterable[str]:
        """The folded words that this match has hidden."""

    @property
    def lengths_told(self) -> str:
        lengths = self.word_lengths
        return f"{lengths[0]} à {lengths[-1]} lettres" if len(lengths) > 1 else f"{lengths[0]} lettres"

    @cached_property
    def own_words(self) -> Mapping[str, str]:
        """Those that fit, folded and in her order, each with her spelling."""
        return {word: written for written in self.word_list if len(word := folded(written)) in self.word_lengths}

    def due(self, played: Iterable[str] = ()) -> list[str]:
        """Her words whose turn it is, so that none comes back before all have been played."""
        times = Counter((*self.served, *played))
        fewest = min((times[word] for word in self.own_words), default=0)
        return [word for word in self.own_words if times[word] == fewest]


def following(game: Game[S], s: S, *, same_deal: bool = False) -> Game[S]:
    """The game for the match after one that reached `s`: with today's lists, and her words that are still due."""
    if not isinstance(game, WordGame):
        return game
    due = set(game.due(() if same_deal else game.words_played(s)))
    return replace(game, edition=EDITION, served=tuple(word for word in game.own_words if word not in due))
