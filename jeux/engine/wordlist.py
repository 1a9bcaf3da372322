"""What word games share: the teacher's own words, and the edition of the game's lists."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from typing import Any, Protocol, TypeVar, runtime_checkable

from jeux.engine.errors import OptionError
from jeux.engine.french import folded
from jeux.engine.options import Words

EDITION = 2  # a saved match is replayed with the lists that it was played with

T = TypeVar("T")


@runtime_checkable
class WordGame(Protocol):
    """It declares these three fields with `word_option`, `edition_field` and `served_field`."""

    @property
    def word_list(self) -> tuple[str, ...]: ...
    @property
    def edition(self) -> int: ...
    @property
    def served(self) -> tuple[str, ...]:
        """Her words that earlier matches used."""

    @property
    def word_lengths(self) -> range:
        """How many letters one of her words may have, under these options."""

    @property
    def own_words(self) -> Mapping[str, str]:
        """`fitting`, cached."""

    def words_played(self, s: Any) -> Iterable[str]:
        """The folded words that this match has hidden."""


def word_option() -> tuple[str, ...]:
    return field(default=(), metadata={"option": Words("Mots de la semaine", (), in_rule=False), "name": ""})


def edition_field() -> int:
    return field(default=EDITION, kw_only=True, repr=False)


def served_field() -> tuple[str, ...]:
    return field(default=(), kw_only=True, repr=False)


def fitting(game: WordGame) -> Mapping[str, str]:
    """Her words that have a right length, folded and in her order, each with her spelling."""
    return {word: written for written in game.word_list if len(word := folded(written)) in game.word_lengths}


def require_fitting(game: WordGame) -> None:
    if game.word_list and not game.own_words:
        raise OptionError(f"Mots de la semaine : il faut au moins un mot de {lengths_told(game)}.")


def lengths_told(game: WordGame) -> str:
    lengths = game.word_lengths
    return f"{lengths[0]} à {lengths[-1]} lettres" if len(lengths) > 1 else f"{lengths[0]} lettres"


def due(game: WordGame, played: Iterable[str] = ()) -> list[str]:
    """Her words whose turn it is, so that none comes back before all have been played."""
    times = Counter((*game.served, *played))
    fewest = min((times[word] for word in game.own_words), default=0)
    return [word for word in game.own_words if times[word] == fewest]


def following(game: T, s: object, *, same_deal: bool = False) -> T:
    """The game for the match after one that reached `s`: with today's lists, and her words that are still due."""
    if not isinstance(game, WordGame):
        return game
    waiting = set(due(game, () if same_deal else game.words_played(s)))
    served = tuple(word for word in game.own_words if word not in waiting)
    return replace(game, edition=EDITION, served=served)  # type: ignore[type-var]
