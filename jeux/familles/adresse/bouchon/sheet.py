"""The sheet for a real pot and corks: it moves the tokens, hands the pot on and tallies the faces."""

from collections.abc import Sequence

from jeux.engine.french import listed
from jeux.engine.sheet import Entry, Grid, Keys, Page, ScoreSheet
from jeux.engine.sides import SIDES
from jeux.familles.adresse.bouchon.rules import THROWS_A_TURN, Rules, settled

_ONE_DIE = "Le dé", "Face", "Les faces sorties"
_TWO_DICE = "La somme des dés", "Somme", "Les sommes sorties"
_CARDS = "La carte", "", "Les cartes sorties"
_TRAP, _SIGNAL = 0, 1  # the two « faces » of a card


def _faces(game: Rules) -> dict[int, str]:
    if game.deck:
        return {_SIGNAL: "Signal", _TRAP: "Piège"}
    return {face: str(face) for face in sorted(set(map(sum, game.rolls)))}


def _numbers(entry: Entry, kind: str) -> list[int]:
    """An entry is made of keys such as `face:4`, `pris:1` and `erreur:0`."""
    return [int(key.partition(":")[2]) for key in entry if key.startswith(kind)]


class CorkSheet(ScoreSheet):
    names = tuple(side.name for side in SIDES)
    follows = ("players", "tokens", "rounds", "signal", "amounts")

    def page(self, game: Rules, names: Sequence[str], entries: Sequence[Entry]) -> Page:
        purses, history = (game.tokens,) * len(names), list[tuple[str | int, ...]]()
        faces = _faces(game)
        for index, entry in enumerate(entries):
            thrower = index // THROWS_A_TURN % len(names)
            caught, mistaken = _numbers(entry, "pris"), _numbers(entry, "erreur")
            purses = settled(purses, thrower, caught, mistaken)
            who = (listed(names[seat] for seat in seats) for seats in (caught, mistaken))
            shown = (faces[face] if game.deck else face for face in _numbers(entry, "face"))
            history.append((index + 1, names[thrower], *shown, *who, *purses))
        turns, thrown = divmod(len(entries), THROWS_A_TURN)
        thrower = turns % len(names)
        prompt = f"{names[thrower]} tient le pot : lancer {thrown + 1} sur {THROWS_A_TURN}."
        if len(entries) == game.rounds * THROWS_A_TURN * len(names):
            leaders = listed(name for name, purse in zip(names, purses, strict=True) if purse == max(purses))
            prompt = f"La partie est finie. Victoire : {leaders} ! Vous pouvez continuer."
        dice, face_is, chart = _CARDS if game.deck else _ONE_DIE if len(game.rolls[0]) == 1 else _TWO_DICE
        keys = [
            Keys(dice, {f"face:{face}": label for face, label in faces.items()}, "one"),
            Keys("Bouchons pris", {f"pris:{seat}": name for seat, name in enumerate(names) if seat != thrower}, "any"),
            Keys("Erreurs", {f"erreur:{seat}": name for seat, name in enumerate(names)}, "any"),
        ]
        return Page(
            prompt,
            keys,
            [Grid("Les jetons", ("Joueur", "Jetons"), list(zip(names, purses, strict=True)))],
            chart,
            {f"{face_is} {faces[face]}".strip(): sum(f"face:{face}" in entry for entry in entries) for face in faces},
            Grid(
                "Les lancers", ("Lancer", "Lanceur", "Carte" if game.deck else "Dé", "Pris", "Erreurs", *names), history
            ),
        )

    def objection(self, game: Rules, names: Sequence[str], entries: Sequence[Entry], entry: Entry) -> str:
        (face,), caught = _numbers(entry, "face"), _numbers(entry, "pris")
        shown = _faces(game)[face].lower() if game.deck else face
        if caught and not (face == _SIGNAL if game.deck else game.is_signal([face])):
            return f"Sur un {shown}, le pot n'attrape personne : c'est une erreur du lanceur."
        if caught and _numbers(entry, "erreur"):
            return f"Sur un {shown}, une erreur est un faux départ : le lancer s'arrête, et personne n'est pris."
        return ""


SHEET = CorkSheet()
