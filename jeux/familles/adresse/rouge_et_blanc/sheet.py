"""The sheet for a real tray: three keys for each pupil, and the class's totals."""

from collections import Counter
from collections.abc import Sequence

from jeux.engine.french import count, listed
from jeux.engine.sheet import Entry, Grid, Keys, Page, ScoreSheet
from jeux.familles.adresse.rouge_et_blanc.rules import Rules
from jeux.familles.adresse.rouge_et_blanc.tray import RED, RESULTS

CLASS_SIZE = 32
LABELS = {result: result.capitalize() for result in RESULTS}


class TraySheet(ScoreSheet):
    """An entry is one key, such as `0:rouge`."""

    names = tuple(f"Élève {rank}" for rank in range(1, CLASS_SIZE + 1))
    follows = ("players", "throws")
    player = "Élève"

    def page(self, game: Rules, names: Sequence[str], entries: Sequence[Entry]) -> Page:
        throws = [(names[int(pupil)], result) for pupil, result in (key.split(":") for (key,) in entries)]
        tallies, totals = Counter(throws), Counter(result for _, result in throws)
        rows = [(name, [tallies[name, result] for result in RESULTS]) for name in names]
        rows.append(("Total", [totals[result] for result in RESULTS]))
        prompt = f"Chacun a {game.throws} lancers. Après chaque lancer, touche le résultat sur la ligne de l'élève."
        if throws:
            name, result = throws[-1]
            prompt = f"{name} : {result}. En tout, {count(totals[RED], 'rouge')} sur {count(len(throws), 'lancer')}."
        if Counter(name for name, _ in throws) == dict.fromkeys(names, game.throws):
            best = max(tallies[name, RED] for name in names)
            leaders = listed(name for name in names if tallies[name, RED] == best)
            prompt += f" Les {game.throws} lancers sont faits." + f" Victoire : {leaders} !" * (len(names) > 1)
        return Page(
            prompt,
            [
                Keys(name, {f"{pupil}:{result}": label for result, label in LABELS.items()}, "at once")
                for pupil, name in enumerate(names)
            ],
            [
                Grid(
                    "Les résultats",
                    ("Élève", *LABELS.values(), "Lancers"),
                    [(name, *row, sum(row)) for name, row in rows],
                )
            ],
            "Toute la classe",
            {label: totals[result] for result, label in LABELS.items()},
            Grid(
                "Les lancers", ("Lancer", "Élève", "Résultat"), [(rank, *made) for rank, made in enumerate(throws, 1)]
            ),
        )


SHEET = TraySheet()
