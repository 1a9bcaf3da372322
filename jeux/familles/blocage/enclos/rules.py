"""L'Enclos, by Michel Boutin: lead a sheep into the next pen, then put up a fence on any empty square."""

from functools import cached_property

from jeux.engine.game import RESERVE, Move, Outcome, Refusal, other, without_handle
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.familles.blocage.enclos.board import Pasture, pasture
from jeux.familles.blocage.walling import rules as walling
from jeux.familles.blocage.walling.terrain import Position
from jeux.game import Game

_FLOCKS = (((1, 0), (-1, 1), (0, -1)), ((-1, 0), (1, -1), (0, 1)))
_SIZES = {2: "7 enclos (pour réfléchir)", 3: "19 enclos (partie courte)", 4: "37 enclos"}


class Rules(Game[Position]):
    size: int = option("Taille du pré", 4, among=_SIZES)
    sheep: int = option("Moutons par joueur", 3, between=(1, 3))

    moves = walling.moves
    play = walling.play
    is_over = walling.is_over

    def side(self, seat: int) -> Side:
        return SIDES[seat]

    @cached_property
    def terrain(self) -> Pasture:
        return pasture(self.size)

    def start(self) -> Position:
        field = self.terrain
        red, black = (field.mask(field.pen_at[cell] for cell in flock[: self.sheep]) for flock in _FLOCKS)
        return Position(0, (red, black), field.sites)

    def movable(self, s: Position, seat: int) -> list[str]:
        field = self.terrain
        return [pen for pen in field.numbers(s.pieces[seat]) if field.goals(s, field.bits[pen])]

    def outcome(self, s: Position) -> Outcome:
        colour = self.side(s.turn).name.lower()
        blocked = f"Les {self.sheep} moutons {colour}s sont bloqués."
        return Outcome((other(s.turn),), blocked if self.sheep > 1 else f"Le mouton {colour} est bloqué.")

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return picks == (RESERVE,) if s.placing else super().awaits_more(s, picks)

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, RESERVE) if s.placing else picks

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return self._why_no_fence(s, picks) if s.placing else self._why_no_step(s, picks)

    def _why_no_step(self, s: Position, picks: Move) -> Refusal:
        field, start, end, movable = self.terrain, picks[0], picks[-1], tuple(self.movable(s, s.turn))
        if start not in movable:
            pen = field.bits.get(start, 0)
            if pen & s.pieces[s.turn]:
                return Refusal("Ce mouton est bloqué : des barrières ou des moutons ferment ses sorties.", (start,))
            if pen & s.taken:
                return Refusal(f"Ce mouton est à {self.side(other(s.turn)).name}. Touche un mouton à toi.", movable)
            return Refusal("Déplace d'abord un mouton : touche-le. La barrière se pose après.", movable)
        if len(picks) != 2 or end not in field.pens or end == start:
            return Refusal("Touche un enclos libre, juste à côté de ton mouton.", (start,))
        if field.bits[end] & s.taken:
            return Refusal("Cet enclos est déjà pris : il n'y a de place que pour un mouton.", (end,))
        if field.between(start, end) in field.squares:
            return Refusal("Une barrière ferme ce passage. Un mouton ne saute pas par-dessus.", (start, end))
        return Refusal("Un mouton avance d'un seul enclos à la fois, en traversant un carré.", (start, end))

    def _why_no_fence(self, s: Position, picks: Move) -> Refusal:
        if len(picks) == 1 and picks[0] in self.terrain.squares:
            return Refusal("Il y a déjà une barrière sur ce carré. Choisis-en un autre.", picks)
        return Refusal("Ton mouton a bougé. Pose maintenant une barrière : elle va sur un carré, entre deux enclos.")

    def advise(self, s: Position, move: Move) -> str:
        if s.placing:
            return "pose une barrière entre les enclos {} et {}".format(*self.terrain.squares[move[0]])
        return "mène un mouton de l'enclos {} à l'enclos {}".format(*move)
