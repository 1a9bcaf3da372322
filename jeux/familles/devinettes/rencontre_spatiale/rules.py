"""Rencontre spatiale: find the hidden saucer with probes that watch their row, their column and their diagonals."""

from string import ascii_lowercase
from typing import NamedTuple

from jeux.engine.french import count
from jeux.engine.game import HIDDEN, Move, Outcome, Refusal, other, with_item
from jeux.engine.options import option
from jeux.engine.scene import picked_point
from jeux.engine.typed import END
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, SAUCER, Call, Log, Sky, written
from jeux.game import Game
from jeux.search.deduction import Clue

ASTEROID = "d5"
PENCIL = "crayon"  # held like the two other tools, but never part of a move
NEIGHBOUR = "voisin"  # a tap on the other player's grid
READOUT, PARKED = "viseur", "soucoupe-a-cacher"  # tempting to touch, and so explained


class Position(NamedTuple):
    turn: int
    saucers: tuple[str, ...] = ()  # those hidden so far, by seat
    logs: tuple[Log, ...] = ((), ())

    @property
    def is_searching(self) -> bool:
        return len(self.saucers) == 2

    @property
    def finders(self) -> tuple[int, ...]:
        return tuple(
            seat for seat, log in enumerate(self.logs) if log and log[-1].probe.tool == SAUCER and log[-1].answer
        )

    def sought_by(self, seat: int) -> str:
        return self.saucers[other(seat)]


class Draft(NamedTuple):
    """A move, or the beginning of one. A saucer is hidden without a tool."""

    tool: Move
    place: Move  # a crossing or, when coordinates are typed, its letter then its number

    @classmethod
    def of(cls, s: Position, picks: Move) -> "Draft":
        picks = picks[:-1] if picks[-1:] == (END,) else picks
        return cls(picks[:1] or (PROBE,), picks[1:]) if s.is_searching else cls((), picks)

    @property
    def point(self) -> str:
        return "".join(self.place)

    @property
    def call(self) -> Call:
        return Call(self.tool[0], self.point)


