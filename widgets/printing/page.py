"""« Imprimer », on a page."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import jeux
from jeux.catalogue import entry_of
from jeux.paper import games, pdf
from jeux.paper.blocks import Sheet
from widgets.printing.notebooks import prose_of
from widgets.table.session import Session


def offer(session: Session) -> dict[str, Any]:
    parts = [(name, label) for name, label in games.PARTS.items() if session.setup.teacher or name != games.TEACHER]
    return {"parts": parts, "years": session.game.years, "year": session.setup.school_year}


def printed(session: Session, parts: Sequence[str], year: str, number: str, looks: Mapping[str, str]) -> dict[str, str]:
    """The game as it is set at the table, in the colours chosen for this once. A refusal leaves the table alone."""
    entry = entry_of(session.game)
    try:
        seed = games.SEED.read("graine", number)
        sheets = games.sheets(session.game_with(session.read(looks)), prose_of(entry), parts, year, seed)
        return download(entry.slug, entry.title, sheets)
    except jeux.JeuxError as error:
        return {"error": str(error)}


def download(name: str, title: str, sheets: Iterable[Sheet]) -> dict[str, str]:
    """A PDF, as `pdf.js` wants it."""
    return {"name": f"{name}.pdf", "pdf": base64.b64encode(pdf.compiled(title, sheets)).decode()}
