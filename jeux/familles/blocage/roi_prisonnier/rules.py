"""Le roi prisonnier, or Isola: move your king one cell, then drop a pebble on any empty cell."""

from functools import cached_property

from jeux.engine.game import RESERVE, Move, Outcome, Refusal, other, without_handle
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.familles.blocage.roi_prisonnier.board import Courtyard, courtyard
from jeux.familles.blocage.walling import rules as walling
from jeux.familles.blocage.walling.terrain import Position
from jeux.game import Game


class Rules(Game[Position]):
    rows: int = option("Lignes (5 pour une partie courte)", 6, between=(3, 8))
    columns: int = option("Colonnes (5 pour une partie courte)", 8, between=(3, 8))

    moves = walling.moves
    play = walling.play
    is_over = walling.is_over

    def side(self, seat: int) -> Side:
        return SIDES[seat]

    @cached_property
    def terrain(self) -> Courtyard:
        return courtyard(self.rows, self.columns)

    def start(self) -> Position:
        cell, y = self.terrain.cell, self.rows // 2
        return Position(0, (cell(0, y), cell(self.columns - 1, self.rows - 1 - y)), self.terrain.sites)

    def king(self, s: Position, seat: int) -> str:
        return self.terrain.names[s.pieces[seat]]

    def ways_out(self, s: Position, seat: int) -> list[str]:
        return sorted(self.terrain.named(walling.exits_of(self, s, seat)))

    def pebbles(self, s: Position) -> list[str]:
        return sorted(self.terrain.named(self.terrain.sites ^ s.gaps))

    def called(self, seat: int) -> str:
        return f"roi {self.side(seat).name.lower()}"

    def outcome(self, s: Position) -> Outcome:
        return Outcome((other(s.turn),), f"Le {self.called(s.turn)} est prisonnier : il ne peut plus bouger.")

    # A step is named by its goal alone, but the king may be touched or dragged first.

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return picks == (RESERVE if s.placing else self.king(s, s.turn),)

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, RESERVE if s.placing else self.king(s, s.turn))

    def allows(self, s: Position, move: Move) -> bool:
        return (move if s.placing else self.tidy(s, move)) in self.moves(s)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        name, king = picks[-1], self.king(s, s.turn)
        cell = self.terrain.bits.get(name, 0) if len(self.tidy(s, picks)) == 1 else 0
        if cell & s.taken:
            whose = "ton roi" if name == king else f"le {self.called(other(s.turn))}"
            rule = "Un caillou se pose sur une case vide" if s.placing else "Un roi ne prend jamais l'autre"
            return Refusal(f"{rule} : en {name}, il y a {whose}.", (name,))
        if cell & ~s.gaps:
            rule = "Choisis une case vide" if s.placing else "Ton roi ne peut pas y aller"
            return Refusal(f"Il y a déjà un caillou en {name}. {rule}.", (name,))
        if s.placing:
            return Refusal("Ton roi a bougé. Touche maintenant une case vide pour y poser un caillou.")
        rule = "Un roi avance d'une seule case. " * bool(cell)
        return Refusal(f"{rule}Déplace d'abord ton roi sur une case voisine ; le caillou se pose après.", (king,))

    def tell(self, s: Position, move: Move) -> str:
        if s.placing:
            return f"{self.side(s.turn).name} pose un caillou en {move[0]}."
        return f"Le {self.called(s.turn)} va de {self.king(s, s.turn)} à {move[-1]}."

    def advise(self, s: Position, move: Move) -> str:
        return f"pose un caillou en {move[0]}" if s.placing else f"déplace ton roi en {move[0]}"
