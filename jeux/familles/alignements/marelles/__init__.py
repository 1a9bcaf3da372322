"""18 · Marelles: all that is built on its rules."""

from collections.abc import Collection, Iterator
from random import Random

from jeux.drawing.cutouts import both_sides
from jeux.drawing.networks import Layout, plank
from jeux.drawing.stones import SIDE, Stones
from jeux.drawing.theme import DARK_WOOD, GOLD, HEIGHT, WIDTH
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import Example, Move, View, other
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.kinds import Condition, Kind, about_position, about_rules
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Circle, Line, Plane, Scene, Shape, Text
from jeux.familles.alignements.marelles.rules import PAWNS, Position, Rules
from jeux.search.duel import Duel
from jeux.search.exact import solver
from jeux.search.foresight import best_play, sure_wins

# The board


RADIUS = 38


def _stones(game: Rules, s: Position, left: float) -> Stones:
    layout = Layout(game.board, Plane((left + 85, SIDE - 85), 155), RADIUS)
    return Stones(layout, (game.side(0), game.side(1)), s.pawns, PAWNS)


def _board(layout: Layout, left: float) -> Iterator[Shape]:
    yield from plank(Box(left, 0, SIDE, SIDE))
    yield from layout.draw()
    for index, letter in enumerate("abc"):
        x, y = layout.plane.place(index, index)
        yield Text(letter, (x, SIDE - 28), 24, DARK_WOOD, bold=True)
        yield Text(str(index + 1), (left + 26, y), 24, DARK_WOOD, bold=True)


def _described(game: Rules, stones: Stones) -> str:
    paths = "ses deux médianes et ses deux diagonales" if game.diagonals else "ses deux médianes"
    return f"Un carré avec {paths} ; a1 est en bas à gauche.\n{stones.description}"


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    stones = _stones(game, s, 0)
    layout = stones.layout
    return Scene(SIDE, SIDE, description=_described(game, stones)).plus(
        _board(layout, 0),
        _winning_line(game, s, layout),
        layout.ringed(ringed),
        layout.pieces(stones.pieces),
        layout.targets(stones.labels, 96) if touchable else (),
    )


def _winning_line(game: Rules, s: Position, layout: Layout) -> Iterator[Shape]:
    if game.is_aligned(s, other(s.turn)):
        row = tuple(map(layout.at, sorted(s.pawns[other(s.turn)])))
        yield Line(row, stroke=GOLD, width=26)
        yield from (Circle(at, RADIUS + 8, fill=GOLD) for at in row)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    left = (WIDTH - SIDE) / 2
    stones = _stones(game, s, left)
    return Scene(WIDTH, HEIGHT, prompt=_prompt(game, s, view), description=_described(game, stones)).plus(
        _board(stones.layout, left),
        stones.marks(view),
        _winning_line(game, s, stones.layout),
        stones.in_play(s.turn, view, 110, over=game.is_over(s)),
    )


def _prompt(game: Rules, s: Position, view: View[Position]) -> str:
    if s.is_placing or not view.picks:
        return "pose un pion." if s.is_placing else "fais glisser un de tes pions."
    free = game.board.exits(view.picks[0], s.taken)
    return "touche un point voisin." if free else "ce pion est bloqué, prends-en un autre."


# The questions


def _wins_within(game: Rules, s: Position, moves: int) -> list[Move]:
    values = ((move, solver(game).after(s, move)) for move in game.moves(s))
    return [move for move, value in values if value.winner == s.turn and value.turns < moves]


def _how(s: Position) -> str:
    return "Touche le point où poser le pion." if s.is_placing else "Touche le pion, puis son point d'arrivée."


def _played(move: Move) -> str:
    return f"pose en {move[0]}" if len(move) == 1 else f"va de {move[0]} à {move[1]}"


def _row(game: Rules, s: Position, move: Move) -> str:
    return listed(sorted(game.play(s, move).pawns[s.turn]))


