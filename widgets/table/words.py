"""« Mots de la semaine »: what becomes of the words that a teacher gives to a word game."""

from typing import Any

from jeux.engine import wordreader
from jeux.engine.errors import JeuxError
from jeux.engine.french import count, quoted, typeset
from jeux.engine.wordlist import WordGame
from widgets.table.session import Session


def offer(session: Session) -> dict[str, Any] | None:
    game = session.game
    if not isinstance(game, WordGame) or not session.setup.teacher:
        return None
    return {"lengths": game.lengths_told, "in_use": game.word_list}


def report(session: Session, data: bytes) -> dict[str, Any]:
    """Changes nothing, so that it can follow her typing."""
    assert isinstance(session.game, WordGame)
    try:
        text = wordreader.text_of(data)
        kept, left_out = wordreader.read(text, session.game.word_lengths)
    except JeuxError as error:
        return {"error": str(error)}
    return {
        "text": text,
        "kept": kept,
        "kept_title": count(len(kept), "mot gardé"),
        "left_out": [typeset(f"{quoted(entry)} : {reason}.") for entry, reason in left_out],
        "left_out_title": count(len(left_out), "mot écarté"),
    }