class Rules(Game[Position]):
    size: int = option("Croisements par côté", 7, between=(5, 10))
    asteroid: bool = option("Un astéroïde en (D,5)", False)
    equal_turns: bool = option("Laisser un dernier tour au second joueur", False)
    show_lines: bool = option("Tracer les lignes que surveillent les sondes", True, cosmetic=True)
    show_candidates: bool = option("Afficher le nombre de points encore possibles", False, cosmetic=True, aid=True)
    type_coordinates: bool = option("Donner la lettre et le nombre au lieu de toucher le point", False)

    @property
    def sky(self) -> Sky:
        return Sky(self.size, ASTEROID if self.asteroid else "")

    def start(self) -> Position:
        return Position(0)

    def calls(self, s: Position) -> list[Call]:
        """Nothing is asked twice."""
        made = {entry.probe for entry in s.logs[s.turn]}
        return [
            call for tool in (PROBE, SAUCER) for point in self.sky.points if (call := Call(tool, point)) not in made
        ]

    def moves(self, s: Position) -> list[Move]:
        if not s.is_searching:
            return [(*self._spelled(point), END) for point in self.sky.points]
        return [] if self.is_over(s) else [self.move_for(call) for call in self.calls(s)]

    def move_for(self, call: Call) -> Move:
        return (call.tool, *self._spelled(call.point), END)

    def play(self, s: Position, move: Move) -> Position:
        draft = Draft.of(s, move)
        if not s.is_searching:
            return Position(other(s.turn), (*s.saucers, draft.point))
        entry = Clue(draft.call, self.sky.respond(s.sought_by(s.turn), draft.call))
        return Position(other(s.turn), s.saucers, with_item(s.logs, s.turn, (*s.logs[s.turn], entry)))

    def is_over(self, s: Position) -> bool:
        return bool(s.finders) and (s.turn == 0 or not self.equal_turns)

    def outcome(self, s: Position) -> Outcome:
        turns = count(len(s.logs[0]), "tour")
        if len(s.finders) == 2:
            return Outcome((), f"Chacun a trouvé la soucoupe de l'autre en {turns}.")
        (seat,) = s.finders
        winner, loser, point = self.side(seat).name, self.side(other(seat)).name, written(s.sought_by(seat))
        return Outcome((seat,), f"{winner} a trouvé en {turns} la soucoupe de {loser}, cachée en {point}.")

    # Aiming

    @property
    def letters(self) -> Move:
        return tuple(ascii_lowercase[: self.size])

    @property
    def numbers(self) -> Move:
        return tuple(str(row + 1) for row in range(self.size))

    def _spelled(self, point: str) -> Move:
        return (point[:1], point[1:]) if self.type_coordinates else (point,)

    def tidy(self, s: Position, picks: Move) -> Move:
        """Until « Valider », the tool and the point may be changed in any order. The probe is the tool at hand."""
        (tool, place), last = Draft.of(s, picks[:-1]), picks[-1]
        if tool == (PENCIL,) and last != END:
            tool = (PROBE,)
            if last == PENCIL:
                return tool
        if tool and last in (PROBE, SAUCER, PENCIL):
            return (last,) if last == PENCIL else (last, *place)
        if last in (self.letters if self.type_coordinates else self.sky.crossings):
            return (*tool, last)
        return (*tool, *place[:1], last) if self.type_coordinates and last in self.numbers else picks

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return END not in picks and self._fault(s, picks) is None

    def allows(self, s: Position, move: Move) -> bool:
        return move[-1:] == (END,) and not self.is_over(s) and self._fault(s, move) is None

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return self._fault(s, picks) or self._how_to_aim()

    def _fault(self, s: Position, picks: Move) -> Refusal | None:
        tool, place = draft = Draft.of(s, picks)
        if NEIGHBOUR in picks:
            return Refusal(f"C'est la grille de {self.side(other(s.turn)).name}. Joue sur la tienne.", firm=True)
        if READOUT in picks or PARKED in picks:
            return self._how_to_aim()
        if any(map(picked_point, picks)):
            return Refusal("Vise un croisement, pas une case.", firm=True)
        if tool == (PENCIL,) and picks != tool:
            return Refusal("Le crayon sert à barrer des points. Pour jouer, touche d'abord « Sonde ».", firm=True)
        if tool not in ((), (PROBE,), (SAUCER,), (PENCIL,)):
            return self._how_to_aim()
        if draft.point in self.sky.crossings and place == self._spelled(draft.point):
            return self._obstacle(s, draft)
        begun = not place or (self.type_coordinates and len(place) == 1 and place[0] in self.letters)
        return None if begun and END not in picks else self._how_to_aim()

    def _obstacle(self, s: Position, draft: Draft) -> Refusal | None:
        point = draft.point
        if point == self.sky.asteroid:
            return Refusal("L'astéroïde occupe ce point.", (point,), firm=True)
        if any(entry.probe == draft.call for entry in s.logs[s.turn]):
            done = "une sonde en" if draft.call.tool == PROBE else "annoncé"
            return Refusal(f"Tu as déjà {done} {written(point)}.", (point,), firm=True)
        return None

    def _how_to_aim(self) -> Refusal:
        aim = "une lettre en bas, puis un nombre à gauche" if self.type_coordinates else "un croisement"
        return Refusal(f"Touche {aim}, puis « Valider ».", firm=True)

    # Secrets

    @property
    def secretive(self) -> bool:
        return True

    def needs_curtain(self, s: Position) -> bool:
        return not s.is_searching

    def seen_by(self, s: Position, seat: int | None) -> Position:
        """The engine gives the answers, so not even its owner needs to see a saucer before the end."""
        return s if self.is_over(s) else s._replace(saucers=(HIDDEN,) * len(s.saucers))

    def shown_to(self, s: Position, move: Move, seat: int | None) -> Move:
        return move if s.is_searching else (HIDDEN,)

    def reveals(self, s: Position, move: Move) -> bool:
        return s.is_searching

    def tell(self, s: Position, move: Move) -> str:
        if not s.is_searching:
            return f"{self.side(s.turn).name} a caché sa soucoupe."
        return f"{self.deed(s.turn, Draft.of(s, move).call)}."

    def deed(self, seat: int, call: Call) -> str:
        return f"{self.side(seat).name} {'sonde' if call.tool == PROBE else 'annonce'} {written(call.point)}"