@about_position(CE1)
def aligning_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (moves := [move for move in game.moves(s) if game.is_aligned(game.play(s, move), s.turn)]):
        return None
    name, move = game.side(s.turn).name, moves[0]
    return PickQuestion(
        f"{name} peut aligner ses trois pions en un coup. {_how(s)}",
        right=moves,
        needs=len(move),
        ordered=True,
        nudge=f"Cherche un trait sur lequel {name} a déjà deux pions, et dont le troisième point est libre.",
        explanation=f"{name} {_played(move)} : ses pions sont alignés en {_row(game, s, move)}.",
        picture=picture(game, s, touchable=True),
    )


@about_rules(CE2)
def lines_through(game: Rules, rng: Random) -> Question:
    point = rng.choice(list(game.board.points))
    rows = ["-".join(line) for line in game.board.lines_through(point)]
    return NumberQuestion(
        f"Combien de lignes droites de trois points passent par le point {point} ?",
        value=len(rows),
        nudge="Une ligne va d'un bord à l'autre. Si elle traverse le point, elle ne compte qu'une fois.",
        explanation=f"Il y en a {len(rows)} : {listed(rows)}.",
        picture=picture(game, game.start(), [point]),
    )


@about_rules(CE2)
def neighbours(game: Rules, rng: Random) -> Question:
    point = rng.choice(list(game.board.points))
    near = game.board.neighbours[point]
    return NumberQuestion(
        f"Combien de voisins a le point {point} ? Un voisin est à un seul pas, en suivant un trait.",
        value=len(near),
        nudge=f"Suis chaque trait qui part de {point}, et arrête-toi au premier point.",
        explanation=f"Il en a {len(near)} : {listed(near)}.",
        picture=picture(game, game.start(), [point]),
    )


