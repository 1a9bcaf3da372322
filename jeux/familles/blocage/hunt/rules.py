"""The hunters win by leaving the prey no step, and the prey by making enough of them."""

from abc import abstractmethod
from typing import ClassVar, NamedTuple

from jeux.engine.french import count, listed, sentence
from jeux.engine.game import RESERVE, Limit, Move, Outcome, Refusal
from jeux.engine.options import option
from jeux.engine.sides import Side
from jeux.game import Game
from jeux.geometry.network import Network

HUNTERS, PREY = 0, 1


class Position(NamedTuple):
    turn: int
    hunters: frozenset[str]
    prey: str  # empty until it is placed

    @property
    def taken(self) -> frozenset[str]:
        return self.hunters | {self.prey} if self.prey else self.hunters

    def owner(self, point: str) -> int:
        """Of the piece on a point that is taken."""
        return PREY if point == self.prey else HUNTERS

    @property
    def handle(self) -> str | None:
        """Where a move is just a point to go to: the piece, which may be touched or dragged first all the same."""
        if not self.prey:
            return RESERVE
        return self.prey if self.turn == PREY else None


class Hunt(Game[Position]):
    move_limit: int = option("Déplacements pour échapper à la poursuite", 15, between=(1, 30))

    sides: ClassVar[tuple[Side, Side]]
    hunter: ClassVar[str]  # one of them, without an article

    @property
    @abstractmethod
    def board(self) -> Network: ...

    @property
    @abstractmethod
    def pack(self) -> int:
        """How many hunters there are."""

    def side(self, seat: int) -> Side:
        return self.sides[seat]

    @property
    def quarry(self) -> str:
        """The prey, inside a sentence."""
        return self.sides[PREY].called

    # The rules

    def steps(self, s: Position, start: str) -> list[str]:
        """Where the piece on `start` may go."""
        return [near for near in self.board.neighbours[start] if near not in s.hunters and near != s.prey]

    def moves(self, s: Position) -> list[Move]:
        if not s.prey:
            return [(point,) for point in self.board.points if point not in s.hunters]
        if s.turn == PREY:
            return [(end,) for end in self.steps(s, s.prey)]
        return [(start, end) for start in self.in_order(s.hunters) for end in self.steps(s, start)]

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == PREY:
            return Position(HUNTERS, s.hunters, move[-1])
        if s.prey:
            return Position(PREY, s.hunters.symmetric_difference(move), s.prey)
        hunters = s.hunters | {move[-1]}
        return Position(PREY if len(hunters) == self.pack else HUNTERS, hunters, "")

    def outcome(self, s: Position) -> Outcome:
        if s.turn == HUNTERS:
            return Outcome((PREY,), f"Aucun {self.hunter} ne peut plus bouger.")
        gates = listed(self.board.neighbours[s.prey])
        return Outcome((HUNTERS,), f"{sentence(self.quarry)} est enfermé en {s.prey} : les points {gates} sont pris.")

    @property
    def limit(self) -> Limit[Position]:
        done = count(self.move_limit, "déplacement")
        escape = Outcome((PREY,), f"{sentence(self.quarry)} a fait {done} sans se laisser enfermer.")
        return Limit(
            self.move_limit, counts=lambda s, move, after: s.turn == PREY and bool(s.prey), verdict=lambda s: escape
        )

    def traps(self, s: Position) -> list[Move]:
        """The hunters' moves that win at once."""
        if s.handle or len(self.steps(s, s.prey)) > 1:
            return []
        return [move for move in self.moves(s) if self.is_over(self.play(s, move))]

    def in_order(self, points: frozenset[str]) -> list[str]:
        return [point for point in self.board.points if point in points]

    # Taps

    def tidy(self, s: Position, picks: Move) -> Move:
        return picks[1:] if len(picks) == 2 and picks[0] == s.handle else picks

    def allows(self, s: Position, move: Move) -> bool:
        return self.tidy(s, move) in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A blocked hunter may be lifted too: the prompt then says that it is blocked."""
        return len(picks) == 1 and (picks[0] == s.handle if s.handle else picks[0] in s.hunters)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        picks = self.tidy(s, picks)
        if len(picks) > 2 or any(pick not in self.board.points for pick in picks):
            return Refusal("Touche un point du plateau.")
        if not s.prey:
            return Refusal(f"Pose ton pion sur un point libre : un {self.hunter} par point.", picks)
        if s.turn == PREY and len(picks) == 1:
            return self.why_no_step(s, s.prey, picks[0])
        if s.turn == PREY:
            return Refusal(f"C'est {self.quarry} qui joue : touche le point où il va.", (s.prey,))
        if picks[0] not in s.hunters:
            return Refusal(f"Touche d'abord le {self.hunter} que tu veux déplacer.", tuple(self.in_order(s.hunters)))
        return self.why_no_step(s, picks[0], picks[-1])

    def why_no_step(self, s: Position, start: str, end: str) -> Refusal:
        """A jump is looked for on every line, since two of them may join the same points."""
        near = self.board.neighbours
        if end not in s.taken:
            for point in near[start]:
                if point in s.taken and end in near[point] and self.board.lines_through(start, point, end):
                    jumped = self.quarry if point == s.prey else f"un {self.hunter}"
                    return Refusal(f"On ne saute pas par-dessus {jumped} : la route est barrée en {point}.", (point,))
        return self.board.why_no_step(start, end, s.taken)

    # Words

    def tell(self, s: Position, move: Move) -> str:
        who = sentence(self.quarry) if s.turn == PREY else f"Un {self.hunter}"
        if not s.prey:
            return f"{who} se place en {move[-1]}."
        return f"{who} va de {s.prey if s.turn == PREY else move[0]} à {move[-1]}."

    def advise(self, s: Position, move: Move) -> str:
        if s.turn == PREY:
            return f"va en {move[0]}" if s.prey else f"pose {self.quarry} en {move[0]}"
        if s.prey:
            return f"déplace un {self.hunter} de {move[0]} à {move[1]}"
        return f"pose un {self.hunter} en {move[0]}"

    def essence(self, s: Position) -> tuple[int, ...]:
        return self.board.symmetries.least(s.hunters, frozenset([s.prey] if s.prey else ()))

    # The maths
