"""All that a seed decides in a game. The tests import it under CPython, and run it under Pyodide."""

import json
import sys
from importlib import import_module
from pathlib import Path

SEED, TURNS = 7, 6


def transcript(slug, notebooks):
    jeux, printing = import_module("jeux"), import_module("jeux.table.printing")
    game, notebook = jeux.load(slug), notebooks / import_module("jeux.catalogue").entry_for(slug).notebook
    match = jeux.Match(game, SEED)
    for turn in range(TURNS):
        if not match.outcome:
            match.play(match.suggest(1 + turn % 3))
    sheets = {
        year: printing.document_of(game, notebook, ["exercices"], year, SEED, has_code=True) for year in game.years
    }
    return {
        "record": match.save(),
        "usual": printing.document_of(game, notebook, printing.parts_for(teacher=True), "", None, has_code=True),
    } | sheets


def main():
    work = Path("/work")
    worker = import_module("widgets.site.worker")
    worker.furnish()
    records = json.loads((work / "records.json").read_bytes())
    games = {slug: transcript(slug, worker.ROOT / worker.NOTEBOOKS) for slug in records}
    replayed = {slug: import_module("jeux").Match.load(text).outcome.reason for slug, text in records.items()}
    specs = [vars(module).get("__spec__") for module in list(sys.modules.values()) if isinstance(module, type(sys))]
    unshipped = [spec.name for spec in specs if spec and ".zip/" in (spec.origin or "")]
    (work / "told.json").write_text(json.dumps({"games": games, "replayed": replayed, "unshipped": unshipped}))


if __name__ == "__main__":
    main()