@about_position(CM1)
def slides(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.is_placing or not (moves := game.moves(s)):
        return None
    each = {pawn: sum(move[0] == pawn for move in moves) for pawn in sorted(s.pawns[s.turn])}
    return NumberQuestion(
        f"Combien de déplacements différents {game.side(s.turn).name} peut-il jouer ?",
        value=len(moves),
        nudge="Compte les voisins libres de chacun de ses trois pions. Deux pions peuvent viser le même point.",
        explanation=f"Il y en a {listed(f'{n} depuis {pawn}' for pawn, n in each.items())} : "
        f"{worked_sum(each.values())}.",
        picture=picture(game, s),
    )


@about_position(CM2)
def win_in_two(game: Rules, s: Position, rng: Random) -> Question | None:
    moves = _wins_within(game, s, 3)
    if not moves or _wins_within(game, s, 1) or 2 * len(moves) > len(game.moves(s)):
        return None
    name, move = game.side(s.turn).name, moves[0]
    after = game.play(s, move)
    finishes = sorted({_played(_wins_within(game, game.play(after, reply), 1)[0]) for reply in game.moves(after)})
    if not finishes:
        return None
    return PickQuestion(
        f"À {name} de jouer. Trouve un coup qui gagne au tour suivant, quelle que soit la réponse. {_how(s)}",
        right=moves,
        needs=len(move),
        ordered=True,
        nudge="Cherche une menace que l'adversaire ne peut pas arrêter, ou deux menaces à la fois.",
        explanation=f"{name} {_played(move)}. L'adversaire a {count(len(game.moves(after)), 'réponse')}, "
        f"mais cela ne le sauve pas : {name} {listed(finishes, 'ou')}, et gagne.",
        picture=picture(game, s, touchable=True),
    )


@about_position(SIXIEME, when=lambda game: not game.diagonals, own=False)
def win_in_three(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (moves := sure_wins(game, s, (5,))):
        return None
    return PickQuestion(
        f"{game.side(s.turn).name} joue, et peut gagner en trois coups. Trouve un premier coup qui gagne à coup sûr. "
        f"{_how(s)}",
        right=moves,
        needs=len(moves[0]),
        ordered=True,
        nudge="Cherche un coup qui ne laisse à l'adversaire que de mauvaises réponses. Joue la suite dans ta tête.",
        explanation=best_play(game, s),
        picture=picture(game, s, touchable=True),
    )


def _opening(
    name: str, result: str, winner: int | None, why: str, when: Condition = lambda game: game.diagonals
) -> Kind:
    """One of the three questions on the first pawn. Without diagonals, every opening draws."""

    @about_rules(SIXIEME, when=when, fixed=True)
    def make(game: Rules, rng: Random) -> Question:
        start = game.start()
        values = {point: solver(game).after(start, (point,)) for (point,) in game.moves(start)}
        ban = "" if game.centre_opening else " Le premier pion ne peut pas aller au centre."
        return PickQuestion(
            f"Sur ce plateau, les deux joueurs ne se trompent jamais.{ban} Touche un premier point qui {result}.",
            right=any_of(point for point, value in values.items() if value.winner == winner),
            needs=1,
            nudge="Par symétrie, il n'y a que trois cas : centre, coin, milieu d'un côté. Compare leurs lignes.",
            explanation=why,
            picture=picture(game, start, touchable=True),
        )

    return make.named(name)


# « Apprendre »


INITIATION = Initiation[Position](
    (
        Step("Touche un point libre.", "Au début, chacun son tour pose un pion.", "b2", also=any_move),
        Step(
            "Aligne tes trois pions blancs.",
            "Trois pions en ligne droite, et tu as gagné.",
            "c1",
            after="a1, a2, b1, c3",
            again="Tu as deux pions en bas. Il en manque un, juste à côté.",
        ),
        Step(
            "Barre la route à Noir.",
            "Noir veut aussi aligner ses trois pions.",
            "b1",
            after="a1, b2, c2, b3",
            praise="Ton pion l'empêche de finir sa ligne.",
            again="Regarde les deux pions noirs. Où irait le troisième pour gagner ?",
        ),
        Step(
            "Fais glisser un pion blanc.",
            "Quand tout est posé, un pion suit un trait jusqu'à un point voisin et libre.",
            "b2 c2",
            after="b2, a1, b1, b3, a3, c1",
            also=any_move,
            praise="Un seul pas à chaque tour, sans sauter par-dessus un pion.",
        ),
        Step(
            "Fais glisser un pion pour gagner.",
            "Une ligne peut aussi aller d'un coin à l'autre, par le centre.",
            "c2 c3",
            after="b2, b1, a1, a2, c2, a3",
            again="Garde ton pion du coin et celui du centre. Amène le troisième dans le coin d'en face.",
        ),
    )
)


class Marelles(Rules):
    computer = Duel()
    scene = table
    initiation = INITIATION
    kinds = (
        *(aligning_move, lines_through, neighbours, slides, win_in_two, win_in_three),
        _opening(
            "winning_opening",
            "fait gagner Blanc",
            0,
            "Le centre est sur 4 lignes et touche les 8 autres points. En jouant toutes les suites, on prouve que cela "
            "suffit : Blanc gagne en 5 coups.",
            when=lambda game: game.diagonals and game.centre_opening,
        ),
        _opening(
            "drawing_opening",
            "mène au match nul",
            None,
            "Un coin est sur 3 lignes. Noir prend le centre, mais Blanc peut arrêter chacune de ses menaces.",
        ),
        _opening(
            "losing_opening",
            "fait perdre Blanc",
            1,
            "Le milieu d'un côté n'est que sur 2 lignes. Noir prend le centre et, en jouant toutes les suites, "
            "on prouve qu'il gagne.",
        ),
    )

    def example(self) -> Example:
        white, black, slide = (
            ("a3 c1 c2", "a1 b2 c3", "b3 à c3") if self.diagonals else ("a1 a3 c1", "a2 b2 c2", "c3 à c2")
        )
        s = Position(0, (frozenset(white.split()), frozenset(black.split())))
        return Example(picture(self, s), f"Noir vient de glisser de {slide}. Ses trois pions sont alignés : il gagne.")

    def kit(self) -> Kit:
        board = picture(self, self.start())
        scale, pawns = fitting(board), both_sides(self, 36, PAWNS)
        return Plate("Le plateau", [board], scale), Plate("Les pions", pawns, scale, "Découpe-les sur les pointillés.")


GAME = Marelles
