"""« Mots de la semaine »: what becomes of the words that a teacher gives to a word game."""

from collections.abc import Sequence
from typing import TypedDict

from jeux.engine import wordreader
from jeux.engine.errors import JeuxError
from jeux.engine.french import count, quoted, typeset
from jeux.engine.wordlist import WordGame, lengths_told
from jeux.table.protocol import Failure
from jeux.table.screen.screen import Screen


class WordOffer(TypedDict):
    lengths: str
    in_use: Sequence[str]


class WordReport(TypedDict):
    text: str
    kept: Sequence[str]
    kept_title: str
    left_out: list[str]
    left_out_title: str


def offer(screen: Screen) -> WordOffer | None:
    game = screen.game
    if not isinstance(game, WordGame) or not screen.setup.teacher:
        return None
    return {"lengths": lengths_told(game), "in_use": game.word_list}


def report(screen: Screen, data: bytes) -> WordReport | Failure:
    """It leaves the table alone even when it refuses, so that it can follow her typing."""
    if not (isinstance(screen.game, WordGame) and screen.setup.teacher):
        raise JeuxError("Les mots de la semaine se choisissent en mode enseignant, dans un jeu de mots.")
    try:
        text = wordreader.text_of(data)
        kept, left_out = wordreader.read(text, screen.game.word_lengths)
    except JeuxError as error:
        return Failure(error=str(error))
    return WordReport(
        text=text,
        kept=kept,
        kept_title=count(len(kept), "mot gardé"),
        left_out=[typeset(f"{quoted(entry)} : {reason}.") for entry, reason in left_out],
        left_out_title=count(len(left_out), "mot écarté"),
    )
