"""What saved files have in common: JSON with a format number, which survives a trip through a Windows editor."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from jeux.engine.errors import RecordError
from jeux.engine.files import JSON, readings
from jeux.engine.french import quoted, sentence

APPLICATION = "jeux-de-classe"

T = TypeVar("T")


@dataclass(frozen=True)
class Envelope:
    format: int
    key: str  # a field that no other kind of file has
    most_bytes: int
    # For the refusals:
    size: str
    kind: str
    this: str
    is_damaged: str
    opened_where: str

    def write(self, fields: Mapping[str, object]) -> str:
        whole = {"application": APPLICATION, "format": self.format, **fields}
        return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"

    def read(self, data: str | bytes) -> dict[str, Any]:
        fields = self._parsed(self._decoded(data))
        for other in (MATCH, INVENTION):
            if other.key in fields and self.key not in fields:
                raise RecordError(f"Ce fichier est {other.kind} : il s'ouvre {other.opened_where}.")
        if (version := self.field(fields, "format", int)) > self.format:
            raise RecordError(
                f"{sentence(self.this)} vient d'une version plus récente de Jeux de classe : "
                "il faut une mise à jour pour l'ouvrir."
            )
        if version < 1:
            raise self.damaged("format")
        return fields

    def field(self, fields: Mapping[str, Any], name: str, kind: type[T]) -> T:
        value = fields.get(name)
        if type(value) is not kind:
            raise self.damaged(name)
        return value

    def damaged(self, name: str) -> RecordError:
        return RecordError(
            f"{sentence(self.this)} {self.is_damaged} : la rubrique {quoted(name)} manque ou est illisible."
        )

    def _foreign(self) -> RecordError:
        return RecordError(f"Ce fichier n'est pas {self.kind} par Jeux de classe.")

    def _unreadable(self, *, is_ours: bool) -> RecordError:
        if is_ours:
            return RecordError(f"Ce fichier est incomplet ou abîmé : impossible de lire {self.this}.")
        return self._foreign()

    def _decoded(self, data: str | bytes) -> str:
        if not isinstance(data, str | bytes | bytearray):
            raise self._foreign()
        most = self.most_bytes
        if len(data) > most or (isinstance(data, str) and len(data.encode(errors="replace")) > most):
            raise RecordError(f"Ce fichier est trop gros : {self.kind} ne dépasse pas {self.size}.")
        if isinstance(data, str):
            return data
        if not (texts := readings(bytes(data), JSON)):
            raise self._unreadable(is_ours=APPLICATION.encode() in data.replace(b"\0", b""))
        return texts[0]

    def _parsed(self, text: str) -> dict[str, Any]:
        text = text.lstrip("\ufeff").strip()
        if not text:
            raise RecordError("Ce fichier est vide.")
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise self._unreadable(is_ours=APPLICATION in text) from error
        if not isinstance(fields, dict) or fields.get("application") != APPLICATION:
            raise self._foreign()
        return fields


MATCH = Envelope(
    format=2,
    key="moves",
    most_bytes=1_000_000,
    size="1 Mo",
    kind="une partie enregistrée",
    this="cette partie",
    is_damaged="est abîmée",
    opened_where="sur la page de son jeu",
)
INVENTION = Envelope(
    format=1,
    key="recipe",
    most_bytes=100_000,
    size="100 ko",
    kind="un jeu enregistré",
    this="ce jeu",
    is_damaged="est abîmé",
    opened_where="dans l'atelier « Inventer un jeu »",
)
