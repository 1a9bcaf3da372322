"""Rewrite the guide's tables of objectives and of games. Usage: python -m tests.docs.table"""

import re

import jeux
from jeux.engine.french import typeset
from jeux.engine.question import YEARS
from jeux.programme.offers import offers
from tests.playing import ROOT

GUIDE = ROOT / "docs" / "guide.md"
MOST_TITLES = 2


def game_row(entry):
    options = (
        f"{typeset(option.label)} `{name}={option.write(option.default)}`"
        for name, option in jeux.load(entry.slug).declared().items()
    )
    return [f"**{entry.number} · {entry.title}**<br>`{entry.slug}`", entry.facts, "<br>".join(options)]


def games_for(objective, year):
    """Those that ask about it in the most ways."""
    serving = sorted((offer for offer in offers(year) if offer.objective == objective.id), key=lambda o: -len(o.kinds))
    others = len(serving) - MOST_TITLES
    return ", ".join(offer.entry.title for offer in serving[:MOST_TITLES]) + f" (+{others})" * (others > 0)


def objective_rows():
    rows = ([f"{each.label} `{each.id}`", *(games_for(each, year) for year in YEARS)] for each in jeux.OBJECTIVES)
    return [row for row in rows if any(row[1:])]


def rewritten(text, header, rows):
    lines = [f"| {' | '.join(header)} |", "|---" * len(header) + "|", *(f"| {' | '.join(row)} |" for row in rows)]
    return re.sub(rf"^{re.escape(lines[0])}\n(\|.*\n)*", lambda _: "\n".join(lines) + "\n", text, flags=re.MULTILINE)


def current():
    text = rewritten(GUIDE.read_text(encoding="utf-8"), ["Objectif", *YEARS], objective_rows())
    return rewritten(text, ["Jeu", "En bref", "Réglages"], map(game_row, jeux.CATALOGUE))


if __name__ == "__main__":
    GUIDE.write_text(current(), encoding="utf-8")
