"""The sheet for a real pot and corks: it moves the tokens, hands the pot on and tallies the faces."""

from collections.abc import Sequence

from jeux.engine.chances import FACES
from jeux.engine.french import listed
from jeux.engine.sheet import Entry, Grid, Keys, Page, ScoreSheet
from jeux.engine.sides import SIDES
from jeux.familles.adresse.bouchon.rules import THROWS_A_TURN, Rules, settled

SIGNAL = (1, 6)


def _numbers(entry: Entry, kind: str) -> list[int]:
    """An entry is made of keys such as `face:4`, `pris:1` and `erreur:0`."""
    return [int(key.partition(":")[2]) for key in entry if key.startswith(kind)]


class CorkSheet(ScoreSheet):
    names = tuple(side.name for side in SIDES)

    def page(self, names: Sequence[str], entries: Sequence[Entry]) -> Page:
        purses, history = (Rules.tokens,) * len(names), list[tuple[str | int, ...]]()
        for index, entry in enumerate(entries):
            thrower = index // THROWS_A_TURN % len(names)
            caught, mistaken = _numbers(entry, "pris"), _numbers(entry, "erreur")
            purses = settled(purses, thrower, caught, mistaken)
            who = (listed(names[seat] for seat in seats) for seats in (caught, mistaken))
            history.append((index + 1, names[thrower], *_numbers(entry, "face"), *who, *purses))
        turns, thrown = divmod(len(entries), THROWS_A_TURN)
        thrower = turns % len(names)
        prompt = f"{names[thrower]} tient le pot : lancer {thrown + 1} sur {THROWS_A_TURN}."
        if len(entries) == Rules.rounds * THROWS_A_TURN * len(names):
            leaders = listed(name for name, purse in zip(names, purses, strict=True) if purse == max(purses))
            prompt = f"Les {Rules.rounds} tours de table sont finis. Victoire : {leaders} ! Vous pouvez continuer."
        keys = [
            Keys("Le dé", {f"face:{face}": str(face) for face in FACES}, "one"),
            Keys("Bouchons pris", {f"pris:{seat}": name for seat, name in enumerate(names) if seat != thrower}, "any"),
            Keys("Erreurs", {f"erreur:{seat}": name for seat, name in enumerate(names)}, "any"),
        ]
        return Page(
            prompt,
            keys,
            [Grid("Les jetons", ("Joueur", "Jetons"), list(zip(names, purses, strict=True)))],
            "Les faces sorties",
            {f"Face {face}": sum(f"face:{face}" in entry for entry in entries) for face in FACES},
            Grid("Les lancers", ("Lancer", "Lanceur", "Dé", "Pris", "Erreurs", *names), history),
        )

    def objection(self, names: Sequence[str], entries: Sequence[Entry], entry: Entry) -> str:
        (face,), caught = _numbers(entry, "face"), _numbers(entry, "pris")
        if caught and face not in SIGNAL:
            return f"Sur un {face}, le pot n'attrape personne : c'est une erreur du lanceur."
        if caught and _numbers(entry, "erreur"):
            return f"Sur un {face}, une erreur est un faux départ : le lancer s'arrête, et personne n'est pris."
        return ""


SHEET = CorkSheet()
