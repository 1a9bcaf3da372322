"""The sheet for real conkers: every throw of every duel, the class's table, and each nut's wins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from jeux.engine.sheet import Entry, Grid, Keys, Page, ScoreSheet
from jeux.familles.adresse.conkers import words
from jeux.familles.adresse.conkers.rules import Rules, leader

MISSED, HIT, BURST, BACKFIRED, STOP = "rate", "touche", "eclate", "retour", "stop"
RESULTS = {MISSED: "Raté", HIT: "Touché", BURST: "Éclaté", BACKFIRED: "Son propre marron éclate"}
SOUNDER = ("mieux-0", "mieux-1")  # once the throws have run out: which of those facing has the sounder nut
ROLES = {"lance": "Qui commence ?", "tient": "Contre qui ?"}
PLACES = ("Milliers", "Centaines", "Dizaines", "Unités", "Dixièmes", "Centièmes")
CLASS_SIZE = 30


@dataclass
class Pupil:
    name: str
    throws: int = 0
    hits: int = 0
    strength: int = 0  # of her nut in this duel, where blows are worked out
    nut: int = 1  # she takes a new one whenever hers bursts
    wins: Counter[int] = field(default_factory=Counter)  # by nut

    @property
    def rate(self) -> int:
        """Per cent, rounded half up."""
        return (200 * self.hits + self.throws) // (2 * self.throws) if self.throws else 0


def _pair(entry: Entry) -> list[int]:
    """The striker then her rival, from keys such as `lance:3` and `tient:0`."""
    chosen = dict(key.split(":") for key in entry)
    return [int(chosen[role]) for role in ROLES]


def _digits(entry: Entry) -> str:
    """From keys such as `0:7`: a row, then its digit."""
    return "".join(key[-1] for key in sorted(entry))


def _digit_keys(titles: Sequence[str], digits: str) -> list[Keys]:
    return [Keys(title, {f"{row}:{digit}": digit for digit in digits}, "one") for row, title in enumerate(titles)]


class Tournament:
    """Where blows are worked out, a hit takes two more entries: its dice, then the strength that it leaves."""

    def __init__(self, game: Rules, names: Sequence[str], entries: Sequence[Entry]) -> None:
        self._game = game
        self.awaits_dice = False
        self.blow = 0  # rolled, and not yet subtracted
        self.pupils = [Pupil(name) for name in names]
        self.duels = 0
        self.throws = 0  # of the present duel
        self.facing: list[Pupil] = []  # the striker first; nobody between duels
        self.log: list[tuple[int, str, str, str]] = []
        for entry in entries:
            if not self.facing:
                self.facing = [self.pupils[index] for index in _pair(entry)]
                self.duels, self.throws = self.duels + 1, 0
                for pupil in self.facing:
                    pupil.strength = game.full
            elif self.awaits_dice:
                self.awaits_dice, self.blow = False, int("".join(sorted(_digits(entry))))
            elif self.blow:
                self._subtract()
            elif entry == (STOP,):
                self.facing = []
            elif entry[0] in SOUNDER:
                winner, self.facing = self.facing[SOUNDER.index(entry[0])], []
                winner.wins[winner.nut] += 1
            else:
                self._throw(entry[0])

    def _throw(self, result: str) -> None:
        striker, rival = self.facing
        self.throws += 1
        striker.throws += 1
        striker.hits += result != MISSED
        self.log.append((self.duels, striker.name, rival.name, RESULTS[result]))
        self.facing.reverse()
        self.awaits_dice = result == HIT and self._game.is_worked_out
        if result in (BURST, BACKFIRED):
            winner, loser = (striker, rival) if result == BURST else (rival, striker)
            winner.wins[winner.nut] += 1
            loser.nut += 1
            self.facing = []

    def _subtract(self) -> None:
        victim, striker = self.facing
        self.log[-1] = (*self.log[-1][:3], f"Touché : {words.subtraction(self._game, victim.strength, self.blow)}")
        victim.strength, self.blow = max(victim.strength - self.blow, 0), 0
        if not victim.strength:
            striker.wins[striker.nut] += 1
            self.facing = []

    def strengths(self) -> Grid:
        facing = [pupil for pupil in self.pupils if pupil in self.facing and self._game.is_worked_out]
        return Grid("Le duel", ("Élève", "Solidité"), [(p.name, self._game.written(p.strength)) for p in facing])

    def standings(self) -> Grid:
        ranked = sorted(self.pupils, key=lambda pupil: (-pupil.wins.total(), -pupil.rate))
        rows = [(p.name, p.wins.total(), f"{p.hits} sur {p.throws}") for p in ranked]
        return Grid("La classe", ("Élève", "Duels gagnés", "Touches"), rows)

    def champions(self) -> Grid:
        rows = [
            (f"{pupil.name}, n° {nut}", wins, "entier" if nut == pupil.nut else "éclaté")
            for pupil in self.pupils
            for nut, wins in pupil.wins.items()
        ]
        return Grid("Les marrons vainqueurs", ("Marron", "Victoires", "État"), sorted(rows, key=lambda row: -row[1]))


class ConkerSheet(ScoreSheet):
    names = tuple(f"Élève {n}" for n in range(1, CLASS_SIZE + 1))
    follows = ("max_throws", "amounts", "strength")
    player = "Élève"

    def page(self, game: Rules, names: Sequence[str], entries: Sequence[Entry]) -> Page:
        so_far = Tournament(game, names, entries)
        if so_far.awaits_dice:
            prompt = f"Touché ! {so_far.facing[1].name} lance {game.dice} dés pour connaître le choc."
            keys = _digit_keys([f"Dé {n + 1}" for n in range(game.dice)], "123456")
        elif so_far.blow:
            victim, last = so_far.facing[0], PLACES.index("Unités") + len(str(game.notation.per_unit))
            prompt = (
                f"Un choc de {game.written(so_far.blow)} sur une solidité de {game.written(victim.strength)} : "
                f"que reste-t-il à {victim.name} ? S'il ne reste rien, choisis 0 partout."
            )
            keys = _digit_keys(PLACES[last - game.dice : last], "0123456789")
        elif so_far.facing and so_far.throws >= 2 * game.max_throws:
            prompt = f"Duel n° {so_far.duels} : chacun a fait ses {game.max_throws} lancers."
            nuts = {key: pupil.name for key, pupil in zip(SOUNDER, so_far.facing, strict=True)}
            title = "Le marron le plus solide" if game.is_worked_out else "Le marron le moins abîmé"
            keys = [Keys(title, nuts | {STOP: "Égalité"}, "at once")]
        elif so_far.facing:
            striker, rival = so_far.facing
            prompt = f"Duel n° {so_far.duels} : {striker.name} lance, {rival.name} laisse pendre son marron."
            keys = [Keys("Le lancer", RESULTS, "at once"), Keys("Arbitre", {STOP: "Arrêter le duel"}, "at once")]
        else:
            prompt = f"Duel n° {so_far.duels + 1} : choisis les deux élèves."
            keys = [
                Keys(title, {f"{role}:{index}": name for index, name in enumerate(names)}, "one")
                for role, title in ROLES.items()
            ]
        return Page(
            prompt,
            keys,
            [grid for grid in (so_far.strengths(), so_far.standings(), so_far.champions()) if grid.rows],
            "Réussite, en %",
            {pupil.name: pupil.rate for pupil in so_far.pupils if pupil.throws},
            Grid("Les lancers", ("Duel", "Lanceur", "Adversaire", "Résultat"), so_far.log),
        )

    def objection(self, game: Rules, names: Sequence[str], entries: Sequence[Entry], entry: Entry) -> str:
        so_far = Tournament(game, names, entries)
        if so_far.blow:
            before, typed = so_far.facing[0].strength, int(_digits(entry))
            return "" if typed == max(before - so_far.blow, 0) else words.correction(game, before, so_far.blow, typed)
        if so_far.facing:
            is_judged = game.is_worked_out and not so_far.awaits_dice and so_far.throws >= 2 * game.max_throws
            sounder = leader([pupil.strength for pupil in so_far.facing])
            is_wrong = is_judged and entry != (STOP if sounder is None else SOUNDER[sounder],)
            return "Compare encore les deux solidités, rang par rang." if is_wrong else ""
        alone = len(entry) == len(ROLES) and len(set(_pair(entry))) == 1
        return "Un duel se joue à deux : choisis deux élèves différents." if alone else ""


SHEET = ConkerSheet()
