"""Rewrite the table of games that ends the teacher's guide. Usage: python -m tests.docs.table"""

import jeux
from jeux.catalogue import NOTIONS
from jeux.engine.french import typeset
from tests.playing import ROOT

GUIDE = ROOT / "docs" / "guide.md"


def row(entry):
    options = (
        f"{typeset(option.label)} `{name}={option.write(option.default)}`"
        for name, option in jeux.load(entry.slug).declared().items()
    )
    notions = ", ".join(NOTIONS[notion].lower() for notion in entry.notions).capitalize()
    names = f"**{entry.number} · {entry.title}**<br>`{entry.slug}`"
    return f"| {names} | {entry.facts}<br>{notions} | {'<br>'.join(options)} |"


def current():
    text = GUIDE.read_text(encoding="utf-8")
    rows = ["| Jeu | En bref | Réglages |", "|---|---|---|", *map(row, jeux.CATALOGUE)]
    return text[: text.rindex("| Jeu |")] + "\n".join(rows) + "\n"


if __name__ == "__main__":
    GUIDE.write_text(current(), encoding="utf-8")
