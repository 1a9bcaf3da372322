"""L'invasion des fourmis: share your ants among territories, then strike those that you outnumber."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import NO_BREAK, count, only
from jeux.engine.game import CHANCE, Move, Outcome, Refusal, Remark, other
from jeux.engine.notation import Notation
from jeux.engine.options import option
from jeux.familles.crayon.invasion_des_fourmis import maps
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS
from jeux.game import Game
from jeux.geometry.hexes import Cell

NOBODY = -1
INVADE = "envahir"
USUAL_ANTS = 100
AMOUNTS = {
    "carte": "Ceux de la règle",
    "mille": "1\u202f000 fourmis (CE1)",
    "dixmille": "10\u202f000 fourmis (CE2)",
    "dixiemes": "10 g de fourmis, en dixièmes (CM1)",
    "centiemes": "10 g de fourmis, en centièmes (CM2)",
}
_TOTALS = {"mille": 1000, "dixmille": 10_000, "dixiemes": 100, "centiemes": 1000}
_NOTATIONS = {
    "carte": Notation(),
    "mille": Notation(),
    "dixmille": Notation(longest=5),
    "dixiemes": Notation(10, longest=5),
    "centiemes": Notation(100, longest=5),
}
_spelled = cache(Notation.spelled)


class Position(NamedTuple):
    turn: int
    owners: tuple[int, ...]
    ants: tuple[int, ...]
    struck: frozenset[int] = frozenset()
    capitals: tuple[Cell, ...] = ()  # they fix the island; the grid has none

    def held_by(self, seat: int) -> list[int]:
        """The territories where this side is still alive."""
        return [t for t, owner in enumerate(self.owners) if owner == seat and t not in self.struck]

    def placed(self, seat: int) -> int:
        return sum(ants for ants, owner in zip(self.ants, self.owners, strict=True) if owner == seat)

    def surviving(self, seat: int) -> int:
        return sum(self.ants[t] for t in self.held_by(seat))


class Rules(Game[Position]):
    territories: int = option("Nombre de territoires", 12, between=(6, 16), in_rule=False)
    map: str = option("Carte", "island", among={"island": "Île", "grid": "Quadrillage"})
    amounts: str = option("Nombres", "carte", among=AMOUNTS)
    ants: int = option("Fourmis par joueur", USUAL_ANTS, among=(20, 50, 100, 1000))
    struck_still_attack: bool = option("Un territoire rayé attaque encore", False)
    show_reserve: bool = option("Afficher les fourmis qui restent à placer", True, in_rule=False)
    justify: bool = option("Taper la somme avant chaque attaque", False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.amounts != "carte" and self.ants != USUAL_ANTS:
            raise OptionError(
                f"Le réglage « Nombres » choisit déjà les fourmis : laisse « Fourmis par joueur » à {USUAL_ANTS}."
            )

    @property
    def figures(self) -> Mapping[str, object]:
        bounds = {"total": self.total, "least": 1, "most": self.total - 1}
        return {**super().figures, "weighed": self.is_weighed} | {name: self.written(n) for name, n in bounds.items()}

    # The numbers: ants are counted one by one, or weighed in tenths or hundredths of a gramme

    @property
    def total(self) -> int:
        """A side's whole army."""
        return _TOTALS.get(self.amounts, self.ants)

    @property
    def notation(self) -> Notation:
        return _NOTATIONS[self.amounts]

    @property
    def is_weighed(self) -> bool:
        return self.notation.per_unit > 1

    @property
    def unit(self) -> str:
        return "grammes de fourmis" if self.is_weighed else "fourmis"

    def written(self, n: int) -> str:
        return self.notation.written(n)

    def amount(self, n: int) -> str:
        """25, or 2,5 g."""
        return self.written(n) + f"{NO_BREAK}g" * self.is_weighed

    def quantity(self, n: int) -> str:
        """25 fourmis, or 2,5 g de fourmis."""
        return f"{self.amount(n)} de fourmis" if self.is_weighed else count(n, "fourmi")

    def addition(self, terms: Iterable[int]) -> str:
        return self.notation.addition(terms)

    def worked_sum(self, terms: Iterable[int]) -> str:
        return self.notation.worked_sum(terms)

    def difference(self, whole: int, part: int) -> str:
        return f"{self.written(whole)} − {self.written(part)} = {self.written(whole - part)}"

    @property
    def precision(self) -> str:
        """Of a weight."""
        return "un seul chiffre" if self.notation.per_unit == 10 else "deux chiffres au plus"

    # The map

    def start(self) -> Position:
        turn = CHANCE if self.map == "island" else 0
        return Position(turn, (NOBODY,) * self.territories, (0,) * self.territories)

    def _found(self, s: Position, capital: Cell) -> Position:
        """Chance adds a capital, and starts again if the island goes wrong."""
        capitals = (*s.capitals, capital)
        if len(capitals) < self.territories:
            return s._replace(capitals=capitals if maps.sites(self.territories, capitals) else ())
        return s._replace(turn=0, capitals=capitals) if maps.island(capitals).is_playable else self.start()

    def borders(self, s: Position) -> maps.Borders:
        return maps.island(s.capitals).borders if s.capitals else maps.grid_borders(self.territories)

    def corners(self, t: int) -> tuple[int, ...]:
        """The territories that touch `t` at a mere point, which never happens on an island."""
        return maps.grid_neighbours(self.territories, t, {(1, 1)}) if self.map == "grid" else ()

    def territory(self, pick: str) -> int | None:
        return LETTERS.index(pick) if pick in tuple(LETTERS[: self.territories]) else None

    # Placing

    def reserve(self, s: Position, seat: int) -> int:
        return self.total - s.placed(seat)

    def is_placing(self, s: Position) -> bool:
        return sum(s.ants) < 2 * self.total

    def is_last_chance(self, s: Position) -> bool:
        """Whether the seat to play cannot be sure of another territory."""
        return s.owners.count(NOBODY) <= (2 if self.reserve(s, other(s.turn)) else 1)

    def playable(self, s: Position) -> range:
        reserve = self.reserve(s, s.turn)
        return range(reserve if self.is_last_chance(s) else 1, min(reserve, self.total - 1) + 1)

    def writing(self, t: int, amount: int) -> Move:
        return (LETTERS[t], *_spelled(self.notation, amount))

    # Fighting

    def attackers(self, s: Position, t: int, seat: int) -> list[int]:
        """This side's territories that bear on `t`."""
        dead = () if self.struck_still_attack else s.struck
        return [u for u in self.borders(s)[t] if s.owners[u] == seat and u not in dead]

    def forces(self, s: Position, t: int, seat: int) -> list[int]:
        return [s.ants[u] for u in self.attackers(s, t, seat)]

    def targets(self, s: Position, seat: int) -> list[int]:
        return [t for t in s.held_by(other(seat)) if s.ants[t] < sum(self.forces(s, t, seat))]

    def striking(self, s: Position, t: int) -> Move:
        if self.justify:
            return (LETTERS[t], *_spelled(self.notation, sum(self.forces(s, t, s.turn))))
        return (LETTERS[t], INVADE)

    # A turn

    def is_over(self, s: Position) -> bool:
        return not self.is_placing(s) and not self.targets(s, s.turn)

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            return [(f"{q},{r}",) for q, r in maps.sites(self.territories, s.capitals)]
        if self.is_placing(s):
            numbers = [_spelled(self.notation, amount) for amount in self.playable(s)]
            return [(LETTERS[t], *keys) for t in s.held_by(NOBODY) for keys in numbers]
        return [self.striking(s, t) for t in self.targets(s, s.turn)]

    def allows(self, s: Position, move: Move) -> bool:
        if s.turn == CHANCE:
            return move in self.moves(s)
        t, amount = self.territory(move[0]) if move else None, self.notation.confirmed(move[1:])
        if t is None:
            return False
        if self.is_placing(s):
            return s.owners[t] == NOBODY and amount is not None and amount % 1 == 0 and int(amount) in self.playable(s)
        confirmed = amount == sum(self.forces(s, t, s.turn)) if self.justify else move[1:] == (INVADE,)
        return confirmed and t in self.targets(s, s.turn)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        placing = self.is_placing(s)
        chosen = self.territory(picks[0]) in s.held_by(NOBODY if placing else other(s.turn))
        return chosen and (self.notation.still_typing(picks[1:]) if placing or self.justify else len(picks) == 1)

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            q, r = move[0].split(",")
            return self._found(s, (int(q), int(r)))
        t, rival = LETTERS.index(move[0]), other(s.turn)
        if self.is_placing(s):
            owners, ants = list(s.owners), list(s.ants)
            owners[t], ants[t] = s.turn, int(self.notation.confirmed(move[1:]) or 0)
            s = s._replace(owners=tuple(owners), ants=tuple(ants))
        else:
            s = s._replace(struck=s.struck | {t})
        # Plain alternation also gives the first strike to whoever ran out of ants first.
        rival_can_play = self.reserve(s, rival) if self.is_placing(s) else self.targets(s, rival)
        return s._replace(turn=rival) if rival_can_play else s

    def scores(self, s: Position) -> list[int]:
        return [len(s.held_by(seat)) for seat in (0, 1)]

    def outcome(self, s: Position) -> Outcome:
        results = [(len(s.held_by(seat)), s.surviving(seat)) for seat in (0, 1)]
        (lands, ants), (fewer_lands, fewer_ants) = sorted(results, reverse=True)
        winner, start = results.index((lands, ants)), "Plus personne ne peut attaquer."
        name, kept = self.side(winner).name, count(lands, "territoire")
        if lands > fewer_lands:
            return Outcome((winner,), f"{start} {name} garde {kept} contre {fewer_lands}.")
        if ants > fewer_ants:
            tally = f"{self.quantity(ants)} contre {self.amount(fewer_ants)}"
            return Outcome((winner,), f"{start} Chacun garde {kept}, mais {name} a {tally}.")
        return Outcome((), f"{start} Chacun garde {kept} et {self.quantity(ants)}.")

    # In words

    def why_not(self, s: Position, picks: Move) -> Refusal:
        t = self.territory(picks[0])
        if t is None:
            return Refusal(f"Touche d'abord un territoire {'vide' if self.is_placing(s) else 'adverse'}.")
        return self._why_not_write(s, t, picks) if self.is_placing(s) else self._why_not_strike(s, t, picks)

    def _why_not_write(self, s: Position, t: int, picks: Move) -> Refusal:
        amount, reserve = self.notation.confirmed(picks[1:]), self.reserve(s, s.turn)
        if s.owners[t] != NOBODY:
            return Refusal(f"Le territoire {LETTERS[t]} est déjà occupé.", picks[:1])
        if amount is None:
            return Refusal(self.notation.why_no_number(picks[1:]))
        working = f"{self.written(self.total)} − {self.written(s.placed(s.turn))}"
        if amount.denominator > 1:
            text = f"Ici, on écrit {self.precision} après la virgule."
        elif amount == 0:
            text = f"Place au moins {self.quantity(1)}."
        elif amount >= self.total == reserve:
            text = (
                f"Il faut un nombre plus petit que {self.written(self.total)} : tu dois occuper au moins 2 territoires."
            )
        elif amount > reserve:
            left = f"que {self.quantity(reserve)}" if self.is_weighed else only(reserve, "fourmi", "une")
            text = f"{working} = {self.written(reserve)}. Il ne te reste {left}."
        else:
            text = f"Dernier territoire : place toutes tes fourmis, c'est-à-dire {working}."
        return Refusal(text, keep=1)

    def _why_not_strike(self, s: Position, t: int, picks: Move) -> Refusal:
        if t in s.struck:
            return Refusal("Ce territoire est rayé, il ne compte plus.", picks[:1])
        if s.owners[t] != other(s.turn):
            whose = "vide" if s.owners[t] == NOBODY else "à toi"
            return Refusal(f"Ce territoire est {whose} : choisis un territoire adverse.", picks[:1])
        forces, announced = self.forces(s, t, s.turn), self.notation.confirmed(picks[1:])
        spots = tuple(LETTERS[u] for u in self.attackers(s, t, s.turn))
        if self.justify and announced is None:
            return Refusal(self.notation.why_no_number(picks[1:]))
        if self.justify and announced != sum(forces):
            again = Remark(f"Tes fourmis voisines font {self.worked_sum(forces)}.", spots)
            return Refusal("Ce n'est pas la somme de tes fourmis voisines. Recompte !", spots, again=again, keep=1)
        if s.ants[t] < sum(forces):
            return Refusal("Touche « Envahir » pour attaquer.")
        return Refusal(self._too_few(s, t, forces) + self._false_friends(s, t), spots, keep=0)

    def _too_few(self, s: Position, t: int, forces: list[int]) -> str:
        if not forces:
            return f"Tu n'as aucune fourmi autour de {LETTERS[t]}."
        if s.ants[t] == sum(forces):
            return f"{self.written(s.ants[t])} = {self.addition(forces)} : il en faut plus."
        return f"{self.written(s.ants[t])} > {self.addition(forces)} : pas assez de fourmis."

    def _false_friends(self, s: Position, t: int) -> str:
        """A word on the territories that a pupil may have counted by mistake."""
        if set(self.corners(t)) & set(s.held_by(s.turn)):
            return " Un coin ne suffit pas."
        fallen = [u for u in self.borders(s)[t] if s.owners[u] == s.turn and u in s.struck]
        return " Un territoire rayé n'attaque plus." if fallen and not self.struck_still_attack else ""

    def tell(self, s: Position, move: Move) -> str:
        t, after = LETTERS.index(move[0]), self.play(s, move)
        name, rival = self.side(s.turn).name, self.side(other(s.turn)).name
        if self.is_placing(s):
            told = f"{name} place {self.quantity(after.ants[t])} en {move[0]}."
        else:
            told = f"{name} envahit {move[0]} : {self.written(s.ants[t])} < {self.addition(self.forces(s, t, s.turn))}."
        if self.is_over(after):
            return told
        if after.turn == s.turn:
            why = "a placé toutes ses fourmis" if self.is_placing(after) else "ne peut pas attaquer"
            return f"{told} {rival} {why} : {name} rejoue."
        return told + " Place aux attaques !" * (self.is_placing(s) and not self.is_placing(after))
