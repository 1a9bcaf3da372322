"""The week's words stay on the server: a link names their list, where a pupil would read them in her address bar."""

import secrets
from dataclasses import dataclass, field
from urllib.parse import urlencode

from jeux.table import links

WORDS, LIST = "word_list", "liste"
MOST_LISTS = 200


@dataclass
class WordLists:
    texts: dict[str, str] = field(default_factory=dict)  # by name, the last used last

    def keep(self, query: str) -> None:
        if words := dict(links.parameters(query)).get(WORDS):
            name = self._name_of(words) or secrets.token_hex(4)
            self.texts.pop(name, None)
            self.texts = dict([*self.texts.items(), (name, words)][-MOST_LISTS:])

    def veiled(self, query: str) -> str:
        pairs = [
            (LIST, known) if name == WORDS and (known := self._name_of(text)) else (name, text)
            for name, text in links.parameters(query)
        ]
        return urlencode(pairs, safe=",")

    def unveiled(self, query: str) -> str:
        pairs = [
            (WORDS, self.texts[text]) if name == LIST and text in self.texts else (name, text)
            for name, text in links.parameters(query)
        ]
        return urlencode(pairs, safe=",")

    def _name_of(self, words: str) -> str | None:
        return next((name for name, text in self.texts.items() if text == words), None)
