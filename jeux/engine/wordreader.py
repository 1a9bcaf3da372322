"""The week's words, as a teacher pastes or saves them."""

import re
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.files import WORDS, readings
from jeux.engine.french import count, folded, number
from jeux.engine.options import MOST_WORDS
from jeux.engine.wordlayout import entries

MOST_BYTES = 100_000

_NOT_TEXT = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "un classeur ou un document",
    (b"{\\rtf",): "un document mis en forme",
    (b"%PDF",): "un PDF",
}
# A short list reads as well in two encodings, « école » or « Žcole »; only one of them is French.
_NOT_FRENCH = re.compile(r"[^\s -~àâçéèêëîïôùûüœÀÂÇÉÈÊËÎÔÙÛŒ•–’«»\u2190-\uffff]|(?<=[a-zà-ü])[À-Ü]|\b[ÈÊËÙ]")


class LeftOut(NamedTuple):
    entry: str
    reason: str


class Reading(NamedTuple):
    kept: tuple[str, ...]  # in lower case, accents and all
    left_out: tuple[LeftOut, ...]


def text_of(data: bytes) -> str:
    """What a file or a paste holds, if it can be a list of words."""
    if len(data) > MOST_BYTES:
        raise OptionError("Cette liste est trop lourde : elle ne doit pas dépasser 100 ko.")
    kind = next((kind for signatures, kind in _NOT_TEXT.items() if data.startswith(signatures)), "")
    text = min(readings(data, WORDS), key=lambda text: len(_NOT_FRENCH.findall(text)), default=None)
    if kind or text is None or "\0" in text:
        raise OptionError(
            f"Ce fichier {f'est {kind}' if kind else 'ne contient pas de texte'}. "
            "Enregistrez les mots au format texte (.txt) ou CSV, ou copiez-les et collez-les ici."
        )
    return "\n".join(text.splitlines())


def read(text: str, lengths: range) -> Reading:
    """The words that a game of these `lengths` can use, and what is wrong with each of the others."""
    found = entries(text)
    if (total := sum(not entry.why_no_word for entry in found)) > MOST_WORDS:
        raise OptionError(f"Cette liste compte {number(total)} mots : il en faut {number(MOST_WORDS)} au plus.")
    kept, left_out = dict[str, str](), list[LeftOut]()
    for entry in found:
        word = entry.word
        if reason := entry.why_no_word or _fault(word, lengths) or _repeat(word, kept.get(folded(word))):
            left_out.append(LeftOut(entry.text, reason))
        else:
            kept[folded(word)] = word
    return Reading(tuple(kept.values()), tuple(left_out))


def _fault(word: str, lengths: range) -> str:
    letters = folded(word)
    if " " in word:
        return "il y a plusieurs mots : séparez-les par des virgules"
    if stray := re.search("[^a-z]", letters):
        names = {"-": "un trait d'union", "'": "une apostrophe", "’": "une apostrophe"}
        other = "un chiffre" if stray[0].isdigit() else "un signe qui n'est pas une lettre de notre alphabet"
        return f"il contient {names.get(stray[0], other)}"
    if len(letters) not in lengths:
        return f"trop {'court' if len(letters) < lengths[0] else 'long'} ({count(len(letters), 'lettre')})"
    return ""


def _repeat(word: str, earlier: str | None) -> str:
    if earlier is None:
        return ""
    return "déjà dans la liste" if word == earlier else f"mêmes lettres que « {earlier} », et le jeu ignore les accents"
